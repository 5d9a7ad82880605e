import type { RectLike } from '../math/rect.ts';
import { showGeometry } from '../scene/drawable.ts';
import type { Geometry, GeometrySource } from '../scene/geometry.ts';
import { rowOf } from '../scene/node.ts';
import { invalidateDraw } from '../scene/row.ts';
import { BlendingNode } from './blending-node.ts';

/**
 * A node that shows quads and triangles of its own. It builds them once, and the engine then moves,
 * tints, culls and batches them as it does a sprite, without calling the node.
 *
 * Up to 1,024 quads or 256 triangles share a draw call with the sprites around them. More usually
 * take a call of their own. Once built, its textures stay on the GPU until it leaves the scene, and
 * `unloadUnused` leaves them alone. To keep one that it does not show yet, call `holdResource`.
 */
export class GeometryNode extends BlendingNode implements GeometrySource {
  constructor() {
    super();
    showGeometry(this);
  }

  /**
   * Override it to say what the node shows, in its own space. It is called again only after
   * `invalidateDraw`, or a new content size, blend function or shader.
   */
  buildDraw(_geometry: Geometry): void {}

  /** Has `buildDraw` called before the node is next shown. */
  invalidateDraw(): void {
    invalidateDraw(rowOf(this));
  }

  /**
   * Override it to give a box around all that `buildDraw` would add, which spares that call while the
   * node is hidden or out of view. With null, the engine builds the geometry and measures it.
   * @returns In the node's space. The object may be reused by the next call.
   */
  getDrawBounds(): RectLike | null {
    return null;
  }
}
