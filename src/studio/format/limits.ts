import { AssetError } from '../../index.ts';

/** Each counts a scene together with all the copies of the scenes nested in it. */
export const LIMITS = { nodes: 100_000, levels: 100, keys: 1_000_000 } as const;

export function checkLimit(unit: keyof typeof LIMITS, count: number, where = ''): void {
  if (count <= LIMITS[unit]) return;
  const limit = LIMITS[unit].toLocaleString('en');
  throw new AssetError(`the scene has more than the limit of ${limit} ${unit}.`, where);
}
