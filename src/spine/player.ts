import * as spine from '@esotericsoftware/spine-core';
import { Pose } from './draw/pose.ts';
import { SharedPoses } from './draw/shared-poses.ts';
import { createSkeleton } from './pose/skeleton.ts';
import { applyEvents, applyTracks, fullWeightEntry } from './pose/tracks.ts';

/** Turns the tracks of one node into poses: from a skeleton of its own, or shared with a crowd. */
export class Player {
  readonly data: spine.SkeletonData;
  readonly state: spine.AnimationState;
  /** Shared poses a second, or 0 to share none. */
  sharingRate = 0;
  beforeBones: (() => void) | undefined;
  afterBones: (() => void) | undefined;
  #skin: spine.Skin | null = null;
  /** Made when first needed, which for most of a crowd is never. */
  #skeleton: spine.Skeleton | null = null;
  /** The game has had the skeleton, so it may read or change any of it at any time. */
  #isExposed = false;
  /** Where poses come from while they are shared. The skeleton is then out of date. */
  #shared: SharedPoses | null = null;
  #sharedTime = 0;
  readonly #pose = new Pose();
  #isPoseCurrent = false;

  constructor(data: spine.SkeletonData) {
    this.data = data;
    this.state = new spine.AnimationState(new spine.AnimationStateData(data));
  }

  /** The node's own skeleton, in the present pose. From now on no poses are shared. */
  expose(): spine.Skeleton {
    if (this.#isExposed) return this.#skeleton!;
    this.#isExposed = true;
    this.keepPose();
    return this.#own();
  }

  /** Gives the node's own skeleton the pose that it shows, so that the pose outlasts its track. */
  keepPose(): void {
    if (!this.#shared) return;
    this.#shared.poseSkeleton(this.#own(), this.#sharedTime);
    this.#shared = null;
    this.#isPoseCurrent = false;
  }

  setSkin(skin: spine.Skin | null): void {
    this.#skin = skin;
    this.change((skeleton) => skeleton.setSkin(skin!));
    const shared = this.#shared;
    if (shared) this.#shared = SharedPoses.of(this.data, skin, shared.animation, shared.rate);
  }

  /** Changes the skeleton, if there is one. Shared poses always start from the setup pose. */
  change(change: (skeleton: spine.Skeleton) => void): void {
    if (!this.#skeleton) return;
    change(this.#skeleton);
    this.#skeleton.updateWorldTransform(spine.Physics.pose);
    this.#isPoseCurrent = false;
  }

  advance(seconds: number): void {
    const { state } = this;
    state.update(seconds);
    const entry = this.#entryToShare();
    const shared = entry && this.#sharedPosesOf(entry.animation!);
    if (shared) {
      const time = entry.getAnimationTime();
      this.#shared = shared;
      this.#sharedTime = entry.reverse ? shared.animation.duration - time : time;
      return applyEvents(entry, state, shared.sampler);
    }
    this.keepPose();
    const skeleton = this.#own();
    applyTracks(state, skeleton);
    skeleton.update(seconds);
    this.beforeBones?.();
    skeleton.updateWorldTransform(spine.Physics.update);
    this.afterBones?.();
    this.#isPoseCurrent = false;
  }

  /** @param breaks See `Pose.fill`. */
  getPose(breaks?: ReadonlyMap<spine.Slot, unknown>): Pose {
    if (this.#shared) return this.#shared.at(this.#sharedTime);
    if (!this.#isPoseCurrent || this.#isExposed) this.#pose.fill(this.#own(), breaks);
    this.#isPoseCurrent = true;
    return this.#pose;
  }

  #own(): spine.Skeleton {
    if (this.#skeleton) return this.#skeleton;
    const skeleton = createSkeleton(this.data);
    skeleton.setSkin(this.#skin!);
    skeleton.updateWorldTransform(spine.Physics.none);
    return (this.#skeleton = skeleton);
  }

  /** The entry that alone decides the pose, if there is one and poses may be shared. */
  #entryToShare(): spine.TrackEntry | null {
    if (this.sharingRate === 0 || this.#isExposed) return null;
    const { tracks } = this.state;
    for (let track = 1; track < tracks.length; track++) if (tracks[track]) return null;
    return fullWeightEntry(this.state);
  }

  #sharedPosesOf(animation: spine.Animation): SharedPoses | null {
    const [last, skin, rate] = [this.#shared, this.#skin, this.sharingRate];
    const isSame = last?.animation === animation && last.skin === skin && last.rate === rate;
    return isSame ? last : SharedPoses.of(this.data, skin, animation, rate);
  }
}
