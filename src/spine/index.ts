/**
 * Spine skeletons, on the official runtime. No module here touches that as it is imported, so a page
 * may load it later.
 * @module copra/spine
 */
export { spineAtlas } from './files/atlas.ts';
export { SkeletonFile, spineSkeleton } from './files/skeleton-file.ts';
export { upgradeSkeleton } from './files/upgrade.ts';
export {
  SkeletonAnimation,
  type TrackEventListener,
  type TrackListener,
} from './skeleton-animation.ts';
