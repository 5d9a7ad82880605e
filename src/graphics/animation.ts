import { nonNegative, show } from '../support/checks.ts';
import { Creatable } from '../support/create.ts';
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
  #frames: readonly AnimationFrame[];
  #delayPerUnit: number;
  #loops: number;
  #restoreOriginalFrame = false;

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
    this.#frames = Array.from(frames, stepOf);
    this.#delayPerUnit = nonNegative('Animation', 'the delay', delayPerUnit);
    this.#loops = Math.trunc(nonNegative('Animation', 'loops', loops));
  }

  addSpriteFrame(frame: SpriteFrame): void {
    this.#frames = [...this.#frames, stepOf(frame)];
  }

  /** The array never changes: an edit makes a new one. */
  getFrames(): readonly AnimationFrame[] {
    return this.#frames;
  }

  setFrames(frames: Iterable<SpriteFrame | AnimationFrame>): void {
    this.#frames = Array.from(frames, stepOf);
  }

  getTotalDelayUnits(): number {
    return this.#frames.reduce((sum, frame) => sum + frame.delayUnits, 0);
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

  clone(): Animation {
    const copy = new Animation(this.#frames, this.#delayPerUnit, this.#loops);
    copy.#restoreOriginalFrame = this.#restoreOriginalFrame;
    return copy;
  }
}

function stepOf(frame: SpriteFrame | AnimationFrame): AnimationFrame {
  return frame instanceof AnimationFrame ? frame : new AnimationFrame(frame);
}
