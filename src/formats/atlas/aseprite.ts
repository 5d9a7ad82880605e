/** What Aseprite adds to an atlas: tags, slices, and the user data of tags and cels. */
import type { RectLike } from '../../math/rect.ts';
import type { Point } from '../../math/vec2.ts';
import { AssetError } from '../error.ts';
import { isObject } from '../json.ts';
import { MAX_FRAMES, withinLimit } from '../limits.ts';
import type { AtlasAnimation, PackedFrame } from './atlas.ts';
import { frameNumbersOf, type TagRange } from './frame-numbers.ts';
import { numberOf, rectOf } from './json-frame.ts';

type Fields = Record<string, unknown>;

/** A slice from one frame of the drawing until its next key. Pixels of the untrimmed picture, y down. */
export interface SliceKey {
  readonly frame: number;
  readonly bounds: RectLike;
  /** The middle of a nine-slice, from the top left of `bounds`. */
  readonly center: RectLike | undefined;
  /** From the top left of `bounds`. */
  readonly pivot: Point | undefined;
}

export interface AtlasSlice {
  readonly name: string;
  readonly userInfo: Fields | undefined;
  /** By frame. */
  readonly keys: readonly SliceKey[];
}

/** Gives the frames their `number` and `userInfo`, and returns the rest. */
export function readAseprite(meta: Fields, inOrder: PackedFrame[]) {
  const tags = objectsIn(meta.frameTags).map(tagOf);
  const slices = objectsIn(meta.slices).map(sliceOf);
  const isTimed = inOrder[0]?.milliseconds > 0;
  const animations = new Map<string, AtlasAnimation<PackedFrame>>();
  if (!isTimed && tags.length + slices.length === 0) return { animations, slices };

  const names = inOrder.map(({ name }) => name);
  const numbers = frameNumbersOf(names, tags, textOf(meta.version));
  const celData = celDataOf(meta.layers);
  for (const [i, frame] of inOrder.entries()) {
    frame.number = numbers[i];
    frame.userInfo = celData.get(frame.number);
  }
  const drawn = inOrder.filter(({ number }) => number !== undefined);
  drawn.sort((a, b) => a.number! - b.number!);
  let total = 0;
  for (const tag of tags) {
    // An export of some frames only still lists every tag.
    const pass = drawn.slice(countBefore(drawn, tag.from), countBefore(drawn, tag.to + 1));
    total += pass.length * (tag.direction.startsWith('pingpong') ? tag.repeats || 2 : 1);
    withinLimit(total, MAX_FRAMES, 'frames', `tag "${tag.name}"`);
    if (pass.length > 0) animations.set(tag.name, animationOf(tag, pass));
  }
  const timeline = drawn.length < inOrder.length ? inOrder : drawn;
  return { animations, slices, timeline: isTimed ? timeline : undefined };
}

interface Tag extends TagRange {
  readonly direction: string;
  /** 0 if it gives no count. */
  readonly repeats: number;
  readonly userInfo: Fields | undefined;
}

function tagOf(tag: Fields): Tag {
  const [name, from, to, repeat, direction] = ['name', 'from', 'to', 'repeat', 'direction'].map(
    (key) => textOf(tag[key]),
  );
  if (!/^\d+ \d+$/.test(`${from} ${to}`) || +from > +to) {
    throw new AssetError(`frames "${from}" to "${to}" are not a range.`, `tag "${name}"`);
  }
  const repeats = Math.max(+repeat | 0, 0);
  return { name, from: +from, to: +to, direction, repeats, userInfo: userInfoOf(tag) };
}

function animationOf(tag: Tag, pass: PackedFrame[]): AtlasAnimation<PackedFrame> {
  const { direction, repeats, userInfo } = tag;
  if (direction.endsWith('reverse')) pass.reverse();
  const bounces = direction.startsWith('pingpong') && pass.length > 1;
  const frames = [...pass];
  // Each way counts as one repeat, and a frame at a turn shows once.
  for (let turn = 1; bounces && turn < (repeats || 2); turn++) {
    pass = pass.toReversed();
    for (const frame of pass.slice(1)) frames.push(frame);
  }
  // With no count it is made for looping, and the next loop shows the first frame.
  if (bounces && !repeats) frames.pop();
  return { frames, loops: (!bounces && repeats) || 1, userInfo };
}

/** By frame: each cel's text under the name of its layer, and its properties under their own. */
function celDataOf(layers: unknown): Map<unknown, Fields> {
  const entries = new Map<unknown, [string, unknown][]>();
  for (const layer of objectsIn(layers)) {
    for (const cel of objectsIn(layer.cels)) {
      const own = Object.entries(userInfoOf(cel, textOf(layer.name)) ?? {});
      if (own.length > 0 && !entries.has(cel.frame)) entries.set(cel.frame, []);
      for (const entry of own) entries.get(cel.frame)!.push(entry);
    }
  }
  return new Map(Array.from(entries, ([frame, all]) => [frame, Object.fromEntries(all)]));
}

function userInfoOf({ data, properties }: Fields, textKey = 'data'): Fields | undefined {
  const info = { ...(isObject(properties) && properties), ...(!!data && { [textKey]: data }) };
  return Object.keys(info).length > 0 ? info : undefined;
}

function sliceOf(slice: Fields): AtlasSlice {
  const name = textOf(slice.name);
  const where = `slice "${name}"`;
  const keys = objectsIn(slice.keys).map(({ frame, bounds, center, pivot }) => ({
    frame: numberOf(frame, where, 'frame', 0),
    bounds: rectOf(bounds, where, 'bounds'),
    center: center ? rectOf(center, where, 'center') : undefined,
    pivot: isObject(pivot)
      ? { x: numberOf(pivot.x, where, 'pivot.x'), y: numberOf(pivot.y, where, 'pivot.y') }
      : undefined,
  }));
  return { name, userInfo: userInfoOf(slice), keys: keys.sort((a, b) => a.frame - b.frame) };
}

/** How many of the sorted frames have a lower number. */
function countBefore(frames: readonly PackedFrame[], number: number): number {
  let low = 0;
  for (let high = frames.length; low < high;) {
    const middle = (low + high) >> 1;
    if (frames[middle].number! < number) low = middle + 1;
    else high = middle;
  }
  return low;
}

function objectsIn(list: unknown): Fields[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? `${value}` : '';
}
