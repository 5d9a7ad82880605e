import type { DrawItem } from '../../graphics/draw-list.ts';
import { identityMatrix, multiplyMatrices } from '../../math/matrix.ts';
import type { Painter } from '../painter.ts';
import type { Step } from '../plan.ts';
import { facesEye, runScissored } from './scissor.ts';
import { Surfaces, upsideDown } from './surface.ts';
import { Target } from './target.ts';

const scratch = identityMatrix();

/** Paints content into the item's texture, which is given the present surface's very pixels. */
export function paintOffscreen(painter: Painter, step: Step, { texture }: DrawItem): void {
  const surfaces = Surfaces.of(painter);
  const { width, height } = surfaces.viewport;
  if (width < 1 || height < 1) return;
  const { projection } = painter.drawer;
  const onCanvas = !surfaces.current.target;
  surfaces.push(Target.of(painter, texture!, width, height));
  painter.clear(0);
  painter.runUnder(onCanvas ? upsideDown(projection) : projection, step.content, step.end);
  surfaces.pop();
}

/** Paints content with no camera. With a finite margin, only that near the item's unit square. */
export function paintInScreenSpace(painter: Painter, step: Step, item: DrawItem): void {
  const projection = Surfaces.of(painter).oriented(painter.list!.projection);
  const shape = multiplyMatrices(scratch, painter.drawer.projection, item.matrix);
  if (item.margin === Infinity || !facesEye(shape)) {
    return painter.runUnder(projection, step.content, step.end);
  }
  const marginX = Math.abs(projection[0]) * item.margin;
  const marginY = Math.abs(projection[5]) * item.margin;
  runScissored(painter, step, projection, shape, marginX, marginY);
}
