import { clamp } from '../../math/scalar.ts';
import type { SizeLike } from '../../math/size.ts';
import { type Node, rowOf } from '../../scene/node.ts';
import { nonNegative } from '../../support/checks.ts';
import { checkIndex } from '../parts/arguments.ts';
import { controlOf } from '../parts/control.ts';
import { SkinPart } from '../parts/skin-part.ts';
import { ChangeDetector } from '../parts/change-detector.ts';
import { ListView } from './list-view.ts';
import type { ScrollDirection } from './scroll-view.ts';
import { scrollerOf } from './scroller.ts';

/** Seconds. */
const TURN = 0.3;
/** Points per second at which a drag, however short, turns the page. */
const FLICK = 300;
/** Points. */
const DOT_RADIUS = 5;
const DOT_PITCH = 22;

/**
 * A list, by default horizontal, whose items fill it and which always comes to rest on one of them.
 * Its listener hears `TURNING` when the page changes.
 */
export class PageView extends ListView {
  readonly #control = controlOf(this);
  readonly #scroller = scrollerOf(this);
  readonly #dots = new SkinPart(this.#control.face, 6);
  #page = 0;
  #hasIndicator = false;
  /** What the offset, and the dots, were last set for. */
  #pitch = 0;
  readonly #dotted = new ChangeDetector();
  readonly #size = new ChangeDetector();

  constructor(size?: SizeLike) {
    super(size);
    super.setDirection('horizontal');
    super.setScrollBarEnabled(false);
    const { hooks: list, inner } = this.#scroller;
    controlOf(inner).adopt({ sizeChildren: () => this.#sizePages() });
    this.#scroller.hooks = {
      prepare: () => {
        if (this.#isResized()) inner.requestDoLayout();
        list.prepare!();
      },
      follow: () => {
        this.#keepPage();
        list.follow!();
      },
      settle: () => this.#settle(),
      nudge: (track, distance) => {
        // A wheel sends many small turns, and all of those during a glide count as one.
        if (track.isMoving() || this.isScrolling()) return;
        this.#turnTo(
          this.#page + (Number.isFinite(distance) ? Math.sign(distance) : distance),
          TURN,
        );
      },
      reveal: (_, start, end) => {
        const page = Math.floor((start + end) / 2 / this.#pitch);
        if (page !== this.#page) this.#turnTo(page, TURN);
      },
    };
  }

  override setDirection(direction: ScrollDirection): void {
    super.setDirection(direction);
    this.#pitch = 0;
  }

  /** The page is given the view's size. */
  addPage(page: Node): void {
    this.pushBackCustomItem(page);
  }

  insertPage(page: Node, index: number): void {
    this.insertCustomItem(page, index);
  }

  removePage(page: Node): void {
    if (this.getIndex(page) >= 0) this.removeItem(this.getIndex(page));
  }

  removePageAtIndex(index: number): void {
    this.removeItem(index);
  }

  removeAllPages(): void {
    this.removeAllItems();
  }

  /** Jumps there. */
  setCurrentPageIndex(index: number): void {
    this.scrollToPage(index, 0);
  }

  /** The page that it rests on, or is gliding to. */
  getCurrentPageIndex(): number {
    this.#scroller.catchUp();
    return Math.min(this.#page, this.getItemCount() - 1);
  }

  scrollToPage(index: number, seconds = TURN): void {
    checkIndex('scrollToPage', index, this.getItemCount());
    nonNegative('scrollToPage', 'the time', seconds);
    this.#scroller.move(() => this.#turnTo(index, seconds));
  }

  /** Shows a dot for each page. */
  setIndicatorEnabled(enabled: boolean): void {
    this.#hasIndicator = enabled;
    this.#control.wake();
  }

  getIndicatorEnabled(): boolean {
    return this.#hasIndicator;
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#hasIndicator = model.#hasIndicator;
  }

  #isResized(): boolean {
    this.#size.begin();
    this.#size.number(rowOf(this).width);
    this.#size.number(rowOf(this).height);
    return this.#size.end();
  }

  #sizePages(): void {
    const width = rowOf(this).width;
    const height = rowOf(this).height;
    for (const page of this.getChildren()) {
      const row = rowOf(page);
      if (row.width !== width || row.height !== height) page.setContentSize(width, height);
    }
  }

  /** Stays on its page when it is resized, and takes up the nearest after any other kind of scroll. */
  #keepPage(): void {
    const track = this.#scroller.mainTrack();
    const pitch = track.length + this.getItemsMargin();
    if (pitch !== this.#pitch) track.goTo(this.#page * (this.#pitch = pitch));
    else if (!track.isMoving() && !this.isScrolling() && track.offset !== this.#page * pitch)
      this.#turnTo(Math.round(track.offset / pitch), 0);
    this.#paintDots();
  }

  #settle(): void {
    const { offset, velocity } = this.#scroller.mainTrack();
    const round = velocity > FLICK ? Math.ceil : velocity < -FLICK ? Math.floor : Math.round;
    this.#turnTo(round(offset / this.#pitch), TURN);
  }

  #turnTo(index: number, seconds: number): void {
    const page = clamp(index || 0, 0, Math.max(0, this.getItemCount() - 1));
    this.#scroller.mainTrack().goTo(page * this.#pitch, seconds);
    if (page === this.#page) return;
    this.#page = page;
    this.#scroller.tell('turning');
  }

  #paintDots(): void {
    const count = this.#hasIndicator ? this.getItemCount() : 0;
    const width = rowOf(this).width;
    const height = rowOf(this).height;
    const isVertical = this.getDirection() === 'vertical';
    const dotted = this.#dotted;
    dotted.begin();
    dotted.number(count);
    dotted.number(this.#page);
    dotted.number(width);
    dotted.number(height);
    dotted.thing(isVertical);
    dotted.thing(this.#control.theme);
    if (!dotted.end()) return;
    const dots = this.#dots.draw();
    const { text, muted } = this.#control.theme;
    // Of more pages than fit, those around the present one.
    const shown = clamp(Math.floor(this.#pitch / DOT_PITCH) - 1, 0, count);
    const first = clamp(this.#page - (shown >> 1), 0, count - shown);
    for (let i = 0; i < shown; i++) {
      const along = (i - (shown - 1) / 2) * DOT_PITCH;
      const [x, y] = isVertical
        ? [width - DOT_PITCH, height / 2 - along]
        : [width / 2 + along, DOT_PITCH];
      const isCurrent = first + i === this.#page;
      dots.drawDot({ x, y }, DOT_RADIUS * (isCurrent ? 1.2 : 0.8), isCurrent ? text : muted);
    }
  }
}
