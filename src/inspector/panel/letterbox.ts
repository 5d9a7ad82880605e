import type { SizeLike } from '../../math/size.ts';

/** Pads a canvas with black, so that a recording from a window of another shape is not stretched. */
export class Letterbox {
  readonly #canvas: HTMLCanvasElement;
  /** Null while there are no bars. */
  #formerStyle: Partial<CSSStyleDeclaration> | null = null;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  /** @param shape Of the picture. Null takes the bars away. */
  fit(shape: SizeLike | null): void {
    const canvas = this.#canvas;
    const { style } = canvas;
    if (!shape) {
      Object.assign(style, this.#formerStyle);
      this.#formerStyle = null;
      return;
    }
    const { boxSizing, padding, backgroundColor } = style;
    this.#formerStyle ??= { boxSizing, padding, backgroundColor };
    // Without the last bars, which would hold open a canvas that is shrinking.
    Object.assign(style, { boxSizing: 'border-box', padding: '0', backgroundColor: '#000' });
    const { clientWidth: width, clientHeight: height } = canvas;
    const scale = Math.min(width / shape.width, height / shape.height);
    style.padding = `${(height - shape.height * scale) / 2}px ${(width - shape.width * scale) / 2}px`;
  }
}
