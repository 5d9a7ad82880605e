import type { Mesh } from '../../graphics/mesh.ts';
import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { WHITE } from '../../math/color.ts';

/** Adds a vertex that shows the point (s, t) of a frame: fractions of its untrimmed picture, y up. */
export function addFrameVertex(
  mesh: Mesh,
  { box, uv, rotated }: SpriteFrame,
  x: number,
  y: number,
  s: number,
  t: number,
  color = WHITE,
): number {
  const across = (s - box.x) / box.width;
  const up = (t - box.y) / box.height;
  const u = uv.x + uv.width * (rotated ? up : across);
  const v = uv.y + uv.height * (rotated ? across : 1 - up);
  return mesh.addVertex(x, y, u, v, color);
}
