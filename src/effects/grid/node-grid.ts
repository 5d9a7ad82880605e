import type { Mat4 } from '../../math/mat4.ts';
import { Rect, type RectLike } from '../../math/rect.ts';
import { Node, rowOf } from '../../scene/node.ts';
import type { Renderer } from '../../scene/renderer.ts';
import { setScope } from '../../scene/scope.ts';
import { callVisit } from '../../scene/visit.ts';
import { show } from '../../support/checks.ts';
import * as internal from '../../support/internal.ts';
import { checkGridRect } from './arguments.ts';
import { beginCapture, showCapture } from './capture.ts';
import { GridBase } from './grid-base.ts';

/**
 * The node that grid actions run on. While it has an active grid, its subtree is drawn off screen and
 * that picture is shown on the grid. Otherwise it is a plain node.
 *
 * The picture is in a pooled target of the screen's size, and beyond that its edge pixels repeat.
 * In a render texture, a grid without a rectangle is stretched over that. Cells are drawn from far
 * to near, so they cannot pass through each other, and motion towards the eye shows only in
 * perspective. A grid has at most 262,144 cells. For a shader, put an `EffectNode` around it.
 */
export class NodeGrid extends Node {
  #grid: GridBase | null = null;
  #rect: Rect | null;
  #target: Node | null = null;
  #drawsTarget = false;

  /** @param rect What grids cover, in the node's own space. Without one, they cover the screen. */
  constructor(rect?: RectLike | null) {
    super();
    this.#rect = checkGridRect('NodeGrid', rect);
  }

  /** Counts from the next action. Null or `Rect.ZERO` is the screen. */
  setGridRect(rect: RectLike | null): void {
    this.#rect = checkGridRect('setGridRect', rect);
  }

  getGridRect(): Rect {
    return this.#rect ?? Rect.ZERO;
  }

  setGrid(grid: GridBase | null): void {
    if (grid !== null && !(grid instanceof GridBase)) {
      throw new TypeError(`setGrid: expected a Grid3D, a TiledGrid3D or null, got ${show(grid)}.`);
    }
    this.#grid?.[internal.watchers].delete(this.#watcher);
    grid?.[internal.watchers].add(this.#watcher);
    this.#grid = grid;
    this.#rescope();
  }

  getGrid(): GridBase | null {
    return this.#grid;
  }

  /** A node to draw as if it were the first child. It is not run, and keeps any parent it has. */
  setTarget(target: Node | null): void {
    if (target !== null && !(target instanceof Node)) {
      throw new TypeError(`setTarget: expected a Node or null, got ${show(target)}.`);
    }
    this.#target = target;
  }

  getTarget(): Node | null {
    return this.#target;
  }

  override draw(renderer: Renderer, transform: Mat4): void {
    if (!this.#target) return;
    if (this.#drawsTarget) throw new Error(`${this.getDescription()} is inside its own target.`);
    this.#drawsTarget = true;
    callVisit(rowOf(this.#target), renderer, transform, true);
    this.#drawsTarget = false;
  }

  /** What is out of sight but on the grid may be moved into view. */
  #mayCull({ [internal.coversScreen]: coversScreen }: GridBase): boolean {
    return (
      coversScreen && rowOf(this).stage?.director[internal.screen].settings.policy !== 'noBorder'
    );
  }

  readonly #rescope = (): void => {
    const row = rowOf(this);
    const grid = this.#grid;
    if (!grid?.isActive()) return setScope(row, null);
    const culls = this.#mayCull(grid);
    setScope(row, {
      culls,
      open: (renderer, transform) => {
        if (this.#mayCull(grid) !== culls) this.#rescope();
        beginCapture(renderer, transform, grid);
      },
      follow: (event) => event === 'enter' && this.#rescope(),
      close: (renderer, transform) => showCapture(renderer, transform, grid),
    });
  };
  readonly #watcher = new WeakRef(this.#rescope);
}
