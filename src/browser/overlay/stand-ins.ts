import type { OverlayInput, Stand } from '../../platform/overlay.ts';
import { StandIn } from './stand-in.ts';

/** The elements of all the widgets, in reading order. */
export class StandIns {
  readonly #root: Element;
  readonly #send: (input: OverlayInput) => void;
  readonly #byId = new Map<number, StandIn>();
  /** Of every widget that may have one. */
  #ids: readonly number[] = [];

  constructor(root: Element, send: (input: OverlayInput) => void) {
    this.#root = root;
    this.#send = send;
  }

  /** @param fixed Is never moved, which would lose the focus and any text that is being composed. */
  keep(ids: readonly number[], fixed: Element | null): void {
    if (ids.length === this.#ids.length && ids.every((id, i) => id === this.#ids[i])) return;
    const kept = new Set((this.#ids = ids));
    for (const [id, { element }] of this.#byId)
      if (!kept.has(id) && this.#byId.delete(id)) element.remove();
    let next = this.#root.firstElementChild;
    for (const id of ids) {
      const element = this.#byId.get(id)?.element;
      if (!element) continue;
      if (element === next || element === fixed) next = element.nextElementSibling;
      else this.#root.insertBefore(element, next);
    }
  }

  update(stand: Stand): void {
    (this.#byId.get(stand.id) ?? this.#add(stand))?.update(stand);
  }

  focus(id: number): void {
    this.#byId.get(id)?.element.focus({ preventScroll: true });
  }

  idOf(target: EventTarget | null): number | null {
    return this.#ids.find((id) => this.#byId.get(id)?.element === target) ?? null;
  }

  /** Null for a widget that `keep` has not named. */
  #add(stand: Stand): StandIn | null {
    let at = this.#ids.indexOf(stand.id);
    if (at < 0) return null;
    const standIn = new StandIn(stand, this.#send);
    let before: StandIn | undefined;
    while (!before && at-- > 0) before = this.#byId.get(this.#ids[at]);
    if (before) before.element.after(standIn.element);
    else this.#root.prepend(standIn.element);
    this.#byId.set(stand.id, standIn);
    return standIn;
  }
}
