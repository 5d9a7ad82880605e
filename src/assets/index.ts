export { Animation, AnimationFrame, type FrameUserInfo } from '../graphics/animation.ts';
export type { AssetKind, AssetKinds, Atlas, Shelf } from './kinds.ts';
export {
  assets,
  type AssetSource,
  AssetStore,
  type LoadOptions,
  type LoadProgress,
} from './store.ts';
