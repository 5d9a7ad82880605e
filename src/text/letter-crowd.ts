import { materialOf } from '../graphics/material.ts';
import type { QuadRecipe } from '../graphics/quad-recipe.ts';
import { QuadRun, RUN_QUAD_SIZE } from '../graphics/quad-run.ts';
import { multiplyPacked, WHITE } from '../math/color.ts';
import { IDENTITY, isFlat, type ReadonlyMatrix } from '../math/matrix.ts';
import { globalZOf } from '../scene/draw-order.ts';
import type { Node } from '../scene/node.ts';
import type { Renderer } from '../scene/renderer.ts';
import type { Row } from '../scene/row.ts';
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
const COLOR = 6;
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

/** Many labels of one texture as one run in world space, at 16 bytes a glyph. */
class LetterCrowd extends QuadRun implements QuadRecipe {
  readonly recipe: QuadRecipe = this;
  readonly place = PLACE;
  readonly uniforms = new Float32Array(4);
  stretches = 0;
  /** Words that are set aside for stretches. */
  #tableSize = 64 * STRETCH_SIZE;
  /** By stretch. */
  readonly #owners: (Node | null)[] = [];

  /** With its share of the table, and of a spare texel so that rounding loses none. */
  get texelsPerQuad(): number {
    return 1 + (this.#tableSize / 4 + 1) / this.count;
  }

  override clear(): void {
    super.clear();
    this.#owners.fill(null, 0, this.stretches);
    this.stretches = 0;
    this.uniforms[0] = this.texture.width;
    this.uniforms[1] = this.texture.height;
    this.uniforms[2] = this.#tableSize / 4;
  }

  addLabel(row: Row, { numbers, length, count, stretches }: Stamps, m: ReadonlyMatrix): void {
    while ((this.stretches + stretches) * STRETCH_SIZE > this.#tableSize) this.#growTable();
    let to = this.#tableSize + this.count * STAMP_SIZE;
    this.count += count;
    this.#reserveWords(to + (count + 1) * STAMP_SIZE);
    const { floats, words } = this;
    const tint = packedTint(row);
    for (let from = 0; from < length;) {
      const stretch = this.stretches++;
      const at = stretch * STRETCH_SIZE;
      const end = numbers[from] | 0;
      this.#owners[stretch] = row.node;
      floats[at] = m[0];
      floats[at + 1] = m[1];
      floats[at + 2] = m[4];
      floats[at + 3] = m[5];
      floats[at + 4] = m[12];
      floats[at + 5] = m[13];
      words[at + COLOR] = multiplyPacked(numbers[from + 1] | 0, tint);
      floats[at + TEXEL] = numbers[from + 2];
      for (from += HEADER_SIZE; from < end; from += STAMP_SIZE, to += STAMP_SIZE) {
        floats[to] = numbers[from];
        floats[to + 1] = numbers[from + 1];
        words[to + 2] = numbers[from + 2];
        words[to + 3] = numbers[from + 3] | (stretch << STRETCH_SHIFT);
      }
    }
  }

  ownerOf(quad: number): Node | null {
    return this.#owners[this.words[this.#tableSize + quad * STAMP_SIZE + 3] >>> STRETCH_SHIFT];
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
      const at = run.add(0, 0, 0, 0, uv, words[stretch + COLOR]);
      run.floats.set([a * across, b * across, c * up, d * up, ...origin], at);
    }
    return run;
  }

  #growTable(): void {
    const from = this.#tableSize;
    const glyphWords = this.count * STAMP_SIZE;
    this.#tableSize *= 2;
    this.uniforms[2] = this.#tableSize / 4;
    this.#reserveWords(this.#tableSize + glyphWords);
    this.words.copyWithin(this.#tableSize, from, from + glyphWords);
  }

  #reserveWords(words: number): void {
    if (words > this.words.length) this.reserve(Math.ceil(words / RUN_QUAD_SIZE));
  }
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

/** For a label that `isInCrowd`. */
export function drawStamps(renderer: Renderer, stamps: Stamps, m: ReadonlyMatrix): void {
  if (stamps.count === 0) return;
  const last = renderer.lastItem!.run;
  const hasRoom = last instanceof LetterCrowd && last.stretches + stamps.stretches <= MAX_STRETCHES;
  (hasRoom ? last : openCrowd(renderer, stamps)).addLabel(renderer.row!, stamps, m);
  renderer.list.quadCount += stamps.count;
}

function openCrowd(renderer: Renderer, { texture, shader }: Stamps): LetterCrowd {
  const item = renderer.submit('run', IDENTITY, undefined, shader ?? undefined);
  const crowd = item.run instanceof LetterCrowd ? item.run : new LetterCrowd();
  crowd.texture = texture!;
  crowd.clear();
  item.color = WHITE;
  return (item.run = crowd);
}
