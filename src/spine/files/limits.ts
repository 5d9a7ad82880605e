import { AssetError } from '../../index.ts';

/** Of bones, of slots, and of each kind of constraint. The runtime finds each by a linear search. */
export const MAX_PARTS = 4096;
/** Bones inside one another. The runtime sorts them by recursion. */
export const MAX_BONE_DEPTH = 1000;
/** In one mesh. */
export const MAX_VERTICES = 65_536;
/** Numbers in all the keys of one skeleton, once they are unpacked. */
export const MAX_NUMBERS = 2 ** 27;

export function checkLimit(count: number, limit: number, unit: string, where = ''): void {
  if (count <= limit) return;
  const [has, most] = [count, limit].map((value) => value.toLocaleString('en'));
  throw new AssetError(`${has} ${unit} is over the limit of ${most}.`, where);
}
