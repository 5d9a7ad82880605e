/** What a node shows over its content box, and how that is painted. */
import { type BlendFunc, materialOf } from '../graphics/material.ts';
import type { Shader } from '../graphics/shader.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import type { Row } from './row.ts';
import { REDRESSED } from './table.ts';

export function setFrame(row: Row, frame: SpriteFrame | null): void {
  if (frame === row.frame) return;
  row.frame = frame;
  row.touch(REDRESSED);
}

export function setFlip(row: Row, flip: number, on: boolean): void {
  if (row.toggle(flip, on)) row.touch(REDRESSED);
}

export function setMaterial(row: Row, blend: BlendFunc, shader: Shader | null): void {
  const material = materialOf(blend, shader);
  if (material === row.material) return;
  row.material = material;
  row.touch(REDRESSED);
}

export function setBlendFunc(row: Row, blend: BlendFunc): void {
  setMaterial(row, blend, row.material.shader);
}
