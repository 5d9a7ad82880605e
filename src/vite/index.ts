/** @module copra/vite */
export type { BundlePatterns } from './folder.ts';
export { copraAssets, type CopraAssetsOptions } from './plugin.ts';
