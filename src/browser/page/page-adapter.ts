import type { GamepadState } from '../../events/pad-reader.ts';
import type { CanvasAdapter, CanvasClient, CanvasSize } from '../canvas-adapter.ts';
import { CanvasLayout } from './canvas-layout.ts';
import { listenToKeys } from './keys.ts';
import { listenToPointers } from './pointers.ts';

/** The size and input of a canvas element. */
export class PageAdapter implements CanvasAdapter {
  layout: CanvasLayout | null = null;
  readonly #canvas: HTMLCanvasElement;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  attach(client: CanvasClient, signal: AbortSignal): void {
    const canvas = this.#canvas;
    this.layout = new CanvasLayout(canvas, signal);
    this.layout.setStyle(client);
    // The canvas takes the focus when it is pressed, and so the keys.
    if (!canvas.hasAttribute('tabindex')) {
      canvas.tabIndex = 0;
      signal.addEventListener('abort', () => canvas.removeAttribute('tabindex'));
    }
    listenToPointers(canvas, client, signal);
    listenToKeys(canvas, client, signal);
    // Only iOS has this property.
    if (CSS.supports('-webkit-touch-callout', 'none'))
      void import('./magnifier.ts').then(({ preventMagnifier }) =>
        preventMagnifier(canvas, signal),
      );
    addEventListener('blur', () => client.send({ type: 'page', phase: 'blur' }), { signal });
    document.addEventListener(
      'visibilitychange',
      () => client.send({ type: 'page', phase: document.hidden ? 'background' : 'foreground' }),
      { signal },
    );
  }

  getSize(): CanvasSize | null {
    return this.layout!.getSize();
  }

  getGamepads(): readonly (GamepadState | null)[] {
    try {
      return navigator.getGamepads();
    } catch {
      // An insecure page has none, and an embedding page may forbid them.
      return [];
    }
  }
}
