import * as spine from '@esotericsoftware/spine-core';
import type { RectLike } from '../index.ts';
import { Pose } from './draw/pose.ts';
import { placeBones } from './pose/place-bones.ts';
import { createSkeleton, isSamePose } from './pose/skeleton.ts';
import { applyEvents, applyTracks, fullWeightEntry } from './pose/tracks.ts';
import { Sampler } from './sampler.ts';

/**
 * Turns the tracks of one node into poses. While the pose follows from one animation's time alone, a
 * `Sampler` works it out when it is drawn. Otherwise the node has a skeleton of its own.
 */
export class Player {
  readonly data: spine.SkeletonData;
  readonly state: spine.AnimationState;
  /** Shared poses a second, or 0 to share none. */
  sharingRate = 0;
  beforeBones: (() => void) | undefined;
  afterBones: (() => void) | undefined;
  #skin: spine.Skin | null = null;
  /** Made when first needed. It is out of date while there is a sampler. */
  #skeleton: spine.Skeleton | null = null;
  /** The game has had the skeleton, so it may read or change any of it at any time. */
  #isExposed = false;
  #sampler: Sampler | null = null;
  #sampleTime = 0;
  /** The skeleton holds something that this animation does not key, such as a cleared track's pose. */
  #differsFrom: spine.Animation | null = null;
  readonly #pose = new Pose();
  #isPoseCurrent = false;

  constructor(data: spine.SkeletonData) {
    this.data = data;
    this.state = new spine.AnimationState(new spine.AnimationStateData(data));
  }

  /** The node's own skeleton, in the present pose. From now on it is always the one that is drawn. */
  expose(): spine.Skeleton {
    this.#isExposed = true;
    return this.#own();
  }

  setSkin(skin: spine.Skin | null): void {
    this.change((skeleton) => skeleton.setSkin(skin!));
    this.#skin = skin;
  }

  /** Edits the skeleton, unless nothing was posed yet: one that is made later starts afresh. */
  change(edit: (skeleton: spine.Skeleton) => void): void {
    if (!this.#skeleton && !this.#sampler) return;
    const skeleton = this.#own();
    edit(skeleton);
    skeleton.updateWorldTransform(spine.Physics.pose);
    this.#differsFrom = null;
    this.#isPoseCurrent = false;
  }

  advance(seconds: number): void {
    const { state } = this;
    state.update(seconds);
    this.#isPoseCurrent = false;
    let entry = this.#soloEntry();
    if (entry && this.#leavesNoTrace(entry)) {
      this.#sampleFrom(entry);
      applyEvents(entry, state, this.data);
      return;
    }
    const skeleton = this.#own();
    // Time passes first, so that a key that resets physics leaves none of this frame to simulate.
    skeleton.update(seconds);
    applyTracks(state, skeleton);
    this.beforeBones?.();
    placeBones(skeleton, spine.Physics.update);
    this.afterBones?.();
    this.#isPoseCurrent = false;

    // Listeners may have changed the tracks.
    entry = this.#soloEntry();
    if (!entry) this.#differsFrom = null;
    if (!entry?.wasApplied() || entry.animation === this.#differsFrom) return;
    if (isSamePose(skeleton, this.#sampleFrom(entry).sample(this.#sampleTime))) return;
    this.#sampler = null;
    this.#differsFrom = entry.animation;
  }

  /** @param breaks See `Pose.fill`. */
  getPose(breaks?: ReadonlyMap<spine.Slot, unknown>): Pose {
    const sampler = this.#sampler;
    const shared = this.sharingRate > 0 && sampler?.sharedPose(this.#sampleTime, this.sharingRate);
    if (shared) return shared;
    if (this.#isPoseCurrent && !this.#isExposed) return this.#pose;
    this.#isPoseCurrent = true;
    return this.#pose.fill(sampler?.sample(this.#sampleTime) ?? this.#own(), breaks);
  }

  /** A box that holds the pose and costs far less than it, if there is one. */
  getReach(): RectLike | null {
    return this.#sampler?.reach(this.#sampleTime) ?? null;
  }

  /** Leaves the sampler, if there is one, and takes over its pose. */
  #own(): spine.Skeleton {
    const skeleton = (this.#skeleton ??= createSkeleton(this.data, this.#skin));
    if (this.#sampler) {
      skeleton.setToSetupPose();
      this.#sampler.sample(this.#sampleTime, skeleton);
      this.#sampler = null;
    }
    return skeleton;
  }

  /** The entry whose time alone decides the pose, if there is one. */
  #soloEntry(): spine.TrackEntry | null {
    const hasMemory = this.data.physicsConstraints.length > 0 && this.sharingRate === 0;
    if (this.#isExposed || hasMemory) return null;
    const { tracks } = this.state;
    for (let track = 1; track < tracks.length; track++) if (tracks[track]) return null;
    return fullWeightEntry(this.state);
  }

  /** Whether nothing that was posed before shows under the entry. */
  #leavesNoTrace({ animation, mixingFrom }: spine.TrackEntry): boolean {
    const sampled = this.#sampler?.animation;
    if (!sampled) return !this.#skeleton;
    // An animation that is mixed out undoes its work. One whose track was cleared does not.
    return sampled === animation || sampled === mixingFrom?.animation;
  }

  #sampleFrom(entry: spine.TrackEntry): Sampler {
    const animation = entry.animation!;
    const time = entry.getAnimationTime();
    this.#sampleTime = entry.reverse ? animation.duration - time : time;
    if (this.#sampler?.animation === animation) return this.#sampler;
    return (this.#sampler = Sampler.of(this.data, this.#skin, animation));
  }
}
