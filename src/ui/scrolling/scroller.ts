import { ClippingRectangleNode } from '../../effects/clipping/clipping-rectangle-node.ts';
import type { Rect } from '../../math/rect.ts';
import { Size, type SizeLike } from '../../math/size.ts';
import { type Node, rowOf } from '../../scene/node.ts';
import { attempt, faultMark, throwFaults } from '../../support/faults.ts';
import { cascading, type Control, controlOf } from '../parts/control.ts';
import { Content } from './content.ts';
import { ScrollInput } from './scroll-input.ts';
import { ScrollBar } from './scroll-bar.ts';
import { ScrollFocus } from './scroll-focus.ts';
import type { ScrollEvent } from './scroll-view.ts';
import { ScrollAxis } from './scroll-axis.ts';

/** What a list or a page view adds to scrolling. */
export interface ScrollHooks {
  /** Before the content is measured. */
  prepare?: () => void;
  /** Once the tracks have their range, and before the content is put at their offset. */
  follow?: () => void;
  /** A drag has ended. */
  settle?(): void;
  /** In place of moving a track by a key or the wheel. */
  nudge?(track: ScrollAxis, distance: number): void;
  /** In place of scrolling just far enough. Points from the start of the content. */
  reveal?(track: ScrollAxis, start: number, end: number): void;
}

type End = 'left' | 'right' | 'top' | 'bottom';

/** Points that are kept clear around what is revealed. */
const CLEARANCE = 8;

/** Children that jumps may lay out in one frame. Later jumps share one layout. */
const LAYOUT_BUDGET = 2000;

type Move = (across: ScrollAxis, down: ScrollAxis) => void;

const scrollers = /* @__PURE__ */ new WeakMap<Node, Scroller>();

export function scrollerOf(view: Node): Scroller {
  return scrollers.get(view)!;
}

/** Keeps the content of a scroll view where its tracks are, and tells the listener of it. */
export class Scroller {
  readonly inner = new Content();
  readonly clip = cascading(new ClippingRectangleNode());
  /** Across, and down. */
  readonly tracks = [new ScrollAxis(), new ScrollAxis()] as const;
  readonly bars: readonly ScrollBar[];
  readonly focus: ScrollFocus;
  hooks: ScrollHooks = {};
  /** The least size of the content. */
  innerSize: SizeLike = Size.ZERO;
  hasInertia = true;
  listener: ((type: ScrollEvent) => unknown) | null = null;
  isDragged = false;
  readonly #control: Control;
  readonly #input: ScrollInput;
  #fitted = Size.ZERO;
  /** What the listener last heard of. */
  readonly #told = [0, 0];
  #wasMoving = false;
  /** Calls of `#arrange` since the one under way began, itself included. */
  #arrangements = 0;
  /** Children that moves have laid out since the last frame, and the moves that wait. */
  #laidOut = 0;
  #moves: Move[] = [];
  /** The way of the page key whose scrolling the focus will follow, or 0. */
  #focusWay = 0;

  constructor(control: Control) {
    this.#control = control;
    scrollers.set(control.widget, this);
    this.clip.addChild(this.inner);
    control.face.addChild(this.clip);
    // Behind the view, the content would lose every touch to it.
    control.face.setLocalZOrder(0);
    this.bars = this.tracks.map((track, axis) => new ScrollBar(control, track, axis === 1));
    this.#input = new ScrollInput(this, control, () =>
      control.scrollers().map(({ widget }) => scrollerOf(widget)),
    );
    this.focus = new ScrollFocus(control, this.inner);
    const wake = (): void => control.wake();
    // A change that a pass makes needs no other.
    controlOf(this.inner).adopt({ changed: () => this.#arrangements || wake() });
    control.adopt({
      changed: wake,
      showsCandidate: () => this.focus.tabItem() !== null,
      tick: (dt) => this.#tick(dt),
      handleKey: (code) => this.#input.handleKey(code),
      reveal: (box) => this.#reveal(box),
      describe: () => ({ role: 'group', name: '' }),
      ringGap: -1.5,
    });
  }

  /** The one that scrolls; down, if both do. */
  mainTrack(): ScrollAxis {
    return this.tracks[Number(this.tracks[1].enabled)];
  }

  /** Along the main track, and right even before the next `refresh`. */
  viewLength(): number {
    return rowOf(this.#control.widget)[this.tracks[1].enabled ? 'height' : 'width'];
  }

  /** Measures the content, and puts it where the tracks are. */
  refresh(): void {
    const mark = faultMark();
    this.#control.wake();
    this.#arrange();
    if (this.#moves.length > 0) {
      for (const change of this.#moves.splice(0))
        attempt((tracks) => change(...tracks), this.tracks);
      this.#arrange();
    }
    throwFaults(mark);
  }

  /** Moves the tracks with the content measured, and shows the result at once. */
  move(change: Move): void {
    this.#control.wake();
    this.#moves.push(change);
    // A log that jumps to its end after each new line must not lay all of them out each time.
    if (controlOf(this.inner).behaviour.needsLayout!()) {
      if (this.#laidOut > LAYOUT_BUDGET) return;
      this.#laidOut += this.inner.getChildrenCount();
    }
    this.refresh();
  }

  /** Makes the moves that wait. Call it before reading the tracks. */
  catchUp(): void {
    if (this.#moves.length > 0) this.refresh();
  }

  /** Has the focus follow a page key, once the view has come to rest. @returns Whether it has moved. */
  focusEnd(way: number): boolean {
    this.#focusWay = this.isMoving() ? way : 0;
    if (this.#focusWay) return false;
    this.refresh();
    return this.focus.moveToEnd(way);
  }

  /** Removes the children, and only then lets the hooks add any. */
  replaceContent(): void {
    const mark = faultMark();
    this.#control.wake();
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

  /** Every frame of a scroll makes one, so it allocates nothing. */
  readonly #pass = (): void => {
    const { inner, tracks, hooks } = this;
    const view = rowOf(this.#control.widget);
    const width = view.width;
    const height = view.height;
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
    tracks[0].resize(width, content.width);
    tracks[1].resize(height, content.height);
    if (hooks.follow) attempt(hooks.follow, undefined);
    inner.setPosition(0 - tracks[0].offset, height - content.height + tracks[1].offset);
    this.focus.noteMove();
  };

  /** @returns Whether anything is still in motion. */
  #tick(dt: number): boolean {
    this.#laidOut = 0;
    this.catchUp();
    let isBusy = this.#input.tick(dt);
    this.#wasMoving ||= this.isMoving();
    for (const track of this.tracks) track.step(dt);
    this.#arrange();
    for (const bar of this.bars) isBusy = bar.update(dt, this.isDragged) || isBusy;
    if (this.#focusWay) this.focusEnd(this.#focusWay);
    this.#tellOfMotion();
    return isBusy || this.isMoving();
  }

  #tellOfMotion(): void {
    const hasStopped = this.#wasMoving && !this.isMoving();
    if (hasStopped) this.#wasMoving = false;
    const [across, down] = this.tracks;
    const told = this.#told;
    if (across.offset !== told[0] || down.offset !== told[1]) {
      const [acrossBefore, downBefore] = told;
      [told[0], told[1]] = [across.offset, down.offset];
      this.#control.manager?.accessibility?.noteScrolling();
      this.tell('scrolling');
      this.#tellOfEnds(across, acrossBefore, 'left', 'right');
      this.#tellOfEnds(down, downBefore, 'top', 'bottom');
    }
    if (hasStopped) this.tell('autoscrollEnded');
  }

  #tellOfEnds({ offset, range }: ScrollAxis, before: number, start: End, end: End): void {
    if (offset <= 0 && before > 0) this.tell(start);
    if (offset >= range && before < range) this.tell(end);
    if (offset < 0 && before >= 0) this.tell(`${start}Bounce`);
    if (offset > range && before <= range) this.tell(`${end}Bounce`);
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
