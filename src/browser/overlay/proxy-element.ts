import type { Rgba } from '../../math/color.ts';
import type { TextInputState, OverlayInput, ElementState } from '../../platform/overlay.ts';
import { trimEdit } from './trim-edit.ts';

/** `all` keeps the page's own rules for inputs out. */
const STYLE = `all: initial; position: absolute; left: 0; top: 0; box-sizing: border-box;
  transform-origin: 0 0; overflow: clip; outline: none; opacity: 0; pointer-events: none;
  visibility: inherit;`;

const OFF_SCREEN = 'translate(-100%, -100%)';

/** Whether an element that is no input would be the same for both. */
function looksAlike(a: ElementState, b: ElementState): boolean {
  return (
    a.role === b.role &&
    a.name === b.name &&
    a.checked === b.checked &&
    a.value === b.value &&
    a.max === b.max &&
    a.enabled === b.enabled &&
    a.isTabStop === b.isTabStop &&
    a.width === b.width &&
    a.height === b.height &&
    (a.matrix?.every((value, i) => value === b.matrix?.[i]) ?? !b.matrix)
  );
}

const cssColor = ({ r, g, b, a = 255 }: Rgba): string => `rgb(${r} ${g} ${b} / ${a / 255})`;

/** The element that stands for one widget. A game's text reaches it only as text, never as markup. */
export class ProxyElement {
  readonly element: HTMLElement;
  /** What each attribute and style was last set to. */
  readonly #written = new Map<string, string | null>();
  #last: ElementState | undefined;
  #composing = false;
  #isPointedAt = false;

  constructor({ id, role }: ElementState, send: (input: OverlayInput) => void) {
    const isInput = role === 'slider' || role === 'textbox';
    const element = (this.element = document.createElement(isInput ? 'input' : 'div'));
    element.style.cssText = STYLE;
    if (!(element instanceof HTMLInputElement)) {
      element.onclick = () => send({ act: 'activate', id });
    } else if (role === 'slider') {
      element.type = 'range';
      element.oninput = () => send({ act: 'value', id, value: element.valueAsNumber });
    } else {
      this.#listenToTyping(element, id, send);
    }
  }

  update(state: ElementState): void {
    const { element } = this;
    const { role, name, entry, enabled, matrix } = state;
    const isInput = element instanceof HTMLInputElement;
    // The player can change an input, which must then be put right.
    if (!isInput && this.#last && looksAlike(state, this.#last)) return;
    this.#last = state;
    if (role !== 'text') this.#set('aria-label', name || null);
    else if (element.textContent !== name) element.textContent = name;
    this.#set('aria-disabled', enabled ? null : 'true');
    this.#set('aria-checked', state.checked?.toString() ?? null);
    this.#set('tabindex', state.isTabStop ? '0' : role === 'text' ? null : '-1');
    this.#style('width', `${state.width}px`);
    this.#style('height', `${state.height}px`);
    const place = matrix && `matrix(${matrix.map((value) => value.toFixed(4)).join()})`;
    this.#style('transform', place ?? OFF_SCREEN);
    if (isInput) {
      this.#set('disabled', enabled ? null : '');
      this.#set('max', state.max?.toString() ?? null);
      if (entry) this.#styleInput(state, entry);
      this.#write(element, entry?.text ?? String(state.value));
    } else {
      this.#set('role', role === 'text' ? null : role);
      this.#set('aria-valuenow', state.value?.toString() ?? null);
      this.#set('aria-valuemax', state.max?.toString() ?? null);
    }
  }

  /** A text input takes pointers while it has the focus, and while one is over its field. */
  setPointedAt(isPointedAt: boolean): void {
    this.#isPointedAt = isPointedAt;
    this.#style('pointer-events', isPointedAt || this.#last?.focused ? 'auto' : 'none');
  }

  #listenToTyping(input: HTMLInputElement, id: number, send: (input: OverlayInput) => void): void {
    let isTrimming = false;
    const tell = (composing: boolean): void => {
      if (isTrimming) return;
      this.#composing = composing;
      isTrimming = true;
      if (!composing) trimEdit(input, this.#last!.entry!.limit(input.value, input.selectionEnd!));
      isTrimming = false;
      send({ act: 'text', id, text: input.value, caret: input.selectionEnd!, composing });
    };
    // A press that the canvas got has reached the game already, wherever its click lands.
    let isPressed = false;
    input.addEventListener('pointerdown', ({ button }) => (isPressed = button === 0));
    input.addEventListener('click', () => {
      if (isPressed) send({ act: 'activate', id });
      isPressed = false;
    });
    input.dir = 'auto';
    input.autocomplete = 'off';
    input.addEventListener('input', (event) => tell((event as InputEvent).isComposing));
    input.addEventListener('compositionstart', () => (this.#composing = true));
    input.addEventListener('compositionend', () => tell(false));
    input.addEventListener('keydown', ({ key, isComposing, keyCode, repeat }) => {
      // Safari ends a composition before the Enter that confirms it, and marks that key with 229.
      if (key === 'Enter' && !isComposing && keyCode !== 229 && !repeat)
        send({ act: 'return', id });
    });
  }

  /** While it is typed into, the input itself shows the text, with the caret and the selection. */
  #styleInput(
    { focused, exposed, opacity, width, height }: ElementState,
    entry: TextInputState,
  ): void {
    this.#set('type', entry.password ? 'password' : 'text');
    this.#set('inputmode', entry.inputMode);
    this.#set('enterkeyhint', entry.returnType);
    this.#set('aria-placeholder', entry.placeholder || null);
    this.#style('opacity', focused ? String(opacity) : '0');
    this.setPointedAt(this.#isPointedAt);
    this.#style('cursor', 'text');
    this.#style('font', entry.font);
    this.#style('color', cssColor(entry.color));
    this.#style('text-align', entry.align);
    const { top, right, bottom, left } = entry.padding;
    this.#style('padding', `${[top, right, bottom, left].join('px ')}px`);
    if (!exposed) return;
    const cuts = [height - exposed.getMaxY(), width - exposed.getMaxX(), exposed.y, exposed.x];
    this.#style('clip-path', `inset(${cuts.join('px ')}px)`);
  }

  #write(input: HTMLInputElement, value: string): void {
    if (this.#composing || input.value === value) return;
    // The caret keeps its distance from the end, as it would if the typed text had been refused.
    const tail = input.value.length - (input.selectionEnd ?? 0);
    input.value = value;
    const caret = Math.max(0, value.length - tail);
    if (input.matches(':focus:not([type=range])')) input.setSelectionRange(caret, caret);
  }

  #set(name: string, value: string | null): void {
    if (!this.#isNew(name, value)) return;
    if (value === null) this.element.removeAttribute(name);
    else this.element.setAttribute(name, value);
  }

  #style(name: string, value: string): void {
    if (this.#isNew(name, value)) this.element.style.setProperty(name, value);
  }

  #isNew(name: string, value: string | null): boolean {
    const isNew = (this.#written.get(name) ?? null) !== value;
    if (isNew) this.#written.set(name, value);
    return isNew;
  }
}
