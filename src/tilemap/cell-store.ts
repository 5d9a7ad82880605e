import { MAX_CELLS } from '../formats/tiled/gid.ts';
import type { Cells } from '../formats/tiled/model.ts';
import { Rect } from '../math/rect.ts';

/** The gids of one layer node. It shares the loaded map's until the first change. */
export class CellStore implements Cells {
  x: number;
  y: number;
  width: number;
  height: number;
  gids: Uint32Array;
  #shared = true;

  constructor(cells: Cells) {
    ({ x: this.x, y: this.y, width: this.width, height: this.height, gids: this.gids } = cells);
  }

  /** -1 outside. */
  indexOf(x: number, y: number): number {
    const column = x - this.x;
    const row = y - this.y;
    const inside = column >= 0 && column < this.width && row >= 0 && row < this.height;
    return inside ? row * this.width + column : -1;
  }

  get(x: number, y: number): number {
    const index = this.indexOf(x, y);
    return index < 0 ? 0 : this.gids[index];
  }

  /** Grows to hold the cell. */
  set(x: number, y: number, gid: number): void {
    if (this.indexOf(x, y) < 0) this.#growTo(x, y);
    else if (this.#shared) this.gids = this.gids.slice();
    this.#shared = false;
    this.gids[this.indexOf(x, y)] = gid;
  }

  #growTo(x: number, y: number): void {
    const { gids } = this;
    const old = gids.length > 0 ? Rect.from(this) : new Rect(x, y);
    // Half as much again, so that painting outwards does not copy the layer for each cell.
    const grown = [0.5, 0]
      .map((slack) => [stretch(old.x, old.width, x, slack), stretch(old.y, old.height, y, slack)])
      .find(([across, down]) => across.length * down.length <= MAX_CELLS);
    if (!grown) {
      throw new RangeError(
        `setTileGID: to reach (${x}, ${y}) the layer would pass the limit of ` +
          `${MAX_CELLS.toLocaleString('en')} cells. Use a second map for so distant a place.`,
      );
    }
    [{ start: this.x, length: this.width }, { start: this.y, length: this.height }] = grown;
    this.gids = new Uint32Array(this.width * this.height);
    for (let row = 0; row < old.height; row++) {
      const from = row * old.width;
      this.gids.set(gids.subarray(from, from + old.width), this.indexOf(old.x, old.y + row));
    }
  }
}

function stretch(start: number, length: number, to: number, slack: number) {
  const spare = Math.ceil(length * slack);
  const first = to < start ? to - spare : start;
  const end = to >= start + length ? to + 1 + spare : start + length;
  return { start: first, length: end - first };
}
