import type {
  b2RayCallbackResult,
  b2ShapeId,
  b2Vec2,
  b2WorldId,
} from '../../../vendor/box2d/box2d.mjs';
import type { Bounds } from '../../math/bounds.ts';
import type { Point, Vec2 } from '../../math/vec2.ts';
import type { Piece } from '../geometry/piece.ts';
import type { PhysicsShape } from '../shape.ts';
import {
  b2,
  consume,
  direction,
  FINDABLE,
  SEARCHING,
  first,
  heapFloats,
  inPoints,
  METRE,
  put,
  second,
  TURN,
  wordOf,
} from './library.ts';

/** One convex piece of a shape, as Box2D holds it. */
export interface Fixture {
  readonly id: b2ShapeId;
  readonly shape: PhysicsShape;
  readonly piece: Piece;
  /** A sensor laid over a solid piece, to notice the bodies that it cannot collide with. */
  readonly isExtraSensor: boolean;
}

export interface Mover {
  /** Called after a step for each body that was awake. The angle is within ±180°. */
  moved(x: number, y: number, degrees: number, fellAsleep: boolean): void;
}

/** Asked in the middle of a step whether two shapes collide. It must not throw, or edit the simulation. */
export type ContactFilter = (a: Fixture, b: Fixture, point: Vec2, normal: Vec2) => boolean;

export interface RayHit {
  readonly shape: PhysicsShape;
  readonly contact: Vec2;
  readonly normal: Vec2;
  /** How far along the ray, 0-1. */
  readonly fraction: number;
}

// Layouts of the pinned build, which the bindings do not show. Tests of falling and bouncing guard them.
const MOVE_WORDS = 8;
const RESTITUTION_MIXER_WORD = 9;
const QUERY_MASK_WORD = 2;
/** The function pointer of Box2D's own mixer of frictions, √(a × b). */
const GEOMETRIC_MEAN = 15;

/** What a ray's callback returns to leave the ray as long as it is. */
const GO_ON = -1;

const region = new b2.b2ShapeProxy();
region.radius = 0;
const anything = b2.b2DefaultQueryFilter();
anything.setCategoryBits64(String(SEARCHING));
anything.setMaskBits64(String(FINDABLE));
const masked = b2.b2DefaultQueryFilter();
masked.setCategoryBits64(String(SEARCHING));
masked.setMaskBits64('0');
const box = new b2.b2AABB();
const { lowerBound, upperBound } = box;

let stepping: Simulation | null = null;

/** Box2D keeps its callback alive, so this one refers to no simulation but the one being stepped. */
function preSolve(a: b2ShapeId, b: b2ShapeId, point: b2Vec2, normal: b2Vec2): boolean {
  const { fixtures, filter } = stepping!;
  return filter(
    fixtures[a.index1]!,
    fixtures[b.index1]!,
    consume(point, inPoints),
    consume(normal, direction),
  );
}

function free([id, callback]: [b2WorldId, number]): void {
  b2.b2DestroyWorld(id);
  b2.b2World_DeleteCallback(callback);
}

/** Frees the worlds of directors that were dropped without `destroy`. */
const abandoned = new FinalizationRegistry(free);

/** A Box2D world. */
export class Simulation {
  readonly id: b2WorldId;
  readonly filter: ContactFilter;
  isAlive = true;
  /** Both by Box2D's index. */
  readonly movers: (Mover | null)[] = [];
  readonly fixtures: (Fixture | null)[] = [];
  readonly #overlaps = new Map<string, [sensor: Fixture, visitor: Fixture]>();
  readonly #callback: number;

  constructor(filter: ContactFilter) {
    this.filter = filter;
    this.id = consume(b2.b2DefaultWorldDef(), (definition) => {
      // Given squares, the mean is Cocos's product, with no call to JavaScript for each contact.
      b2.HEAPU32[wordOf(definition) + RESTITUTION_MIXER_WORD] = GEOMETRIC_MEAN;
      return b2.b2CreateWorld(definition);
    });
    if (this.id.index1 === 0) {
      throw new RangeError(
        'At most 128 physics worlds can run at once. Call destroy() on directors that are done.',
      );
    }
    this.#callback = b2.b2World_SetPreSolveCallback(this.id, preSolve);
    abandoned.register(this, [this.id, this.#callback], this);
  }

  destroy(): void {
    this.isAlive = false;
    abandoned.unregister(this);
    free([this.id, this.#callback]);
  }

  /** Also wakes every body. */
  configure(gravity: Point, sleeps: boolean): void {
    b2.b2World_SetGravity(this.id, put(first, gravity.x, gravity.y));
    b2.b2World_EnableSleeping(this.id, false);
    b2.b2World_EnableSleeping(this.id, sleeps);
  }

  step(seconds: number, substeps: number): void {
    const outer = stepping;
    // oxlint-disable-next-line typescript/no-this-alias
    stepping = this;
    b2.b2World_Step(this.id, seconds, substeps);
    stepping = outer;
    this.#reportMoves();
    this.#noteOverlaps();
  }

  /** Visits what each sensor covered at the end of the last step. */
  forEachOverlap(visit: (sensor: Fixture, visitor: Fixture) => void): void {
    for (const [sensor, visitor] of this.#overlaps.values()) visit(sensor, visitor);
  }

  /**
   * Where a ray first enters each shape that it does not start in, nearest first.
   * @param isShort Whether to give the nearest alone, and look no farther.
   */
  castRay(from: Point, to: Point, isShort: boolean): RayHit[] {
    const hits: RayHit[] = [];
    put(first, from.x, from.y);
    put(second, to.x - from.x, to.y - from.y);
    b2.b2World_CastRay(this.id, first, second, anything, (result: b2RayCallbackResult) =>
      consume(result, ({ shapeId, point, normal, fraction }) => {
        const { shape } = this.fixtures[shapeId.index1]!;
        hits.push({ shape, contact: inPoints(point), normal: direction(normal), fraction });
        return isShort && fraction > 0 ? fraction : GO_ON;
      }),
    );
    hits.sort((a, b) => a.fraction - b.fraction);
    const met = new Set<PhysicsShape>();
    const entries = hits.filter(
      ({ shape, fraction }) => !met.has(shape) && met.add(shape) && fraction > 0,
    );
    if (!isShort) return entries;
    // It may have been cut short by another piece of a shape that it starts in.
    const isSound = entries[0] === hits.find(({ fraction }) => fraction > 0);
    return (isSound ? entries : this.castRay(from, to, false)).slice(0, 1);
  }

  /** The shapes that overlap a point, or a convex polygon. */
  findShapes(points: readonly Point[]): PhysicsShape[] {
    const found = new Set<PhysicsShape>();
    region.count = points.length;
    points.forEach(({ x, y }, i) => region.setPoint(i, put(first, x, y)));
    b2.b2World_OverlapShape(this.id, region, anything, (hit: { shapeId: b2ShapeId }) => {
      found.add(this.fixtures[hit.shapeId.index1]!.shape);
      return true;
    });
    return [...found];
  }

  /** The pieces whose boxes overlap one, and that have a category in `mask`. */
  findFixtures({ x, y, right, top }: Bounds, mask: number): Fixture[] {
    const found: Fixture[] = [];
    put(lowerBound, x, y);
    put(upperBound, right, top);
    b2.HEAPU32[wordOf(masked) + QUERY_MASK_WORD] = mask;
    b2.b2World_OverlapAABB(this.id, box, masked, (hit: { shapeId: b2ShapeId }) => {
      found.push(this.fixtures[hit.shapeId.index1]!);
      return true;
    });
    return found;
  }

  /** Straight from the heap: through the bindings it would take as long as the step. */
  #reportMoves(): void {
    const events = b2.b2World_GetBodyEvents(this.id);
    const words: Uint32Array = b2.HEAPU32;
    const floats = heapFloats();
    const start = words[wordOf(events)] >>> 2;
    const end = start + events.moveCount * MOVE_WORDS;
    events.delete();
    // Each record: user data, x, y, cosine, sine, the body's index, its world, whether it fell asleep.
    for (let at = start; at < end; at += MOVE_WORDS) {
      this.movers[words[at + 5]]!.moved(
        floats[at + 1] * METRE,
        floats[at + 2] * METRE,
        Math.atan2(floats[at + 4], floats[at + 3]) / TURN,
        (words[at + 7] & 0xff) !== 0,
      );
    }
  }

  #noteOverlaps(): void {
    const events = b2.b2World_GetSensorEvents(this.id);
    for (let i = 0, count = events.beginCount; i < count; i++) {
      const { sensorShapeId: a, visitorShapeId: b } = events.GetBeginEvent(i);
      this.#overlaps.set(keyOf(a, b), [this.fixtures[a.index1]!, this.fixtures[b.index1]!]);
    }
    for (let i = 0, count = events.endCount; i < count; i++) {
      const { sensorShapeId, visitorShapeId } = events.GetEndEvent(i);
      this.#overlaps.delete(keyOf(sensorShapeId, visitorShapeId));
    }
    events.delete();
  }
}

function keyOf(a: b2ShapeId, b: b2ShapeId): string {
  return `${a.index1}.${a.generation} ${b.index1}.${b.generation}`;
}
