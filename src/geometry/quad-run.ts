import { RUN_COLOR, RUN_QUAD_SIZE, RUN_UV } from '../graphics/geometry-data.ts';
import * as internal from '../graphics/internal.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import { type Texture2D, WHITE_TEXTURE } from '../graphics/texture.ts';
import { WHITE } from '../math/color.ts';
import type { RectLike } from '../math/rect.ts';
import { atLeast } from '../support/buffers.ts';
import { Ref } from '../support/ref.ts';
import { enableGeometry } from '../webgl/geometry-feed.ts';

/**
 * Quads of one texture in a node's own space: the letters of a label, particles, a chunk of tiles.
 * A view keeps a long run on the GPU while it is held or drawn, and uploads it again only when
 * `version` has changed. Code that writes the arrays itself must count `version` up.
 */
export class QuadRun extends Ref {
  texture: Texture2D;
  count = 0;
  version = 0;
  floats = new Float32Array(0);
  /** The same memory as `floats`, for the colours. */
  words = new Int32Array(0);

  constructor(texture = WHITE_TEXTURE) {
    super();
    enableGeometry();
    this.texture = texture;
  }

  clear(): void {
    this.count = 0;
    this.version++;
  }

  /** Makes room for `count` quads in all. */
  reserve(count: number): void {
    if (count * RUN_QUAD_SIZE <= this.floats.length) return;
    this.words = atLeast(this.words, count * RUN_QUAD_SIZE);
    this.floats = new Float32Array(this.words.buffer);
  }

  /**
   * Appends an upright quad.
   * @param uv The part of the texture to show, in fractions from its top left.
   * @param color From `packPremultiplied`.
   * @returns Where the quad starts in `floats`.
   */
  add(x: number, y: number, width: number, height: number, uv: RectLike, color = WHITE): number {
    this.reserve(this.count + 1);
    const { floats } = this;
    const at = this.count++ * RUN_QUAD_SIZE;
    floats[at] = width;
    floats[at + 1] = floats[at + 2] = 0;
    floats[at + 3] = height;
    floats[at + 4] = x;
    floats[at + 5] = y;
    this.words[at + RUN_COLOR] = color;
    floats[at + RUN_UV] = uv.x;
    floats[at + RUN_UV + 1] = uv.y;
    floats[at + RUN_UV + 2] = uv.width;
    floats[at + RUN_UV + 3] = uv.height;
    this.version++;
    return at;
  }

  /** Appends a frame of this run's texture, its untrimmed picture stretched over a rectangle. */
  addFrame(
    frame: SpriteFrame,
    x: number,
    y: number,
    width = frame.originalSize.width,
    height = frame.originalSize.height,
    color = WHITE,
  ): void {
    const { [internal.box]: box, [internal.uv]: uv } = frame;
    const across = box.width * width;
    const up = box.height * height;
    const at = this.add(x + box.x * width, y + box.y * height, across, up, uv, color);
    if (!frame.rotated) return;
    // Stored a quarter turn clockwise, so turn the square back.
    const { floats } = this;
    floats[at] = floats[at + 3] = 0;
    floats[at + 1] = up;
    floats[at + 2] = -across;
    floats[at + 4] += across;
  }
}
