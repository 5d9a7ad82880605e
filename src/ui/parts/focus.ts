import type { PageFocus } from '../../platform/overlay.ts';
import { compareDrawOrder } from '../../scene/draw-order.ts';
import type { GestureEvent } from '../../scene/gesture.ts';
import { type Node, rowOf } from '../../scene/node.ts';
import { forEachRow, type Row } from '../../scene/row.ts';
import { callEach, type Control, controlOf, type FocusOrigin, isWithin } from './control.ts';
import { FocusRing } from './focus-ring.ts';
import { type FocusDirection, nearest } from './nearest.ts';

export type Device = 'pointer' | 'keyboard' | 'gamepad';

/** By the faces, which come before a widget's children whatever their z. */
export function compareReadingOrder(a: Control, b: Control): number {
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
  readonly #ring = new FocusRing();
  #pageFocus: PageFocus = 'game';
  /** What had a menu's focus when Tab or a click took it to the page. */
  #suspended: Control | null = null;
  /** Where the press began that last gave the focus. Each press has a vector of its own. */
  #pressedAt: unknown;
  /** The widget that has heard that it has the focus, and not yet that it has lost it. */
  #told: Control | null = null;
  #device: Device = 'keyboard';
  /** What had the focus before each open modal took it. */
  #covered: Control[] = [];
  /** Scrolling to the focus waits for the frame's layout. */
  #isRevealed = true;
  /** When the present holder asked, if it did so before it had arrived. */
  #focusRequest = 0;

  constructor(controls: ReadonlyMap<number, Control>) {
    this.#controls = controls;
  }

  /** @param origin By default that of the present focus, or else the keys. */
  give(next: Control | null, origin = this.current?.focusOrigin ?? 'keys'): void {
    const former = this.current;
    if (next) next.focusOrigin = origin;
    if (next === former) return;
    if (former && !this.admits(former)) this.#covered.push(former);
    this.current = next;
    this.#suspended = null;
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
    this.give(control, control.focusOrigin);
    if (this.current === control) this.#focusRequest = request;
  }

  /** A press was released on a widget. Of those around one another, the innermost gets the focus. */
  pointAt(control: Control, { start }: GestureEvent): void {
    if (start === this.#pressedAt) return;
    if (!this.isCandidate(control)) return;
    this.#pressedAt = start;
    this.giveInPlace(control, (this.current ?? this.#suspended)?.focusOrigin ?? 'pointer');
  }

  /** Gives the focus to something in sight, and scrolls nothing unless it is to be typed into. */
  giveInPlace(control: Control, origin?: FocusOrigin): void {
    this.give(control, origin);
    this.#isRevealed ||= this.current === control && !control.behaviour.types;
  }

  /** The page has taken the focus. A menu gets it back with the next key that reaches the game. */
  suspend(): void {
    const { current } = this;
    if (!current) return;
    this.give(null);
    if (!this.current && current.focusOrigin === 'game' && !current.behaviour.types)
      this.#suspended = current;
  }

  /** @returns Whether there was a focus to bring back. */
  resume(): boolean {
    const control = this.#suspended;
    if (!control || !canHold(control, this.modal())) return false;
    this.give(control, 'game');
    return true;
  }

  /** Whether the game has asked for the focus, and so its keys are for the widgets. */
  isInMenu(): boolean {
    const control = this.current ?? this.#suspended;
    return control?.focusOrigin === 'game' && control.isShown();
  }

  getPageFocus(): PageFocus {
    return this.#pageFocus;
  }

  setPageFocus(pageFocus: PageFocus): void {
    if (pageFocus === this.#pageFocus) return;
    this.#pageFocus = pageFocus;
    this.paintRing();
  }

  isPointing(): boolean {
    return this.#device === 'pointer';
  }

  /** @param device What the player last used. A gamepad works wherever the page's focus is. */
  setDevice(device: Device): void {
    if (device === this.#device) return;
    this.#device = device;
    this.paintRing();
  }

  paintRing(): void {
    const { current } = this;
    const isHeard = this.#pageFocus === 'game' || this.#device === 'gamepad';
    const isWanted = !this.isPointing() || current?.behaviour.types;
    this.#ring.show(isHeard && isWanted ? current : null);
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
    this.give(back ?? first ?? null, back?.focusOrigin ?? 'game');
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

  /** Whether Tab stops at it. It stops at one item of a list, and at a scroll view that shows no other stop. */
  isTabStop(control: Control, modal = this.modal()): boolean {
    if (!canHold(control, modal)) return false;
    const isInTabItem = ({ behaviour }: Control): boolean => {
      const item = behaviour.tabItem?.();
      return item === undefined || (item !== null && isWithin(control.widget, item));
    };
    const lists = control.scrollers().filter((view) => isInside(view, modal));
    if (!lists.every(isInTabItem)) return false;
    return !control.behaviour.showsCandidate?.();
  }

  /** The widgets in a subtree that can have the focus, in reading order. */
  candidatesIn(node: Node): Control[] {
    const modal = this.modal();
    const found: Control[] = [];
    forEachRow(rowOf(node), (row) => {
      const control = controlOf(row.node);
      if (control && this.isCandidate(control, modal)) found.push(control);
    });
    return inReadingOrder(found);
  }

  #candidatesInOrder(): Control[] {
    const modal = this.modal();
    if (modal) return this.candidatesIn(modal.widget);
    return inReadingOrder([...this.#controls.values()].filter((each) => this.isCandidate(each)));
  }

  /** @param by 1 for the next in reading order, or -1. It wraps round. */
  cycle(by: number): void {
    const modal = this.modal();
    const isStop = (control: Control): boolean =>
      control === this.current || (this.isTabStop(control, modal) && control.isLive());
    const all = inReadingOrder([...this.#controls.values()].filter(isStop));
    const at = all.indexOf(this.current!);
    const next = at < 0 ? all.at(Math.min(by, 0)) : all.at((at + by) % all.length);
    this.give(next ?? null, this.originForKeys());
  }

  /** That of a focus which Tab has moved. */
  originForKeys(): FocusOrigin {
    return this.isInMenu() ? 'game' : 'keys';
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
