/** Checking what a game passes to grids and their actions. */
import { Rect, type RectLike } from '../../math/rect.ts';
import { Size, type SizeLike } from '../../math/size.ts';
import { show } from '../../support/checks.ts';
import { checkedRect } from '../arguments.ts';

const MAX_CELLS = 512 * 512;

export function checkGridSize(call: string, gridSize: SizeLike): Size {
  const { width, height } = gridSize ?? {};
  const got = `got ${show(width)} × ${show(height)}`;
  if (![width, height].every((cells) => Number.isInteger(cells) && cells > 0)) {
    throw new RangeError(`${call}: a grid's width and height count whole cells, from 1; ${got}.`);
  }
  if (width * height > MAX_CELLS) {
    throw new RangeError(`${call}: a grid has at most ${MAX_CELLS} cells; ${got}.`);
  }
  return new Size(width, height);
}

/** @returns A copy, or null for the screen, which `Rect.ZERO` stands for too. */
export function checkGridRect(call: string, rect?: RectLike | null): Rect | null {
  if (!rect) return null;
  const copy = checkedRect(call, rect);
  if (copy.equals(Rect.ZERO)) return null;
  if (copy.width > 0 && copy.height > 0) return copy;
  throw new RangeError(`${call}: a rectangle of ${copy.width} × ${copy.height} has no area.`);
}
