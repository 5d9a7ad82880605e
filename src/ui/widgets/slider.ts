import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { Rect } from '../../math/rect.ts';
import { clamp } from '../../math/scalar.ts';
import type { Point } from '../../math/vec2.ts';
import type { GestureEvent } from '../../scene/gesture.ts';
import { isExposedAt, screenToNode } from '../../scene/hit-test.ts';
import { rowOf } from '../../scene/node.ts';
import { finite, show } from '../../support/checks.ts';
import * as internal from '../../support/internal.ts';
import { type Art, artOf, checkListener } from '../parts/arguments.ts';
import { BarFilling } from '../parts/bar-filling.ts';
import { controlOf, DIMMED } from '../parts/control.ts';
import { SkinPart } from '../parts/skin-part.ts';
import { SlicedWidget } from './sliced-widget.ts';

const EventType = {
  ON_PERCENTAGE_CHANGED: 'changed',
  ON_SLIDEBALL_DOWN: 'down',
  ON_SLIDEBALL_UP: 'up',
  ON_SLIDEBALL_CANCEL: 'cancel',
} as const;
export type SliderEvent = (typeof EventType)[keyof typeof EventType];
type Listener<Sender> = (sender: Sender, type: SliderEvent) => unknown;

/** How many twentieths of the range each key moves it. */
const KEY_STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -4,
  PageUp: 4,
  Home: -Infinity,
  End: Infinity,
};

/** Chooses a whole number from 0 to its greatest percent. */
export class Slider extends SlicedWidget {
  static readonly EventType = EventType;

  readonly #control = controlOf(this);
  readonly #track = new SkinPart(this.#control.face);
  readonly #filling = new BarFilling(this.#control);
  readonly #thumb = new SkinPart(this.#control.face, 2);
  #bar: SpriteFrame | null;
  #progress: SpriteFrame | null = null;
  #balls: (SpriteFrame | null)[];
  #stretches = false;
  #percent = 0;
  #max = 100;
  #listener: Listener<this> | null = null;

  constructor(bar?: Art, ball?: Art) {
    super(true, true);
    this.#bar = artOf(bar);
    this.#balls = [artOf(ball)];
    const control = this.#control;
    control.adopt({
      paint: () => this.#paint(),
      describe: () => ({ role: 'slider', name: '', value: this.#percent, max: this.#max }),
      hear: (input) => input.act === 'value' && this.#choose(input.value),
      handleKey: (code) => {
        const steps = KEY_STEPS[code];
        if (steps) this.#choose(this.#percent + steps * Math.ceil(this.#max / 20));
        return !!steps;
      },
    });

    // In a scroll view a touch may turn out to be a scroll, and must not have changed the value.
    const mayScroll = (): boolean => control.scrollers().length > 0;
    // A listener may have put it out of reach earlier in the same event.
    const slide = (event: GestureEvent): unknown => control.isLive() && this.#slideTo(event);
    const tell = (type: SliderEvent): unknown => this.#listener?.(this, type);
    let isDecided = false;
    control.on('press', () => tell('down'));
    control.on('press', (event) => (isDecided = !mayScroll()) && slide(event));
    control.on('dragstart', (event) => {
      const way = event.local.subtract(this.convertToNodeSpace(event.start));
      isDecided ||= Math.abs(way.x) >= Math.abs(way.y);
      if (!isDecided) event.decline();
    });
    control.on('move', (event) => isDecided && slide(event));
    control.on('drag', slide);
    control.on('release', slide);
    control.on('release', () => tell('up'));
    control.on('cancel', () => tell('cancel'));
  }

  /** Rounded, and kept in range. The listener hears only the player's changes, not this. */
  setPercent(percent: number): void {
    this.#percent = clamp(Math.round(finite('setPercent', percent, this)), 0, this.#max) + 0;
    this.#control.repaint();
  }

  getPercent(): number {
    return this.#percent;
  }

  /** 100 by default. */
  setMaxPercent(max: number): void {
    if (!Number.isInteger(max) || max < 1)
      throw new RangeError(`setMaxPercent: expected a whole number above 0, got ${show(max)}.`);
    this.#max = max;
    this.setPercent(this.#percent);
  }

  getMaxPercent(): number {
    return this.#max;
  }

  /** It replaces the last listener. */
  addEventListener(listener: Listener<this> | null): void {
    this.#listener = checkListener('addEventListener', listener);
  }

  loadBarTexture(art: Art): void {
    this.#bar = artOf(art);
    this.#control.repaint();
  }

  loadProgressBarTexture(art: Art): void {
    this.#progress = artOf(art);
    this.#control.repaint();
  }

  loadSlidBallTextures(...art: [normal: Art, pressed?: Art, disabled?: Art]): void {
    this.#balls = art.map(artOf);
    this.#control.repaint();
  }

  /**
   * Has the bar fill the content size, and the ball's centre go from end to end. By default the bar
   * keeps its height, and the ball stays inside the content size.
   */
  setStretchEnabled(enabled: boolean): void {
    this.#stretches = enabled;
    this.#control.repaint();
  }

  /** The ball counts too, where it stands out. */
  override hitTest(location: Point): boolean {
    const row = rowOf(this);
    const isOnBall = this.#ballBox().containsPoint(screenToNode(row, location));
    return isOnBall ? isExposedAt(row, location) : super.hitTest(location);
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#bar = model.#bar;
    this.#progress = model.#progress;
    this.#balls = model.#balls;
    this.#stretches = model.#stretches;
    this.#percent = model.#percent;
    this.#max = model.#max;
    this.#listener ??= model.#listener;
  }

  #slideTo({ local }: GestureEvent): void {
    const inset = this.#inset();
    this.#choose(((local.x - inset) / (this.#control.box().width - 2 * inset)) * this.#max);
  }

  /** Points from each end to the furthest that the ball's centre goes. */
  #inset(): number {
    return this.#stretches ? 0 : this.#ballSize().width / 2;
  }

  #ballBox(): Rect {
    const box = this.#control.box();
    const { width, height } = this.#ballSize();
    const inset = this.#inset();
    const x = inset + ((box.width - 2 * inset) * this.#percent) / this.#max;
    return new Rect(x - width / 2, (box.height - height) / 2, width, height);
  }

  #choose(percent: number): void {
    const before = this.#percent;
    if (!Number.isNaN(percent)) this.setPercent(clamp(percent, 0, this.#max));
    if (this.#percent !== before) this.#listener?.(this, 'changed');
  }

  #ballSize(): { width: number; height: number } {
    const side = this.#control.theme.height * 0.55;
    return this.#balls[0]?.originalSize ?? { width: side, height: side };
  }

  #paint(): void {
    const control = this.#control;
    const { theme, enabled, highlighted } = control;
    const ball = this.#ballSize();
    const bar = this.#bar?.originalSize ?? { width: theme.height * 5, height: theme.height / 6 };
    const height = Math.max(bar.height, ball.height, theme.height * 0.8);
    const box = control.fit(bar.width, this.#stretches ? bar.height : height);
    const track = this.#stretches
      ? box
      : new Rect(0, (box.height - bar.height) / 2, box.width, bar.height);
    const thumb = this.#ballBox();
    const capInsets = this[internal.capInsets];

    if (this.#bar) this.#track.showArt(this.#bar, track, capInsets);
    else this.#track.showBox(track, track.height / 2, theme.surface);
    const share = this.#bar && !this.#progress ? 0 : thumb.getMidX() / box.width;
    this.#filling.show(this.#progress, track, clamp(share || 0, 0, 1), capInsets);

    const [normal, pressed, disabled] = this.#balls;
    const own = enabled ? (highlighted ? pressed : normal) : disabled;
    if (normal) this.#thumb.showArt(own ?? normal, thumb).setColor(control.tint(!own));
    else this.#thumb.showBox(thumb, ball.width / 2, control.shade(theme.text));
    control.face.setOpacity(enabled || own ? 255 : DIMMED);
  }
}
