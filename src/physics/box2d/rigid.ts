import type { b2BodyId, b2ShapeId } from '../../../vendor/box2d/box2d.mjs';
import type { Vec2 } from '../../math/vec2.ts';
import type { BodyType } from '../body.ts';
import { type Mass, type Piece, thicknessOf, weigh } from '../geometry/piece.ts';
import type { PhysicsShape } from '../shape.ts';
import {
  b2,
  consume,
  FINDABLE,
  first,
  inPoints,
  METRE,
  put,
  putTurn,
  SEARCHING,
  TURN,
  turn,
} from './library.ts';
import type { Fixture, Mover, Simulation } from './simulation.ts';

/** Along x, along y, and about the centre of mass. */
export type Triple = [x: number, y: number, turn: number];

/** What can change without the body being built again. */
export interface Tuning {
  linearDamping: number;
  angularDamping: number;
  gravityScale: number;
  hasGravity: boolean;
  isBullet: boolean;
}

/** What a sweep needs to know of a body's shapes, all together. */
export interface Extent {
  readonly fixtures: Fixture[];
  /** From the origin to its farthest point. */
  radius: number;
  /** Of its thinnest piece. */
  thickness: number;
  /** The categories that it has, and those that it collides with or is reported with. */
  category: number;
  mask: number;
}

/** Box2D divides by masses, in float32. */
const LIGHTEST = 1e-12;
/** Metres a second: Box2D's default. */
const RESTING_SPEED = 0.05;

const bodyDefinition = b2.b2DefaultBodyDef();
const shapeDefinition = b2.b2DefaultShapeDef();
// Mass is worked out by the body, since a game asks for it before there is a world.
shapeDefinition.density = 0;
shapeDefinition.updateBodyMass = false;
const massData = new b2.b2MassData();
const circle = new b2.b2Circle();
const capsule = new b2.b2Capsule();
const polygon = new b2.b2Polygon();
// Each reading of a field that is a struct would make a handle.
const { position, rotation } = bodyDefinition;
const { filter, material } = shapeDefinition;
const { center: massCenter } = massData;
const { center } = circle;
const { center1, center2 } = capsule;
const { centroid } = polygon;

/** A Box2D body. */
export class Rigid {
  readonly id: b2BodyId;
  readonly #simulation: Simulation;
  readonly #type: BodyType;
  readonly #fixtures = new Map<PhysicsShape, b2ShapeId[]>();
  #extent: Extent | null = null;

  constructor(simulation: Simulation, mover: Mover, type: BodyType, [x, y, degrees]: Triple) {
    this.#simulation = simulation;
    this.#type = type;
    bodyDefinition.type = b2.b2BodyType[`b2_${type}Body`];
    put(position, x, y);
    putTurn(rotation, degrees);
    this.id = b2.b2CreateBody(simulation.id, bodyDefinition);
    simulation.movers[this.id.index1] = mover;
  }

  /** Its joints go with it. */
  destroy(): void {
    b2.b2DestroyBody(this.id);
    this.#simulation.movers[this.id.index1] = null;
    for (const ids of this.#fixtures.values()) {
      for (const { index1 } of ids) this.#simulation.fixtures[index1] = null;
    }
  }

  /** Wakes what touched it. */
  removeShape(shape: PhysicsShape): void {
    for (const id of this.#fixtures.get(shape) ?? []) {
      b2.b2DestroyShape(id, false);
      this.#simulation.fixtures[id.index1] = null;
    }
    this.#fixtures.delete(shape);
    this.#extent = null;
  }

  addShape(shape: PhysicsShape, pieces: readonly Piece[]): void {
    // A pair that is reported must meet even if it may not collide, so the contact filter has the last word.
    const reported = shape.getContactTestBitmask();
    const group = shape.getGroup();
    filter.setCategoryBits64(String(FINDABLE + shape.getCategoryBitmask()));
    filter.setMaskBits64(String(SEARCHING + ((shape.getCollisionBitmask() | reported) >>> 0)));
    filter.groupIndex = reported && group < 0 ? 0 : group;
    shapeDefinition.enablePreSolveEvents = shapeDefinition.enableSensorEvents = reported !== 0;
    // Box2D takes the root of the product.
    material.friction = shape.getFriction() ** 2;
    material.restitution = shape.getRestitution() ** 2;
    material.tangentSpeed = shape.getSurfaceSpeed() / METRE;

    const ids: b2ShapeId[] = [];
    this.#fixtures.set(shape, ids);
    this.#extent = null;
    const needsExtraSensor = reported && this.#type === 'kinematic' && !shape.isSensor();
    for (const isExtraSensor of needsExtraSensor ? [false, true] : [false]) {
      shapeDefinition.isSensor = isExtraSensor || shape.isSensor();
      for (const piece of pieces) {
        const id = createFixture(this.id, piece);
        this.#simulation.fixtures[id.index1] = { id, shape, piece, isExtraSensor };
        ids.push(id);
      }
    }
  }

  extent(): Extent {
    return (this.#extent ??= this.#measure());
  }

  /** After the last shape; null unless it is dynamic. A moment of 0 keeps the body from being turned. */
  setMass(distribution: Mass | null): void {
    // This also measures the body, for its sleep and its sweeps.
    b2.b2Body_ApplyMassFromShapes(this.id);
    if (!distribution) return;
    const { mass, moment } = distribution;
    massData.mass = Math.max(mass, LIGHTEST);
    massData.rotationalInertia = moment && Math.max(moment / METRE ** 2, LIGHTEST);
    put(massCenter, distribution.center.x, distribution.center.y);
    b2.b2Body_SetMassData(this.id, massData);
  }

  tune(tuning: Tuning, worldHasGravity: boolean): void {
    const { linearDamping, angularDamping, gravityScale, hasGravity } = tuning;
    const falls = worldHasGravity && hasGravity && gravityScale !== 0;
    // However slowly a platform moves, or a weightless body drifts, it must not be taken for resting.
    const settles = this.#type === 'dynamic' && (falls || linearDamping > 0);
    b2.b2Body_SetSleepThreshold(this.id, settles ? RESTING_SPEED : 0);
    b2.b2Body_SetLinearDamping(this.id, linearDamping);
    b2.b2Body_SetAngularDamping(this.id, angularDamping);
    b2.b2Body_SetGravityScale(this.id, hasGravity ? gravityScale : 0);
    this.wake();
  }

  place([x, y, degrees]: Triple): void {
    b2.b2Body_SetTransform(this.id, put(first, x, y), putTurn(turn, degrees));
    this.wake();
  }

  getVelocity(): Vec2 {
    return consume(b2.b2Body_GetLinearVelocity(this.id), inPoints);
  }

  setVelocity({ x, y }: Vec2): void {
    b2.b2Body_SetLinearVelocity(this.id, put(first, x, y));
  }

  getSpin(): number {
    return b2.b2Body_GetAngularVelocity(this.id) / TURN;
  }

  setSpin(spin: number): void {
    b2.b2Body_SetAngularVelocity(this.id, spin * TURN);
  }

  /** A force and a torque, for the next step. */
  push(x: number, y: number, torque: number): void {
    if (x || y) b2.b2Body_ApplyForceToCenter(this.id, put(first, x, y), true);
    if (torque) b2.b2Body_ApplyTorque(this.id, -torque / METRE ** 2, true);
  }

  isAwake(): boolean {
    return b2.b2Body_IsAwake(this.id);
  }

  wake(): void {
    if (this.#type !== 'static') b2.b2Body_SetAwake(this.id, true);
  }

  #measure(): Extent {
    const extent: Extent = { fixtures: [], radius: 0, thickness: Infinity, category: 0, mask: 0 };
    for (const { index1 } of [...this.#fixtures.values()].flat()) {
      const fixture = this.#simulation.fixtures[index1]!;
      const { shape, piece, isExtraSensor } = fixture;
      if (isExtraSensor) continue;
      extent.fixtures.push(fixture);
      for (const point of piece.points)
        extent.radius = Math.max(extent.radius, point.length() + piece.radius);
      extent.thickness = Math.min(extent.thickness, thicknessOf(piece));
      extent.category |= shape.getCategoryBitmask();
      if (!shape.isSensor()) extent.mask |= shape.getGroup() > 0 ? ~0 : shape.getCollisionBitmask();
      extent.mask |= shape.getContactTestBitmask();
    }
    return extent;
  }
}

function createFixture(body: b2BodyId, piece: Piece): b2ShapeId {
  const { points } = piece;
  const [start, end] = points;
  const radius = piece.radius / METRE;
  if (points.length === 1) {
    put(center, start.x, start.y);
    circle.radius = radius;
    return b2.b2CreateCircleShape(body, shapeDefinition, circle);
  }
  if (points.length === 2) {
    put(center1, start.x, start.y);
    put(center2, end.x, end.y);
    capsule.radius = radius;
    return b2.b2CreateCapsuleShape(body, shapeDefinition, capsule);
  }
  // Written out, because Box2D's own hull would drop a thin piece.
  polygon.count = points.length;
  polygon.radius = radius;
  const { x, y } = weigh(piece).center;
  put(centroid, x, y);
  points.forEach((point, i) => {
    const along = points[(i + 1) % points.length].subtract(point).getNormalized();
    polygon.SetVertex(i, put(first, point.x, point.y));
    polygon.SetNormal(i, put(first, along.y * METRE, -along.x * METRE));
  });
  return b2.b2CreatePolygonShape(body, shapeDefinition, polygon);
}
