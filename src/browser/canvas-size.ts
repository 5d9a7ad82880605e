import { Size, type SizeLike } from '../math/size.ts';

/**
 * `:where` has no specificity, so any rule of the page's own wins. Containment keeps the canvas's
 * pixel size, which follows its layout, from feeding back into that layout.
 */
const RULE =
  ':where(canvas[data-copra]){display:block;width:100%;height:100%;touch-action:none;outline:none;' +
  'contain:size;aspect-ratio:var(--copra-ratio);contain-intrinsic-size:var(--copra-size);' +
  '-webkit-tap-highlight-color:transparent}';

/** Lets a canvas fill its container, and measures it. One outside a document keeps its pixel size. */
export class CanvasSize {
  /** In CSS pixels. */
  size = Size.ZERO;
  pixelRatio = 1;
  readonly #canvas: HTMLCanvasElement;
  readonly #maxPixelRatio: number;
  readonly #observer: ResizeObserver;
  readonly #sheet = new CSSStyleSheet();
  #root: DocumentOrShadowRoot | null = null;
  #laidOut: Size | null = null;

  /** @param shape What the canvas is shaped like where its container has no size of its own. */
  constructor(canvas: HTMLCanvasElement, shape: SizeLike, maxPixelRatio: number) {
    this.#canvas = canvas;
    this.#maxPixelRatio = maxPixelRatio;
    this.#sheet.replaceSync(RULE);
    canvas.dataset.copra = '';
    canvas.style.setProperty('--copra-ratio', `${shape.width} / ${shape.height}`);
    canvas.style.setProperty('--copra-size', `${shape.width}px ${shape.height}px`);
    this.#observer = new ResizeObserver((entries) => {
      if (this.#root) this.#laidOut = Size.from(entries.at(-1)!.contentRect);
    });
    this.#observer.observe(canvas);
  }

  /** Sizes the drawing buffer. @returns Whether `size` or `pixelRatio` changed. */
  update(): boolean {
    const canvas = this.#canvas;
    const inPage = canvas.isConnected;
    if (inPage && this.#root !== (canvas.getRootNode() as unknown)) this.#adopt();
    const { width, height } = inPage ? this.#laidOut! : canvas;
    const ratio = inPage ? Math.min(devicePixelRatio, this.#maxPixelRatio) : 1;
    // A collapsed canvas shows nothing, and the game keeps the size it had.
    if (width === 0 || height === 0) return false;
    if (width === this.size.width && height === this.size.height && ratio === this.pixelRatio)
      return false;
    this.size = new Size(width, height);
    this.pixelRatio = ratio;
    if (inPage) {
      canvas.width = Math.max(1, Math.round(width * ratio));
      canvas.height = Math.max(1, Math.round(height * ratio));
    }
    return true;
  }

  destroy(): void {
    this.#observer.disconnect();
    this.#leaveRoot();
    delete this.#canvas.dataset.copra;
    for (const name of ['--copra-ratio', '--copra-size']) this.#canvas.style.removeProperty(name);
  }

  #adopt(): void {
    this.#leaveRoot();
    const canvas = this.#canvas;
    this.#root = canvas.getRootNode() as Document | ShadowRoot;
    this.#root.adoptedStyleSheets = [this.#sheet, ...this.#root.adoptedStyleSheets];
    // The observer reports only after the next layout, and the first scene needs a size now.
    const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(canvas);
    this.#laidOut = new Size(
      Math.max(0, canvas.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)),
      Math.max(0, canvas.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom)),
    );
  }

  #leaveRoot(): void {
    const root = this.#root;
    if (root)
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet);
  }
}
