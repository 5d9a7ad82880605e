/** The kinds of shape. An edge is a line with two sides, as thick as twice its `border`. */
import { cornersOf, Rect } from '../math/rect.ts';
import { Size, type SizeLike } from '../math/size.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { checkPoints } from '../shapes/arguments.ts';
import * as internal from '../support/internal.ts';
import { amount, FARTHEST, place, positive } from './checks.ts';
import { convexParts, crossesItself, signedArea, simplify } from './geometry/convex.ts';
import { type Piece, SHORTEST_EDGE, SMALLEST_AREA } from './geometry/piece.ts';
import type { PhysicsMaterial } from './material.ts';
import { PhysicsShape } from './shape.ts';

const MAX_POINTS = 10_000;

export class PhysicsShapeCircle extends PhysicsShape {
  constructor(radius: number, material?: PhysicsMaterial, offset: Point = Vec2.ZERO) {
    const call = 'PhysicsShapeCircle';
    const points = [place(call, offset)];
    super([{ points, radius: positive(call, 'the radius', radius, FARTHEST) }], material);
  }

  getRadius(): number {
    return this[internal.pieces][0].radius;
  }

  getOffset(): Vec2 {
    return this[internal.pieces][0].points[0];
  }
}

/** A shape that is given by a list of points. */
abstract class OutlinedShape extends PhysicsShape {
  readonly #points: readonly Vec2[];

  protected constructor(points: Vec2[], pieces: Piece[], material?: PhysicsMaterial) {
    super(pieces, material);
    this.#points = Object.freeze(points);
  }

  /** With the offset added. */
  getPoints(): readonly Vec2[] {
    return this.#points;
  }
}

/** Convex or concave, in either direction. `radius` grows it on every side, and rounds its corners. */
export class PhysicsShapePolygon extends OutlinedShape {
  constructor(
    points: readonly Point[],
    material?: PhysicsMaterial,
    offset: Point = Vec2.ZERO,
    radius = 0,
  ) {
    const call = 'PhysicsShapePolygon';
    const given = checked(call, points, offset);
    amount(call, 'the radius', radius, FARTHEST);
    const outline = simplify(given, true, SMALLEST_AREA);
    if (crossesItself(outline)) {
      throw new RangeError(`${call}: the outline crosses itself. Split it into several shapes.`);
    }
    const parts = convexParts(outline).filter((part) => signedArea(part) >= SMALLEST_AREA);
    if (parts.length === 0) {
      throw new RangeError(
        `${call}: its ${given.length} points enclose no area. For a line, use an edge.`,
      );
    }
    super(
      given,
      parts.map((part) => ({ points: part, radius })),
      material,
    );
  }
}

export class PhysicsShapeBox extends PhysicsShapePolygon {
  readonly #size: Size;

  constructor(size: SizeLike, material?: PhysicsMaterial, offset?: Point, radius?: number) {
    super(cornersAround('PhysicsShapeBox', size), material, offset, radius);
    this.#size = new Size(size.width, size.height);
  }

  getSize(): Size {
    return this.#size;
  }
}

export class PhysicsShapeEdgeChain extends OutlinedShape {
  constructor(points: readonly Point[], material?: PhysicsMaterial, border = 1) {
    const call = 'PhysicsShapeEdgeChain';
    const given = checked(call, points, Vec2.ZERO);
    super(given, edgesOf(call, given, false, border), material);
  }
}

export class PhysicsShapeEdgeSegment extends OutlinedShape {
  constructor(from: Point, to: Point, material?: PhysicsMaterial, border = 1) {
    const call = 'PhysicsShapeEdgeSegment';
    const given = checked(call, [from, to], Vec2.ZERO);
    super(given, edgesOf(call, given, false, border), material);
  }
}

export class PhysicsShapeEdgePolygon extends OutlinedShape {
  constructor(points: readonly Point[], material?: PhysicsMaterial, border = 1) {
    const call = 'PhysicsShapeEdgePolygon';
    const given = checked(call, points, Vec2.ZERO);
    super(given, edgesOf(call, given, true, border), material);
  }
}

export class PhysicsShapeEdgeBox extends PhysicsShapeEdgePolygon {
  constructor(
    size: SizeLike,
    material?: PhysicsMaterial,
    border?: number,
    offset: Point = Vec2.ZERO,
  ) {
    const call = 'PhysicsShapeEdgeBox';
    super(checked(call, cornersAround(call, size), offset), material, border);
  }
}

function checked(call: string, points: readonly Point[], offset: Point): Vec2[] {
  if (checkPoints(call, points).length > MAX_POINTS) {
    throw new RangeError(
      `${call}: ${points.length} points are more than ${MAX_POINTS}. Use several shapes.`,
    );
  }
  const shift = place(call, offset);
  return points.map((point) => place(call, point).add(shift));
}

function cornersAround(call: string, size: SizeLike): Point[] {
  const width = positive(call, 'the width', size?.width, FARTHEST);
  const height = positive(call, 'the height', size.height, FARTHEST);
  return cornersOf(new Rect(-width / 2, -height / 2, width, height));
}

function edgesOf(call: string, points: Vec2[], closed: boolean, border: number): Piece[] {
  const radius = amount(call, 'the border', border, FARTHEST);
  const path = simplify(points, closed, SHORTEST_EDGE);
  const needed = closed ? 3 : 2;
  if (path.length < needed) {
    throw new RangeError(
      `${call}: it takes ${needed} different points, and there are ${path.length}.`,
    );
  }
  if (closed) path.push(path[0]);
  return path.slice(1).map((to, i) => ({ points: [path[i], to], radius }));
}
