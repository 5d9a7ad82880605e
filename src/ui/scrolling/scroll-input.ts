import { Vec2 } from '../../math/vec2.ts';
import type { GestureEvent } from '../../scene/gesture.ts';
import type { Control } from '../parts/control.ts';
import type { ScrollBar } from './scroll-bar.ts';
import type { Scroller } from './scroller.ts';
import { VelocityTracker } from './velocity-tracker.ts';
import type { ScrollAxis } from './scroll-axis.ts';

/** Points per second above which a press catches the content, and is no tap on what it lands on. */
const CATCH_SPEED = 60;
/** Points that an arrow scrolls. */
const LINE = 48;
/** For each key: its axis if it has one, its way, and how far it goes, in views. */
const KEYS: Record<string, [axis: number | null, way: number, views?: number] | undefined> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [1, -1],
  ArrowDown: [1, 1],
  PageUp: [null, -1, 0.9],
  PageDown: [null, 1, 0.9],
  Home: [null, -1, Infinity],
  End: [null, 1, Infinity],
};

/** Moves the tracks of a scroll view for fingers, the wheel and keys. */
export class ScrollInput {
  readonly #scroller: Scroller;
  readonly #control: Control;
  readonly #outer: () => Scroller[];
  readonly #velocity = new VelocityTracker();
  /** In the view's space, y down. Null while no finger is on it. */
  #finger: Vec2 | null = null;
  #isCatching = false;
  /** The bar that the finger drags, in place of the content. */
  #bar: ScrollBar | undefined;

  /** @param outer Gives the scrollers around this one. */
  constructor(scroller: Scroller, control: Control, outer: () => Scroller[]) {
    this.#scroller = scroller;
    this.#control = control;
    this.#outer = outer;
    control.on('press', (event) => this.#press(event));
    control.on('dragstart', (event) => (this.#claims(event) ? this.#grab() : event.decline()));
    control.on('drag', (event) => this.#drag(event));
    control.on('dragend', () => this.#letGo());
    for (const end of ['release', 'cancel'] as const) control.on(end, () => (this.#finger = null));
    control.on('wheel', (event) => this.#wheel(event) || event.decline());
  }

  /** @returns Whether a finger is on the view. */
  tick(dt: number): boolean {
    if (this.#finger) this.#velocity.note(this.#finger, dt);
    return this.#finger !== null;
  }

  #press(event: GestureEvent): void {
    this.#control.wake();
    this.#velocity.start((this.#finger = fingerOf(event)));
    this.#bar = this.#scroller.bars.find((bar) => bar.grab(this.#fromTopLeft()));
    this.#isCatching = this.#scroller.tracks.some(
      (track) =>
        Math.abs(track.velocity) > CATCH_SPEED || Math.abs(track.goal() - track.offset) > LINE,
    );
    if (this.#isCatching || this.#bar) event.takeOver();
    this.#bar?.dragTo(this.#fromTopLeft());
  }

  #fromTopLeft(): Vec2 {
    return this.#finger!.add({ x: 0, y: this.#control.box().height });
  }

  #claims(event: GestureEvent): boolean {
    if (!this.#finger) return false;
    if (this.#isCatching || this.#bar) return true;
    const { x, y } = this.#finger.subtract(fingerOf(event));
    const axis = Number(Math.abs(y) >= Math.abs(x));
    if (this.#scroller.tracks[axis].canMove(axis ? y : x)) return true;
    return !this.#isInsideOneFor(axis) && this.#scroller.tracks.some(({ enabled }) => enabled);
  }

  #isInsideOneFor(axis: number): boolean {
    return this.#outer().some(({ tracks }) => tracks[axis].enabled);
  }

  #grab(): void {
    this.#scroller.isDragged = true;
    for (const track of this.#scroller.tracks) track.grab();
    this.#scroller.tell('scrollingBegan');
  }

  #drag(event: GestureEvent): void {
    const finger = fingerOf(event);
    const { x, y } = this.#finger!.subtract(finger);
    if (!Number.isFinite(x + y)) return;
    this.#finger = finger;
    if (this.#bar) return this.#bar.dragTo(this.#fromTopLeft());
    this.#scroller.tracks[0].pull(x);
    this.#scroller.tracks[1].pull(y);
  }

  #letGo(): void {
    this.#scroller.isDragged = false;
    this.#velocity.note(this.#finger!, this.#control.manager?.director.getDeltaTime() ?? 0);
    const isThrown = this.#scroller.hasInertia && !this.#bar && this.#control.isLive();
    const { x, y } = this.#velocity.velocity().scale(isThrown ? -1 : 0);
    this.#scroller.tracks[0].release(x || 0);
    this.#scroller.tracks[1].release(y || 0);
    this.#scroller.hooks.settle?.();
    this.#scroller.tell('scrollingEnded');
  }

  #wheel({ delta, location, local }: GestureEvent): boolean {
    if (this.#control.isBarred()) return false;
    const { widget, manager } = this.#control;
    // As far on the screen as a page would scroll, whatever the scales between.
    const { director } = manager!;
    const shifted = director.convertToGL(director.convertToUI(location).add({ x: 1, y: 0 }));
    const { x, y } = delta.scale(widget.convertToNodeSpace(shifted).distance(local));
    const [across, down] = this.#scroller.tracks;
    // Most wheels turn only one way.
    const turnsAcross = !down.enabled && !this.#isInsideOneFor(1) && Math.abs(y) > Math.abs(x);
    const isMostlyDown = Math.abs(y) > Math.abs(x) && !turnsAcross;
    const moved = [this.#nudge(across, turnsAcross ? y : x), this.#nudge(down, y)];
    return moved[Number(isMostlyDown)];
  }

  handleKey(code: string): boolean {
    const [axis, way, views] = KEYS[code] ?? [];
    if (!way) return false;
    const track = axis === null ? this.#scroller.mainTrack() : this.#scroller.tracks[axis!];
    const hasMoved = this.#nudge(track, way * (views ? views * track.length : LINE));
    const hasMovedFocus = !!views && track.enabled && this.#scroller.focusEnd(way);
    return hasMoved || hasMovedFocus;
  }

  #nudge(track: ScrollAxis, distance: number): boolean {
    if (!track.canMove(distance)) return false;
    this.#control.wake();
    if (this.#scroller.hooks.nudge) this.#scroller.hooks.nudge(track, distance);
    else track.goTo(track.offset + distance);
    return true;
  }
}

function fingerOf({ local }: GestureEvent): Vec2 {
  return new Vec2(local.x, -local.y);
}
