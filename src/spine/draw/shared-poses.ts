import * as spine from '@esotericsoftware/spine-core';
import { createSkeleton } from '../pose/skeleton.ts';
import { Pose } from './pose.ts';

/** A longer animation is not shared: a crowd would seldom meet on one pose, and each takes memory. */
const MAX_POSES = 1200;

const samplers = new WeakMap<spine.SkeletonData, spine.Skeleton>();
/** By skin, or by the skeleton's data where there is none. */
const known = new WeakMap<object, SharedPoses[]>();

/** The poses of one animation in one skin, at even steps. Each is worked out when first shown. */
export class SharedPoses {
  readonly animation: spine.Animation;
  /** Poses a second. */
  readonly rate: number;
  readonly skin: spine.Skin | null;
  /** Belongs to no node, and is reset before each use. */
  readonly sampler: spine.Skeleton;
  readonly #poses: (Pose | undefined)[];

  private constructor(
    data: spine.SkeletonData,
    skin: spine.Skin | null,
    animation: spine.Animation,
    rate: number,
  ) {
    this.animation = animation;
    this.rate = rate;
    this.skin = skin;
    this.sampler = samplers.get(data) ?? createSkeleton(data);
    samplers.set(data, this.sampler);
    this.#poses = Array.from({ length: Math.ceil(animation.duration * rate) + 1 });
  }

  /** Null if the animation is too long. */
  static of(
    data: spine.SkeletonData,
    skin: spine.Skin | null,
    animation: spine.Animation,
    rate: number,
  ): SharedPoses | null {
    if (animation.duration * rate > MAX_POSES) return null;
    const list = known.get(skin ?? data) ?? [];
    known.set(skin ?? data, list);
    let found = list.find((poses) => poses.animation === animation && poses.rate === rate);
    if (!found) list.push((found = new SharedPoses(data, skin, animation, rate)));
    return found;
  }

  /** The pose nearest to a time in the animation. */
  at(seconds: number): Pose {
    const index = Math.max(0, Math.min(Math.round(seconds * this.rate), this.#poses.length - 1));
    return (this.#poses[index] ??= this.#sample(index / this.rate));
  }

  /** Puts a skeleton in the pose of a time in the animation, whatever it held before. */
  poseSkeleton(skeleton: spine.Skeleton, seconds: number): void {
    const { MixBlend, MixDirection, Physics } = spine;
    skeleton.setSkin(this.skin!);
    skeleton.setToSetupPose();
    this.animation.apply(skeleton, 0, seconds, false, [], 1, MixBlend.setup, MixDirection.mixIn);
    skeleton.updateWorldTransform(Physics.none);
  }

  #sample(seconds: number): Pose {
    // Key times are float32, so a key that falls on this step may be a hair after it.
    this.poseSkeleton(this.sampler, seconds + 1e-5);
    return new Pose().fill(this.sampler);
  }
}
