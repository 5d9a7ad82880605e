import { ClippingRectangleNode } from '../../effects/clipping/clipping-rectangle-node.ts';
import type { Rect } from '../../math/rect.ts';
import { Size, type SizeLike } from '../../math/size.ts';
import { Vec2 } from '../../math/vec2.ts';
import type { GestureEvent } from '../../scene/gesture.ts';
import { type Node, rowOf } from '../../scene/node.ts';
import { HEIGHT, WIDTH } from '../../scene/table.ts';
import { attempt, faultMark, throwFaults } from '../../support/faults.ts';
import { Layout } from '../layout/layout.ts';
import { cascading, type Control } from '../parts/control.ts';
import { ScrollBar } from './scroll-bar.ts';
import type { ScrollEvent } from './scroll-view.ts';
import { ThrowMeter } from './throw-meter.ts';
import { Track } from './track.ts';

/** What a list or a page view adds to scrolling. */
export interface ScrollHooks {
  /** Before the content is measured. */
  prepare?: () => void;
  /** Once the tracks have their range, and before the content is put at their offset. */
  follow?: () => void;
  /** A drag has ended. */
  settle?(): void;
  /** In place of moving a track by a key or the wheel. */
  nudge?(track: Track, distance: number): void;
  /** In place of scrolling just far enough. Points from the start of the content. */
  reveal?(track: Track, start: number, end: number): void;
}

type End = 'left' | 'right' | 'top' | 'bottom';

/** Points per second above which a press catches the content, and is no tap on what it lands on. */
const CATCH_SPEED = 60;
/** Points that an arrow scrolls, and that are kept clear around what is revealed. */
const LINE = 48;
const CLEARANCE = 8;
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

const scrollers = /* @__PURE__ */ new WeakMap<Node, Scroller>();

export function scrollerOf(view: Node): Scroller {
  return scrollers.get(view)!;
}

/** Moves the content of a scroll view for fingers, the wheel, keys and the focus. */
export class Scroller {
  readonly inner = new Layout();
  readonly clip = cascading(new ClippingRectangleNode());
  /** Across, and down. */
  readonly tracks = [new Track(), new Track()] as const;
  readonly bars: readonly ScrollBar[];
  hooks: ScrollHooks = {};
  /** The least size of the content. */
  innerSize: SizeLike = Size.ZERO;
  hasInertia = true;
  listener: ((type: ScrollEvent) => unknown) | null = null;
  isDragged = false;
  readonly #control: Control;
  readonly #meter = new ThrowMeter();
  /** In the view's space, y down. Null while no finger is on it. */
  #finger: Vec2 | null = null;
  #isCatching = false;
  #fitted = Size.ZERO;
  /** What the listener last heard of. */
  readonly #told = [0, 0];
  #wasMoving = false;
  /** Calls of `#arrange` since the one under way began, itself included. */
  #arrangements = 0;

  constructor(control: Control) {
    this.#control = control;
    scrollers.set(control.widget, this);
    this.clip.addChild(this.inner);
    control.face.addChild(this.clip);
    // Behind the view, the content would lose every touch to it.
    control.face.setLocalZOrder(0);
    this.bars = this.tracks.map((track, axis) => new ScrollBar(control, track, axis === 1));
    control.adopt({
      tick: (dt) => this.#tick(dt),
      steer: (code) => this.#steer(code),
      reveal: (box) => this.#reveal(box),
      describe: () => ({ role: 'group', name: '' }),
      ringGap: -1.5,
    });
    control.on('press', (event) => this.#press(event));
    control.on('dragstart', (event) => (this.#claims(event) ? this.#grab() : event.decline()));
    control.on('drag', (event) => this.#drag(event));
    control.on('dragend', () => this.#letGo());
    for (const end of ['release', 'cancel'] as const) control.on(end, () => (this.#finger = null));
    control.on('wheel', (event) => this.#wheel(event) || event.decline());
  }

  /** The one that scrolls; down, if both do. */
  mainTrack(): Track {
    return this.tracks[Number(this.tracks[1].enabled)];
  }

  /** Along the main track, and right even before the next `refresh`. */
  viewLength(): number {
    return rowOf(this.#control.widget).get(this.tracks[1].enabled ? HEIGHT : WIDTH);
  }

  /** Measures the content, and puts it where the tracks are. */
  refresh(): void {
    const mark = faultMark();
    this.#arrange();
    throwFaults(mark);
  }

  /** Moves the tracks with the content measured, and shows the result at once. */
  move(change: (across: Track, down: Track) => void): void {
    const mark = faultMark();
    this.#arrange();
    attempt((tracks) => change(...tracks), this.tracks);
    this.#arrange();
    throwFaults(mark);
  }

  /** Removes the children, and only then lets the hooks add any. */
  replaceContent(): void {
    const mark = faultMark();
    const before = this.#arrangements++;
    attempt((inner) => inner.removeAllChildren(), this.inner);
    this.#arrangements = before;
    this.#arrange();
    throwFaults(mark);
  }

  /** What the listener throws is held for the frame, or for the `refresh` or `move` under way. */
  tell(type: ScrollEvent): void {
    if (this.listener) attempt(this.listener, type);
  }

  isMoving(): boolean {
    return this.tracks[0].isMoving() || this.tracks[1].isMoving();
  }

  /** A hook calls the game, which may change the view. That is seen to once the pass is over. */
  #arrange(): void {
    if (this.#arrangements++ > 0) return;
    attempt(this.#pass, undefined);
    if (this.#arrangements > 1) attempt(this.#pass, undefined);
    this.#arrangements = 0;
  }

  /** Every frame makes one, so it allocates nothing. */
  readonly #pass = (): void => {
    const { inner, tracks, hooks } = this;
    const view = rowOf(this.#control.widget);
    const width = view.get(WIDTH);
    const height = view.get(HEIGHT);
    this.clip.setContentSize(width, height);
    if (hooks.prepare) attempt(hooks.prepare, undefined);
    // A row or a column is as long as its children, unless the game chose a length.
    const type = inner.getLayoutType();
    const least = this.innerSize;
    const across = type === 'horizontal' && !least.width ? 0 : Math.max(least.width, width);
    const down = type === 'vertical' && !least.height ? 0 : Math.max(least.height, height);
    if (across !== this.#fitted.width || down !== this.#fitted.height)
      inner.setContentSize((this.#fitted = new Size(across, down)));
    inner.doLayout();
    const content = rowOf(inner);
    tracks[0].resize(width, content.get(WIDTH));
    tracks[1].resize(height, content.get(HEIGHT));
    if (hooks.follow) attempt(hooks.follow, undefined);
    inner.setPosition(0 - tracks[0].offset, height - content.get(HEIGHT) + tracks[1].offset);
  };

  #tick(dt: number): void {
    if (!this.#control.isShown()) return;
    if (this.#finger) this.#meter.note(this.#finger, dt);
    this.#wasMoving ||= this.isMoving();
    for (const track of this.tracks) track.step(dt);
    this.#arrange();
    for (const bar of this.bars) bar.update(dt);
    this.#tellOfMotion();
  }

  #tellOfMotion(): void {
    const hasStopped = this.#wasMoving && !this.isMoving();
    if (hasStopped) this.#wasMoving = false;
    const [across, down] = this.tracks;
    const told = this.#told;
    if (across.offset !== told[0] || down.offset !== told[1]) {
      const [acrossBefore, downBefore] = told;
      [told[0], told[1]] = [across.offset, down.offset];
      this.#control.host?.mirror?.noteScrolling();
      this.tell('scrolling');
      this.#tellOfEnds(across, acrossBefore, 'left', 'right');
      this.#tellOfEnds(down, downBefore, 'top', 'bottom');
    }
    if (hasStopped) this.tell('autoscrollEnded');
  }

  #tellOfEnds({ offset, range }: Track, before: number, start: End, end: End): void {
    if (offset <= 0 && before > 0) this.tell(start);
    if (offset >= range && before < range) this.tell(end);
    if (offset < 0 && before >= 0) this.tell(`${start}Bounce`);
    if (offset > range && before <= range) this.tell(`${end}Bounce`);
  }

  #press(event: GestureEvent): void {
    this.#meter.start((this.#finger = fingerOf(event)));
    this.#isCatching = this.tracks.some(
      (track) =>
        Math.abs(track.velocity) > CATCH_SPEED || Math.abs(track.goal() - track.offset) > LINE,
    );
    if (this.#isCatching) event.takeOver();
  }

  #claims(event: GestureEvent): boolean {
    if (!this.#finger) return false;
    if (this.#isCatching) return true;
    const { x, y } = this.#finger.subtract(fingerOf(event));
    const axis = Number(Math.abs(y) >= Math.abs(x));
    if (this.tracks[axis].canMove(axis ? y : x)) return true;
    return !this.#isInsideOneFor(axis) && this.tracks.some(({ enabled }) => enabled);
  }

  #isInsideOneFor(axis: number): boolean {
    return this.#control.scrollers().some(({ widget }) => scrollerOf(widget).tracks[axis].enabled);
  }

  #grab(): void {
    this.isDragged = true;
    for (const track of this.tracks) track.grab();
    this.tell('scrollingBegan');
  }

  #drag(event: GestureEvent): void {
    const finger = fingerOf(event);
    const { x, y } = this.#finger!.subtract(finger);
    if (!Number.isFinite(x + y)) return;
    this.#finger = finger;
    this.tracks[0].pull(x);
    this.tracks[1].pull(y);
  }

  #letGo(): void {
    this.isDragged = false;
    this.#meter.note(this.#finger!, this.#control.host?.director.getDeltaTime() ?? 0);
    const isThrown = this.hasInertia && this.#control.isLive();
    const { x, y } = this.#meter.velocity().scale(isThrown ? -1 : 0);
    this.tracks[0].release(x || 0);
    this.tracks[1].release(y || 0);
    this.hooks.settle?.();
    this.tell('scrollingEnded');
  }

  #wheel({ delta, location, local }: GestureEvent): boolean {
    if (this.#control.isBarred()) return false;
    const { widget, host } = this.#control;
    // As far on the screen as a page would scroll, whatever the scales between.
    const { director } = host!;
    const shifted = director.convertToGL(director.convertToUI(location).add({ x: 1, y: 0 }));
    const { x, y } = delta.scale(widget.convertToNodeSpace(shifted).distance(local));
    const [across, down] = this.tracks;
    // Most wheels turn only one way.
    const turnsAcross = !down.enabled && !this.#isInsideOneFor(1) && Math.abs(y) > Math.abs(x);
    const isMostlyDown = Math.abs(y) > Math.abs(x) && !turnsAcross;
    const moved = [this.#nudge(across, turnsAcross ? y : x), this.#nudge(down, y)];
    return moved[Number(isMostlyDown)];
  }

  #steer(code: string): boolean {
    const [axis, way, views] = KEYS[code] ?? [];
    if (!way) return false;
    const track = axis === null ? this.mainTrack() : this.tracks[axis!];
    return this.#nudge(track, way * (views ? views * track.length : LINE));
  }

  #nudge(track: Track, distance: number): boolean {
    if (!track.canMove(distance)) return false;
    if (this.hooks.nudge) this.hooks.nudge(track, distance);
    else track.goTo(track.offset + distance);
    return true;
  }

  #reveal(box: Rect): void {
    const starts = [box.x, this.#control.box().height - box.getMaxY()];
    this.tracks.forEach((track, axis) => {
      if (!track.enabled) return;
      const start = track.offset + starts[axis];
      const end = start + (axis ? box.height : box.width);
      if (this.hooks.reveal) return this.hooks.reveal(track, start, end);
      const least = Math.max(track.offset, end + CLEARANCE - track.length);
      const offset = Math.min(least, start - CLEARANCE);
      if (offset !== track.offset) track.goTo(offset);
    });
    this.refresh();
  }
}

function fingerOf({ local }: GestureEvent): Vec2 {
  return new Vec2(local.x, -local.y);
}
