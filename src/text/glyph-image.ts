import type { Shader } from '../graphics/shader.ts';
import type { Texture2D } from '../graphics/texture.ts';
import type { RectLike } from '../math/rect.ts';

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
  }
}
