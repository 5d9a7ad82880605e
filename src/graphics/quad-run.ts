import { multiplyPacked, WHITE } from '../math/color.ts';
import type { Matrix } from '../math/matrix.ts';
import type { RectLike } from '../math/rect.ts';
import { atLeast } from '../support/buffers.ts';
import { Ref } from '../support/ref.ts';
import type { Stream } from '../webgl/stream.ts';
import type { DrawnRun, RunFormat } from './quad-recipe.ts';
import type { SpriteFrame } from './sprite-frame.ts';
import { type Texture2D, WHITE_TEXTURE } from './texture.ts';
import { STRIDE } from './vertex-stream.ts';

/**
 * 32-bit words per quad:
 *
 * | 0-3 | 4-5 | 6 | 7 | 8-11 |
 * | a, b, c, d | x, y | packed colour | unused | u, v, width, height |
 *
 * The matrix places a unit square, y up. The texture rectangle is in fractions, from the top left.
 */
export const RUN_QUAD_SIZE = 12;
export const RUN_COLOR = 6;
export const RUN_UV = 8;

/** GLSL that reads such quads. Both arguments are expressions, in which `rest` is words 4-7. */
export function placeQuads(color: string, surface: string): string {
  return `
uniform uvec2 uPaint;
vec4 place() {
  int record = (gl_VertexID >> 2) * 3;
  uvec4 rest = fetch(uRecords, record + 1);
  vec4 uv = floats(uRecords, record + 2);
  vec2 c = corner();
  vUv = uv.xy + uv.zw * vec2(c.x, 1. - c.y);
  vColor = ${color};
  vSurface = ${surface};
  return vec4(mat2(floats(uRecords, record)) * c + uintBitsToFloat(rest.xy), 0, 1);
}`;
}

const PLAIN: RunFormat = {
  texelsPerQuad: RUN_QUAD_SIZE / 4,
  place: /* @__PURE__ */ placeQuads('unpack(rest.z) * unpack(uPaint.x)', 'uPaint.y'),
};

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
    this.texture = texture;
  }

  /** @internal */
  get format(): RunFormat {
    return (this as DrawnRun).recipe ?? PLAIN;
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
    const { box, uv } = frame;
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

  /** @internal */
  writeTo(stream: Stream, m: Matrix, color: number, surface: number): void {
    const { count, floats, words, version } = this;
    if (stream.memory.keeps(this, version, m, color, surface, count * 4 * STRIDE, count * 6))
      return;
    for (let at = 0; at < count * RUN_QUAD_SIZE; at += RUN_QUAD_SIZE) {
      stream.addQuad(floats, at, m, multiplyPacked(words[at + RUN_COLOR], color), surface);
    }
  }
}
