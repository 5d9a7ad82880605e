import type { ElementState } from '../../platform/overlay.ts';
import type { ProxyList } from './proxy-list.ts';

/** CSS pixels that a pointer may stray and still tap. */
const SLOP = 8;
/** Milliseconds after a finger lifts by which the browser has made a tap of it. */
const TAP_DELAY = 400;

/**
 * Puts a text field's input in the way of a pointer that is over the field, before any press. The
 * browser then places the caret, selects and opens its menu, as for any input.
 */
export class FieldPointer {
  readonly #proxies: ProxyList;
  readonly #fieldAt: (event: MouseEvent) => ElementState | undefined;
  /** The last event on the canvas, while its pointer is over a field. */
  #over: PointerEvent | null = null;

  constructor(
    canvas: HTMLCanvasElement,
    root: HTMLElement,
    proxies: ProxyList,
    fieldAt: (event: MouseEvent) => ElementState | undefined,
    signal: AbortSignal,
  ) {
    this.#proxies = proxies;
    this.#fieldAt = fieldAt;
    const options = { signal };
    let pressed = { x: NaN, y: NaN };
    const onDown = (event: PointerEvent): void => {
      pressed = event;
      this.#point(event);
    };
    const onUp = ({ pointerType }: PointerEvent): void => {
      const over = this.#over;
      if (over && pointerType === 'touch')
        setTimeout(() => over === this.#over && this.#point(null), TAP_DELAY);
    };
    // A phone opens its keyboard only from inside the tap, which cannot wait for the next frame.
    const onClick = (event: MouseEvent): void => {
      const field = Math.hypot(event.x - pressed.x, event.y - pressed.y) <= SLOP && fieldAt(event);
      if (field) proxies.focus(field.id);
    };
    canvas.addEventListener('pointerdown', onDown, options);
    canvas.addEventListener('pointermove', (event) => event.buttons || this.#point(event), options);
    canvas.addEventListener('pointerup', onUp, options);
    canvas.addEventListener('pointercancel', onUp, options);
    canvas.addEventListener('click', onClick, options);

    // The game still sees the mouse hover over an input, and its wheel turn there.
    const passOn = (event: MouseEvent, copy: MouseEvent): void => {
      event.stopPropagation();
      if (!canvas.dispatchEvent(copy)) event.preventDefault();
    };
    root.addEventListener(
      'pointermove',
      (event) => event.buttons || passOn(event, new PointerEvent(event.type, event)),
      options,
    );
    root.addEventListener('wheel', (event) => passOn(event, new WheelEvent(event.type, event)), {
      signal,
      passive: false,
    });
  }

  /** Looks again: the field may have moved, or something may have covered it. */
  review(): void {
    if (this.#over) this.#point(this.#over);
  }

  #point(event: PointerEvent | null): void {
    const field = event ? this.#fieldAt(event) : undefined;
    this.#over = field ? event : null;
    this.#proxies.pointAt(field);
  }
}
