import earcut, { refine } from 'earcut';
import type { Mesh } from '../../geometry/mesh.ts';
import { fan, stitch } from '../triangles.ts';
import { Corner } from './corner.ts';
import type { Grain } from './grain.ts';
import { CLEAR, faded, put } from './paint.ts';

/** The style of a fill that needs no triangulation. */
export const CONVEX = 1;

/** At a corner sharper than this cosine the feather is cut short, or it would be a long spike. */
const SHARP = -0.75;

const corner = /* @__PURE__ */ new Corner();

/**
 * Fills a polygon: triangles up to half a pixel inside each edge, and a fringe that fades from there.
 * @param path From `from` to `to`: the outline, then each hole, as a length and that many coordinates.
 * @param known Triangulations by `from`. They hold at any scale. Null if it is convex.
 */
export function writeFill(
  mesh: Mesh,
  grain: Grain,
  path: Float64Array,
  from: number,
  to: number,
  color: number,
  known: Map<number, number[]> | null,
): void {
  const first = mesh.vertexCount;
  let count = 0;
  for (let at = from; at < to; at += path[at] + 1) count += path[at] / 2;
  mesh.reserve(2 * count, 12 * count);
  const paint = faded(color, coverageOf(path, from + 1, from + 1 + path[from], grain));
  // All solid vertices come first, in the order that the triangulation counts them in.
  for (let at = from, solid = first; at < to; at += path[at] + 1) {
    const start = at + 1;
    const end = start + path[at];
    const outwards = Math.sign(areaOf(path, start, end)) * (at === from ? 1 : -1);
    const ring = solid;
    for (let i = start, before = end - 2; i < end; before = i, i += 2) {
      corner.measure(path, before, i, i + 2 < end ? i + 2 : start, grain);
      const reach = corner.cos < SHARP ? Math.sqrt(Math.abs(1 + corner.cos) / (1 + SHARP)) : 1;
      const x = corner.featherX * outwards * reach;
      const y = corner.featherY * outwards * reach;
      mesh.vertexCount = solid;
      put(mesh, corner.x - x, corner.y - y, paint);
      mesh.vertexCount = count + solid++;
      put(mesh, corner.x + x, corner.y + y, CLEAR);
    }
    stitch(mesh, ring, ring + count, solid - ring, true);
  }
  if (!known) return fan(mesh, first, count);
  let triangles = known.get(from);
  if (!triangles) known.set(from, (triangles = triangulate(path, from, to)));
  for (const index of triangles) mesh.indices[mesh.indexCount++] = first + index;
}

/** The pixels across a thin or tiny ring, which is drawn about a pixel wide. */
function coverageOf(path: Float64Array, start: number, end: number, grain: Grain): number {
  // Half a pixel along each side, which is the whole area of a ring that is one pixel wide.
  let feathers = 0;
  for (let i = start, last = end - 2; i < end; last = i, i += 2)
    feathers += grain.feather(path[i + 1] - path[last + 1], path[last] - path[i]);
  return Math.abs(areaOf(path, start, end)) / (2 * feathers);
}

/** Twice the area; negative if the ring runs clockwise. */
function areaOf(path: Float64Array, start: number, end: number): number {
  let area = 0;
  for (let i = start, last = end - 2; i < end; last = i, i += 2) {
    area += (path[last] - path[i]) * (path[last + 1] + path[i + 1]);
  }
  return area;
}

function triangulate(path: Float64Array, from: number, to: number): number[] {
  const coordinates: number[] = [];
  const holes: number[] = [];
  for (let at = from; at < to; at += path[at] + 1) {
    if (at > from) holes.push(coordinates.length / 2);
    for (let i = 1; i <= path[at]; i++) coordinates.push(path[at + i]);
  }
  const triangles = earcut(coordinates, holes);
  // A sliver would turn over as its corners move in by half a pixel, and be painted twice.
  refine(triangles, coordinates);
  return triangles;
}
