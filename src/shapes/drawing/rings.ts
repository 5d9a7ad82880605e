/** Measuring the closed paths that bound a polygon. */
import { type Point, Vec2 } from '../../math/vec2.ts';

export type Ring = readonly Point[];

/** Whether it only ever turns one way, and goes round once. */
export function isConvex(ring: Ring): boolean {
  const count = ring.length;
  if (count <= 3) return true;
  let turn = 0;
  let heading = 0;
  let reversals = 0;
  let inX = 0;
  let inY = 0;
  // One side more than it has, to come round the last corner.
  for (let i = 0, sides = count; i < sides; i++) {
    const outX = ring[(i + 1) % count].x - ring[i % count].x;
    const outY = ring[(i + 1) % count].y - ring[i % count].y;
    if (outX === 0 && outY === 0) continue;
    if (sides === count) sides = i + count + 1;
    const bend = inX * outY - inY * outX;
    if (bend * turn < 0 || (bend === 0 && inX * outX + inY * outY < 0)) return false;
    if (outX * heading < 0 && ++reversals > 2) return false;
    turn = bend || turn;
    heading = outX || heading;
    inX = outX;
    inY = outY;
  }
  return true;
}

/** Negative if it runs clockwise. */
export function areaOf(ring: Ring): number {
  let twice = 0;
  for (let i = 0, last = ring.length - 1; i < ring.length; last = i++)
    twice += (ring[last].x - ring[i].x) * (ring[last].y + ring[i].y - 2 * ring[0].y);
  return twice / 2;
}

/**
 * How often it goes anticlockwise round a point.
 * @param skipped The index of a side to leave out, by its end.
 */
export function windingOf(ring: Ring, { x, y }: Point, skipped = -1): number {
  let winding = 0;
  for (let i = 0, last = ring.length - 1; i < ring.length; last = i++) {
    const from = ring[last];
    const to = ring[i];
    if (from.y > y === to.y > y || i === skipped) continue;
    if (from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y) > x)
      winding += to.y > y ? 1 : -1;
  }
  return winding;
}

/** Leaves out corners that repeat the last, and those at which the ring doubles back, within `slack`. */
export function withoutSpikes(ring: Ring, slack: number): Point[] {
  const isSpike = (before: Point, corner: Point, after: Point): boolean => {
    const inX = corner.x - before.x;
    const inY = corner.y - before.y;
    const outX = after.x - corner.x;
    const outY = after.y - corner.y;
    const into = Math.abs(inX) + Math.abs(inY);
    const out = Math.abs(outX) + Math.abs(outY);
    if (into < slack || out < slack) return true;
    const doublesBack = inX * outX + inY * outY < 0;
    return doublesBack && Math.abs(inX * outY - inY * outX) < slack * Math.max(into, out);
  };
  const kept: Point[] = [];
  for (const next of ring) {
    while (kept.length >= 2 && isSpike(kept.at(-2)!, kept.at(-1)!, next)) kept.pop();
    kept.push(next);
  }
  let first = 0;
  while (kept.length - first >= 3) {
    if (isSpike(kept.at(-2)!, kept.at(-1)!, kept[first])) kept.pop();
    else if (isSpike(kept.at(-1)!, kept[first], kept[first + 1])) first++;
    else break;
  }
  return kept.slice(first);
}

/** With each corner moved to the left of travel, between its two sides. */
export function movedLeft(ring: Ring, distance: number): Point[] {
  const headings = ring.map((from, i) =>
    Vec2.from(ring[(i + 1) % ring.length])
      .subtract(from)
      .getNormalized(),
  );
  return ring.map((corner, i) =>
    headings[i]
      .add(headings.at(i - 1)!)
      .getNormalized()
      .getPerp()
      .scale(distance)
      .add(corner),
  );
}

/** Whether no two of its sides meet but at the corner between them. It tries every pair. */
export function isSimple(ring: Ring): boolean {
  for (let i = 2; i < ring.length; i++) {
    const from = ring[i];
    const to = ring[(i + 1) % ring.length];
    for (let j = i + 1 === ring.length ? 1 : 0; j < i - 1; j++)
      if (straddles(from, to, ring[j], ring[j + 1]) && straddles(ring[j], ring[j + 1], from, to))
        return false;
  }
  return true;
}

/** Whether the line through `from` and `to` passes between two points, or through one. */
function straddles(from: Point, to: Point, a: Point, b: Point): boolean {
  const x = to.x - from.x;
  const y = to.y - from.y;
  return (x * (a.y - from.y) - y * (a.x - from.x)) * (x * (b.y - from.y) - y * (b.x - from.x)) <= 0;
}
