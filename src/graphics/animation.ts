import { nonNegative, show } from '../support/checks.ts';
import { Creatable } from '../support/create.ts';
import * as internal from './internal.ts';
import { SpriteFrame } from './sprite-frame.ts';

export type FrameUserInfo = Readonly<Record<string, unknown>>;

/** One step of an `Animation`. Immutable. */
export class AnimationFrame extends Creatable {
  readonly spriteFrame: SpriteFrame;
  readonly delayUnits: number;
  readonly userInfo: FrameUserInfo | null;

  /**
   * @param delayUnits How long it shows, in multiples of the animation's delay per unit.
   * @param userInfo Announced by `Animate` when the frame appears.
   */
  constructor(spriteFrame: SpriteFrame, delayUnits = 1, userInfo: FrameUserInfo | null = null) {
    super();
    if (!(spriteFrame instanceof SpriteFrame)) {
      throw new TypeError(
        `AnimationFrame: expected a SpriteFrame, got ${show(spriteFrame)}. ` +
          `assets.getSpriteFrame(name) finds one by name.`,
      );
    }
    this.spriteFrame = spriteFrame;
    this.delayUnits = nonNegative('AnimationFrame', 'the delay', delayUnits);
    this.userInfo = userInfo;
  }

  getSpriteFrame(): SpriteFrame {
    return this.spriteFrame;
  }

  getDelayUnits(): number {
    return this.delayUnits;
  }

  getUserInfo(): FrameUserInfo | null {
    return this.userInfo;
  }
}

/** Frames and their timing. The `Animate` action plays one on a sprite. */
export class Animation extends Creatable {
  #frames: AnimationFrame[] = [];
  /** Whether `getFrames` has handed that array out. */
  #shared = false;
  /** @internal The delay units before each frame, and then of all. Edits only add to this array. */
  [internal.marks] = [0];
  #delayPerUnit: number;
  #loops: number;
  #restoreOriginalFrame = false;
  #userInfo: FrameUserInfo | null = null;

  static createWithSpriteFrames(
    frames: Iterable<SpriteFrame>,
    delay?: number,
    loops?: number,
  ): Animation {
    return this.create(frames, delay, loops);
  }

  /** @param delayPerUnit Seconds. A plain `SpriteFrame` shows for one unit. */
  constructor(frames: Iterable<SpriteFrame | AnimationFrame> = [], delayPerUnit = 0, loops = 1) {
    super();
    this.#replace(frames);
    this.#delayPerUnit = nonNegative('Animation', 'the delay', delayPerUnit);
    this.#loops = Math.trunc(nonNegative('Animation', 'loops', loops));
  }

  addSpriteFrame(frame: SpriteFrame): void {
    this.#add(stepOf(frame));
  }

  /** The array never changes: an edit makes a new one. */
  getFrames(): readonly AnimationFrame[] {
    this.#shared = true;
    return this.#frames;
  }

  setFrames(frames: Iterable<SpriteFrame | AnimationFrame>): void {
    this.#replace(frames);
  }

  getTotalDelayUnits(): number {
    return this[internal.marks][this.#frames.length];
  }

  getDelayPerUnit(): number {
    return this.#delayPerUnit;
  }

  setDelayPerUnit(seconds: number): void {
    this.#delayPerUnit = nonNegative('setDelayPerUnit', 'the delay', seconds);
  }

  /** Seconds for one loop. */
  getDuration(): number {
    return this.getTotalDelayUnits() * this.#delayPerUnit;
  }

  getLoops(): number {
    return this.#loops;
  }

  setLoops(loops: number): void {
    this.#loops = Math.trunc(nonNegative('setLoops', 'loops', loops));
  }

  getRestoreOriginalFrame(): boolean {
    return this.#restoreOriginalFrame;
  }

  /** Whether the sprite goes back to its own picture when the animation ends. */
  setRestoreOriginalFrame(restore: boolean): void {
    this.#restoreOriginalFrame = restore;
  }

  /** What the file says of the whole animation, such as the user data of an Aseprite tag. */
  getUserInfo(): FrameUserInfo | null {
    return this.#userInfo;
  }

  setUserInfo(userInfo: FrameUserInfo | null): void {
    this.#userInfo = userInfo;
  }

  clone(): Animation {
    const copy = new Animation(this.#frames, this.#delayPerUnit, this.#loops);
    copy.#restoreOriginalFrame = this.#restoreOriginalFrame;
    copy.#userInfo = this.#userInfo;
    return copy;
  }

  #replace(frames: Iterable<SpriteFrame | AnimationFrame>): void {
    const steps = Array.from(frames, stepOf);
    this.#frames = [];
    this[internal.marks] = [0];
    for (const step of steps) this.#add(step);
  }

  #add(step: AnimationFrame): void {
    if (this.#shared) this.#frames = [...this.#frames];
    this.#shared = false;
    this[internal.marks].push(this[internal.marks][this.#frames.push(step) - 1] + step.delayUnits);
  }
}

function stepOf(frame: SpriteFrame | AnimationFrame): AnimationFrame {
  return frame instanceof AnimationFrame ? frame : new AnimationFrame(frame);
}
