import { type Point, Vec2 } from '../math/vec2.ts';
import { Node, rowOf } from '../scene/node.ts';
import type { Row } from '../scene/row.ts';
import { scrolledLayers, scrollers } from '../scene/scrollers.ts';
import { checkPoint } from './arguments.ts';

interface Depth {
  readonly ratio: Vec2;
  readonly offset: Vec2;
}

/**
 * Moves each child by its own share of how far this node and its ancestors have moved. The movement
 * is the sum of their positions, taken just before each frame is drawn. Under a camera, only
 * panning and shaking count.
 */
export class ParallaxNode extends Node {
  readonly #depths = new Map<Node, Depth>();
  /** How far this node and its ancestors have moved. */
  readonly #travel = { x: 0.5, y: 0.5 };
  #unsubscribe: (() => void) | undefined;

  /**
   * @param ratio The child's share of the movement: 0 stays on the screen, 1 moves with the node.
   * Without one the child is an ordinary child.
   * @param offset Where the child is while the node is at the origin of the screen.
   */
  override addChild(
    child: Node,
    z?: number,
    ratio?: Point | number | string,
    offset: Point = Vec2.ZERO,
  ): void {
    if (typeof ratio !== 'object') return super.addChild(child, z, ratio);
    const depth = {
      ratio: Vec2.from(checkPoint('addChild', ratio)),
      offset: Vec2.from(checkPoint('addChild', offset)),
    };
    const isFree = child instanceof Node && !child.getParent();
    try {
      if (isFree) this.#depths.set(child, depth);
      super.addChild(child, z);
    } finally {
      // A child whose `onEnter` has thrown is a child all the same.
      if (isFree && child.getParent() !== this) this.#depths.delete(child);
    }
    if (this.#depths.get(child) !== depth) return;
    scrolledLayers.add(rowOf(child));
    this.#measure();
    this.#place(depth, child);
  }

  override removeChild(child: Node | null, cleanup = true): void {
    if (child && this.#depths.delete(child)) scrolledLayers.delete(rowOf(child));
    super.removeChild(child, cleanup);
  }

  override removeAllChildrenWithCleanup(cleanup: boolean): void {
    for (const child of this.#depths.keys()) scrolledLayers.delete(rowOf(child));
    this.#depths.clear();
    super.removeAllChildrenWithCleanup(cleanup);
  }

  override onEnter(): void {
    this.#unsubscribe = this.getDirector()?.on('beforeDraw', () => {
      this.#measure();
      this.#depths.forEach(this.#place);
    });
    super.onEnter();
  }

  override onExit(): void {
    this.#unsubscribe?.();
    super.onExit();
  }

  #measure(): void {
    let x = 0;
    let y = 0;
    for (let row: Row | null = rowOf(this); row; row = row.parent) {
      const scrolled = scrollers.get(row)?.scroll();
      x += scrolled ? scrolled.x : row.x;
      y += scrolled ? scrolled.y : row.y;
    }
    this.#travel.x = x;
    this.#travel.y = y;
  }

  readonly #place = ({ ratio, offset }: Depth, child: Node): void => {
    const { x, y } = this.#travel;
    child.setPosition(offset.x + x * (ratio.x - 1), offset.y + y * (ratio.y - 1));
  };
}
