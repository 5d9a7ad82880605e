import type { Rect } from '../../math/rect.ts';
import type { Point } from '../../math/vec2.ts';
import { isExposedAt } from '../../scene/hit-test.ts';
import { rowOf } from '../../scene/node.ts';
import type { Control } from './control.ts';

export type FocusDirection = 'left' | 'right' | 'up' | 'down';

const WAYS: Record<FocusDirection, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
};

/** Where an arrow leads. Of candidates that are equally near, the first. */
export function nearest(
  from: Control,
  direction: FocusDirection,
  candidates: readonly Control[],
): Control | undefined {
  const start = from.boundsIn();
  const scrollers = from.scrollers();
  let best: { control: Control; cost: number; shared: number } | undefined;
  for (const control of candidates) {
    const bounds = control.boundsIn();
    const cost = costOfMove(start, bounds, WAYS[direction]);
    if (control === from || cost === Infinity) continue;
    // What is scrolled away can be reached only from inside its view, which is searched first.
    const around = control.scrollers();
    const shared = scrollers.filter((view) => around.includes(view)).length;
    if (best && (best.shared - shared || cost - best.cost) >= 0) continue;
    const middle = { x: bounds.getMidX(), y: bounds.getMidY() };
    const isAway = around.length > 0 && shared === 0 && !isExposedAt(rowOf(control.widget), middle);
    if (!isAway && control.isLive()) best = { control, cost, shared };
  }
  return best?.control;
}

/** Infinity if `to` does not lie that way. Straying to the side costs more than going far. */
function costOfMove(from: Rect, to: Rect, way: Point): number {
  const [dx, dy] = [to.getMidX() - from.getMidX(), to.getMidY() - from.getMidY()];
  const gapX = Math.abs(dx) - (from.width + to.width) / 2;
  const gapY = Math.abs(dy) - (from.height + to.height) / 2;
  const [along, aside] = way.x ? [gapX, gapY] : [gapY, gapX];
  if (dx * way.x + dy * way.y <= 0 || (along < -1 && along < aside)) return Infinity;
  return along + 4 * Math.max(aside, 0) + Math.hypot(dx, dy) / 1000;
}
