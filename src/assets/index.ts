export { Animation, AnimationFrame, type FrameUserInfo } from '../graphics/animation.ts';
export type { AssetKind, AssetKinds, Atlas, Shelf } from './kinds.ts';
export type {
  AssetFile,
  AssetLoader,
  AssetOf,
  LoadableKind,
  ReferenceOptions,
  TextureReferenceOptions,
} from './loader.ts';
export type { AssetManifest, ManifestFile } from './manifest.ts';
export {
  assets,
  type AssetRequest,
  type AssetSource,
  AssetStore,
  type LoadOptions,
  type LoadProgress,
} from './store.ts';
export {
  type ArtScreen,
  type ArtVariant,
  ArtVariants,
  type ArtVariantsOptions,
} from './variants.ts';
