import type { DrawItem } from '../../graphics/draw-list.ts';
import { identityMatrix, multiplyMatrices, type ReadonlyMatrix } from '../../math/matrix.ts';
import type { Painter } from '../painter.ts';
import type { Step } from '../plan.ts';
import { facesEye, runScissored } from './scissor.ts';
import { Surfaces, upsideDown } from './surface.ts';
import { Target, targetLimitOf } from './target.ts';

const scratch = identityMatrix();

/**
 * Paints content into the item's texture, which is given the present surface's very pixels, or as
 * many as the GPU allows.
 */
export function paintOffscreen(painter: Painter, step: Step, item: DrawItem): void {
  const surfaces = Surfaces.of(painter);
  const { width, height } = surfaces.viewport;
  if (width < 1 || height < 1) return;
  const limit = targetLimitOf(painter);
  const { projection } = painter.drawer;
  const flipped = surfaces.current.target ? projection : upsideDown(projection);
  surfaces.push(Target.of(painter, item.texture!, Math.min(width, limit), Math.min(height, limit)));
  surfaces.wipe();
  runNear(painter, step, item, flipped, flipped);
  surfaces.pop();
}

/** Paints content with no camera. */
export function paintInScreenSpace(painter: Painter, step: Step, item: DrawItem): void {
  const projection = Surfaces.of(painter).oriented(painter.drawer.list!.projection);
  runNear(painter, step, item, painter.drawer.projection, projection);
}

/**
 * With a finite margin, paints only the pixels near the item's unit square.
 * @param fromWorld The projection for that square.
 */
function runNear(
  painter: Painter,
  step: Step,
  { matrix, margin }: DrawItem,
  fromWorld: ReadonlyMatrix,
  projection: ReadonlyMatrix,
): void {
  if (margin === Infinity || !facesEye(multiplyMatrices(scratch, fromWorld, matrix))) {
    return painter.runUnder(projection, step.content, step.end);
  }
  const { 0: across, 5: up } = painter.drawer.list!.projection;
  runScissored(painter, step, projection, scratch, across * margin, up * margin);
}
