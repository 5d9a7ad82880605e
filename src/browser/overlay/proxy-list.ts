import type { OverlayInput, ElementState } from '../../platform/overlay.ts';
import { ProxyElement } from './proxy-element.ts';

/** The elements of all the widgets, in reading order. */
export class ProxyList {
  readonly #root: Element;
  readonly #send: (input: OverlayInput) => void;
  readonly #byId = new Map<number, ProxyElement>();
  /** Of every widget that may have one. */
  #ids: readonly number[] = [];
  #pointedAt: ProxyElement | undefined;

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

  update(state: ElementState): void {
    (this.#byId.get(state.id) ?? this.#add(state))?.update(state);
  }

  focus(id: number): void {
    this.#byId.get(id)?.element.focus({ preventScroll: true });
  }

  /** Lets one text input take pointers, in place of the last. */
  pointAt(field: ElementState | undefined): void {
    if (field) this.update(field);
    this.#pointedAt?.setPointedAt(false);
    (this.#pointedAt = field && this.#byId.get(field.id))?.setPointedAt(true);
  }

  idOf(target: EventTarget | null): number | null {
    return this.#ids.find((id) => this.#byId.get(id)?.element === target) ?? null;
  }

  /** Null for a widget that `keep` has not named. */
  #add(state: ElementState): ProxyElement | null {
    let at = this.#ids.indexOf(state.id);
    if (at < 0) return null;
    const proxy = new ProxyElement(state, this.#send);
    let before: ProxyElement | undefined;
    while (!before && at-- > 0) before = this.#byId.get(this.#ids[at]);
    if (before) before.element.after(proxy.element);
    else this.#root.prepend(proxy.element);
    this.#byId.set(state.id, proxy);
    return proxy;
  }
}
