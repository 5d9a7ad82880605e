import { lerp } from '../../../index.ts';
import { Track } from '../../../studio/index.ts';
import { toAmount } from '../../lenient/values.ts';
import { warnOnce } from '../../lenient/warn.ts';
import type { Armature } from './armature.ts';
import { type Bone, rig, setLook } from './bone.ts';
import {
  type BoneTrack,
  type Look,
  type Movement,
  nearestAngle,
  type Pose,
  SKEW_X,
  SKEW_Y,
} from './data.ts';

export const MovementEventType = { start: 0, complete: 1, loopComplete: 2 } as const;

type MovementListener = (armature: Armature, type: number, movement: string) => unknown;
type FrameListener = (bone: Bone, event: string, keyFrame: number, frame: number) => unknown;

const FRAMES_PER_SECOND = 60;
/** Frames. Sixty steps of a sixtieth must not fall just short of frame 60. */
const SLACK = 1e-6;

/** One bone in the movement that is playing. */
interface Channel {
  readonly bone: Bone;
  readonly data: BoneTrack;
  readonly poses: Track<Pose>;
  readonly looks: Track<Look>;
  /** The pose that it had as the movement started. */
  readonly from: Pose;
}

/** Plays the movements of one armature. */
export class ArmatureAnimation {
  readonly #armature: Armature;
  readonly #movements: readonly Movement[];
  #movement: Movement | null = null;
  #channels: Channel[] = [];
  #state: 'playing' | 'paused' | 'complete' = 'complete';
  #loops = false;
  #speed = 1;
  /** Sixtieths of a second into the round. Below 0 it is still blending in. */
  #time = 0;
  #blendLength = 0;
  /** The last frame whose events have been sent. Null until the movement has started. */
  #announced: number | null = null;
  /** Plays what comes next in a list of movements. */
  #next: (() => void) | null = null;
  #onMovement: MovementListener | null = null;
  #onFrame: FrameListener | null = null;

  constructor(armature: Armature, movements: readonly Movement[]) {
    this.#armature = armature;
    this.#movements = movements;
  }

  /**
   * @param blendLength Frames to blend from the present pose. Below 0, as the file says.
   * @param loop The same.
   */
  play(name: string, blendLength = -1, loop: number | boolean = -1): void {
    const movement = this.#movements.find((each) => each.name === name);
    if (!movement) return warnOnce(`play: ${this.#armature.getName()} has no movement "${name}".`);
    this.#movement = movement;
    this.#loops = Number(loop) < 0 ? movement.loops : Boolean(loop);
    this.#blendLength = blendLength < 0 ? movement.blendLength : toAmount(blendLength, 'play');
    this.#time = -this.#blendLength;
    this.#state = 'playing';
    this.#announced = this.#next = null;
    this.#channels = this.#armature[rig]().flatMap((bone) => this.#channelOf(bone, movement));
    this.#show();
    for (const { bone } of this.#channels) {
      const inner = bone.getChildArmature()?.getAnimation();
      if (inner?.getMovementCount() && !inner.isPlaying()) inner.playWithIndex(0);
    }
  }

  playWithIndex(index: number, blendLength?: number, loop?: number | boolean): void {
    this.play(this.#movements[index]?.name ?? `${index}`, blendLength, loop);
  }

  playByIndex(index: number, blendLength?: number, loop?: number | boolean): void {
    this.playWithIndex(index, blendLength, loop);
  }

  /** Plays each once, in turn. */
  playWithNames(names: readonly string[], blendLength = -1, loop = true): void {
    const playFrom = (index: number): void => {
      this.play(names[index], blendLength, false);
      if (loop || index + 1 < names.length) this.#next = () => playFrom((index + 1) % names.length);
    };
    playFrom(0);
  }

  playWithIndexes(indexes: readonly number[], blendLength?: number, loop?: boolean): void {
    this.playWithNames(
      indexes.map((index) => this.#movements[index]?.name),
      blendLength,
      loop,
    );
  }

  /** No event is sent for the frames in between. */
  gotoAndPlay(frame: number): void {
    const movement = this.#movement;
    if (!movement || !(frame >= 0 && frame < movement.frames))
      return warnOnce(`gotoAndPlay: no movement with a frame ${frame} is playing.`);
    this.#time = (frame / (movement.frames - 1) || 0) * movement.length;
    this.#announced = frame;
    this.#state = 'playing';
    this.#show();
  }

  gotoAndPause(frame: number): void {
    this.gotoAndPlay(frame);
    this.pause();
  }

  pause(): void {
    if (this.#state === 'playing') this.#state = 'paused';
  }

  resume(): void {
    if (this.#state === 'paused') this.#state = 'playing';
  }

  stop(): void {
    this.#state = 'complete';
  }

  isPlaying(): boolean {
    return this.#state === 'playing';
  }

  isPause(): boolean {
    return this.#state === 'paused';
  }

  isComplete(): boolean {
    return this.#state === 'complete';
  }

  setSpeedScale(speed: number): void {
    this.#speed = toAmount(speed, 'setSpeedScale', 1);
  }

  getSpeedScale(): number {
    return this.#speed;
  }

  getMovementCount(): number {
    return this.#movements.length;
  }

  /** Empty once it is complete. */
  getCurrentMovementID(): string {
    return this.isComplete() ? '' : this.#movement!.name;
  }

  getCurrentFrameIndex(): number {
    return Math.floor(this.#frameAt(this.#share()));
  }

  getRawDuration(): number {
    return this.#movement?.frames ?? 0;
  }

  setMovementEventCallFunc(listener: MovementListener | null, target?: unknown): void {
    this.#onMovement = listener && listener.bind(target);
  }

  setFrameEventCallFunc(listener: FrameListener | null, target?: unknown): void {
    this.#onFrame = listener && listener.bind(target);
  }

  /** Listeners are called last, so they may play another movement. */
  update(dt: number): void {
    const movement = this.#movement;
    if (!movement || this.#state !== 'playing') return;
    const calls: (() => unknown)[] = [];
    const tell = (type: number): unknown =>
      calls.push(() => this.#onMovement?.(this.#armature, type, movement.name));

    this.#time += dt * this.#speed * movement.speed * FRAMES_PER_SECOND;
    if (this.#time >= 0) {
      if (this.#announced === null) tell(MovementEventType.start);
      this.#collectEvents(calls);
    }
    if (this.#time + SLACK >= movement.length) {
      const loops = this.#loops && movement.length > 0;
      tell(loops ? MovementEventType.loopComplete : MovementEventType.complete);
      if (loops) {
        this.#time = (this.#time + SLACK) % movement.length;
        this.#announced = -1;
      } else {
        this.#state = 'complete';
        calls.push(() => this.isComplete() && this.#next?.());
      }
    }
    this.#show();
    for (const call of calls) call();
  }

  #channelOf(bone: Bone, movement: Movement): Channel[] {
    const parts = bone[rig];
    const data = movement.tracks.get(bone.getName());
    if (!data) {
      if (!parts.ignoresMovements) parts.show(-1);
      return [];
    }
    const poses = new Track<Pose>(data.poses, (pose) => {
      for (let part = 0; part < pose.length; part++) parts.pose[part] = pose[part];
    });
    const looks = new Track<Look>(data.looks, (look) => setLook(bone, look));
    return [{ bone, data, poses, looks, from: [...parts.pose] }];
  }

  /** Of the round, 0-1. */
  #share(): number {
    const length = this.#movement?.length ?? 0;
    return length > 0 ? Math.min(1, Math.max(0, this.#time / length)) : 1;
  }

  #frameAt(share: number): number {
    return Math.max(0, this.getRawDuration() - 1) * share + SLACK;
  }

  #collectEvents(calls: (() => unknown)[]): void {
    const [after, frame] = [this.#announced ?? -1, this.#frameAt(this.#share())];
    this.#announced = frame;
    if (!this.#onFrame) return;
    for (const { bone, data } of this.#channels) {
      for (const key of data.looks) {
        if (key.value.event && key.frame > after && key.frame <= frame)
          calls.push(() => this.#onFrame?.(bone, key.value.event, key.frame, frame));
      }
    }
  }

  #show(): void {
    const share = this.#share();
    const blend = this.#time < 0 ? Math.cos((this.#time / this.#blendLength) * (Math.PI / 2)) : 1;
    for (const { bone, data, poses, looks, from } of this.#channels) {
      const frame = this.#frameAt(this.#loops && data.delay ? (share + 1 - data.delay) % 1 : share);
      looks.show(frame);
      poses.show(frame);
      if (blend === 1) continue;
      blendFrom(from, bone[rig].pose, blend);
      poses.forget();
    }
    for (const bone of this.#armature[rig]()) bone[rig].place();
  }
}

function blendFrom(from: Pose, pose: number[], share: number): void {
  for (const [part, value] of pose.entries()) {
    const isAngle = part === SKEW_X || part === SKEW_Y;
    pose[part] = lerp(isAngle ? nearestAngle(from[part], value) : from[part], value, share);
  }
}
