import type { Mesh } from '../../geometry/mesh.ts';
import { VERTEX_SIZE } from '../../graphics/geometry-data.ts';
import * as internal from '../../graphics/internal.ts';
import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { WHITE } from '../../math/color.ts';

/**
 * Adds a vertex that shows the point (s, t) of a frame: fractions of its untrimmed picture, y up.
 * The mesh must have room for it.
 */
export function addFrameVertex(
  mesh: Mesh,
  { [internal.box]: box, [internal.uv]: uv, rotated }: SpriteFrame,
  x: number,
  y: number,
  s: number,
  t: number,
  color = WHITE,
): number {
  const across = (s - box.x) / box.width;
  const up = (t - box.y) / box.height;
  const { vertices } = mesh;
  const at = mesh.vertexCount * VERTEX_SIZE;
  vertices[at] = x;
  vertices[at + 1] = y;
  vertices[at + 3] = uv.x + uv.width * (rotated ? up : across);
  vertices[at + 4] = uv.y + uv.height * (rotated ? across : 1 - up);
  mesh.colors[mesh.vertexCount] = color;
  return mesh.vertexCount++;
}
