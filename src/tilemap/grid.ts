import type { TileMapData } from '../formats/tiled/model.ts';
import { Size } from '../math/size.ts';
import { type Point, Vec2 } from '../math/vec2.ts';

/**
 * Where a map's cells lie, in the map's space: points, y up.
 *
 * In every orientation the cells form level **lines**, which are drawn from the top down. A line is a
 * row of an orthogonal map, a diagonal of an isometric one, and every other cell of a row where the
 * columns are staggered. Cell `k` of a line is `k` strides from its first, and `k` pitches to the right.
 */
export class Grid {
  readonly size: Size;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** Points from one line down to the next. */
  readonly lineHeight: number;
  /** Points from one cell of a line to the next. */
  readonly pitch: number;
  /** The same step, in cells. */
  readonly strideX: number;
  readonly strideY: number;
  readonly linesGoUp: boolean;
  readonly linesGoLeft: boolean;
  readonly isHexagonal: boolean;
  readonly layout: 'rows' | 'diagonals' | 'staggered rows' | 'staggered columns';
  /** 1 if the even rows or columns are the shifted ones. */
  readonly #even: number;
  /** How far a cell's slanting sides run along the stagger axis. */
  readonly #slant: number;
  readonly #rows: number;

  constructor(map: TileMapData) {
    const { orientation, width, height, renderOrder, staggerAxis } = map;
    let { tileWidth, tileHeight } = map;
    const isOrthogonal = orientation === 'orthogonal';
    this.isHexagonal = orientation === 'hexagonal';
    this.linesGoUp = isOrthogonal && renderOrder.endsWith('up');
    this.linesGoLeft = isOrthogonal && renderOrder.startsWith('left');
    this.strideX = 1;
    this.strideY = 0;
    this.#rows = height;
    this.#even = map.staggerIndex === 'even' ? 1 : 0;
    this.#slant = tileHeight / 2;
    this.pitch = tileWidth;

    if (isOrthogonal) {
      this.layout = 'rows';
      this.lineHeight = tileHeight;
      this.size = new Size(width * tileWidth, height * tileHeight);
    } else if (orientation === 'isometric') {
      this.layout = 'diagonals';
      this.strideY = -1;
      this.lineHeight = tileHeight / 2;
      this.size = new Size(((width + height) * tileWidth) / 2, (width + height) * this.lineHeight);
    } else {
      // Tiled halves in whole pixels here, so an odd size loses one.
      const [along, across] =
        staggerAxis === 'x' ? [tileWidth, tileHeight] : [tileHeight, tileWidth];
      const side = this.isHexagonal ? Math.min(map.hexSideLength, along) : 0;
      const half = Math.floor(across / 2) || 0.5;
      this.#slant = Math.floor((along - side) / 2) || (side ? 0 : 0.5);
      const advance = this.#slant + side;
      if (staggerAxis === 'x') {
        this.layout = 'staggered columns';
        [tileWidth, tileHeight] = [advance + this.#slant, 2 * half];
        this.strideX = 2;
        this.pitch = 2 * advance;
        this.lineHeight = half;
        this.size = new Size(
          width * advance + this.#slant,
          height * tileHeight + (width > 1 ? half : 0),
        );
      } else {
        this.layout = 'staggered rows';
        [tileWidth, tileHeight] = [2 * half, advance + this.#slant];
        this.pitch = tileWidth;
        this.lineHeight = advance;
        this.size = new Size(
          width * tileWidth + (height > 1 ? half : 0),
          height * advance + this.#slant,
        );
      }
    }
    this.tileWidth = tileWidth;
    this.tileHeight = tileHeight;
  }

  lineOf(x: number, y: number): number {
    if (this.layout === 'diagonals') return x + y;
    return this.layout === 'staggered columns' ? 2 * y + ((x ^ this.#even) & 1) : y;
  }

  /** The column of a line's cell 0. */
  firstX(line: number): number {
    return this.layout === 'staggered columns' ? (line ^ this.#even) & 1 : 0;
  }

  /** The row of a line's cell 0. */
  firstY(line: number): number {
    return this.layout === 'staggered columns' ? Math.floor(line / 2) : line;
  }

  /** The left edge of a line's cell 0. */
  leftOf(line: number): number {
    if (this.layout === 'rows') return 0;
    const halves = this.layout === 'diagonals' ? this.#rows - 1 - line : (line ^ this.#even) & 1;
    return (halves * this.pitch) / 2;
  }

  bottomOf(line: number): number {
    return this.size.height - line * this.lineHeight - this.tileHeight;
  }

  /** The lowest line whose top is at or above a height. */
  lineAt(y: number): number {
    return Math.floor((this.size.height - y) / this.lineHeight);
  }

  /** The bottom left of the box around a cell. */
  cornerOf({ x, y }: Point): Vec2 {
    const line = this.lineOf(x, y);
    const k = (x - this.firstX(line)) / this.strideX;
    return new Vec2(this.leftOf(line) + k * this.pitch, this.bottomOf(line));
  }

  /** The cell whose rectangle, diamond or hexagon holds a point. It may be off the map. */
  cellAt(point: Point): Vec2 {
    const lowest = this.lineAt(point.y);
    const lower = this.#cellOfLine(lowest, point.x);
    if (this.layout === 'rows') return lower;
    const upper = this.#cellOfLine(lowest - 1, point.x);
    return this.#remoteness(upper, point) < this.#remoteness(lower, point) ? upper : lower;
  }

  /** Where an object's x, y lies. An isometric map measures them along its slanting axes. */
  project({ x, y }: Point): Vec2 {
    const { height } = this.size;
    if (this.layout !== 'diagonals') return new Vec2(x, height - y);
    const across = this.#rows + (x - y) / this.tileHeight;
    return new Vec2((across * this.tileWidth) / 2, height - (x + y) / 2);
  }

  #cellOfLine(line: number, x: number): Vec2 {
    const k = Math.floor((x - this.leftOf(line)) / this.pitch);
    return new Vec2(this.firstX(line) + k * this.strideX, this.firstY(line) + k * this.strideY);
  }

  /** 0 at the cell's centre and 1 on its outline. */
  #remoteness(cell: Point, point: Point): number {
    const { tileWidth, tileHeight } = this;
    const corner = this.cornerOf(cell);
    const x = Math.abs((2 * (point.x - corner.x)) / tileWidth - 1);
    const y = Math.abs((2 * (point.y - corner.y)) / tileHeight - 1);
    return this.layout === 'staggered columns'
      ? Math.max(y, x + (y * 2 * this.#slant) / tileWidth)
      : Math.max(x, y + (x * 2 * this.#slant) / tileHeight);
  }
}
