/** Writing the vertices of soft-edged shapes into a mesh that has room for them. */
import type { Mesh } from '../../geometry/mesh.ts';
import { VERTEX_SIZE } from '../../graphics/geometry-data.ts';
import { Texture2D } from '../../graphics/texture.ts';
import { multiplyPacked, packColor } from '../../math/color.ts';

export const CLEAR = 0;

/**
 * One lit texel of four. Filtering makes each coordinate a ramp from clear to solid, so a triangle
 * can have two soft edges without a fringe of other triangles.
 */
export const RAMPS = /* @__PURE__ */ new Texture2D(
  {
    width: 2,
    height: 2,
    data: /* @__PURE__ */ Uint8Array.from({ length: 16 }, (_, i) => (i < 12 ? 0 : 255)),
  },
  { name: 'ramps', filter: 'linear' },
).retain();

/** The coordinate in `RAMPS` of a point this many pixels in from where an edge has faded out. */
export function ramp(pixels: number): number {
  return 0.25 + pixels / 2;
}

export function put(mesh: Mesh, x: number, y: number, color: number, u = 1, v = 1): void {
  const index = mesh.vertexCount++;
  mesh.vertices[index * VERTEX_SIZE] = x;
  mesh.vertices[index * VERTEX_SIZE + 1] = y;
  mesh.vertices[index * VERTEX_SIZE + 3] = u;
  mesh.vertices[index * VERTEX_SIZE + 4] = v;
  mesh.colors[index] = color;
}

/** What is thinner than a pixel is drawn a pixel wide, and this much fainter. */
export function faded(color: number, coverage: number): number {
  if (!(coverage < 1)) return color;
  const level = coverage * 255;
  return multiplyPacked(color, packColor(level, level, level, level));
}
