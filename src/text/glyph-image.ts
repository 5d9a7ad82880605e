import type { Shader } from '../graphics/shader.ts';
import type { Texture2D } from '../graphics/texture.ts';
import type { RectLike } from '../math/rect.ts';

/** Bits for each of the two numbers in a `corner`, and in an `extent`. */
export const CORNER_BITS = 14;
export const EXTENT_BITS = 10;

/** A glyph's picture. Lengths are texels from the pen on the baseline, y up. */
export class GlyphImage {
  declare readonly texture: Texture2D;
  /** What the texture must be read with, if it holds more than a picture. */
  declare readonly shader: Shader | null;
  declare readonly uv: RectLike;
  declare readonly left: number;
  declare readonly bottom: number;
  declare readonly width: number;
  declare readonly height: number;
  /** Its top left in the texture and its size, each as two packed numbers. 0 if they do not fit. */
  readonly corner: number = 0;
  readonly extent: number = 0;

  /**
   * @param source Texels from the top left of the texture.
   * @param box Where it is shown.
   */
  constructor(texture: Texture2D, shader: Shader | null, source: RectLike, box: RectLike) {
    const { x, y, width, height } = source;
    this.texture = texture;
    this.shader = shader;
    this.uv = {
      x: x / texture.width,
      y: y / texture.height,
      width: width / texture.width,
      height: height / texture.height,
    };
    this.left = box.x;
    this.bottom = box.y;
    this.width = box.width;
    this.height = box.height;
    if (width !== box.width || height !== box.height) return;
    if (!fit(x, y, CORNER_BITS) || !fit(width, height, EXTENT_BITS)) return;
    this.corner = x | (y << CORNER_BITS);
    this.extent = width | (height << EXTENT_BITS);
  }
}

function fit(first: number, second: number, bits: number): boolean {
  const mask = (1 << bits) - 1;
  return (first & mask) === first && (second & mask) === second;
}
