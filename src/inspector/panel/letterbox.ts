import type { SizeLike } from '../../math/size.ts';
import { contentBoxOf } from '../canvas.ts';

/** Pads a canvas with black, so that a picture which cannot follow its shape is not stretched. */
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
    Object.assign(style, this.#formerStyle);
    this.#formerStyle = null;
    if (!shape) return;
    const own = contentBoxOf(canvas);
    if (Math.abs(own.width - (own.height * shape.width) / shape.height) < 2) return;

    const { boxSizing, padding, backgroundColor } = style;
    this.#formerStyle = { boxSizing, padding, backgroundColor };
    Object.assign(style, { boxSizing: 'border-box', padding: '0', backgroundColor: '#000' });
    const { clientWidth: width, clientHeight: height } = canvas;
    const scale = Math.min(width / shape.width, height / shape.height);
    style.padding = `${(height - shape.height * scale) / 2}px ${(width - shape.width * scale) / 2}px`;
  }
}
