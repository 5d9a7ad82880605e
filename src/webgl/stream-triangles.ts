import {
  type MeshData,
  PRIMITIVE_SIZE,
  type Primitives,
  QUAD,
  RUN_COLOR,
  TRIANGLE_COLORS,
  VERTEX_SIZE,
} from '../graphics/geometry-data.ts';
import { multiplyPacked } from '../math/color.ts';
import type { Matrix, ReadonlyMatrix } from '../math/matrix.ts';
import { type Stream, STRIDE } from './stream.ts';

/** @param isThere The stream's last fill left all but the positions at this very place. */
export function streamMesh(
  stream: Stream,
  mesh: MeshData,
  m: ReadonlyMatrix,
  color: number,
  surface: number,
  isThere = false,
): void {
  const { vertices, colors, indices, vertexCount, indexCount } = mesh;
  let to = stream.vertices.append(vertexCount * STRIDE);
  const base = to / STRIDE;
  const { floats, words } = stream.vertices;
  // In locals, or each store into the stream would have them read again.
  const { 0: xx, 1: xy, 2: xz, 4: yx, 5: yy, 6: yz } = m;
  const { 8: zx, 9: zy, 10: zz, 12: tx, 13: ty, 14: tz } = m;
  for (let i = 0, from = 0; i < vertexCount; i++, from += VERTEX_SIZE, to += STRIDE) {
    const x = vertices[from];
    const y = vertices[from + 1];
    const z = vertices[from + 2];
    floats[to] = xx * x + yx * y + zx * z + tx;
    floats[to + 1] = xy * x + yy * y + zy * z + ty;
    floats[to + 2] = xz * x + yz * y + zz * z + tz;
    if (isThere) continue;
    floats[to + 3] = vertices[from + 3];
    floats[to + 4] = vertices[from + 4];
    words[to + 5] = multiplyPacked(colors[i], color);
    words[to + 6] = surface;
  }
  if (isThere) {
    stream.indices.length += indexCount;
    return;
  }
  const first = stream.indices.append(indexCount);
  const out = stream.indices.words;
  for (let i = 0; i < indexCount; i++) out[first + i] = base + indices[i];
}

/** One that is not empty, under a flat matrix. */
export function streamPrimitive(
  stream: Stream,
  pool: Primitives,
  index: number,
  m: Matrix,
  color: number,
  surface: number,
): void {
  const { floats: source, words: colors } = pool;
  const at = index * PRIMITIVE_SIZE;
  if (pool.kindAt(index) === QUAD)
    return stream.addQuad(source, at, m, multiplyPacked(colors[at + RUN_COLOR], color), surface);
  let to = stream.vertices.append(3 * STRIDE);
  const first = stream.indices.append(3);
  const { floats, words } = stream.vertices;
  for (let corner = 0, from = at; corner < 3; corner++, from += 4, to += STRIDE) {
    floats[to] = m[0] * source[from] + m[4] * source[from + 1] + m[12];
    floats[to + 1] = m[1] * source[from] + m[5] * source[from + 1] + m[13];
    floats[to + 2] = 0;
    floats[to + 3] = source[from + 2];
    floats[to + 4] = source[from + 3];
    words[to + 5] = multiplyPacked(colors[at + TRIANGLE_COLORS + corner], color);
    words[to + 6] = surface;
    stream.indices.words[first + corner] = to / STRIDE;
  }
}
