/** Joining vertices into triangles, in a mesh that has room for them. */
import type { Mesh } from '../geometry/mesh.ts';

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

/** Joins a ring to the vertex that follows it. */
export function wheel(mesh: Mesh, first: number, count: number): void {
  const { indices } = mesh;
  const hub = first + count;
  let at = mesh.indexCount;
  for (let i = first, last = hub - 1; i < hub; last = i++) {
    indices[at++] = hub;
    indices[at++] = last;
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
