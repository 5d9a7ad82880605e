import { clamp } from '../../math/scalar.ts';
import type { Point } from '../../math/vec2.ts';
import { DrawNode } from '../../shapes/draw-node.ts';
import type { Control } from '../parts/control.ts';
import type { ScrollAxis } from './scroll-axis.ts';

/** Points. */
const THICKNESS = 6;
const MARGIN = 3;
const SHORTEST = 28;
/** From the view's edge, where a press is on the bar. */
const REACH = 14;
/** Seconds that it stays after the last move, and that it then takes to fade. */
const LINGER = 0.8;
const FADE = 0.3;

/** Shows where a track is, and can be dragged. It is redrawn only when its length changes. */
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
  /** Points from the start of the thumb to where it is held. */
  #grip = 0;

  constructor(control: Control, track: ScrollAxis, isVertical: boolean) {
    this.#control = control;
    this.#track = track;
    this.#isVertical = isVertical;
    this.#thumb.setVisible(false);
    control.face.addChild(this.#thumb, 6);
  }

  /**
   * Takes a press on the thumb. A mouse can also press beside it, which brings the thumb there.
   * @param at From the view's top left, y down.
   */
  grab(at: Point): boolean {
    const { width, height } = this.#control.box();
    const depth = this.#isVertical ? width - at.x : height - at.y;
    if (!this.#thumb.isVisible() || depth > REACH) return false;
    const [start, length] = this.#span();
    const grip = (this.#isVertical ? at.y : at.x) - start;
    const isOnThumb = grip >= 0 && grip <= length;
    this.#grip = isOnThumb ? grip : length / 2;
    return isOnThumb || this.#control.hovered;
  }

  dragTo(at: Point): void {
    const track = this.#track;
    const travel = track.length - 2 * MARGIN - this.#span()[1];
    const along = (this.#isVertical ? at.y : at.x) - this.#grip - MARGIN;
    if (travel > 0) track.goTo((track.range * along) / travel);
  }

  /**
   * @param isHeld Keeps it in sight, as the mouse over the view does.
   * @returns Whether it has yet to fade.
   */
  update(dt: number, isHeld: boolean): boolean {
    const thumb = this.#thumb;
    const track = this.#track;
    const { offset, range } = track;
    const stays = !this.hides || isHeld || this.#control.hovered;
    this.#secondsStill = offset === this.#offset && !stays ? this.#secondsStill + dt : 0;
    this.#offset = offset;
    const opacity = clamp(1 - (this.#secondsStill - LINGER) / FADE, 0, 1);
    thumb.setVisible(this.enabled && track.enabled && range > 0 && opacity > 0);
    if (!thumb.isVisible()) return false;
    thumb.setOpacity(200 * opacity);

    const [start, length] = this.#span();
    const { width, height } = this.#control.box();
    if (this.#isVertical) thumb.setPosition(width - MARGIN - THICKNESS, height - start - length);
    else thumb.setPosition(start, MARGIN);
    this.#paint(length);
    return !stays;
  }

  /** Where the thumb starts, from the top or the left, and its length. */
  #span(): [start: number, length: number] {
    const track = this.#track;
    const room = track.length - 2 * MARGIN;
    const full = Math.max(SHORTEST, (room * track.length) / (track.length + track.range));
    const length = Math.max(THICKNESS, full - Math.abs(track.excess()));
    return [MARGIN + (room - length) * clamp(track.offset / track.range, 0, 1), length];
  }

  #paint(length: number): void {
    const { muted } = this.#control.theme;
    if (length === this.#length && muted === this.#color) return;
    [this.#length, this.#color] = [length, muted];
    const corner = this.#isVertical ? { x: THICKNESS, y: length } : { x: length, y: THICKNESS };
    this.#thumb.clear();
    this.#thumb.drawSolidRoundedRect({ x: 0, y: 0 }, corner, THICKNESS / 2, muted);
  }
}
