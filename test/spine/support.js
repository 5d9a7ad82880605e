import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { AssetStore } from 'copra';
import { SkeletonAnimation, spineAtlas, spineSkeleton } from 'copra/spine';
import { onTestFinished } from 'vitest';

export const ART = fileURLToPath(new URL('../../examples/art/spine/', import.meta.url));

/** Loads a pair of files into a store of their own. */
export async function loadData(skeleton, atlas, root = '') {
  const store = Object.assign(new AssetStore(), { root });
  await store.load(SkeletonAnimation.files(skeleton, atlas));
  return store.get(spineSkeleton, skeleton).getData(store.get(spineAtlas, atlas));
}

export const loadAngler = () => loadData('angler.json', 'angler.atlas', ART);

/** An uncompressed TGA of 64 × 32 pixels. */
const IMAGE = new Uint8Array(18 + 64 * 32 * 4);
IMAGE.set([0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 64, 0, 32, 0, 32, 8]);
export const ATLAS = 'page.tga\nsize: 64,32\nbox\nbounds: 0,0,16,16\nother\nbounds: 16,0,16,16\n';

/** Saves a skeleton as the file `rig`, with an atlas and its pages, and loads them. */
export function dataOf(skeleton, atlas = ATLAS) {
  const root = mkdtempSync(join(tmpdir(), 'copra-spine-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const isFile = typeof skeleton === 'string' || skeleton instanceof Uint8Array;
  writeFileSync(join(root, 'rig'), isFile ? skeleton : JSON.stringify(skeleton));
  writeFileSync(join(root, 'rig.atlas'), atlas);
  for (const page of ['page.tga', 'second.tga']) writeFileSync(join(root, page), IMAGE);
  return loadData('rig', 'rig.atlas', root);
}

export const BOX = { path: 'box', width: 20, height: 10 };

/** An arm with a box on it, in the current format. */
export function rig(fields = {}) {
  return {
    skeleton: { spine: '4.2.43' },
    bones: [{ name: 'root' }, { name: 'arm', parent: 'root', x: 100, length: 50 }],
    slots: [{ name: 'hand', bone: 'arm', attachment: 'box' }],
    skins: [{ name: 'default', attachments: { hand: { box: BOX } } }],
    ...fields,
  };
}

/** A node that has played an animation up to a time. */
export function posed(data, animation, seconds) {
  const node = new SkeletonAnimation(data);
  node.setAnimation(0, animation);
  node.update(seconds);
  return node;
}

/** The corners of every triangle that a node draws, as x and y in turn. */
export function trianglesOf(drawn, node) {
  return drawn
    .filter((shape) => shape.node === node)
    .flatMap(({ points }) => points.flatMap(({ x, y }) => [x, y]));
}

export function distance(first, second) {
  if (first.length !== second.length) return Infinity;
  return first.reduce((most, value, i) => Math.max(most, Math.abs(value - second[i])), 0);
}
