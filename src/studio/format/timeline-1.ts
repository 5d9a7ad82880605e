/** The animations of Studio 1.x's UI editor, each of which becomes a clip. */
import { type Point, Vec2 } from '../../index.ts';
import type { ParseContext } from './context.ts';
import type { Fields } from './fields.ts';
import {
  type AnimationInfo,
  FRAMES_PER_SECOND,
  type TimelineData,
  type TrackData,
} from './model.ts';

/** The fields of each property. A frame is a key of those properties whose fields it has. */
const PROPERTIES = [
  ['position', ['positionx', 'positiony']],
  ['scale', ['scalex', 'scaley']],
  ['rotation', ['rotation', 'rotation']],
  ['color', ['colorr', 'colorg', 'colorb']],
  ['opacity', ['opacity']],
] as const;

/** @param origins What to add to each node's positions, by action tag. */
export function readAnimations(
  animation: Fields,
  origins: ReadonlyMap<number, Point>,
  context: ParseContext,
): TimelineData {
  const clips = animation.objects('actionlist').map((action): AnimationInfo => {
    const pace = action.size('unittime', 0.1) * FRAMES_PER_SECOND;
    const tracks = action
      .objects('actionnodelist')
      .flatMap((node) => readTracks(node, pace, origins, context));
    const endIndex = tracks.reduce((end, { keys }) => Math.max(end, keys.at(-1)!.frame), 0);
    const loops = action.boolean('loop');
    return { name: action.string('name'), startIndex: 0, endIndex, loops, tracks };
  });
  return { duration: 0, speed: 1, tracks: [], clips };
}

/** @param pace Our frames for each of the editor's. */
function readTracks(
  node: Fields,
  pace: number,
  origins: ReadonlyMap<number, Point>,
  context: ParseContext,
): TrackData[] {
  const actionTag = node.number('ActionTag');
  const { x, y } = origins.get(actionTag) ?? Vec2.ZERO;
  const all = node.objects('actionframelist');
  all.sort((a, b) => a.size('frameid') - b.size('frameid'));
  return PROPERTIES.flatMap(([property, fields]) => {
    const frames = all.filter((frame) => frame.has(fields[0]));
    context.countKeys(frames.length);
    const offset = property === 'position' ? [x, y] : [];
    const keys = frames.map((frame, i) => ({
      frame: Math.round(frame.size('frameid') * pace),
      value: fields.map((field, part) => frame.number(field) + (offset[part] ?? 0)),
      // Here an ease belongs to the key that it leads to.
      easing: frames[i + 1]?.number('tweenType') ?? null,
    }));
    return keys.length > 0 ? [{ actionTag, property, keys }] : [];
  });
}
