import * as copra from '../../index.ts';
import { spineAtlas, spineSkeleton } from '../../spine/index.ts';

/** Reads a skeleton or an atlas of a preload list, so that a node can be made from it at once. */
export function preload(name: string): Promise<void> {
  return copra.assets.load({ name, loader: /\.atlas\b/i.test(name) ? spineAtlas : spineSkeleton });
}
