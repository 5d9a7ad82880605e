import { Rect, type RectLike } from '../../math/rect.ts';
import { screenToNode } from '../../scene/hit-test.ts';
import { contentBoxOf } from '../../scene/look.ts';
import { Node, rowOf } from '../../scene/node.ts';
import type { Row } from '../../scene/row.ts';
import { type NodeScope, setScope } from '../../scene/scope.ts';
import { checkedRect } from '../arguments.ts';
import { beginRectangleClip } from './clips.ts';

/** Clips the drawing and the hits of a node's subtree to a box of its own space. */
export function rectangleScope(row: Row, box = () => contentBoxOf(row)): NodeScope {
  return {
    open: (renderer, transform) => beginRectangleClip(renderer, transform, box()),
    admits: (location) => Rect.from(box()).containsPoint(screenToNode(row, location)),
  };
}

/**
 * Shows its subtree only inside a rectangle, under any transform. Nothing outside it can be hit.
 * While it is upright on the screen it uses the scissor, which nests without limit. Turned or
 * skewed, it counts as a stencil clip. Tile maps, emitters and large drawings skip what it hides.
 */
export class ClippingRectangleNode extends Node {
  #region: Rect | null = null;
  readonly #scope = rectangleScope(rowOf(this), () => this.#box());

  /** @param region In the node's own space. Without one it clips to its content box. */
  constructor(region?: RectLike) {
    super();
    if (region) this.#region = checkedRect('ClippingRectangleNode', region);
    setScope(rowOf(this), this.#scope);
  }

  /** Null goes back to the content box. */
  setClippingRegion(region: RectLike | null): void {
    this.#region = region && checkedRect('setClippingRegion', region);
  }

  getClippingRegion(): Rect {
    return Rect.from(this.#box());
  }

  setClippingEnabled(enabled: boolean): void {
    if (enabled !== this.isClippingEnabled()) setScope(rowOf(this), enabled ? this.#scope : null);
  }

  isClippingEnabled(): boolean {
    return rowOf(this).extras?.scope === this.#scope;
  }

  /** The result is reused. */
  #box(): RectLike {
    return this.#region ?? contentBoxOf(rowOf(this));
  }
}
