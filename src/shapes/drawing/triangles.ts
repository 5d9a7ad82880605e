/** Writing flat, untextured triangles into a mesh that has room for them. */
import { type Mesh, VERTEX_SIZE } from '../../graphics/mesh.ts';
import { multiplyPacked, packColor } from '../../math/color.ts';

export const CLEAR = 0;

export function put(mesh: Mesh, x: number, y: number, color: number): void {
  const index = mesh.vertexCount++;
  mesh.vertices[index * VERTEX_SIZE] = x;
  mesh.vertices[index * VERTEX_SIZE + 1] = y;
  mesh.colors[index] = color;
}

/** Fills the convex ring of `count` vertices that starts at `first`. */
export function fan(mesh: Mesh, first: number, count: number): void {
  const { indices } = mesh;
  let at = mesh.indexCount;
  for (let i = first + 2; i < first + count; i++) {
    indices[at++] = first;
    indices[at++] = i - 1;
    indices[at++] = i;
  }
  mesh.indexCount = at;
}

/** Fills the gap between two rows of `count` vertices each. Closed rows are rings. */
export function stitch(
  mesh: Mesh,
  first: number,
  second: number,
  count: number,
  closed: boolean,
): void {
  const { indices } = mesh;
  let at = mesh.indexCount;
  for (let i = closed ? 0 : 1, last = closed ? count - 1 : 0; i < count; last = i++, at += 6) {
    indices[at] = first + last;
    indices[at + 1] = indices[at + 4] = second + last;
    indices[at + 2] = indices[at + 3] = first + i;
    indices[at + 5] = second + i;
  }
  mesh.indexCount = at;
}

/** What is thinner than a pixel is drawn a pixel wide, and this much fainter. */
export function faded(color: number, coverage: number): number {
  if (!(coverage < 1)) return color;
  const level = coverage * 255;
  return multiplyPacked(color, packColor(level, level, level, level));
}
