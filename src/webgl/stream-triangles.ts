import {
  type MeshData,
  PRIMITIVE_SIZE,
  type Primitives,
  QUAD,
  RUN_COLOR,
  TRIANGLE_COLORS,
  VERTEX_SIZE,
} from '../graphics/geometry-data.ts';
import { multiplyPacked, WHITE } from '../math/color.ts';
import type { Matrix, ReadonlyMatrix } from '../math/matrix.ts';
import { type Stream, STRIDE } from './stream.ts';

export function streamMesh(
  stream: Stream,
  mesh: MeshData,
  m: ReadonlyMatrix,
  color: number,
  surface: number,
): void {
  const { vertices, colors, indices, vertexCount, indexCount } = mesh;
  const start = stream.vertices.append(vertexCount * STRIDE);
  const base = start / STRIDE;
  const { floats, words } = stream.vertices;
  // In locals, or each store into the stream would have them read again.
  const { 0: xx, 1: xy, 4: yx, 5: yy, 10: zz, 12: tx, 13: ty, 14: tz } = m;
  const isTinted = color !== WHITE;
  for (let i = 0, from = 0, to = start; i < vertexCount; i++, from += VERTEX_SIZE, to += STRIDE) {
    const x = vertices[from];
    const y = vertices[from + 1];
    floats[to] = xx * x + yx * y + tx;
    floats[to + 1] = xy * x + yy * y + ty;
    floats[to + 2] = zz * vertices[from + 2] + tz;
    floats[to + 3] = vertices[from + 3];
    floats[to + 4] = vertices[from + 4];
    words[to + 5] = isTinted ? multiplyPacked(colors[i], color) : colors[i];
    words[to + 6] = surface;
  }
  // Few meshes are turned in depth, so what that adds has a pass of its own.
  if (m[2] !== 0 || m[6] !== 0 || m[8] !== 0 || m[9] !== 0) {
    for (let i = 0, from = 0, to = start; i < vertexCount; i++, from += VERTEX_SIZE, to += STRIDE) {
      floats[to] += m[8] * vertices[from + 2];
      floats[to + 1] += m[9] * vertices[from + 2];
      floats[to + 2] += m[2] * vertices[from] + m[6] * vertices[from + 1];
    }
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
