/** The bits of a gid that say how its tile is turned. */
export const TMXTileFlags = {
  HORIZONTAL: 0x80000000,
  VERTICAL: 0x40000000,
  /** Swaps x and y, before the other flips. On a hexagonal map it turns by 60° clockwise instead. */
  DIAGONAL: 0x20000000,
  /** On a hexagonal map, turns by 120° clockwise. */
  HEXAGONAL_120: 0x10000000,
} as const;

/** The rest of a gid. */
export const GID_MASK = 0x0fffffff;

/** Cells in all of a map's layers together. Each takes 4 bytes. */
export const MAX_CELLS = 2 ** 26;

export function isGid(value: number): boolean {
  return value >>> 0 === value;
}
