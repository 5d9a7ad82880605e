/**
 * Places the vertices of attachments, and keeps the box around them. The runtime does the same
 * several times slower, since it reads six boxed numbers from a bone for each weight of each vertex.
 */
import type * as spine from '@esotericsoftware/spine-core';
import { MAX_PARTS } from '../files/limits.ts';

/** Numbers for each bone: a, b, c, d, x, y. */
const MATRIX = 6;
/** Of one size for good, which spares each read a look at its length. */
const matrices = /* @__PURE__ */ new Float64Array(MAX_PARTS * MATRIX);

/** Left, bottom, right and top. */
export const box = /* @__PURE__ */ new Float64Array(4);

interface Weights {
  /** For each: its vertex << 16 | the place of its bone's matrix << 1 | whether the vertex has more. */
  readonly links: Int32Array;
  /** For each: x and y in its bone's space, both times the weight, and the weight. */
  readonly values: Float64Array;
}

const known = new WeakMap<spine.NumberArrayLike, Weights>();

function weightsOf({ bones, vertices }: spine.VertexAttachment): Weights {
  let weights = known.get(vertices);
  if (weights) return weights;
  const links: number[] = [];
  // Each vertex is a count, and then that many bones.
  for (let i = 0, vertex = 0; i < bones!.length; vertex++) {
    for (let left = bones![i++]; left > 0; left--) {
      links.push((vertex << 16) | ((bones![i++] * MATRIX) << 1) | +(left > 1));
    }
  }
  const values = Float64Array.from(vertices as ArrayLike<number>, (value, at) =>
    at % 3 === 2 ? value : value * vertices[at - (at % 3) + 2],
  );
  known.set(vertices, (weights = { links: Int32Array.from(links), values }));
  return weights;
}

/** Takes the bones' places, and empties the box. */
export function begin({ bones }: spine.Skeleton): void {
  for (let i = 0, at = 0; i < bones.length; i++, at += MATRIX) {
    const bone = bones[i];
    matrices[at] = bone.a;
    matrices[at + 1] = bone.b;
    matrices[at + 2] = bone.c;
    matrices[at + 3] = bone.d;
    matrices[at + 4] = bone.worldX;
    matrices[at + 5] = bone.worldY;
  }
  box[0] = box[1] = Infinity;
  box[2] = box[3] = -Infinity;
}

/** @param points x and y of each vertex, in the space of one bone. */
export function rigid(
  points: ArrayLike<number>,
  bone: number,
  out: Float32Array,
  at: number,
  stride: number,
): void {
  const from = bone * MATRIX;
  const a = matrices[from];
  const b = matrices[from + 1];
  const c = matrices[from + 2];
  const d = matrices[from + 3];
  const x = matrices[from + 4];
  const y = matrices[from + 5];
  for (let i = 0; i < points.length; i += 2, at += stride) {
    out[at] = points[i] * a + points[i + 1] * b + x;
    out[at + 1] = points[i] * c + points[i + 1] * d + y;
  }
}

/**
 * A vertex with no bone is not written.
 * @param deform What is added to the x and y of each weight, or nothing.
 */
export function weighted(
  attachment: spine.VertexAttachment,
  deform: readonly number[],
  out: Float32Array,
  at: number,
  stride: number,
): void {
  const { links, values } = weightsOf(attachment);
  const m = matrices;
  const isDeformed = deform.length > 0;
  let sumX = 0;
  let sumY = 0;
  // One flat loop, since a loop over each vertex's bones ends where the processor cannot foresee.
  for (let n = 0, v = 0; n < links.length; n++, v += 3) {
    const link = links[n];
    const to = at + (link >>> 16) * stride;
    const from = (link & 0xffff) >> 1;
    const goesOn = link & 1;
    let x = values[v];
    let y = values[v + 1];
    const weight = values[v + 2];
    if (isDeformed) {
      x += deform[2 * n] * weight;
      y += deform[2 * n + 1] * weight;
    }
    sumX += x * m[from] + y * m[from + 1] + weight * m[from + 4];
    sumY += x * m[from + 2] + y * m[from + 3] + weight * m[from + 5];
    out[to] = sumX;
    out[to + 1] = sumY;
    sumX *= goesOn;
    sumY *= goesOn;
  }
}

/** Grows the box around the vertices from `at` up to `end`. */
export function include(vertices: Float32Array, at: number, end: number, stride: number): void {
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
