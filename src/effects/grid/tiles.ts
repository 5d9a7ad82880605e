/** Grid actions that slide tiles about, or take them away. */
import { Random } from '../../math/random.ts';
import { clamp } from '../../math/scalar.ts';
import type { SizeLike } from '../../math/size.ts';
import type { Node } from '../../scene/node.ts';
import { finite } from '../../support/checks.ts';
import { TiledGrid3DAction } from './grid-action.ts';
import type { TileVertex } from './tiled-grid-3d.ts';

/** The share of a fade's duration in which one tile shrinks away. */
const SHRINKING = 0.3;

abstract class ShufflingAction extends TiledGrid3DAction {
  protected readonly seed: number;
  #order: number[] | null = null;

  /** @param seed Fixes the order. At -1, the default, each run takes one from `director.random`. */
  constructor(duration: number, gridSize: SizeLike, seed = -1) {
    super(duration, gridSize);
    this.seed = finite(new.target.name, seed);
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.#order = null;
  }

  /** The tiles' numbers, in this run's order. */
  protected shuffled(): readonly number[] {
    if (this.#order) return this.#order;
    const { width, height } = this.gridSize;
    const random = this.seed === -1 ? this.dice() : new Random(this.seed);
    return (this.#order = random.shuffle(Array.from({ length: width * height }, (_, i) => i)));
  }
}

/** Each tile slides to the place of another. */
export class ShuffleTiles extends ShufflingAction {
  update(t: number): void {
    const grid = this.getGrid();
    const step = grid.getStep();
    const places = this.shuffled();
    const { width } = this.gridSize;
    grid.deform((vertex) => {
      const place = places[vertex.tile];
      vertex.x += ((place % width) - vertex.column) * step.x * t;
      vertex.y += (Math.floor(place / width) - vertex.row) * step.y * t;
    });
  }

  override clone(): ShuffleTiles {
    return new ShuffleTiles(this.getDuration(), this.gridSize, this.seed);
  }
}

/** The tiles go out one by one. */
export class TurnOffTiles extends ShufflingAction {
  update(t: number): void {
    const turns = this.shuffled();
    const off = Math.floor(t * turns.length);
    this.getGrid().deform((vertex) => {
      if (turns[vertex.tile] < off) shrink(vertex, 0, 0);
    });
  }

  override clone(): TurnOffTiles {
    return new TurnOffTiles(this.getDuration(), this.gridSize, this.seed);
  }
}

/** Tiles shrink away in a band that travels to the top right. */
export class FadeOutTRTiles extends TiledGrid3DAction {
  /** Which way the band travels. Tiles shrink only along the axes that it moves on. */
  protected readonly heading = [1, 1];

  update(t: number): void {
    const [right, up] = this.heading;
    const across = right * (this.gridSize.width - 1);
    const along = up * (this.gridSize.height - 1);
    const first = Math.min(across, 0) + Math.min(along, 0);
    const delay = (1 - SHRINKING) / (Math.abs(across) + Math.abs(along) || 1);
    this.getGrid().deform((vertex) => {
      const start = (right * vertex.column + up * vertex.row - first) * delay;
      const size = t >= 1 ? 0 : clamp(1 - (t - start) / SHRINKING, 0, 1);
      shrink(vertex, right ? size : 1, size);
    });
  }

  override clone(): FadeOutTRTiles {
    const Fade = this.constructor as typeof FadeOutTRTiles;
    return new Fade(this.getDuration(), this.gridSize);
  }
}

export class FadeOutBLTiles extends FadeOutTRTiles {
  protected override readonly heading = [-1, -1];
}

export class FadeOutUpTiles extends FadeOutTRTiles {
  protected override readonly heading = [0, 1];
}

export class FadeOutDownTiles extends FadeOutTRTiles {
  protected override readonly heading = [0, -1];
}

/** Rows slide by the grid's width, left and right by turns. The lowest goes left. */
export class SplitRows extends TiledGrid3DAction {
  constructor(duration: number, rows: number) {
    super(duration, { width: 1, height: rows });
  }

  update(t: number): void {
    const grid = this.getGrid();
    const slide = grid.getGridRect().width * t;
    grid.deform((vertex) => (vertex.x += vertex.row % 2 ? slide : -slide));
  }

  override clone(): SplitRows {
    return new SplitRows(this.getDuration(), this.gridSize.height);
  }
}

/** Columns slide by the grid's height, down and up by turns. The leftmost goes down. */
export class SplitCols extends TiledGrid3DAction {
  constructor(duration: number, cols: number) {
    super(duration, { width: cols, height: 1 });
  }

  update(t: number): void {
    const grid = this.getGrid();
    const slide = grid.getGridRect().height * t;
    grid.deform((vertex) => (vertex.y += vertex.column % 2 ? slide : -slide));
  }

  override clone(): SplitCols {
    return new SplitCols(this.getDuration(), this.gridSize.width);
  }
}

function shrink(vertex: TileVertex, scaleX: number, scaleY: number): void {
  vertex.x -= (vertex.x - vertex.middleX) * (1 - scaleX);
  vertex.y -= (vertex.y - vertex.middleY) * (1 - scaleY);
}
