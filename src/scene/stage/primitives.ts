/** Copies a node's geometry into the quad table, where it is drawn as a sprite's frame is. */
import { MAX_BLOCK, PrimitivePool } from '../../geometry/primitive-pool.ts';
import { type RunData, VERTEX_SIZE } from '../../graphics/geometry-data.ts';
import { paintOf } from '../../graphics/paint.ts';
import { SNAPPED } from '../../graphics/quad-layout.ts';
import type { QuadTable } from '../../graphics/quad-table.ts';
import type { Geometry } from '../geometry.ts';

/**
 * Each primitive is an entry of the order, so many are cheaper in a draw call of their own. A triangle
 * counts as four quads, since a mesh of its own would share their vertices.
 */
const TRIANGLE_WEIGHT = 4;

/** @returns False if the geometry does not suit the table, which then only holds its textures. */
export function storePrimitives(quads: QuadTable, slot: number, geometry: Geometry): boolean {
  const { parts, count, snapsToPixels } = geometry;
  const primitives = PrimitivePool.of(quads);
  const total = countPrimitives(geometry);
  const fits = total >= 0 && primitives.reserve(slot, total, snapsToPixels ? SNAPPED : 0);
  if (!fits && !primitives.reserve(slot, count, 0)) return false;
  let at = quads.indexAt(slot);
  const end = at + quads.lengthAt(slot);
  const usedEnd = at + (fits ? total : count);
  for (let i = 0; i < count; i++) {
    const { run, mesh, material } = parts[i];
    const length = !fits ? 1 : run ? run.count : mesh!.indexCount / 3;
    if (length === 0) continue;
    if (!fits) primitives.writeEmpty(at, at + 1);
    else if (run) primitives.writeQuads(at, run);
    else primitives.writeTriangles(at, mesh!);
    const { texture } = run ?? mesh!;
    const old = primitives.paints[at] < 0 ? null : quads.paints.items[primitives.paints[at]]!;
    const isSame = old?.texture === texture && old.material === material;
    // The last part paints the spare room too.
    const to = at + length === usedEnd ? end : at + length;
    primitives.setPaint(slot, at, to, isSame ? old : paintOf(texture, material));
    at += length;
  }
  primitives.writeEmpty(at, end);
  return fits;
}

/** -1 if the geometry does not suit the table. */
function countPrimitives({ parts, count, fit }: Geometry): number {
  let quads = 0;
  let triangles = 0;
  for (let i = 0; i < count; i++) {
    const { run, mesh } = parts[i];
    if (run) quads += (run as RunData).recipe ? Infinity : run.count;
    else triangles += mesh!.indexCount / 3;
    if (quads + triangles * TRIANGLE_WEIGHT > MAX_BLOCK) return -1;
    for (let vertex = 0; mesh && vertex < mesh.vertexCount; vertex++)
      if (mesh.vertices[vertex * VERTEX_SIZE + 2] !== 0) return -1;
  }
  return fit?.followsView ? -1 : quads + triangles;
}
