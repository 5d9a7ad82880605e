export { assets, AssetStore } from './store.ts';
