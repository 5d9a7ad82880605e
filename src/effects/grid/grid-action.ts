import { ActionInstant } from '../../actions/instant.ts';
import { ActionInterval } from '../../actions/interval.ts';
import { checkCount } from '../../actions/values.ts';
import { ReverseTime } from '../../actions/wrapper.ts';
import type { Director } from '../../director/director.ts';
import { Random } from '../../math/random.ts';
import type { Size, SizeLike } from '../../math/size.ts';
import type { Point, Vec3 } from '../../math/vec2.ts';
import { currentDirector } from '../../scene/directors.ts';
import type { Node } from '../../scene/node.ts';
import { checkGridSize } from './arguments.ts';
import { Grid3D } from './grid-3d.ts';
import type { GridArguments, GridBase, VertexLike } from './grid-base.ts';
import { NodeGrid } from './node-grid.ts';
import { type Quad3, TiledGrid3D } from './tiled-grid-3d.ts';

export type GridClass<Grid> = new (...args: GridArguments) => Grid;

/** Moves the vertices of a `NodeGrid`'s grid. They stay where it leaves them, until a `StopGrid`. */
export abstract class GridAction<Grid extends GridBase = GridBase> extends ActionInterval {
  protected readonly gridSize: Size;
  readonly #gridClass: GridClass<Grid>;
  readonly #random = new Random(0);
  #grid: Grid | null = null;
  #seed: number | null = null;

  constructor(gridClass: GridClass<Grid>, duration: number, gridSize: SizeLike) {
    super(duration);
    this.#gridClass = gridClass;
    this.gridSize = checkGridSize(new.target.name, gridSize);
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(gridNodeOf(this, target));
    this.#grid = this.#seed = null;
  }

  /** Its grid, which the node then shows. It is made when first needed, once the screen is known. */
  getGrid(): Grid {
    const node = this.target as NodeGrid | null;
    if (!node) throw new Error(`getGrid: this ${this.constructor.name} is not running.`);
    const grid = (this.#grid ??= this.#gridFor(node));
    if (node.getGrid() !== grid) node.setGrid(grid);
    return grid;
  }

  override reverse(): ActionInterval {
    return new ReverseTime(this.clone());
  }

  /**
   * A generator that starts alike for the same `variant` throughout a run. A run takes one number
   * from `director.random`, so the game's own sequence does not depend on the frame rate.
   */
  protected dice(variant = 0): Random {
    this.#seed ??= this.#director()!.random.integer(0, 2 ** 32 - 1);
    this.#random.setSeed(this.#seed + variant);
    return this.#random;
  }

  #director(): Director | null {
    return this.target!.getDirector() ?? currentDirector();
  }

  #gridFor(node: NodeGrid): Grid {
    const old = node.getGrid();
    if (!old?.isActive() || old.getReuseGrid() === 0) {
      const grid = new this.#gridClass(this.gridSize, node.getGridRect(), this.#director());
      grid.setActive(true);
      return grid;
    }
    const had = describe(old.constructor.name, old.getGridSize());
    if (old instanceof this.#gridClass && old.getGridSize().equals(this.gridSize)) {
      old.reuse();
      return old;
    }
    old.setReuseGrid(0);
    throw new Error(
      `${this.constructor.name}: it needs ${describe(this.#gridClass.name, this.gridSize)}, and ` +
        `cannot reuse ${had}. Make the two alike, or leave out the ReuseGrid.`,
    );
  }
}

/** The base of actions that bend the picture. In `update`, call `getGrid().deform` or `setVertex`. */
export abstract class Grid3DAction extends GridAction<Grid3D> {
  /** @param gridSize Cells across and up. */
  constructor(duration: number, gridSize: SizeLike) {
    super(Grid3D, duration, gridSize);
  }

  getVertex(place: Point): Vec3 {
    return this.getGrid().getVertex(place);
  }

  getOriginalVertex(place: Point): Vec3 {
    return this.getGrid().getOriginalVertex(place);
  }

  setVertex(place: Point, vertex: VertexLike): void {
    this.getGrid().setVertex(place, vertex);
  }
}

/** The base of actions that move tiles. In `update`, call `getGrid().deform` or `setTile`. */
export abstract class TiledGrid3DAction extends GridAction<TiledGrid3D> {
  /** @param gridSize Tiles across and up. */
  constructor(duration: number, gridSize: SizeLike) {
    super(TiledGrid3D, duration, gridSize);
  }

  getTile(place: Point): Quad3 {
    return this.getGrid().getTile(place);
  }

  getOriginalTile(place: Point): Quad3 {
    return this.getGrid().getOriginalTile(place);
  }

  setTile(place: Point, corners: Quad3<VertexLike>): void {
    this.getGrid().setTile(place, corners);
  }
}

/** Has a grid node draw plainly again. */
export class StopGrid extends ActionInstant {
  update(): void {
    gridNodeOf(this, this.target!).getGrid()?.setActive(false);
  }

  override clone(): StopGrid {
    return new StopGrid();
  }
}

/** Has the next grid actions each start from where the one before left the grid. */
export class ReuseGrid extends ActionInstant {
  readonly #times: number;

  /** @param times How many actions. Each needs a grid of the same kind and size. */
  constructor(times: number) {
    super();
    this.#times = checkCount('ReuseGrid', 'times', times);
  }

  update(): void {
    const grid = gridNodeOf(this, this.target!).getGrid();
    if (grid?.isActive()) grid.setReuseGrid(grid.getReuseGrid() + this.#times);
  }

  override clone(): ReuseGrid {
    return new ReuseGrid(this.#times);
  }
}

function gridNodeOf(action: object, node: Node): NodeGrid {
  if (node instanceof NodeGrid) return node;
  throw new TypeError(
    `${action.constructor.name}: ${node.getDescription()} is no NodeGrid. ` +
      `Add it to one, and run the action on that.`,
  );
}

function describe(kind: string, { width, height }: Size): string {
  return `a ${kind} of ${width} × ${height}`;
}
