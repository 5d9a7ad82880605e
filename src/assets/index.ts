export { Animation, AnimationFrame, type FrameUserInfo } from '../graphics/animation.ts';
export { assets, AssetStore } from './store.ts';
