import type { Mat4Like } from '../math/mat4.ts';
import type { Point } from '../math/vec2.ts';
import { Node, rowOf } from '../scene/node.ts';
import type { Renderer } from '../scene/renderer.ts';
import { scrolledLayers } from '../scene/scrollers.ts';
import type { MapContext } from './context.ts';
import { spanMap } from './map-layer.ts';
import { Sight } from '../scene/sight.ts';

const sight = /* @__PURE__ */ new Sight();

/**
 * Carries one layer, and slides it as Tiled does: by how far the middle of the view is from a
 * resting point. It moves while it is drawn, so it never lags behind a camera.
 */
export class ParallaxCarrier extends Node {
  readonly #factor: Point;
  readonly #origin: Point;

  /** @param offset Of the groups around it, from the map's space. */
  constructor(factor: Point, offset: Point, context: MapContext) {
    super();
    const { x, y } = context.asset.data.parallaxOrigin;
    this.#factor = factor;
    // Tiled's editor adds the origin to the middle of the view, though its manual says otherwise.
    this.#origin = { x: -x - offset.x, y: context.grid.size.height + y - offset.y };
    spanMap(rowOf(this), context);
    scrolledLayers.add(rowOf(this));
  }

  override visit(renderer?: Renderer, parentTransform?: Mat4Like, parentUpdated?: boolean): void {
    if (renderer && parentTransform && sight.lookThrough(parentTransform.m, renderer.view)) {
      this.setPosition(
        (sight.centerX - this.#origin.x) * (1 - this.#factor.x),
        (sight.centerY - this.#origin.y) * (1 - this.#factor.y),
      );
    }
    super.visit(renderer, parentTransform, parentUpdated);
  }
}
