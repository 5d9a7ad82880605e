/** Writes sprites into a pack, straight from their rows. */
import type { Material } from '../../graphics/material.ts';
import { RUN_COLOR, RUN_QUAD_SIZE, RUN_UV } from '../../graphics/quad-run.ts';
import { FLIP_X, FLIP_Y } from '../../graphics/quad-table.ts';
import type { Texture2D } from '../../graphics/texture.ts';
import type { ReadonlyMatrix } from '../../math/matrix.ts';
import type { RectLike } from '../../math/rect.ts';
import { reshape } from '../../scene/matrices.ts';
import { Node } from '../../scene/node.ts';
import type { Row } from '../../scene/row.ts';
import * as column from '../../scene/table.ts';
import { packedTint } from '../../scene/tint.ts';
import { type SpritePack, PACK_SURFACE } from '../../webgl/passes/sprite-pack.ts';

/** Quads. Well within what a data texture holds. */
export const MAX_PACK = 2 ** 20;
export const NOT_PLAIN = column.HIDDEN | column.ELABORATE | column.SCOPED | column.LIFTED;
const EVERYWHERE = { x: -1e300, y: -1e300, width: 2e300, height: 2e300 };

/** Whether a child is one quad, and drawing it runs none of the game's code. */
export function isPlainSprite(row: Row, parent: Row, flags = row.table.flags[row.slot]): boolean {
  const { frame, node } = row;
  return (
    (flags & NOT_PLAIN) === 0 &&
    row.parent === parent &&
    row.children === null &&
    frame !== null &&
    frame.mesh === null &&
    node.visit === Node.prototype.visit &&
    node.draw === Node.prototype.draw
  );
}

/**
 * Adds the frames of those rows that touch the view, up to one that is not a plain sprite.
 * @param parent Null for one row of any kind, whose own world matrix `m` is. Else `m` is the parent's.
 * @returns Where it stopped.
 */
export function packSprites(
  pack: SpritePack,
  rows: readonly Row[],
  from: number,
  to: number,
  parent: Row | null,
  m: ReadonlyMatrix,
  view: RectLike | null,
): number {
  const { x: viewX, y: viewY, width: viewWidth, height: viewHeight } = view ?? EVERYWHERE;
  const middleX = 2 * viewX + viewWidth;
  const middleY = 2 * viewY + viewHeight;
  const { 0: xx, 1: xy, 4: yx, 5: yy, 12: tx, 13: ty } = m;
  pack.reserve(pack.count + to - from);
  const { floats, words } = pack;
  // Siblings with the same colour and opacity have the same tint.
  let tintKey = -1;
  let tintOpacity = -1;
  let tint = 0;
  let lastTexture: Texture2D | null = null;
  let lastMaterial: Material | null = null;
  let surface = 0;
  let { count } = pack;

  let i = from;
  for (; i < to; i++) {
    const row = rows[i];
    const { table, slot } = row;
    const { numbers, positions } = table;
    const flags = table.flags[slot];
    if (parent !== null && !isPlainSprite(row, parent, flags)) break;
    const start = column.rowStart(slot);
    const { box, uv, rotated, texture } = row.frame!;
    const width = numbers[start + column.WIDTH];
    const height = numbers[start + column.HEIGHT];

    // The quad is a corner (x, y) and two sides, (a, b) and (c, d): first in the node's space.
    let x = (flags & FLIP_X ? 1 - box.x : box.x) * width;
    let y = (flags & FLIP_Y ? 1 - box.y : box.y) * height;
    let a = (flags & FLIP_X ? -width : width) * box.width;
    let d = (flags & FLIP_Y ? -height : height) * box.height;
    let b = 0;
    let c = 0;
    if (parent !== null) {
      if (flags & column.RESHAPED) reshape(row);
      const acrossX = numbers[start + column.A];
      const acrossY = numbers[start + column.B];
      const upX = numbers[start + column.C];
      const upY = numbers[start + column.D];
      const left = x;
      x = acrossX * left + upX * y + positions[slot * 2] + numbers[start + column.OFFSET_X];
      y = acrossY * left + upY * y + positions[slot * 2 + 1] + numbers[start + column.OFFSET_Y];
      b = acrossY * a;
      a *= acrossX;
      c = upX * d;
      d *= upY;
    }
    const worldA = xx * a + yx * b;
    const worldB = xy * a + yy * b;
    const worldC = xx * c + yx * d;
    const worldD = xy * c + yy * d;
    const worldX = xx * x + yx * y + tx;
    const worldY = xy * x + yy * y + ty;
    const apartX = Math.abs(2 * worldX + worldA + worldC - middleX);
    const apartY = Math.abs(2 * worldY + worldB + worldD - middleY);
    if (apartX > viewWidth + Math.abs(worldA) + Math.abs(worldC)) continue;
    if (apartY > viewHeight + Math.abs(worldB) + Math.abs(worldD)) continue;

    const key = numbers[start + column.COLOR] | (flags & column.STRAIGHT_RGB);
    const opacity = numbers[start + column.OPACITY];
    if (key !== tintKey || opacity !== tintOpacity) {
      tintKey = key;
      tintOpacity = opacity;
      tint = packedTint(row);
    }
    if (texture !== lastTexture || row.material !== lastMaterial) {
      pack.growTo(count);
      surface = pack.admit((lastTexture = texture), (lastMaterial = row.material));
    }
    const at = count++ * RUN_QUAD_SIZE;
    words[at + PACK_SURFACE] = surface;
    // A rotated frame is stored a quarter turn clockwise, so turn the square back.
    floats[at] = rotated ? worldC : worldA;
    floats[at + 1] = rotated ? worldD : worldB;
    floats[at + 2] = rotated ? -worldA : worldC;
    floats[at + 3] = rotated ? -worldB : worldD;
    floats[at + 4] = rotated ? worldX + worldA : worldX;
    floats[at + 5] = rotated ? worldY + worldB : worldY;
    words[at + RUN_COLOR] = tint;
    floats[at + RUN_UV] = uv.x;
    floats[at + RUN_UV + 1] = uv.y;
    floats[at + RUN_UV + 2] = uv.width;
    floats[at + RUN_UV + 3] = uv.height;
  }
  pack.growTo(count);
  return i;
}
