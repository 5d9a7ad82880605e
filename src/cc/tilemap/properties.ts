import type * as copra from '../../index.ts';

export type Properties = Record<string, unknown>;

/** The old engine's numbers. It knew no staggered maps. */
export const ORIENTATIONS = { orthogonal: 0, hexagonal: 1, isometric: 2, staggered: 2 };

/** Of a cell's number, without its flips. */
export const GID_BITS = 0x1fffffff;

const converted = new WeakMap<copra.TMXProperties, Properties>();

/** The old engine left every value as text, and games compare with `"true"`. Always the same object. */
export function asText(properties: copra.TMXProperties): Properties {
  if (!converted.has(properties)) {
    const entries = Object.entries(properties).map(([name, value]) => [
      name,
      typeof value === 'object' ? value : String(value),
    ]);
    converted.set(properties, Object.fromEntries(entries));
  }
  return converted.get(properties)!;
}
