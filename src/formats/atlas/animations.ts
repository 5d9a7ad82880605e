import type { AtlasData, PackedFrame } from './atlas.ts';
import { AssetError } from '../error.ts';
import { isObject } from '../json.ts';
import { MAX_FRAMES, withinLimit } from '../limits.ts';

/**
 * @param tags Aseprite's `frameTags`: ranges of frames by their place in the file.
 * @param lists TexturePacker's `animations`: lists of frames by name.
 */
export function animationsOf(
  tags: unknown,
  lists: unknown,
  inOrder: PackedFrame[],
  byName: Map<string, PackedFrame>,
): AtlasData<PackedFrame>['animations'] {
  const animations: AtlasData<PackedFrame>['animations'] = new Map();
  for (const [name, names] of Object.entries(isObject(lists) ? lists : {})) {
    const frames = [names].flat().flatMap((frame) => byName.get(frame as string) ?? []);
    if (frames.length > 0) animations.set(name, { frames, loops: 1 });
  }

  let total = 0;
  for (const tag of Array.isArray(tags) ? tags.filter(isObject) : []) {
    const [name, from, to, repeat, direction] = ['name', 'from', 'to', 'repeat', 'direction'].map(
      (key) => (typeof tag[key] === 'string' || typeof tag[key] === 'number' ? `${tag[key]}` : ''),
    );
    const where = `tag "${name}"`;
    if (!/^\d+ \d+$/.test(`${from} ${to}`) || +from > +to) {
      throw new AssetError(`frames "${from}" to "${to}" are not a range.`, where);
    }
    // An export of some frames only still lists every tag.
    let pass = inOrder.slice(+from, +to + 1);
    if (pass.length === 0) continue;
    if (direction.endsWith('reverse')) pass.reverse();
    const passes = Math.max(+repeat | 0, 0);
    const bounces = direction.startsWith('pingpong') && pass.length > 1;
    total = withinLimit(
      total + pass.length * (bounces ? passes || 2 : 1),
      MAX_FRAMES,
      'frames',
      where,
    );
    const frames = [...pass];
    // Each way counts as one repeat, and a frame at a turn shows once.
    for (let turn = 1; bounces && turn < (passes || 2); turn++) {
      pass = pass.toReversed();
      for (const frame of pass.slice(1)) frames.push(frame);
    }
    // With no count it is made for looping, and the next loop shows the first frame.
    if (bounces && !passes) frames.pop();
    animations.set(name, { frames, loops: (!bounces && passes) || 1 });
  }
  return animations;
}
