import { compareDrawOrder } from '../../scene/draw-order.ts';
import { type Node, rowOf } from '../../scene/node.ts';
import type { Row } from '../../scene/row.ts';
import { DrawNode } from '../../shapes/draw-node.ts';
import { callEach, type Control, controlOf, isWithin } from './control.ts';
import { type FocusDirection, nearest } from './nearest.ts';

const RING_WIDTH = 3;

/** By the faces, which come before a widget's children whatever their z. */
function compareReadingOrder(a: Control, b: Control): number {
  return compareDrawOrder(rowOf(a.face), rowOf(b.face));
}

export function inReadingOrder(controls: Control[]): Control[] {
  return controls.sort(compareReadingOrder);
}

/** Which of a director's widgets hears the keys and the pad, and the ring that shows it. */
export class Focus {
  current: Control | null = null;
  readonly modals = new Set<Control>();
  readonly #controls: ReadonlyMap<number, Control>;
  readonly #ring = new DrawNode(RING_WIDTH);
  /** The widget that has heard that it has the focus, and not yet that it has lost it. */
  #told: Control | null = null;
  /** Whether the player last used a pointer, and so needs no ring. */
  #pointing = false;
  /** What had the focus before each open modal took it. */
  #covered: Control[] = [];
  /** Scrolling to the focus waits for the frame's layout. */
  #isRevealed = true;
  /** When the present holder asked, if it did so before it had arrived. */
  #focusRequest = 0;

  constructor(controls: ReadonlyMap<number, Control>) {
    this.#controls = controls;
  }

  give(next: Control | null): void {
    const former = this.current;
    if (next === former) return;
    if (former && !this.admits(former)) this.#covered.push(former);
    this.current = next;
    this.#focusRequest = 0;
    this.paintRing();
    this.#isRevealed = false;
    const lost = this.#told;
    const tell = (control: Control): void =>
      callEach(
        () => control.repaint(),
        () => control.behaviour.focusChanged?.(control === next),
        () => control.widget.onFocusChanged?.(lost?.widget ?? null, next?.widget ?? null),
      );
    this.#told = null;
    callEach(
      () => lost && tell(lost),
      // The loser's listener may have passed the focus on.
      () => next && next === this.current && next !== this.#told && tell((this.#told = next)),
    );
  }

  /** Of widgets that arrive together, the last to have asked keeps it. */
  grant(control: Control, request: number): void {
    if (request < this.#focusRequest) return;
    this.give(control);
    if (this.current === control) this.#focusRequest = request;
  }

  isPointing(): boolean {
    return this.#pointing;
  }

  setPointing(pointing: boolean): void {
    if (pointing === this.#pointing) return;
    this.#pointing = pointing;
    this.paintRing();
  }

  paintRing(): void {
    const ring = this.#ring;
    const { current } = this;
    ring.removeFromParent();
    if (!current || (this.#pointing && !current.behaviour.types)) return;
    const gap = current.behaviour.ringGap ?? 6;
    const { width, height } = current.box();
    const { radius, focus } = current.theme;
    ring.clear();
    const corner = { x: width + gap, y: height + gap };
    ring.drawRoundedRect(
      { x: -gap, y: -gap },
      corner,
      Math.max(0, radius + Math.min(gap, 0)),
      focus,
    );
    current.face.addChild(ring, 10, 'focus ring');
  }

  /** Keeps the focus off what is hidden or disabled, and inside a modal for as long as that is open. */
  review(): void {
    const { current } = this;
    if (!current && this.modals.size === 0 && this.#covered.length === 0) return;
    const modal = this.modal();
    if (current && canHold(current, modal)) {
      if (!this.#isRevealed) this.#reveal(current);
      return;
    }
    const back = this.#covered.findLast((control) => canHold(control, modal));
    this.#covered = modal ? this.#covered.filter((other) => other !== back && other.manager) : [];
    // A text field waits for the player, or a phone's keyboard would cover the dialog.
    const first = modal && this.#candidatesInOrder().find(({ behaviour }) => !behaviour.types);
    this.give(back ?? first ?? null);
  }

  /** The topmost that is shown. */
  modal(): Control | undefined {
    if (this.modals.size === 0) return undefined;
    let top: Control | undefined;
    for (const modal of this.modals)
      if (modal.isShown() && (!top || compareReadingOrder(top, modal) < 0)) top = modal;
    return top;
  }

  /** Whether no modal shuts it out. */
  admits(control: Control): boolean {
    return isInside(control, this.modal());
  }

  /** Whether any node is drawn behind a modal, and is no part of it. */
  readonly isCovered = (node: Node): boolean => {
    const modal = this.modal();
    if (!modal || isWithin(node, modal.widget)) return false;
    return compareDrawOrder(rowOf(node), rowOf(modal.widget)) < 0;
  };

  /** Whether the player can give it the focus. A scroll view takes that only if nothing in it does. */
  isCandidate(control: Control, modal = this.modal()): boolean {
    if (!canHold(control, modal)) return false;
    return !control.behaviour.reveal || !hasHolderBelow(rowOf(control.widget), modal);
  }

  #candidatesInOrder(): Control[] {
    const modal = this.modal();
    const all = [...this.#controls.values()];
    return inReadingOrder(all.filter((control) => this.isCandidate(control, modal)));
  }

  /** @param by 1 for the next in reading order, or -1. It wraps round. */
  cycle(by: number): void {
    const all = this.#candidatesInOrder().filter((control) => control.isLive());
    const at = all.indexOf(this.current!);
    this.give((at < 0 ? all.at(Math.min(by, 0)) : all.at((at + by) % all.length)) ?? null);
  }

  move(direction: FocusDirection): void {
    const from = this.current!;
    // A list has rows only around what it shows.
    this.#reveal(from);
    const chosen = from.widget.onNextFocusedWidget?.(direction);
    const next = chosen ? controlOf(chosen) : nearest(from, direction, this.#candidatesInOrder());
    if (next && canHold(next, this.modal())) this.give(next);
  }

  #reveal(control: Control): void {
    this.#isRevealed = true;
    for (const view of control.scrollers()) view.behaviour.reveal!(control.boundsIn(view.widget));
  }
}

export function isInside(control: Control, modal?: Control): boolean {
  return !modal || isWithin(control.widget, modal.widget);
}

function hasHolderBelow({ children }: Row, modal?: Control): boolean {
  return !!children?.rows.some((row) => {
    const control = row && controlOf(row.node);
    return (control && canHold(control, modal)) || (row && hasHolderBelow(row, modal));
  });
}

function canHold(control: Control, modal?: Control): boolean {
  return control.focusable && isInside(control, modal) && control.isShown() && control.isUsable();
}
