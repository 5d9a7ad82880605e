import * as spine from '@esotericsoftware/spine-core';
import { Rect } from '../index.ts';
import { Pose } from './draw/pose.ts';
import { placeBones } from './pose/place-bones.ts';
import { createSkeleton } from './pose/skeleton.ts';
import { fastTimelinesOf } from './pose/tracks.ts';

/** A longer animation is not shared: a crowd would seldom meet on one pose, and each takes memory. */
const MAX_POSES = 1200;
/** The editor's keys are this close by default, so nothing comes and goes between two of these. */
const REACHES_PER_SECOND = 30;

/** By skin, or by the skeleton's data where there is none. */
const samplers = new WeakMap<object, WeakMap<spine.Animation, Sampler>>();

/**
 * Poses one animation in one skin, for all the nodes that play it alone. Its one skeleton stays in
 * the processor's cache, which makes it about twice as fast as a skeleton for each node.
 */
export class Sampler {
  readonly animation: spine.Animation;
  /** Only what the animation keys ever leaves the setup pose, and each sample sets all of that. */
  readonly #skeleton: spine.Skeleton;
  /** By poses a second. Each is worked out when first shown. */
  readonly #shared = new Map<number, Pose[]>();
  readonly #reaches = new Map<number, Rect>();

  private constructor(
    data: spine.SkeletonData,
    skin: spine.Skin | null,
    animation: spine.Animation,
  ) {
    this.animation = animation;
    this.#skeleton = createSkeleton(data, skin);
  }

  static of(
    data: spine.SkeletonData,
    skin: spine.Skin | null,
    animation: spine.Animation,
  ): Sampler {
    const known = samplers.get(skin ?? data) ?? new WeakMap<spine.Animation, Sampler>();
    const sampler = known.get(animation) ?? new Sampler(data, skin, animation);
    samplers.set(skin ?? data, known.set(animation, sampler));
    // The game may have edited the skin since it was last used.
    sampler.#skeleton.updateCache();
    sampler.#skeleton.setToSetupPose();
    return sampler;
  }

  /** Applies the animation at a time, to the sampler's skeleton or to one in its setup pose. */
  sample(seconds: number, skeleton = this.#skeleton): spine.Skeleton {
    const { MixBlend, MixDirection, Physics } = spine;
    for (const timeline of fastTimelinesOf(this.animation)) {
      timeline.apply(skeleton, 0, seconds, null, 1, MixBlend.setup, MixDirection.mixIn);
    }
    placeBones(skeleton, Physics.none);
    return skeleton;
  }

  /** The nearest of `rate` poses a second. Null if the animation is too long to share. */
  sharedPose(seconds: number, rate: number): Pose | null {
    const last = Math.ceil(this.animation.duration * rate);
    if (last > MAX_POSES) return null;
    let poses = this.#shared.get(rate);
    if (!poses) this.#shared.set(rate, (poses = Array.from({ length: last + 1 })));
    const index = Math.max(0, Math.min(Math.round(seconds * rate), last));
    // Key times are float32, so a key that falls on this step may be a hair after it.
    const pose = (poses[index] ??= new Pose().fill(this.sample(index / rate + 1e-5)));
    pose.isShared = true;
    return pose;
  }

  /** The box around the poses just before and after a time, with half its size to spare all round. */
  reach(seconds: number): Rect {
    const step = Math.floor(seconds * REACHES_PER_SECOND);
    let reach = this.#reaches.get(step);
    if (reach) return reach;
    const [before, after] = [step, step + 1].map((end) =>
      Rect.from(new Pose().fill(this.sample(end / REACHES_PER_SECOND)).bounds),
    );
    const { x, y, width, height } = before.unionWithRect(after);
    this.#reaches.set(
      step,
      (reach = new Rect(x - width / 2, y - height / 2, 2 * width, 2 * height)),
    );
    return reach;
  }
}
