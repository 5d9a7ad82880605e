import type * as spine from '@esotericsoftware/spine-core';

/** Numbers for each bone: a, b, c, d, x, y. */
const MATRIX = 6;

const knownLinks = new WeakMap<ArrayLike<number>, Int32Array>();

/** For each weight: its vertex << 16 | the place of its bone's matrix << 1 | whether the vertex has more. */
function linksOf(bones: ArrayLike<number>): Int32Array {
  let links = knownLinks.get(bones);
  if (links) return links;
  const list: number[] = [];
  for (let i = 0, vertex = 0; i < bones.length; vertex++) {
    for (let left = bones[i++]; left > 0; left--) {
      list.push((vertex << 16) | ((bones[i++] * MATRIX) << 1) | +(left > 1));
    }
  }
  knownLinks.set(bones, (links = Int32Array.from(list)));
  return links;
}

/**
 * Places the vertices of attachments, and keeps the box around them. The runtime does the same
 * several times slower, since it reads six boxed numbers from a bone for each weight of each vertex.
 */
export class Skinner {
  /** Left, bottom, right and top. */
  readonly box = new Float64Array(4);
  #matrices = new Float64Array(0);

  /** Takes the bones' places, and empties the box. */
  begin({ bones }: spine.Skeleton): void {
    if (this.#matrices.length < bones.length * MATRIX) {
      this.#matrices = new Float64Array(bones.length * MATRIX);
    }
    const m = this.#matrices;
    for (let i = 0, at = 0; i < bones.length; i++, at += MATRIX) {
      const bone = bones[i];
      m[at] = bone.a;
      m[at + 1] = bone.b;
      m[at + 2] = bone.c;
      m[at + 3] = bone.d;
      m[at + 4] = bone.worldX;
      m[at + 5] = bone.worldY;
    }
    const { box } = this;
    box[0] = box[1] = Infinity;
    box[2] = box[3] = -Infinity;
  }

  /** @param points x and y of each vertex, in the space of one bone. */
  rigid(
    points: ArrayLike<number>,
    bone: number,
    out: Float32Array,
    at: number,
    stride: number,
  ): void {
    const m = this.#matrices;
    const from = bone * MATRIX;
    const a = m[from];
    const b = m[from + 1];
    const c = m[from + 2];
    const d = m[from + 3];
    const x = m[from + 4];
    const y = m[from + 5];
    for (let i = 0; i < points.length; i += 2, at += stride) {
      out[at] = points[i] * a + points[i + 1] * b + x;
      out[at + 1] = points[i] * c + points[i + 1] * d + y;
    }
  }

  /**
   * @param bones For each vertex, a count and then that many bones. One with none is not written.
   * @param weights For each of those bones: x and y in its space, and its weight.
   * @param deform What is added to each x and y, or nothing.
   */
  weighted(
    bones: ArrayLike<number>,
    weights: ArrayLike<number>,
    deform: readonly number[],
    out: Float32Array,
    at: number,
    stride: number,
  ): void {
    const m = this.#matrices;
    const links = linksOf(bones);
    const isDeformed = deform.length > 0;
    let sumX = 0;
    let sumY = 0;
    // One flat loop, since a loop over each vertex's bones ends where the processor cannot foresee.
    for (let n = 0, w = 0; n < links.length; n++, w += 3) {
      const link = links[n];
      const to = at + (link >>> 16) * stride;
      const from = (link & 0xffff) >> 1;
      const goesOn = link & 1;
      const weight = weights[w + 2];
      let x = weights[w];
      let y = weights[w + 1];
      if (isDeformed) {
        x += deform[2 * n];
        y += deform[2 * n + 1];
      }
      sumX += (x * m[from] + y * m[from + 1] + m[from + 4]) * weight;
      sumY += (x * m[from + 2] + y * m[from + 3] + m[from + 5]) * weight;
      out[to] = sumX;
      out[to + 1] = sumY;
      sumX *= goesOn;
      sumY *= goesOn;
    }
  }

  /** Grows the box around the vertices from `at` up to `end`. */
  include(vertices: Float32Array, at: number, end: number, stride: number): void {
    const { box } = this;
    let left = box[0];
    let bottom = box[1];
    let right = box[2];
    let top = box[3];
    for (; at < end; at += stride) {
      const x = vertices[at];
      const y = vertices[at + 1];
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < bottom) bottom = y;
      if (y > top) top = y;
    }
    box[0] = left;
    box[1] = bottom;
    box[2] = right;
    box[3] = top;
  }
}
