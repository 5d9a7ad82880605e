/** Scopes that clip. Each lasts until `renderer.endScope()`, or the end of the `draw` that opened it. */
import type { Mat4Like } from '../../math/mat4.ts';
import { IDENTITY, isFlat } from '../../math/matrix.ts';
import type { RectLike } from '../../math/rect.ts';
import { mapUnitSquare, type Renderer } from '../../scene/renderer.ts';
import { paintClip, paintRectangleClip } from '../../webgl/passes/clip.ts';
import { plugins } from '../../webgl/plugins.ts';
import { viewFor } from '../views.ts';

/**
 * What is drawn next shows only where `drawStencil` draws. Like `beginRectangleClip`, it lasts
 * until `renderer.endScope()` or the end of that `draw`, and does not affect hits.
 * @param alphaThreshold Stencil pixels count where their alpha is above this. At 1, all do.
 */
export function beginClip(
  renderer: Renderer,
  drawStencil: () => void,
  inverted = false,
  alphaThreshold = 1,
): void {
  const { depth, view, drawsStencil, row } = renderer;
  const item = renderer.submit('clip', IDENTITY);
  plugins.clip = paintClip;
  item.depth = depth;
  item.inverted = inverted;
  item.alphaThreshold = alphaThreshold;
  item.stencil = renderer.openList(view);
  renderer.drawsStencil = true;
  try {
    drawStencil();
  } finally {
    renderer.drawsStencil = drawsStencil;
    renderer.row = row;
    renderer.endScopesTo(depth);
    item.content = renderer.openList(view);
  }
}

/** What is drawn next shows only in a rectangle of the node's space. It is cheapest when upright. */
export function beginRectangleClip(renderer: Renderer, transform: Mat4Like, rect: RectLike): void {
  const item = renderer.submit('rectangle', transform.m);
  mapUnitSquare(item.matrix, rect.x, rect.y, rect.width, rect.height);
  plugins.rectangle = paintRectangleClip;
  item.inverted = false;
  item.alphaThreshold = 1;
  const { view } = renderer;
  const content = (item.content = renderer.openList(view));
  if (!isFlat(item.matrix)) return;
  // Nodes that cull themselves then skip what the clip would hide.
  const box = viewFor(content);
  box.addBox(item.matrix, 0, 0, 1, 1);
  if (view) box.limitTo(view);
  renderer.view = box;
}
