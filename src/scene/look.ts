/** What a node shows over its content box, and how that is painted. */
import { type BlendFunc, materialOf } from '../graphics/material.ts';
import { FLIP_X, FLIP_Y } from '../graphics/quad-layout.ts';
import type { Shader } from '../graphics/shader.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import type { RectLike } from '../math/rect.ts';
import { invalidateDraw, type Row, swapHeld } from './row.ts';
import { GEOMETRY, REDRESSED } from './table.ts';

const rect = { x: 0.5, y: 0.5, width: 0.5, height: 0.5 };

/** The content box, with a margin on each side. The result is reused. */
export function contentBoxOf(row: Row, margin = 0): RectLike {
  rect.x = rect.y = 0 - margin;
  rect.width = row.width + 2 * margin;
  rect.height = row.height + 2 * margin;
  return rect;
}

/** Where a row's frame goes: the content box, which a flip turns inside out. The result is reused. */
export function frameRectOf(row: Row): RectLike {
  const { width, height } = row;
  rect.x = row.has(FLIP_X) ? width : 0;
  rect.y = row.has(FLIP_Y) ? height : 0;
  rect.width = width - 2 * rect.x;
  rect.height = height - 2 * rect.y;
  return rect;
}

export function setFrame(row: Row, frame: SpriteFrame | null): void {
  if (frame === row.frame) return;
  // The table holds what it draws, but geometry may not be built until it is in view.
  if (row.has(GEOMETRY)) swapHeld(row, row.frame?.texture ?? null, frame?.texture ?? null);
  row.frame = frame;
  redress(row);
}

export function setFlip(row: Row, flip: number, on: boolean): void {
  if (row.toggle(flip, on)) redress(row);
}

export function setMaterial(row: Row, blend: BlendFunc, shader: Shader | null): void {
  const material = materialOf(blend, shader);
  if (material === row.material) return;
  row.material = material;
  redress(row);
}

export function setBlendFunc(row: Row, blend: BlendFunc): void {
  setMaterial(row, blend, row.material.shader);
}

function redress(row: Row): void {
  row.touch(REDRESSED);
  invalidateDraw(row);
}
