import { type Point, Vec2 } from '../math/vec2.ts';
import { Node, rowOf } from '../scene/node.ts';
import type { Row } from '../scene/row.ts';
import { checkPoint } from './arguments.ts';
import { scrollers } from './scrollers.ts';

interface Depth {
  readonly child: Node;
  readonly ratio: Vec2;
  readonly offset: Vec2;
}

/** Moves each child by its own share of how far this node and its ancestors have moved. */
export class ParallaxNode extends Node {
  readonly #depths: Depth[] = [];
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
      child,
      ratio: Vec2.from(checkPoint('addChild', ratio)),
      offset: Vec2.from(checkPoint('addChild', offset)),
    };
    super.addChild(child, z);
    if (child.getParent() !== this) return;
    this.#depths.push(depth);
    this.#place(this.#depths.length - 1);
  }

  override removeChild(child: Node | null, cleanup = true): void {
    const index = this.#depths.findIndex((depth) => depth.child === child);
    if (index >= 0) this.#depths.splice(index, 1);
    super.removeChild(child, cleanup);
  }

  override removeAllChildrenWithCleanup(cleanup: boolean): void {
    this.#depths.length = 0;
    super.removeAllChildrenWithCleanup(cleanup);
  }

  override onEnter(): void {
    this.#unsubscribe = this.getDirector()?.on('beforeDraw', () => this.#place(0));
    super.onEnter();
  }

  override onExit(): void {
    this.#unsubscribe?.();
    super.onExit();
  }

  #place(from: number): void {
    let x = 0;
    let y = 0;
    for (let row: Row | null = rowOf(this); row; row = row.parent) {
      const scrolled = scrollers.get(row)?.scroll();
      x += scrolled ? scrolled.x : row.x;
      y += scrolled ? scrolled.y : row.y;
    }
    for (let i = from; i < this.#depths.length; i++) {
      const { child, ratio, offset } = this.#depths[i];
      child.setPosition(offset.x + x * (ratio.x - 1), offset.y + y * (ratio.y - 1));
    }
  }
}
