import type { ReadonlyMatrix } from '../../math/matrix.ts';
import type { Painter } from '../painter.ts';
import type { Step } from '../plan.ts';
import { Surfaces } from './surface.ts';

/**
 * Runs a scope's content in the upright box around a shape, and within any box that is open.
 * @param projection What to run it under, if not the present one.
 * @param shape Maps the unit square to clip space, in front of the eye.
 * @param marginX How far the box is widened at each side, in clip space.
 */
export function runScissored(
  painter: Painter,
  step: Step,
  projection: ReadonlyMatrix | null,
  shape: ReadonlyMatrix,
  marginX = 0,
  marginY = 0,
): void {
  const surfaces = Surfaces.of(painter);
  const surface = surfaces.current;
  const { scissored, left, bottom, right, top } = surface;
  const { x = 0, y = 0, width, height } = surfaces.viewport;
  // A pixel is inside if its centre is, as with a quad.
  const newLeft = x + Math.round(((edgeOf(shape, 0, -1) - marginX + 1) / 2) * width);
  const newRight = x + Math.round(((edgeOf(shape, 0, 1) + marginX + 1) / 2) * width);
  const newBottom = y + Math.round(((edgeOf(shape, 1, -1) - marginY + 1) / 2) * height);
  const newTop = y + Math.round(((edgeOf(shape, 1, 1) + marginY + 1) / 2) * height);
  surface.setEdges(
    Math.max(newLeft, scissored ? left : x),
    Math.max(newBottom, scissored ? bottom : y),
    Math.min(newRight, scissored ? right : x + width),
    Math.min(newTop, scissored ? top : y + height),
  );
  if (!surface.isEmpty) {
    surface.scissored = true;
    if (projection) painter.runUnder(projection, step.content, step.end);
    else painter.run(step.content, step.end);
  }
  surface.scissored = scissored;
  surface.setEdges(left, bottom, right, top);
}

/** Whether the unit square lies at one depth, in front of the eye. */
export function facesEye(m: ReadonlyMatrix): boolean {
  return m[3] === 0 && m[7] === 0 && m[15] > 0;
}

/** @param side -1 for the lowest that the unit square reaches along the axis, 1 for the highest. */
function edgeOf(m: ReadonlyMatrix, axis: number, side: number): number {
  const across = m[axis];
  const up = m[4 + axis];
  return (m[12 + axis] + (across + up + side * (Math.abs(across) + Math.abs(up))) / 2) / m[15];
}
