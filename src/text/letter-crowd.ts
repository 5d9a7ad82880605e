import { materialOf } from '../graphics/material.ts';
import { QuadRun, RUN_COLOR, RUN_QUAD_SIZE } from '../graphics/quad-run.ts';
import { multiplyPacked } from '../math/color.ts';
import { isFlat, type ReadonlyMatrix } from '../math/matrix.ts';
import { Crowd } from '../scene/crowd.ts';
import { globalZOf } from '../scene/draw-order.ts';
import type { Node } from '../scene/node.ts';
import type { Renderer } from '../scene/renderer.ts';
import { packedTint } from '../scene/tint.ts';
import { CORNER_BITS, EXTENT_BITS } from './glyph-image.ts';
import { ShadedRun } from './quads.ts';
import { HEADER_SIZE, MAX_STAMPS, STAMP_SIZE, type Stamps } from './stamps.ts';

/**
 * The 32-bit words are a table of stretches, and then the glyphs:
 *
 * | stretch | a, b, c, d | x, y | packed colour | points per texel |
 * | glyph | x, y in the label's space | corner | extent, and above it the index of its stretch |
 */
const STRETCH_SIZE = 8;
const TEXEL = 7;
const STRETCH_SHIFT = 2 * EXTENT_BITS;
const MAX_STRETCHES = 1 << (32 - STRETCH_SHIFT);
const CORNER_MASK = (1 << CORNER_BITS) - 1;
const EXTENT_MASK = (1 << EXTENT_BITS) - 1;

/** After this many labels in a row, the rest are worth a draw call of their own. */
const CROWDED = 32;

/** `uRecipe` is the size of the texture, and the texel where the glyphs start. */
const PLACE = `
uniform uvec2 uPaint;
uniform vec4 uRecipe[1];
vec4 place() {
  uvec4 glyph = fetch(uRecords, int(uRecipe[0].z) + (gl_VertexID >> 2));
  int stretch = int(glyph.w >> ${STRETCH_SHIFT}) * 2;
  uvec4 rest = fetch(uRecords, stretch + 1);
  vec2 source = vec2(uvec2(glyph.z, glyph.z >> ${CORNER_BITS}) & ${CORNER_MASK}u);
  vec2 size = vec2(uvec2(glyph.w, glyph.w >> ${EXTENT_BITS}) & ${EXTENT_MASK}u);
  vec2 c = corner(), p = uintBitsToFloat(glyph.xy) + size * c * uintBitsToFloat(rest.w);
  vUv = (source + size * vec2(c.x, 1. - c.y)) / uRecipe[0].xy;
  vColor = unpack(rest.z);
  vSurface = uPaint.y;
  return vec4(mat2(floats(uRecords, stretch)) * p + uintBitsToFloat(rest.xy), 0, 1);
}`;

/** Many labels of one texture, at 16 bytes a glyph. A record is a stretch. */
class LetterCrowd extends Crowd {
  readonly place = PLACE;
  /** Words that are set aside for stretches. */
  #tableSize = 64 * STRETCH_SIZE;
  /** By the first stretch of a label, the edition of the stamps whose glyphs are in place. */
  readonly #editions: number[] = [];

  /** With its share of the table, and of a spare texel so that rounding loses none. */
  get texelsPerQuad(): number {
    return 1 + (this.#tableSize / 4 + 1) / this.count;
  }

  get restlessTexels(): number {
    return (this.records * STRETCH_SIZE) / 4;
  }

  addLabel(renderer: Renderer, stamps: Stamps, m: ReadonlyMatrix, rests: boolean): void {
    const { numbers, length, edition } = stamps;
    const first = this.records;
    const firstGlyph = this.count;
    const isInPlace = this.admit(renderer, stamps.stretches, stamps.count, rests);
    if (first === 0 || this.records * STRETCH_SIZE > this.#tableSize) this.#fitTable();
    this.#reserveWords(this.#tableSize + (this.count + 1) * STAMP_SIZE);
    const tint = packedTint(renderer.row!);
    for (let from = 0, at = first * STRETCH_SIZE; from < length; at += STRETCH_SIZE) {
      this.writePlacement(at, m, multiplyPacked(numbers[from + 1] | 0, tint));
      this.floats[at + TEXEL] = numbers[from + 2];
      from = numbers[from] | 0;
    }
    if (!isInPlace || this.#editions[first] !== edition)
      this.#copyGlyphs(stamps, first, firstGlyph);
  }

  ownerOf(quad: number): Node {
    return this.owners[this.words[this.#tableSize + quad * STAMP_SIZE + 3] >>> STRETCH_SHIFT];
  }

  toQuads(): QuadRun {
    const { floats, words, texture } = this;
    const run = new QuadRun(texture);
    for (let quad = 0; quad < this.count; quad++) {
      const glyph = this.#tableSize + quad * STAMP_SIZE;
      const [left, bottom] = floats.subarray(glyph);
      const [corner, extent] = words.subarray(glyph + 2);
      const stretch = (extent >>> STRETCH_SHIFT) * STRETCH_SIZE;
      const [a, b, c, d, x, y, , texel] = floats.subarray(stretch);
      const [width, height] = [extent & EXTENT_MASK, (extent >> EXTENT_BITS) & EXTENT_MASK];
      const uv = {
        x: (corner & CORNER_MASK) / texture.width,
        y: (corner >> CORNER_BITS) / texture.height,
        width: width / texture.width,
        height: height / texture.height,
      };
      const [across, up] = [width * texel, height * texel];
      const origin = [a * left + c * bottom + x, b * left + d * bottom + y];
      const at = run.add(0, 0, 0, 0, uv, words[stretch + RUN_COLOR]);
      run.floats.set([a * across, b * across, c * up, d * up, ...origin], at);
    }
    return run;
  }

  #copyGlyphs({ numbers, length, edition }: Stamps, stretch: number, firstGlyph: number): void {
    const { floats, words } = this;
    this.version++;
    this.#editions[stretch] = edition;
    for (let from = 0, to = this.#tableSize + firstGlyph * STAMP_SIZE; from < length; stretch++) {
      const end = numbers[from] | 0;
      for (from += HEADER_SIZE; from < end; from += STAMP_SIZE, to += STAMP_SIZE) {
        floats[to] = numbers[from];
        floats[to + 1] = numbers[from + 1];
        words[to + 2] = numbers[from + 2];
        words[to + 3] = numbers[from + 3] | (stretch << STRETCH_SHIFT);
      }
    }
  }

  #fitTable(): void {
    const from = this.#tableSize;
    while (this.records * STRETCH_SIZE > this.#tableSize) this.#tableSize *= 2;
    this.uniforms[0] = this.texture.width;
    this.uniforms[1] = this.texture.height;
    this.uniforms[2] = this.#tableSize / 4;
    if (from === this.#tableSize) return;
    this.#reserveWords(this.#tableSize + this.count * STAMP_SIZE);
    this.words.copyWithin(this.#tableSize, from, from + this.count * STAMP_SIZE);
  }

  #reserveWords(words: number): void {
    if (words > this.words.length) this.reserve(Math.ceil(words / RUN_QUAD_SIZE));
  }
}

export function followsCrowd({ lastItem }: Renderer): boolean {
  return lastItem?.run instanceof LetterCrowd;
}

let inARow = 0;

/**
 * A few labels are best sent as quads, which share a draw call with the sprites between them. Many
 * in a row are not. Ask once for each label, just before it is drawn.
 * @param glyphs All of the label's, or null if it cannot be stamped.
 */
export function isInCrowd(
  { lastItem: last, row }: Renderer,
  glyphs: Stamps | ShadedRun | null,
  m: ReadonlyMatrix,
): boolean {
  const run = last?.run;
  const alike =
    glyphs !== null &&
    row !== null &&
    (run instanceof LetterCrowd || run instanceof ShadedRun) &&
    run.texture === glyphs.texture &&
    glyphs.count <= MAX_STAMPS &&
    last!.material ===
      (glyphs.shader ? materialOf(row.material.blend, glyphs.shader) : row.material) &&
    last!.globalZ === globalZOf(row) &&
    isFlat(m);
  inARow = alike ? inARow + 1 : 0;
  return inARow >= CROWDED;
}

/**
 * For a label that `isInCrowd`.
 * @param rests Whether it would draw the same again, until its row is touched.
 */
export function drawStamps(
  renderer: Renderer,
  stamps: Stamps,
  m: ReadonlyMatrix,
  rests: boolean,
): void {
  if (stamps.count === 0) return;
  const last = renderer.lastItem!.run;
  const hasRoom = last instanceof LetterCrowd && last.records + stamps.stretches <= MAX_STRETCHES;
  const crowd = hasRoom
    ? last
    : Crowd.open(LetterCrowd, renderer, stamps.texture!, stamps.shader ?? undefined);
  crowd.addLabel(renderer, stamps, m, rests);
}
