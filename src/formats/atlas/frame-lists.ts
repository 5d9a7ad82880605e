/** TexturePacker's `animations`: lists of frames by name, which may lie on several linked sheets. */
import { isObject } from '../json.ts';
import type { AtlasAnimation, AtlasData, PackedFrame } from './atlas.ts';

export function frameListsOf(lists: unknown): Map<string, string[]> {
  const entries = Object.entries(isObject(lists) ? lists : {});
  return new Map(
    entries.map(([name, list]) => [name, [list].flat().filter((item) => typeof item === 'string')]),
  );
}

export function animationsOfLists(
  lists: Map<string, string[]>,
  byName: Map<string, PackedFrame>,
): Map<string, AtlasAnimation<PackedFrame>> {
  const animations = new Map<string, AtlasAnimation<PackedFrame>>();
  for (const [name, names] of lists) {
    const frames = names.flatMap((frame) => byName.get(frame) ?? []);
    if (frames.length > 0) animations.set(name, { frames, loops: 1 });
  }
  return animations;
}

/** Adds the pages, frames and animations of linked sheets to an atlas. */
export function joinSheets(atlas: AtlasData<PackedFrame>, others: AtlasData<PackedFrame>[]): void {
  const { images, frames, frameLists } = atlas;
  for (const other of others) {
    for (const [name, frame] of other.frames) {
      if (!frames.has(name)) frames.set(name, { ...frame, page: frame.page + images.length });
    }
    for (const image of other.images) images.push(image);
    for (const [name, list] of other.frameLists)
      frameLists.set(name, joinLists(frameLists.get(name) ?? [], list));
  }
  for (const [name, joined] of animationsOfLists(frameLists, frames))
    atlas.animations.set(name, joined);
}

/** A sheet lists either a whole animation or its own share, which the packer sorted by name. */
function joinLists(first: string[], second: string[]): string[] {
  const names = new Set([...first, ...second]);
  const whole = [first, second].find((list) => new Set(list).size === names.size);
  return whole ?? [...names].sort(new Intl.Collator('en', { numeric: true }).compare);
}
