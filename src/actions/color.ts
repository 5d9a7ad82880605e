import type { Rgb } from '../math/color.ts';
import type { Node } from '../scene/node.ts';
import { AxesAction, property } from './axes.ts';
import { ActionInterval } from './interval.ts';
import { checkCount } from './values.ts';

const OPACITY = /* @__PURE__ */ property((node, opacity) => node.setOpacity(opacity));

const color = { r: 0, g: 0, b: 0 };
const COLOR = /* @__PURE__ */ property((node, r, g, b) => {
  color.r = r;
  color.g = g;
  color.b = b;
  node.setColor(color);
});

export class FadeTo extends AxesAction {
  /** The opacity that it last started from. */
  #from: number | null = null;
  /** The fade that this one is the reverse of. */
  #original: FadeTo | null = null;

  /** @param opacity 0-255. */
  constructor(duration: number, opacity: number) {
    super(duration, OPACITY, opacity, 0, 0);
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.begin((this.#from = target.getOpacity()));
  }

  override clone(): FadeTo {
    return new FadeTo(this.getDuration(), this.given[0]);
  }

  protected override endOf(_start: number, opacity: number): number {
    return this.#original ? (this.#original.#from ?? opacity) : opacity;
  }

  /** Has `fade` end where this one started, provided that this one has run by then. */
  protected undoneBy<T extends FadeTo>(fade: T): T {
    fade.#original = this;
    return fade;
  }
}

/** Fades to 255. Its reverse returns to the opacity that it started from. */
export class FadeIn extends FadeTo {
  constructor(duration: number) {
    super(duration, 255);
  }

  override clone(): FadeIn {
    return new FadeIn(this.getDuration());
  }

  override reverse(): FadeOut {
    return this.undoneBy(new FadeOut(this.getDuration()));
  }
}

/** Fades to 0. Its reverse returns to the opacity that it started from. */
export class FadeOut extends FadeTo {
  constructor(duration: number) {
    super(duration, 0);
  }

  override clone(): FadeOut {
    return new FadeOut(this.getDuration());
  }

  override reverse(): FadeIn {
    return this.undoneBy(new FadeIn(this.getDuration()));
  }
}

/** Changes the colour to another. Channels run 0-255. */
export class TintTo extends AxesAction {
  constructor(duration: number, red: number | Rgb, green?: number, blue?: number) {
    const { r, g, b } = typeof red === 'object' && red ? red : { r: red, g: green, b: blue };
    super(duration, COLOR, r, g!, b!);
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    const { r, g, b } = target.getColor();
    this.begin(r, g, b);
  }

  override clone(): TintTo {
    return new TintTo(this.getDuration(), ...this.given);
  }
}

/** Adds to each channel of the colour. The result is clamped to 0-255. */
export class TintBy extends TintTo {
  override clone(): TintBy {
    return new TintBy(this.getDuration(), ...this.given);
  }

  override reverse(): TintBy {
    return new TintBy(this.getDuration(), ...this.negated());
  }

  protected override endOf(start: number, change: number): number {
    return start + change;
  }
}

/** Hides and shows the node a number of times, and leaves it as it was, also when stopped early. */
export class Blink extends ActionInterval {
  readonly #times: number;
  #wasVisible = true;

  constructor(duration: number, times: number) {
    super(duration);
    this.#times = checkCount('Blink', 'times', times);
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.#wasVisible = target.isVisible();
  }

  update(t: number): void {
    const blinking = t < 1 && this.#times > 0;
    this.target!.setVisible(blinking ? (t * this.#times) % 1 > 0.5 : this.#wasVisible);
  }

  override stop(): void {
    this.target?.setVisible(this.#wasVisible);
  }

  override clone(): Blink {
    return new Blink(this.getDuration(), this.#times);
  }

  override reverse(): Blink {
    return this.clone();
  }
}
