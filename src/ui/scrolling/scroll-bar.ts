import { clamp } from '../../math/scalar.ts';
import { DrawNode } from '../../shapes/draw-node.ts';
import type { Control } from '../parts/control.ts';
import type { ScrollAxis } from './scroll-axis.ts';

/** Points. */
const THICKNESS = 6;
const MARGIN = 3;
const SHORTEST = 28;
/** Seconds that it stays after the last move, and that it then takes to fade. */
const LINGER = 0.8;
const FADE = 0.3;

/** Shows where a track is. It is redrawn only when its length changes. */
export class ScrollBar {
  enabled = true;
  hides = true;
  readonly #control: Control;
  readonly #track: ScrollAxis;
  readonly #isVertical: boolean;
  readonly #thumb = new DrawNode();
  #length = 0;
  #color: unknown;
  #offset = 0;
  #secondsStill = 0;

  constructor(control: Control, track: ScrollAxis, isVertical: boolean) {
    this.#control = control;
    this.#track = track;
    this.#isVertical = isVertical;
    control.face.addChild(this.#thumb, 6);
  }

  update(dt: number): void {
    const thumb = this.#thumb;
    const track = this.#track;
    const { offset, range } = track;
    this.#secondsStill = offset === this.#offset ? this.#secondsStill + dt : 0;
    this.#offset = offset;
    const opacity = this.hides ? clamp(1 - (this.#secondsStill - LINGER) / FADE, 0, 1) : 1;
    thumb.setVisible(this.enabled && track.enabled && range > 0 && opacity > 0);
    if (!thumb.isVisible()) return;
    thumb.setOpacity(200 * opacity);

    const room = track.length - 2 * MARGIN;
    const full = Math.max(SHORTEST, (room * track.length) / (track.length + range));
    const length = Math.max(THICKNESS, full - Math.abs(track.excess()));
    const along = MARGIN + (room - length) * clamp(offset / range, 0, 1);
    const { width, height } = this.#control.box();
    if (this.#isVertical) thumb.setPosition(width - MARGIN - THICKNESS, height - along - length);
    else thumb.setPosition(along, MARGIN);

    const { muted } = this.#control.theme;
    if (length === this.#length && muted === this.#color) return;
    [this.#length, this.#color] = [length, muted];
    const corner = this.#isVertical ? { x: THICKNESS, y: length } : { x: length, y: THICKNESS };
    thumb.clear();
    thumb.drawSolidRoundedRect({ x: 0, y: 0 }, corner, THICKNESS / 2, muted);
  }
}
