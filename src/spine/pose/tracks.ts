/** Applies an `AnimationState`, with fewer timelines where that gives the same result. */
import * as spine from '@esotericsoftware/spine-core';
import { BoneCurves } from './bone-curves.ts';

/** What an animation is replaced with while it is applied. */
interface Substitutes {
  /** Poses a skeleton as the animation does at full weight. */
  fast?: spine.Animation;
  events?: spine.Animation;
}

const substitutes = new WeakMap<spine.Timeline[], Substitutes>();
/** For an animation that is mixed out to write to, when nobody will look. */
const scratches = new WeakMap<spine.SkeletonData, spine.Skeleton>();

function substitutesOf({ timelines }: spine.Animation): Substitutes {
  let found = substitutes.get(timelines);
  if (!found) substitutes.set(timelines, (found = {}));
  return found;
}

function withTimelines({ name, duration }: spine.Animation, timelines: object[]): spine.Animation {
  return Object.assign(new spine.Animation(name, [], duration), { timelines });
}

/** The entry of track 0, if it plays at full weight. */
export function fullWeightEntry({ tracks }: spine.AnimationState): spine.TrackEntry | null {
  const entry = tracks[0];
  if (!entry || entry.delay > 0 || entry.alpha !== 1 || entry.trackTime >= entry.trackEnd) {
    return null;
  }
  return !entry.mixingFrom || entry.mixDuration === 0 ? entry : null;
}

function fastSubstituteOf(animation: spine.Animation): spine.Animation {
  const known = substitutesOf(animation);
  if (known.fast) return known.fast;
  const curves = new BoneCurves(animation);
  return (known.fast = withTimelines(animation, [curves, ...curves.others]));
}

/** Timelines that do what an animation's own do at full weight. */
export function fastTimelinesOf(animation: spine.Animation): spine.Timeline[] {
  return fastSubstituteOf(animation).timelines;
}

export function applyTracks(state: spine.AnimationState, skeleton: spine.Skeleton): void {
  const entry = fullWeightEntry(state);
  if (entry) applyAs(fastSubstituteOf(entry.animation!), entry, state, skeleton);
  else state.apply(skeleton);
}

/** Reports the events and the loops of a `fullWeightEntry`, and leaves the pose to the caller. */
export function applyEvents(
  entry: spine.TrackEntry,
  state: spine.AnimationState,
  data: spine.SkeletonData,
): void {
  const animation = entry.animation!;
  const known = substitutesOf(animation);
  known.events ??= withTimelines(
    animation,
    animation.timelines.filter((timeline) => timeline instanceof spine.EventTimeline),
  );
  let scratch = scratches.get(data);
  if (!scratch) scratches.set(data, (scratch = new spine.Skeleton(data)));
  applyAs(known.events, entry, state, scratch);
}

/** Nothing but the loop over timelines sees the substitute: neither listeners nor the plan of a mix. */
function applyAs(
  substitute: spine.Animation,
  entry: spine.TrackEntry,
  state: spine.AnimationState,
  skeleton: spine.Skeleton,
): void {
  const { queue } = state;
  const { drainDisabled } = queue;
  const { animation } = entry;
  if (state.animationsChanged) state._animationsChanged();
  queue.drainDisabled = true;
  entry.animation = substitute;
  state.apply(skeleton);
  entry.animation = animation;
  queue.drainDisabled = drainDisabled;
  if (queue.objects.length > 0) queue.drain();
}
