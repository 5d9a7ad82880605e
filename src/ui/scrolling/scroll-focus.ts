import type { Rect } from '../../math/rect.ts';
import type { Node } from '../../scene/node.ts';
import { type Control, isWithin } from '../parts/control.ts';

/** Points that a widget may reach beyond the view and still count as inside it. */
const SLACK = 0.5;

/** Chooses, among what a scroll view shows, where the focus goes. */
export class ScrollFocus {
  readonly #view: Control;
  readonly #content: Node;
  /** The children in view, until the content moves, and all of those that it had then. */
  #shown: Node[] | null = null;
  #children: readonly Node[] = [];

  constructor(view: Control, content: Node) {
    this.#view = view;
    this.#content = content;
  }

  noteMove(): void {
    this.#shown = null;
  }

  /** The item that has the focus, or else the first in view that can take it. */
  tabItem(): Node | null {
    const { focus } = this.#view.manager!;
    for (let node: Node | null = focus.current?.widget ?? null; node; node = node.getParent())
      if (node.getParent() === this.#content) return node;
    return this.#shownChildren().find((item) => focus.candidatesIn(item).length > 0) ?? null;
  }

  /**
   * Brings the focus along after a page key: to the first or the last widget in view, or else the view.
   * @param way Negative for the first.
   * @returns Whether it moved.
   */
  moveToEnd(way: number): boolean {
    const view = this.#view;
    const { focus } = view.manager!;
    const { current } = focus;
    if (!current || !isWithin(current.widget, view.widget)) return false;
    const box = view.box();
    const inView = this.#shownChildren()
      .flatMap((child) => focus.candidatesIn(child))
      // A slider would take the next page key for itself.
      .filter(
        (control) => !control.behaviour.handleKey && overlaps(control.boundsIn(view.widget), box),
      );
    const whole = inView.filter((control) => encloses(box, control.boundsIn(view.widget)));
    const next = (whole.length > 0 ? whole : inView).at(way < 0 ? 0 : -1) ?? view;
    if (next === current || !next.focusable) return false;
    focus.giveInPlace(next);
    return true;
  }

  #shownChildren(): Node[] {
    const content = this.#content;
    content.sortAllChildren();
    const children = content.getChildren();
    if (this.#shown && children === this.#children) return this.#shown;
    this.#children = children;
    const seen = content.getParentToNodeTransform().transformRect(this.#view.box());
    const isShown = (child: Node): boolean => {
      const box = child.getBoundingBox();
      // A node without a size stands for all that it contains.
      return child.isVisible() && (box.width + box.height === 0 || overlaps(box, seen));
    };
    return (this.#shown = children.filter(isShown));
  }
}

function overlaps(a: Rect, b: Rect): boolean {
  return (
    Math.min(a.getMaxX(), b.getMaxX()) - Math.max(a.x, b.x) > SLACK &&
    Math.min(a.getMaxY(), b.getMaxY()) - Math.max(a.y, b.y) > SLACK
  );
}

function encloses(outer: Rect, inner: Rect): boolean {
  return (
    Math.max(outer.x - inner.x, inner.getMaxX() - outer.getMaxX()) <= SLACK &&
    Math.max(outer.y - inner.y, inner.getMaxY() - outer.getMaxY()) <= SLACK
  );
}
