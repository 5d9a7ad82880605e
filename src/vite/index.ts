/**
 * A Vite plugin that makes a manifest of a folder of assets.
 * @module copra/vite
 */
export type { BundlePatterns } from './folder.ts';
export { copraAssets, type CopraAssetsOptions } from './plugin.ts';
