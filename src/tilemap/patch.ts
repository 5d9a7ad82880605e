import { Mat4, writable } from '../math/mat4.ts';
import { copyMatrix } from '../math/matrix.ts';
import { clamp } from '../math/scalar.ts';
import type { Renderer } from '../scene/renderer.ts';
import { Band } from './band.ts';
import type { CellStore } from './cell-store.ts';
import type { Grid } from './grid.ts';
import type { Palette } from './palette.ts';
import { Sight } from '../scene/sight.ts';

/** The most that a change of one tile, or a step of an animation, makes a layer write again. */
const CELLS_PER_BAND = 4096;
/** The margin around the view is a quarter of it, up to this many cells. */
const MARGIN_CELLS = 16;

/** What a layer's patches draw from. */
export interface PatchSource {
  readonly grid: Grid;
  readonly cells: CellStore;
  readonly palette: Palette;
  /** By their index: cells that are drawn by sprites of their own. */
  readonly lifted: ReadonlyMap<number, unknown>;
}

const placed = /* @__PURE__ */ new Mat4();

/**
 * The quads of a layer for one view and a margin around it. They stay on the GPU until the view
 * leaves the margin, so neither a frame's cost nor the memory held depends on the size of the map.
 * Bands span the whole patch, which keeps Tiled's order exact where tiles overlap.
 */
export class Patch {
  /** The last frame that drew it. */
  drawnAt = -1;
  readonly #source: PatchSource;
  readonly #area = new Sight();
  readonly #bands: Band[] = [];
  #firstLine = 0;
  #lastLine = -1;
  #linesPerBand = 1;
  /** Quads are measured from here, which keeps float32 exact far from the map's origin. */
  #originX = 0;
  #originY = 0;

  constructor(source: PatchSource) {
    this.#source = source;
    this.forget();
  }

  /** Whether it has all that is in sight, and not far more. */
  serves(sight: Sight): boolean {
    return this.#area.contains(sight) && this.#area.halfWidth <= 3 * sight.halfWidth;
  }

  forget(): void {
    this.#area.halfWidth = -1;
  }

  moveTo({ centerX, centerY, halfWidth, halfHeight }: Sight): void {
    const { grid, cells, palette } = this.#source;
    const across = halfWidth + Math.min(halfWidth / 2, MARGIN_CELLS * grid.tileWidth);
    const up = halfHeight + Math.min(halfHeight / 2, MARGIN_CELLS * grid.tileHeight);
    this.#area.set(centerX, centerY, across, up);

    // A staggered column may be a line off its neighbour.
    const top = grid.lineOf(cells.x, cells.y) - 1;
    const bottom = grid.lineOf(cells.x + cells.width - 1, cells.y + cells.height - 1) + 1;
    const highest = grid.lineAt(centerY + up - palette.reach.y + grid.tileHeight);
    const lowest = grid.lineAt(centerY - up - palette.reach.getMaxY() + grid.tileHeight);
    this.#firstLine = Math.max(top, highest);
    this.#lastLine = cells.gids.length > 0 ? Math.min(bottom, lowest) : -Infinity;
    const perLine = clamp((2 * across + palette.reach.width) / grid.pitch, 1, cells.width || 1);
    this.#linesPerBand = Math.ceil(CELLS_PER_BAND / perLine);
    this.#originX = Math.round(centerX);
    this.#originY = Math.round(centerY);

    const bands = this.#bands;
    const count = Math.max(
      0,
      Math.ceil((this.#lastLine - this.#firstLine + 1) / this.#linesPerBand),
    );
    while (bands.length < count) bands.push(new Band());
    bands.length = count;
    for (let i = 0; i < count; i++) bands[i].staleAt = -Infinity;
  }

  /** Call when a cell has changed. */
  touch(x: number, y: number): void {
    const { grid } = this.#source;
    const line = grid.lineOf(x, y);
    const band = this.#bands[Math.floor((line - this.#firstLine) / this.#linesPerBand)];
    if (band) band.staleAt = -Infinity;
  }

  /** @param time Milliseconds, for animated tiles. */
  draw(renderer: Renderer, { m }: Mat4, time: number): void {
    const out = copyMatrix(writable(placed), m);
    for (let i = 0; i < 4; i++) out[12 + i] += m[i] * this.#originX + m[4 + i] * this.#originY;
    const bands = this.#bands;
    for (let i = 0; i < bands.length; i++) {
      const index = this.#source.grid.linesGoUp ? bands.length - 1 - i : i;
      const band = bands[index];
      if (time >= band.staleAt) this.#fill(band, index, time);
      for (let run = 0; run < band.runCount; run++) renderer.drawQuads(band.runs[run], placed);
    }
  }

  #fill(band: Band, index: number, time: number): void {
    const { grid } = this.#source;
    const first = this.#firstLine + index * this.#linesPerBand;
    const last = Math.min(first + this.#linesPerBand - 1, this.#lastLine);
    band.begin(time);
    for (let i = 0; i <= last - first; i++)
      this.#fillLine(band, grid.linesGoUp ? last - i : first + i);
  }

  #fillLine(band: Band, line: number): void {
    const { grid, cells, palette, lifted } = this.#source;
    const { pitch, strideX, strideY } = grid;
    const { centerX, halfWidth } = this.#area;
    const left = grid.leftOf(line);
    const column = grid.firstX(line) - cells.x;
    const row = grid.firstY(line) - cells.y;

    // The cells of the line that reach into the area, and of those, the ones that the layer has.
    let from = Math.ceil((centerX - halfWidth - palette.reach.getMaxX() - left) / pitch);
    let to = Math.floor((centerX + halfWidth - palette.reach.x - left) / pitch);
    from = Math.max(from, Math.ceil(-column / strideX));
    to = Math.min(to, Math.floor((cells.width - 1 - column) / strideX));
    if (strideY !== 0) {
      from = Math.max(from, row - cells.height + 1);
      to = Math.min(to, row);
    } else if (row < 0 || row >= cells.height) return;

    // Order matters only between tiles that can overlap.
    const overlapsAlong = palette.reach.width > pitch;
    if (palette.reach.height > grid.lineHeight) band.separate();
    const { gids, width } = cells;
    const y = grid.bottomOf(line) - this.#originY;
    const step = grid.linesGoLeft ? -1 : 1;
    let k = grid.linesGoLeft ? to : from;
    for (let count = to - from + 1; count > 0; count--, k += step) {
      const index = (row + k * strideY) * width + column + k * strideX;
      const gid = gids[index] | 0;
      if (gid === 0 || (lifted.size > 0 && lifted.has(index))) continue;
      const tileQuad = palette.quadOf(gid);
      if (!tileQuad) continue;
      if (overlapsAlong) band.separate();
      band.add(tileQuad, left + k * pitch - this.#originX, y);
    }
  }
}
