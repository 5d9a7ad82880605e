import { Action, type Node } from '../../index.ts';
import { type AnimationInfo, FRAMES_PER_SECOND, type TrackData } from '../format/model.ts';
import type { StudioScene } from '../scene.ts';
import { bind, type Binding, nodesByTag } from './binding.ts';
import { keyIndexAt } from './track.ts';

/** An event that was placed on the timeline in the editor. */
export interface EventFrame {
  getEvent(): string;
  getFrameIndex(): number;
  /** The node whose track it is on. */
  getNode(): Node;
}

/** Frames. Sixty steps of a sixtieth must not fall just short of frame 60. */
const SLACK = 1e-6;
const UNBOUND: Binding = { tracks: [], events: [] };

/**
 * Plays a scene's animation on the node that runs it, and on all that the node holds. It never ends
 * by itself: it waits, paused, to be played again. A second has 60 frames at a speed of 1.
 *
 * As in the editor, only whole frames are shown. Position, scale, rotation, anchor, colour and
 * opacity are tweened, with the editor's 30 eases and its custom curve. Visibility, z order,
 * picture and blending change at their keys. While a track holds one value, the game may set that
 * property too.
 */
export class ActionTimeline extends Action {
  readonly #scene: StudioScene;
  readonly #clips: Map<string, AnimationInfo>;
  #duration: number;
  #speed: number;
  #tracks: readonly TrackData[];
  #nodes: ReadonlyMap<number, Node> | null = null;
  #binding = UNBOUND;

  #start = 0;
  #end = 0;
  #loops = true;
  #playing = false;
  /** In frames, with a fraction. */
  #time = 0;
  #frame = 0;
  /** The last frame whose events and callbacks have been called. */
  #announced = 0;
  /** Counts jumps, so that a step can tell when a callback has made one. 0 until the first. */
  #jumps = 0;

  #onEvent: ((frame: EventFrame) => unknown) | null = null;
  #onLastFrame: (() => unknown) | null = null;
  /** By frame, and then by the game's key. */
  readonly #onFrameEnd = new Map<number, Map<string, () => unknown>>();

  constructor(scene: StudioScene) {
    super();
    const { duration, speed, tracks, clips } = scene.data.timeline;
    this.#scene = scene;
    this.#duration = duration;
    this.#speed = speed;
    this.#tracks = tracks;
    this.#clips = new Map(clips.map((clip) => [clip.name, clip]));
  }

  // Playing

  /** Plays a named clip. @param loop By default it loops, unless a 1.x file says otherwise. */
  play(name: string, loop?: boolean): void {
    const clip = this.getAnimationInfo(name);
    const tracks = clip.tracks ?? this.#scene.data.timeline.tracks;
    if (tracks !== this.#tracks) this.#bind(tracks);
    this.gotoFrameAndPlay(clip.startIndex, clip.endIndex, loop ?? clip.loops ?? true);
  }

  /** By default it plays to the last frame, and loops. `current` is where the first round starts. */
  gotoFrameAndPlay(start: number, loop?: boolean): void;
  gotoFrameAndPlay(start: number, end: number, loop?: boolean): void;
  gotoFrameAndPlay(start: number, end: number, current: number, loop?: boolean): void;
  gotoFrameAndPlay(start: number, ...rest: (number | boolean | undefined)[]): void {
    const [end = this.#duration, current = start] = rest.filter((each) => typeof each === 'number');
    for (const frame of [start, end, current]) checkAmount('gotoFrameAndPlay', frame);
    this.#start = Math.floor(start);
    this.#end = Math.max(this.#start, Math.floor(end));
    this.#loops = rest.find((each) => typeof each === 'boolean') ?? true;
    this.#playing = true;
    this.#jump(Math.min(current, this.#end));
  }

  /** Shows a frame. No event is sent. */
  gotoFrameAndPause(frame: number): void {
    this.#start = Math.floor(checkAmount('gotoFrameAndPause', frame));
    if (this.#end <= this.#start) this.#end = Math.max(this.#start, this.#duration);
    this.#playing = false;
    this.#jump(frame);
  }

  pause(): void {
    this.#playing = false;
  }

  resume(): void {
    if (this.#jumps === 0) this.gotoFrameAndPlay(0);
    this.#playing = true;
  }

  isPlaying(): boolean {
    return this.#playing;
  }

  /** Jumps within the range that is playing, without the events in between. */
  setCurrentFrame(frame: number): void {
    if (frame >= this.#start && frame <= this.#end) return this.#jump(frame);
    throw new RangeError(`setCurrentFrame: ${frame} is not from ${this.#start} to ${this.#end}.`);
  }

  getCurrentFrame(): number {
    return this.#frame;
  }

  getStartFrame(): number {
    return this.#start;
  }

  getEndFrame(): number {
    return this.#end;
  }

  /** In place of the speed that the editor saved. */
  setTimeSpeed(speed: number): void {
    this.#speed = checkAmount('setTimeSpeed', speed);
  }

  getTimeSpeed(): number {
    return this.#speed;
  }

  /** @param frames Where playing ends by default. */
  setDuration(frames: number): void {
    this.#duration = checkAmount('setDuration', frames);
  }

  /** In frames. */
  getDuration(): number {
    return this.#duration;
  }

  // Clips

  addAnimationInfo({ name, startIndex, endIndex }: AnimationInfo): void {
    this.#clips.set(name, { name, startIndex, endIndex });
  }

  removeAnimationInfo(name: string): void {
    this.#clips.delete(name);
  }

  isAnimationInfoExists(name: string): boolean {
    return this.#clips.has(name);
  }

  getAnimationInfo(name: string): AnimationInfo {
    const clip = this.#clips.get(name);
    if (clip) return clip;
    const known = [...this.#clips.keys()].join(', ') || 'none';
    throw new Error(`${this.#scene.name} has no clip named "${name}". It has: ${known}.`);
  }

  // Callbacks. Each replaces the last of its kind.

  /** Hears each event as its frame is played or passed over. A jump sends none of those in between. */
  setFrameEventCallFunc(listener: ((frame: EventFrame) => unknown) | null): void {
    this.#onEvent = listener;
  }

  clearFrameEventCallFunc(): void {
    this.#onEvent = null;
  }

  /** Called on reaching the end of what is playing, once for each round. */
  setLastFrameCallFunc(listener: (() => unknown) | null): void {
    this.#onLastFrame = listener;
  }

  clearLastFrameCallFunc(): void {
    this.#onLastFrame = null;
  }

  /** Called on playing the frame at which a clip ends. */
  setAnimationEndCallFunc(name: string, listener: () => unknown): void {
    this.addFrameEndCallFunc(this.getAnimationInfo(name).endIndex, name, listener);
  }

  /** @param key Tells it from other callbacks of the same frame. */
  addFrameEndCallFunc(frame: number, key: string, listener: () => unknown): void {
    const listeners = this.#onFrameEnd.get(frame) ?? new Map<string, () => unknown>();
    this.#onFrameEnd.set(frame, listeners.set(key, listener));
  }

  removeFrameEndCallFunc(frame: number, key: string): void {
    this.#onFrameEnd.get(frame)?.delete(key);
  }

  clearFrameEndCallFuncs(): void {
    this.#onFrameEnd.clear();
  }

  // Action

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.#nodes = nodesByTag(target, this.#scene);
    this.#bind(this.#tracks);
    if (this.#jumps > 0) this.#show(this.#frame);
  }

  step(dt: number): void {
    if (!this.#playing) return;
    this.#time += dt * this.#speed * FRAMES_PER_SECOND;
    if (!this.#advance()) return;
    // The last frame lasts as long as any other. Whole rounds within one step are skipped.
    const beyond = this.#time + SLACK - (this.#end + 1);
    if (!this.#loops || beyond < 0) return;
    this.#rewind(this.#start);
    this.#time += (beyond % (this.#end + 1 - this.#start)) - SLACK;
    this.#advance();
  }

  isDone(): boolean {
    return false;
  }

  override stop(): void {
    this.#nodes = null;
    this.#binding = UNBOUND;
  }

  /** It has this one's speed and clips, and none of its callbacks. */
  override clone(): ActionTimeline {
    const copy = new (this.constructor as typeof ActionTimeline)(this.#scene);
    copy.#duration = this.#duration;
    copy.#speed = this.#speed;
    copy.#clips.clear();
    for (const [name, clip] of this.#clips) copy.#clips.set(name, clip);
    return copy;
  }

  #bind(tracks: readonly TrackData[]): void {
    this.#tracks = tracks;
    this.#binding = this.#nodes ? bind(tracks, this.#nodes, this.#scene) : UNBOUND;
  }

  /** The frame's own events wait for the next step, so that a listener that is set next hears them. */
  #jump(frame: number): void {
    this.#jumps++;
    this.#rewind(Math.floor(frame));
    for (const track of this.#binding.tracks) track.forget();
    this.#show(Math.floor(frame));
  }

  #rewind(frame: number): void {
    this.#time = frame;
    this.#announced = frame - 1;
  }

  #show(frame: number): void {
    this.#frame = frame;
    for (const track of this.#binding.tracks) track.show(frame);
  }

  /** Catches up with the time, as far as the end. @returns False if a callback took over. */
  #advance(): boolean {
    const frame = Math.min(Math.floor(this.#time + SLACK), this.#end);
    const after = this.#announced;
    const hasEnded = frame === this.#end;
    if (hasEnded && !this.#loops) this.#playing = false;
    if (frame <= after) return true;
    this.#announced = frame;
    this.#show(frame);

    const calls = this.#callsBetween(after, frame);
    if (!calls && !hasEnded) return true;
    const [jumps, binding] = [this.#jumps, this.#binding];
    for (const call of [...(calls ?? []), () => hasEnded && this.#onLastFrame?.()]) {
      call();
      if (jumps !== this.#jumps || binding !== this.#binding) return false;
    }
    return this.#playing;
  }

  /** The events and callbacks after one frame and up to another, in order. Null if there are none. */
  #callsBetween(after: number, until: number): (() => unknown)[] | null {
    let due: [frame: number, call: () => unknown][] | null = null;
    if (this.#onEvent) {
      for (const { node, keys } of this.#binding.events) {
        for (let i = keyIndexAt(keys, after) + 1; i < keys.length && keys[i].frame <= until; i++) {
          const { frame, value } = keys[i];
          const event = { getEvent: () => value, getFrameIndex: () => frame, getNode: () => node };
          // The editor adds an empty event wherever it adds a key to every track.
          if (value) (due ??= []).push([frame, () => this.#onEvent?.(event)]);
        }
      }
    }
    if (this.#onFrameEnd.size > 0) {
      for (const [frame, listeners] of this.#onFrameEnd) {
        if (frame <= after || frame > until) continue;
        for (const listener of listeners.values()) (due ??= []).push([frame, listener]);
      }
    }
    return due && due.sort((a, b) => a[0] - b[0]).map(([, call]) => call);
  }
}

function checkAmount(call: string, value: number): number {
  if (Number.isFinite(value) && value >= 0) return value;
  throw new RangeError(`${call}: expected a number that is 0 or more, got ${String(value)}.`);
}
