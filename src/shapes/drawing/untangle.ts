/** Turns a polygon whose sides cross into polygons whose sides do not. */
import type { Point } from '../../math/vec2.ts';
import { areaOf, isSimple, movedLeft, type Ring, windingOf, withoutSpikes } from './rings.ts';

const MAX_CROSSINGS = 100_000;
/** Up to this many, trying every pair of sides is quicker than a sweep. */
const FEW_CORNERS = 128;
/** Fractions of the polygon's size: how far a corner is nudged, and within what two count as one. */
const NUDGE = 1e-9;
const SAME = 1e-7;
/** How far holes grow, so that no wall is left between two that touch, or one and the outline. */
const BITE = 2e-8;

/** A stretch of a ring, from its point to that of `next`. */
class Piece {
  readonly x: number;
  readonly y: number;
  next: Piece = this;
  /** If it starts at a crossing: the other piece that does, and how far along its side that is. */
  twin: Piece | null = null;
  along = 0;
  /** How often the rings go round what lies to its left. It rises by `step` from the piece before. */
  winding = 0;
  step = 0;
  /** For the first piece of a side: the others. */
  cuts: Piece[] | null = null;

  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }
}

/**
 * Covers all that the outline goes round, in either direction, and no hole does.
 * @param rings The outline, then the holes.
 * @returns The rings of each polygon, likewise.
 */
export function untangle(call: string, rings: readonly Ring[]): (readonly Ring[])[] {
  if (rings[0].length < 3) return [];
  if (rings.length === 1 && rings[0].length <= FEW_CORNERS && isSimple(rings[0])) return [rings];
  const size = extentOf(rings[0], 'x') + extentOf(rings[0], 'y');
  const tangles = rings.map((ring) => new Tangle(call, [withoutSpikes(ring, SAME * size)], size));
  const loops = tangles.flatMap((tangle, i) => {
    // Outlines get what they cover to their left, and holes to their right.
    const [forwards, backwards] = tangle.loopsAt(i === 0 ? [1, 0] : [0, 1]);
    return [...forwards, ...backwards.map((loop) => loop.reverse())];
  });
  if (tangles.length === 1) return nested(loops);
  const bitten = loops.map((loop) => movedLeft(loop, BITE * size));
  return nested(new Tangle(call, bitten, size).loopsAt([1])[0]);
}

/** Rings, cut into pieces wherever they cross. */
class Tangle {
  readonly #rings: Piece[][];
  readonly #size: number;

  constructor(call: string, rings: readonly Ring[], size: number) {
    let count = 0;
    // Corners that touch a side are nudged off it, so that sides either cross or miss.
    const nudged = (value: number): number => value + Math.sin(++count * count) * size * NUDGE;
    this.#size = size;
    this.#rings = rings
      .filter((ring) => ring.length >= 3)
      .map((ring) => ring.map(({ x, y }) => new Piece(nudged(x), nudged(y))));
    for (const ring of this.#rings)
      for (const [i, side] of ring.entries()) side.next = ring[(i + 1) % ring.length];
    this.#findCrossings(call, this.#rings.flat());
  }

  /** Loops that never cross, listed for each of these windings to their left. Call it once. */
  loopsAt(windings: readonly number[]): Point[][][] {
    const pieces = new Set(this.#rings.flatMap((ring) => this.#chain(ring)));
    const loops = windings.map((): Point[][] => []);
    for (const first of pieces) {
      const corners: Point[] = [];
      for (let piece = first; pieces.delete(piece); piece = piece.next) corners.push(piece);
      const loop = withoutSpikes(corners, SAME * this.#size);
      if (loop.length >= 3) loops[windings.indexOf(first.winding)]?.push(loop);
    }
    return loops;
  }

  /** Links the pieces of a ring, and gives each its winding. */
  #chain(ring: readonly Piece[]): Piece[] {
    const bySide = ring.map((side) => [
      side,
      ...(side.cuts ?? []).sort((a, b) => a.along - b.along),
    ]);
    const pieces = bySide.flat();
    let winding = 0;
    // The tallest is the safest to count from.
    let tallest = { from: pieces[0], to: pieces[0], rise: 0 };
    for (const [i, from] of pieces.entries()) {
      const to = pieces[(i + 1) % pieces.length];
      from.winding = winding += from.step;
      // Turning off at every crossing keeps the same winding to the left.
      from.next = to.twin ?? to;
      const rise = Math.abs(to.y - from.y);
      if (rise > tallest.rise) tallest = { from, to, rise };
    }
    const { from, to } = tallest;
    const probe = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const end = (bySide.findIndex((side) => side.includes(from)) + 1) % ring.length;
    let shortfall = (to.y > from.y ? 1 : 0) - from.winding;
    for (const each of this.#rings) shortfall += windingOf(each, probe, each === ring ? end : -1);
    for (const piece of pieces) piece.winding += shortfall;
    return pieces;
  }

  /** Sweeps along the axis on which the sides overlap least. */
  #findCrossings(call: string, sides: Piece[]): void {
    const overlap = (axis: 'x' | 'y'): number =>
      sides.reduce((sum, side) => sum + Math.abs(side.next[axis] - side[axis]), 0) /
      extentOf(sides, axis);
    let crossings = 0;
    const axis = overlap('x') < overlap('y') ? 'x' : 'y';
    const startOf = (side: Piece): number => Math.min(side[axis], side.next[axis]);
    sides.sort((a, b) => startOf(a) - startOf(b));
    for (const [i, side] of sides.entries()) {
      const end = Math.max(side[axis], side.next[axis]);
      for (let j = i + 1; j < sides.length && startOf(sides[j]) <= end; j++) {
        if (!cross(side, sides[j]) || ++crossings <= MAX_CROSSINGS) continue;
        throw new RangeError(
          `${call}: the polygon's sides cross more than ${MAX_CROSSINGS} times. Are its points in order?`,
        );
      }
    }
  }
}

/** Cuts two sides where they cross. @returns Whether they do. */
function cross(a: Piece, b: Piece): boolean {
  if (a.next === b || b.next === a) return false;
  const aX = a.next.x - a.x;
  const aY = a.next.y - a.y;
  const bX = b.next.x - b.x;
  const bY = b.next.y - b.y;
  const turn = aX * bY - aY * bX;
  const alongA = ((b.x - a.x) * bY - (b.y - a.y) * bX) / turn;
  const alongB = ((b.x - a.x) * aY - (b.y - a.y) * aX) / turn;
  if (!(alongA > 0 && alongA < 1 && alongB > 0 && alongB < 1)) return false;
  const [onA, onB] = [0, 1].map(() => new Piece(a.x + aX * alongA, a.y + aY * alongA));
  onA.twin = onB;
  onB.twin = onA;
  onA.along = alongA;
  onB.along = alongB;
  onB.step = Math.sign(turn);
  onA.step = -onB.step;
  (a.cuts ??= []).push(onA);
  (b.cuts ??= []).push(onB);
  return true;
}

/** Gives each clockwise loop, as a hole, to the least anticlockwise one around it. */
function nested(loops: readonly Ring[]): Ring[][] {
  const sized = loops.map((loop) => ({ loop, area: areaOf(loop) })).sort((a, b) => a.area - b.area);
  const polygons = sized.filter(({ area }) => area > 0).map(({ loop }) => [loop]);
  for (const { loop } of sized.filter(({ area }) => area < 0)) {
    // Its corners may touch other loops.
    const probe = { x: (loop[0].x + loop[1].x) / 2, y: (loop[0].y + loop[1].y) / 2 };
    polygons.find(([outline]) => windingOf(outline, probe) !== 0)?.push(loop);
  }
  return polygons;
}

function extentOf(ring: Ring, axis: 'x' | 'y'): number {
  let [least, most] = [Infinity, -Infinity];
  for (const point of ring) {
    least = Math.min(least, point[axis]);
    most = Math.max(most, point[axis]);
  }
  return most - least;
}
