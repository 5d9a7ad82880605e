/** Growing a box around quads and triangles that a flat matrix places. */
import {
  type MeshData,
  RUN_QUAD_SIZE,
  type RunData,
  VERTEX_SIZE,
} from '../graphics/geometry-data.ts';
import type { Bounds } from '../math/bounds.ts';
import type { ReadonlyMatrix } from '../math/matrix.ts';

/** @param quad Holds a run's quad, from `at` on. */
export function includeQuad(box: Bounds, quad: Float32Array, at: number, m: ReadonlyMatrix): void {
  for (let corner = 0; corner < 4; corner++) {
    const across = corner & 1;
    const up = corner >> 1;
    const x = quad[at + 4] + across * quad[at] + up * quad[at + 2];
    const y = quad[at + 5] + across * quad[at + 1] + up * quad[at + 3];
    box.addPoint(m, x, y);
  }
}

/** @returns False if only the GPU knows where its quads are. */
export function includeRun(box: Bounds, run: RunData, m: ReadonlyMatrix): boolean {
  if (run.recipe) return false;
  for (let i = 0; i < run.count; i++) includeQuad(box, run.floats, i * RUN_QUAD_SIZE, m);
  return true;
}

/** @returns False if it leaves the plane. */
export function includeMesh(box: Bounds, mesh: MeshData, m: ReadonlyMatrix): boolean {
  const { vertices, vertexCount } = mesh;
  for (let at = 0; at < vertexCount * VERTEX_SIZE; at += VERTEX_SIZE) {
    if (vertices[at + 2] !== 0) return false;
    box.addPoint(m, vertices[at], vertices[at + 1]);
  }
  return true;
}
