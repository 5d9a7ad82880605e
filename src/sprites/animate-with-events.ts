import type { Animation, AnimationFrame, FrameUserInfo } from '../graphics/animation.ts';
import { show } from '../support/checks.ts';
import { Animate } from './animate.ts';
import type { Sprite } from './sprite.ts';

/** What a listener is told. The sprite already shows the frame. */
export interface FrameEvent {
  readonly target: Sprite;
  /** In the animation, from 0. */
  readonly index: number;
  readonly userInfo: FrameUserInfo | null;
}

export type FrameListener = (event: FrameEvent) => unknown;

/**
 * An `Animate` that calls listeners as frames appear on its own sprite. Its clones and its reverse
 * have the listeners too.
 *
 *     hero.runAction(new AnimateWithEvents('attack').onFrame('hit', strike));
 */
export class AnimateWithEvents extends Animate {
  readonly #frames: readonly AnimationFrame[];
  /** By frame. The inner lists are replaced, never changed. */
  #listeners: (readonly FrameListener[])[];

  /** @param animation Or its name in `assets`. */
  constructor(animation: Animation | string) {
    super(animation);
    this.#frames = super.getAnimation().getFrames();
    this.#listeners = this.#frames.map(() => []);
  }

  /**
   * Calls a listener each time a frame appears, also if a long step passes over it.
   * @param frame An index; or a name, which is a key or a value in the user info of the frames
   * meant. Without it, every frame.
   */
  onFrame(listener: FrameListener): this;
  onFrame(frame: number | string, listener: FrameListener): this;
  onFrame(frame: number | string | FrameListener, listener = frame as FrameListener): this {
    if (typeof listener !== 'function')
      throw new TypeError(`onFrame: expected a function, got ${show(listener)}.`);
    const indices = typeof frame === 'function' ? this.#frames.keys() : this.#indicesOf(frame);
    for (const i of indices) this.#listeners[i] = [...this.#listeners[i], listener];
    return this;
  }

  override clone(): AnimateWithEvents {
    const copy = new AnimateWithEvents(this.getAnimation());
    copy.#listeners = copy.#frames.map((_, i) => this.#listeners[i] ?? []);
    return copy;
  }

  override reverse(): AnimateWithEvents {
    const copy = new AnimateWithEvents(super.reverse().getAnimation());
    copy.#listeners = copy.#frames.map((_, i) => this.#listeners[i] ?? []).reverse();
    return copy;
  }

  protected override onFrameShown(index: number): void {
    const target = this.target as Sprite;
    const { userInfo } = this.#frames[index];
    for (const listener of this.#listeners[index]) listener({ target, index, userInfo });
  }

  #indicesOf(frame: number | string): number[] {
    const names = this.#frames.map(({ userInfo }) =>
      Object.entries(userInfo ?? {})
        .flat()
        .filter((part) => typeof part === 'string'),
    );
    const indices = [...names.keys()].filter(
      (i) => i === frame || names[i].includes(frame as string),
    );
    if (indices.length > 0) return indices;
    const known = [...new Set(names.flat())].map((name) => `, ${show(name)}`).join('');
    throw new RangeError(
      `onFrame: there is no frame ${show(frame)}. The animation has 0 to ${names.length - 1}${known}.`,
    );
  }
}
