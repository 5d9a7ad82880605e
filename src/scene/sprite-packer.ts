/** The immediate path's way with many sprites: one run, written straight from their rows. */
import * as internal from '../graphics/internal.ts';
import type { Material } from '../graphics/material.ts';
import type { QuadRun } from '../geometry/quad-run.ts';
import { RUN_COLOR, RUN_QUAD_SIZE, RUN_TEXTURE, RUN_UV } from '../graphics/geometry-data.ts';
import { FLIP_X, FLIP_Y } from '../graphics/quad-layout.ts';
import type { Texture2D } from '../graphics/texture.ts';
import type { ReadonlyMatrix } from '../math/matrix.ts';
import type { RectLike } from '../math/rect.ts';
import { reshape } from './matrices.ts';
import { Node } from './node.ts';
import type { Row } from './row.ts';
import * as column from './table.ts';
import { packedTint } from './tint.ts';

/** A run whose quads take their textures from a list. */
export type MixedRun = QuadRun & { readonly textures: Texture2D[] };

/** Quads. Well within what a data texture holds. */
const MAX_QUADS = 2 ** 20;
/** What any draw call takes, with a shader or without. */
const MAX_TEXTURES = 8;
const NOT_PLAIN =
  column.HIDDEN | column.ELABORATE | column.SCOPED | column.LIFTED | column.GEOMETRY;
const EVERYWHERE = { x: -1e300, y: -1e300, width: 2e300, height: 2e300 };

/** Whether a child is one quad, and drawing it runs none of the game's code. */
export function isPlainSprite(row: Row, parent: Row, flags = row.table.flags[row.slot]): boolean {
  const { frame, node } = row;
  return (
    (flags & NOT_PLAIN) === 0 &&
    row.parent === parent &&
    row.children === null &&
    frame !== null &&
    frame[internal.mesh] === null &&
    node.visit === Node.prototype.visit &&
    node.draw === Node.prototype.draw
  );
}

/**
 * Adds the frames of those rows that touch the view, in world space, up to one that is no plain
 * sprite, has another material or finds no room.
 * @param m The parent's world matrix, which must be flat.
 * @returns Where it stopped.
 */
export function packSprites(
  run: MixedRun,
  material: Material,
  parent: Row,
  rows: readonly Row[],
  from: number,
  to: number,
  m: ReadonlyMatrix,
  view: RectLike | null,
): number {
  const { x: viewX, y: viewY, width: viewWidth, height: viewHeight } = view ?? EVERYWHERE;
  const middleX = 2 * viewX + viewWidth;
  const middleY = 2 * viewY + viewHeight;
  const { 0: xx, 1: xy, 4: yx, 5: yy, 12: tx, 13: ty } = m;
  to = Math.min(to, from + MAX_QUADS);
  run.reserve(to - from);
  const { floats, words, textures } = run;
  // Siblings with the same colour and opacity have the same tint.
  let tintKey = -1;
  let tintOpacity = -1;
  let tint = 0;
  let unit = 0;
  let count = 0;

  let i = from;
  for (; i < to; i++) {
    const row = rows[i];
    const { table, slot } = row;
    const { numbers, positions } = table;
    const flags = table.flags[slot];
    if (!isPlainSprite(row, parent, flags) || row.material !== material) break;
    const { [internal.box]: box, [internal.uv]: uv, rotated, texture } = row.frame!;
    if (texture !== textures[unit] && (unit = textures.indexOf(texture)) < 0) {
      if (textures.length === MAX_TEXTURES) break;
      unit = textures.push(texture) - 1;
    }
    if (flags & column.RESHAPED) reshape(row);

    // The quad is a corner (x, y) and two sides, (a, b) and (c, d): first in the parent's space.
    const start = column.rowStart(slot);
    const width = numbers[start + column.WIDTH];
    const height = numbers[start + column.HEIGHT];
    const left = (flags & FLIP_X ? 1 - box.x : box.x) * width;
    const bottom = (flags & FLIP_Y ? 1 - box.y : box.y) * height;
    const across = (flags & FLIP_X ? -width : width) * box.width;
    const up = (flags & FLIP_Y ? -height : height) * box.height;
    const a = numbers[start + column.A];
    const b = numbers[start + column.B];
    const c = numbers[start + column.C];
    const d = numbers[start + column.D];
    const x = a * left + c * bottom + positions[slot * 2] + numbers[start + column.OFFSET_X];
    const y = b * left + d * bottom + positions[slot * 2 + 1] + numbers[start + column.OFFSET_Y];
    const worldA = (xx * a + yx * b) * across;
    const worldB = (xy * a + yy * b) * across;
    const worldC = (xx * c + yx * d) * up;
    const worldD = (xy * c + yy * d) * up;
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
    const at = count++ * RUN_QUAD_SIZE;
    // A rotated frame is stored a quarter turn clockwise, so turn the square back.
    floats[at] = rotated ? worldC : worldA;
    floats[at + 1] = rotated ? worldD : worldB;
    floats[at + 2] = rotated ? -worldA : worldC;
    floats[at + 3] = rotated ? -worldB : worldD;
    floats[at + 4] = rotated ? worldX + worldA : worldX;
    floats[at + 5] = rotated ? worldY + worldB : worldY;
    words[at + RUN_COLOR] = tint;
    words[at + RUN_TEXTURE] = unit;
    floats[at + RUN_UV] = uv.x;
    floats[at + RUN_UV + 1] = uv.y;
    floats[at + RUN_UV + 2] = uv.width;
    floats[at + RUN_UV + 3] = uv.height;
  }
  run.count = count;
  run.texture = textures[0];
  return i;
}
