export { AssetError } from './error.ts';
