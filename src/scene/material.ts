import {
  type BlendFunc,
  DEFAULT_MATERIAL,
  type Material,
  materialOf,
} from '../graphics/material.ts';
import type { Shader } from '../graphics/shader.ts';
import type { Row } from './row.ts';

/** A row's material, with whatever is given in place of its own. */
export function materialFor(row: Row | null, blend?: BlendFunc, shader?: Shader | null): Material {
  const own = row?.material ?? DEFAULT_MATERIAL;
  if (!blend && shader === undefined) return own;
  return materialOf(blend ?? own.blend, shader === undefined ? own.shader : shader);
}
