import type { CanvasClient, CanvasSize } from '../canvas-adapter.ts';
import { zoomOf } from './locate.ts';

/**
 * `:where` has no specificity, so any rule of the page's own wins. Containment keeps the canvas's
 * pixel size, which follows its layout, from feeding back into that layout.
 */
const RULE =
  ':where(canvas[data-copra]){display:block;width:100%;height:100%;touch-action:none;outline:none;' +
  'contain:size;aspect-ratio:var(--copra-ratio);contain-intrinsic-size:var(--copra-size);' +
  '-webkit-tap-highlight-color:transparent;-webkit-touch-callout:none;-webkit-user-select:none;' +
  'user-select:none}:where(canvas[data-copra=pixels]){image-rendering:pixelated}';

/** Lets a canvas fill its container, and measures it in whole device pixels. */
export class CanvasLayout {
  readonly #canvas: HTMLCanvasElement;
  readonly #sheet = new CSSStyleSheet();
  #root: DocumentOrShadowRoot | null = null;
  #size: CanvasSize | null = null;
  /** The window's pixel ratio when the size was taken. */
  #windowRatio = 0;

  constructor(canvas: HTMLCanvasElement, signal: AbortSignal) {
    this.#canvas = canvas;
    this.#sheet.replaceSync(RULE);
    const observer = new ResizeObserver((entries) => this.#measure(entries.at(-1)));
    // This box also changes when the canvas is zoomed, or moved by part of a pixel. WebKit lacks it.
    const hasPixelBox = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    observer.observe(canvas, { box: hasPixelBox ? 'device-pixel-content-box' : 'content-box' });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.#leaveRoot();
      delete canvas.dataset.copra;
      for (const name of ['--copra-ratio', '--copra-size']) canvas.style.removeProperty(name);
    });
  }

  /** The canvas takes the design's shape where its container has no size of its own. */
  setStyle({ designSize, pixelArt }: Pick<CanvasClient, 'designSize' | 'pixelArt'>): void {
    const { dataset, style } = this.#canvas;
    dataset.copra = pixelArt ? 'pixels' : '';
    style.setProperty('--copra-ratio', `${designSize.width} / ${designSize.height}`);
    style.setProperty('--copra-size', `${designSize.width}px ${designSize.height}px`);
  }

  /** Null outside a document. */
  getSize(): CanvasSize | null {
    const canvas = this.#canvas;
    if (!canvas.isConnected) return null;
    const root = canvas.getRootNode() as Document | ShadowRoot;
    if (root !== this.#root) {
      this.#leaveRoot();
      (this.#root = root).adoptedStyleSheets = [this.#sheet, ...root.adoptedStyleSheets];
      this.#windowRatio = 0;
    }
    // The observer reports only after the next layout, and the first scene needs a size now.
    if (devicePixelRatio !== this.#windowRatio) this.#measure();
    return this.#size;
  }

  #measure(entry?: ResizeObserverEntry): void {
    const canvas = this.#canvas;
    const style = getComputedStyle(canvas);
    const length = (name: string): number => parseFloat(style.getPropertyValue(name)) || 0;
    const inset = (side: string): number =>
      length(`padding-${side}`) + length(`border-${side}-width`);
    const pixelRatio = (this.#windowRatio = devicePixelRatio) * zoomOf(canvas);
    const box = canvas.getBoundingClientRect();

    const measure = (side: string, near: 'left' | 'top', far: string, reported = 0): number => {
      const insets = style.boxSizing === 'border-box' ? inset(near) + inset(far) : 0;
      const exact = canvas.offsetWidth ? Math.max(0, length(side) - insets) * pixelRatio : 0;
      // Browsers round each edge. An emulated device reports pixels of the real one.
      const start = box[near] * devicePixelRatio + inset(near) * pixelRatio;
      const rounded = Math.round(start + exact) - Math.round(start);
      return (Math.abs(reported - exact) < 1 ? reported : rounded) / pixelRatio;
    };
    const pixels = entry?.devicePixelContentBoxSize?.[0];
    this.#size = {
      width: measure('width', 'left', 'right', pixels?.inlineSize),
      height: measure('height', 'top', 'bottom', pixels?.blockSize),
      pixelRatio,
    };
  }

  #leaveRoot(): void {
    const root = this.#root;
    if (root)
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet);
  }
}
