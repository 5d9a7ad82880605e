import type { Director } from '../../director/director.ts';
import {
  type FieldFinder,
  type Overlay,
  OVERLAY_INPUT,
  type OverlayInput,
  type PageFocus,
  type ElementState,
} from '../../platform/overlay.ts';
import { locate } from '../page/locate.ts';
import type { WebGLView } from '../webgl-view.ts';
import { OverlayContainer } from './container.ts';
import { FieldPointer } from './field-pointer.ts';
import { ProxyList } from './proxy-list.ts';

/** What a text input has no use for, and so leaves to the game. */
const LEAVES_INPUT = /^(ArrowUp|ArrowDown|Escape)$/;

/** Null for a director without a canvas, or with one that no page holds, as in a worker. */
export function openOverlay(director: Director, fieldAt: FieldFinder): Overlay | null {
  const canvas = (director.getView() as Partial<WebGLView> | null)?.canvas;
  return canvas && 'style' in canvas ? new PageOverlay(canvas, director, fieldAt) : null;
}

/** Invisible elements over a canvas, one for each widget, for screen readers, Tab and typing. */
class PageOverlay implements Overlay {
  readonly #canvas: HTMLCanvasElement;
  readonly #director: Director;
  readonly #container: OverlayContainer;
  readonly #proxies: ProxyList;
  readonly #fieldPointer: FieldPointer;
  readonly #listening = new AbortController();
  /** The widget that the game is known to have focused. */
  #focused: number | null = null;
  /** Set while elements are changed to follow the game, which need not hear of it. */
  #following = false;
  #tabbing = false;
  #pageFocus: PageFocus = 'game';
  /** Whether the canvas has been taken out of the Tab order. */
  #isCanvasSkipped = false;

  constructor(canvas: HTMLCanvasElement, director: Director, fieldAt: FieldFinder) {
    this.#canvas = canvas;
    this.#director = director;
    this.#container = new OverlayContainer(canvas, (insets) =>
      this.#send({ act: 'insets', ...insets }),
    );
    const { root } = this.#container;
    this.#proxies = new ProxyList(root, this.#send);
    const options = { signal: this.#listening.signal };
    root.addEventListener('keydown', this.#onKey, options);
    root.addEventListener('focusin', ({ target }) => this.#tellFocus(target), options);
    root.addEventListener('focusout', this.#onFocusOut, options);
    addEventListener('keydown', this.#onAnyKey, { ...options, capture: true });
    // After the event: in the middle of a move, no element has the focus.
    const notePageFocus = (): unknown => setTimeout(this.#tellPageFocus);
    for (const type of ['focus', 'blur'])
      addEventListener(type, notePageFocus, { ...options, capture: true });

    const fieldUnder = (event: MouseEvent): ElementState | undefined =>
      fieldAt(director.convertToGL(locate(canvas, event)));
    this.#fieldPointer = new FieldPointer(canvas, root, this.#proxies, fieldUnder, options.signal);
  }

  isShown(): boolean {
    return this.#canvas.isConnected;
  }

  show(ids: readonly number[], states: readonly ElementState[], focused?: ElementState): void {
    this.#following = true;
    const held = this.#active();
    this.#container.update();
    this.#proxies.keep(ids, held);
    this.update(focused ? [...states, focused] : states);
    this.#followFocus(focused, held);
    this.#fieldPointer.review();
    this.#tellPageFocus();
    this.#following = false;
  }

  update(states: readonly ElementState[]): void {
    const was = this.#following;
    this.#following = true;
    for (const state of states) this.#proxies.update(state);
    this.#following = was;
  }

  updateFocused(state: ElementState): void {
    this.#container.update();
    this.#proxies.update(state);
  }

  setCanvasTabStop(stops: boolean): void {
    // Any other index is the page's own choice.
    if (stops ? !this.#isCanvasSkipped : this.#canvas.getAttribute('tabindex') !== '0') return;
    this.#isCanvasSkipped = !stops;
    this.#canvas.tabIndex = stops ? 0 : -1;
  }

  destroy(): void {
    this.setCanvasTabStop(true);
    this.#listening.abort();
    this.#following = true;
    this.#container.destroy();
    this.#proxies.keep([], null);
  }

  /** @param held What had the page's focus before the elements changed. */
  #followFocus(state: ElementState | undefined, held: Element | null): void {
    const id = state?.id ?? null;
    const isNew = id !== this.#focused;
    this.#focused = id;
    const wasOurs = this.#container.root.contains(held) || (!!held && !held.isConnected);
    // A game in a frame must not take the focus from the page around it.
    const isFree = held === this.#canvas || (held === document.body && document.hasFocus());
    // The page's own controls keep the focus, unless the game asks for typing.
    if (state && (wasOurs || (isNew && (isFree || state.entry)))) this.#proxies.focus(state.id);
    else if (wasOurs) this.#canvas.focus({ preventScroll: true });
  }

  #active(): Element | null {
    const { activeElement = null } = this.#canvas.getRootNode() as Partial<Document>;
    return activeElement ?? document.activeElement;
  }

  #tellFocus(target: EventTarget | null): void {
    if (this.#following) return;
    this.#send({ act: 'focus', id: (this.#focused = this.#proxies.idOf(target)) });
  }

  readonly #tellPageFocus = (): void => {
    const active = this.#active();
    const isOurs = active === this.#canvas || this.#container.root.contains(active);
    const isElsewhere = !isOurs && active !== null && active !== document.body;
    const at = isElsewhere ? 'page' : document.hasFocus() ? 'game' : 'outside';
    if (at !== this.#pageFocus) this.#send({ act: 'pageFocus', at: (this.#pageFocus = at) });
  };

  readonly #onAnyKey = ({ code }: KeyboardEvent): void => {
    this.#tellPageFocus();
    if (code !== 'Tab') return;
    // A press leaves the page's focus on the canvas, but Tab goes on from the widget.
    if (this.#focused !== null && this.#active() === this.#canvas) {
      this.#proxies.focus(this.#focused);
      this.#noteTab();
    }
    this.#send({ act: 'tab' });
  };

  #noteTab(): void {
    this.#tabbing = true;
    setTimeout(() => (this.#tabbing = false));
  }

  readonly #onFocusOut = ({ target, relatedTarget }: FocusEvent): void => {
    // When the whole window loses the focus, the element keeps it for the window's return.
    if (target === this.#active() || this.#container.root.contains(relatedTarget as Node | null))
      return;
    // A press on the canvas ends typing, and leaves any other widget its focus.
    if (relatedTarget !== this.#canvas || this.#tabbing || isTextInput(target))
      this.#tellFocus(null);
  };

  /** Keys pressed on a proxy count as pressed on the canvas, so that no other game hears them. */
  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.code === 'Tab') this.#noteTab();
    if (isTextInput(event.target) && (event.isComposing || !LEAVES_INPUT.test(event.code))) return;
    event.stopPropagation();
    if (!this.#canvas.dispatchEvent(new KeyboardEvent('keydown', event))) event.preventDefault();
  };

  readonly #send = (data: OverlayInput): void => {
    if (!this.#listening.signal.aborted)
      this.#director.input.send({ type: 'custom', name: OVERLAY_INPUT, data });
  };
}

function isTextInput(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && target.type !== 'range';
}
