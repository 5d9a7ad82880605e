import { RADIANS } from '../math/scalar.ts';
import type { SizeLike } from '../math/size.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { Component } from '../scene/component.ts';
import { ENTERED } from '../scene/life.ts';
import { type Node, rowOf } from '../scene/node.ts';
import { finite, show } from '../support/checks.ts';
import * as internal from '../support/internal.ts';
import type { Triple, Tuning } from './box2d/rigid.ts';
import { amount, bounded, place, positive, vector } from './checks.ts';
import { armOf, poseOf, stretchOf, toBody, toWorld } from './coordinates.ts';
import type { Mass } from './geometry/piece.ts';
import type { PhysicsJoint } from './joints/joint.ts';
import { massOf } from './mass.ts';
import { PHYSICSBODY_MATERIAL_DEFAULT as STANDARD } from './material.ts';
import { Motion } from './motion.ts';
import type { Member } from './running/member.ts';
import { checkedShape, type PhysicsShape } from './shape.ts';
import * as shapes from './shapes.ts';
import { PhysicsWorld } from './world.ts';

/** A static body stands still, a kinematic one moves as it is told, and a dynamic one as it is pushed. */
export type BodyType = 'static' | 'kinematic' | 'dynamic';

declare module '../scene/physics-body.ts' {
  interface PhysicsTypes {
    body: PhysicsBody;
  }
}

const TYPES: readonly BodyType[] = ['static', 'kinematic', 'dynamic'];

/**
 * Gives a node mass and shape: `node.setPhysicsBody(body)`. It is in a world while its node runs, and
 * keeps its velocity in between. Its origin is the middle of the node's content. Vectors are in the
 * world's axes; angles are degrees, and torques clockwise.
 *
 * Physics moves the node through `setPosition` and `setRotation`, to a place between the last two
 * steps. `getPosition` is the pose after the last one. When the game changes the node:
 *
 * - A body that is not dynamic, and whose node is moved by an action or in every frame, is driven
 *   along with a velocity. It jumps instead above 4,000 points a second or 40° a step, or if the
 *   game has given it a velocity, which it keeps.
 * - If a parent moves or turns, the body jumps along with it.
 * - If the node or a parent is scaled or mirrored, the body stretches and keeps its mass. It
 *   ignores skew and tilt. Under a parent whose two scales differ, a turning body parts from its
 *   picture.
 *
 * Adding, removing or changing a shape builds that shape alone, so ground can be dug out of a body
 * of thousands. A change of type or scale builds the whole body again.
 */
export class PhysicsBody extends Component {
  /** @internal */
  [internal.member]: Member | null = null;
  /** @internal */
  readonly [internal.motion] = new Motion();
  /** @internal */
  readonly [internal.joints] = new Set<PhysicsJoint>();
  /** @internal */
  readonly [internal.tuning]: Tuning = {
    linearDamping: 0,
    angularDamping: 0,
    gravityScale: 1,
    hasGravity: true,
    isBullet: false,
  };
  /** @internal Whether its origin is the node's own, as the shapes of a tile map need. */
  [internal.hasCornerOrigin] = false;
  /** @internal */
  readonly [internal.shapes] = new Set<PhysicsShape>();
  #type: BodyType = 'dynamic';
  #givenMass: number | null = null;
  #givenMoment: number | null = null;
  #mass: Mass | null = null;
  #rotates = true;
  #velocityLimit = Infinity;
  #tag = 0;

  static createCircle(radius: number, material = STANDARD, offset?: Point): PhysicsBody {
    return bodyOf('dynamic', new shapes.PhysicsShapeCircle(radius, material, offset));
  }

  static createBox(size: SizeLike, material = STANDARD, offset?: Point): PhysicsBody {
    return bodyOf('dynamic', new shapes.PhysicsShapeBox(size, material, offset));
  }

  /** @param points Convex or concave, in either direction. */
  static createPolygon(points: readonly Point[], material = STANDARD, offset?: Point): PhysicsBody {
    return bodyOf('dynamic', new shapes.PhysicsShapePolygon(points, material, offset));
  }

  static createEdgeSegment(
    from: Point,
    to: Point,
    material = STANDARD,
    border?: number,
  ): PhysicsBody {
    return bodyOf('static', new shapes.PhysicsShapeEdgeSegment(from, to, material, border));
  }

  static createEdgeBox(
    size: SizeLike,
    material = STANDARD,
    border?: number,
    offset?: Point,
  ): PhysicsBody {
    return bodyOf('static', new shapes.PhysicsShapeEdgeBox(size, material, border, offset));
  }

  static createEdgePolygon(
    points: readonly Point[],
    material = STANDARD,
    border?: number,
  ): PhysicsBody {
    return bodyOf('static', new shapes.PhysicsShapeEdgePolygon(points, material, border));
  }

  static createEdgeChain(
    points: readonly Point[],
    material = STANDARD,
    border?: number,
  ): PhysicsBody {
    return bodyOf('static', new shapes.PhysicsShapeEdgeChain(points, material, border));
  }

  /** A body with no shape. By default its shapes will decide its mass and its moment. */
  constructor(mass?: number, moment?: number) {
    super();
    super.setName('PhysicsBody');
    if (mass !== undefined) this.#givenMass = positive('PhysicsBody', 'the mass', mass);
    if (moment !== undefined) this.#givenMoment = positive('PhysicsBody', 'the moment', moment);
  }

  getNode(): Node | null {
    return this.getOwner();
  }

  /** Null while the node does not run, or the body is disabled. */
  getWorld(): PhysicsWorld | null {
    return this[internal.member]?.state.world ?? null;
  }

  /** Takes the body off its node. */
  removeFromWorld(): void {
    this.getOwner()?.removeComponent(this);
  }

  getJoints(): PhysicsJoint[] {
    return [...this[internal.joints]];
  }

  getTag(): number {
    return this.#tag;
  }

  setTag(tag: number): void {
    this.#tag = finite('setTag', tag);
  }

  // Shapes

  addShape<T extends PhysicsShape>(shape: T): T {
    checkedShape('addShape', shape);
    if (shape.getBody()) throw new Error('addShape: this shape has a body. Remove it there first.');
    shape[internal.owner] = this;
    this[internal.shapes].add(shape);
    this[internal.refit](shape);
    return shape;
  }

  removeShape(shapeOrTag: PhysicsShape | number): void {
    const shape = typeof shapeOrTag === 'number' ? this.getShape(shapeOrTag) : shapeOrTag;
    if (!shape || !this[internal.shapes].delete(shape)) return;
    shape[internal.owner] = null;
    this[internal.refit](shape);
  }

  removeAllShapes(): void {
    for (const shape of this[internal.shapes]) this.removeShape(shape);
  }

  getShapes(): PhysicsShape[] {
    return [...this[internal.shapes]];
  }

  getFirstShape(): PhysicsShape | null {
    return this[internal.shapes].values().next().value ?? null;
  }

  getShape(tag: number): PhysicsShape | null {
    for (const shape of this[internal.shapes]) if (shape.getTag() === tag) return shape;
    return null;
  }

  // Filters. A setter reaches the shapes that the body has now, and a getter asks the first.

  setCategoryBitmask(bits: number): void {
    for (const shape of this[internal.shapes]) shape.setCategoryBitmask(bits);
  }

  getCategoryBitmask(): number {
    return this.getFirstShape()?.getCategoryBitmask() ?? 0xffffffff;
  }

  setCollisionBitmask(bits: number): void {
    for (const shape of this[internal.shapes]) shape.setCollisionBitmask(bits);
  }

  getCollisionBitmask(): number {
    return this.getFirstShape()?.getCollisionBitmask() ?? 0xffffffff;
  }

  setContactTestBitmask(bits: number): void {
    for (const shape of this[internal.shapes]) shape.setContactTestBitmask(bits);
  }

  getContactTestBitmask(): number {
    return this.getFirstShape()?.getContactTestBitmask() ?? 0;
  }

  setGroup(group: number): void {
    for (const shape of this[internal.shapes]) shape.setGroup(group);
  }

  getGroup(): number {
    return this.getFirstShape()?.getGroup() ?? 0;
  }

  // Kind

  /** A static body turns kinematic by itself once it is given a velocity, or its node is animated. */
  setType(type: BodyType): void {
    if (!TYPES.includes(type)) {
      throw new RangeError(`setType: expected one of ${TYPES.join(', ')}; got ${show(type)}.`);
    }
    if (type === this.#type) return;
    this.#type = type;
    if (type === 'static') this[internal.motion].stop();
    this[internal.rebuild]();
  }

  getType(): BodyType {
    return this.#type;
  }

  /** False makes it static, which stops it. */
  setDynamic(dynamic: boolean): void {
    if (Boolean(dynamic) !== this.isDynamic()) this.setType(dynamic ? 'dynamic' : 'static');
  }

  isDynamic(): boolean {
    return this.#type === 'dynamic';
  }

  /** False keeps collisions, torques and joints from turning it, and stops its spin. */
  setRotationEnable(enabled: boolean): void {
    if (enabled === this.#rotates) return;
    this.#rotates = enabled;
    if (!enabled) this[internal.motion].setSpin(0);
    this[internal.refit]();
  }

  isRotationEnabled(): boolean {
    return this.#rotates;
  }

  setGravityEnable(enabled: boolean): void {
    this.#tune('hasGravity', enabled);
  }

  isGravityEnabled(): boolean {
    return this[internal.tuning].hasGravity;
  }

  /** Multiplies the world's gravity, for this body. */
  setGravityScale(scale: number): void {
    this.#tune('gravityScale', bounded('setGravityScale', scale, 1e6));
  }

  getGravityScale(): number {
    return this[internal.tuning].gravityScale;
  }

  /** No body tunnels through static ones. A bullet does not tunnel through any, and meets them in order. */
  setBullet(isBullet: boolean): void {
    this.#tune('isBullet', isBullet);
  }

  isBullet(): boolean {
    return this[internal.tuning].isBullet;
  }

  /** The speed falls by a factor of e in 1 / `damping` seconds. */
  setLinearDamping(damping: number): void {
    this.#tune('linearDamping', amount('setLinearDamping', 'the damping', damping));
  }

  getLinearDamping(): number {
    return this[internal.tuning].linearDamping;
  }

  setAngularDamping(damping: number): void {
    this.#tune('angularDamping', amount('setAngularDamping', 'the damping', damping));
  }

  getAngularDamping(): number {
    return this[internal.tuning].angularDamping;
  }

  // Mass

  /** In place of the sum of its shapes'. The moment changes in proportion. */
  setMass(mass: number): void {
    this.#givenMass = positive('setMass', 'the mass', mass);
    this[internal.refit]();
  }

  /** The node's scale does not change it. 1 if no shape has a density. */
  getMass(): number {
    return this[internal.massData]().mass;
  }

  /** @param moment Mass × square points, about the centre of mass. */
  setMoment(moment: number): void {
    this.#givenMoment = positive('setMoment', 'the moment', moment);
    this[internal.refit]();
  }

  getMoment(): number {
    return this[internal.massData]().moment;
  }

  // Place. These are the body's own, at the end of the last step; the node is drawn between steps.

  getPosition(): Vec2 {
    const [x, y] = poseOf(this);
    return new Vec2(x, y);
  }

  getRotation(): number {
    return poseOf(this)[2];
  }

  local2World(point: Point): Vec2 {
    return toWorld(this, vector('local2World', point));
  }

  /** NaN for a node that is scaled to zero. */
  world2Local(point: Point): Vec2 {
    return toBody(this, vector('world2Local', point));
  }

  // Motion

  /** Points a second. */
  setVelocity(velocity: Point): void {
    const checked = vector('setVelocity', velocity);
    this.#setOff(checked.x !== 0 || checked.y !== 0);
    this[internal.motion].setVelocity(checked);
  }

  getVelocity(): Vec2 {
    return this[internal.motion].getVelocity();
  }

  /** Degrees a second, clockwise. */
  setAngularVelocity(degrees: number): void {
    this.#setOff(bounded('setAngularVelocity', degrees) !== 0);
    this[internal.motion].setSpin(degrees);
  }

  getAngularVelocity(): number {
    return this[internal.motion].getSpin();
  }

  getVelocityAtLocalPoint(point: Point): Vec2 {
    const arm = armOf(this, vector('getVelocityAtLocalPoint', point));
    return this.getVelocity().add(arm.getPerp().scale(-this.getAngularVelocity() * RADIANS));
  }

  getVelocityAtWorldPoint(point: Point): Vec2 {
    return this.getVelocityAtLocalPoint(this.world2Local(point));
  }

  /** The speed is cut to this before each step. Points a second; `Infinity` by default. */
  setVelocityLimit(limit: number): void {
    this.#velocityLimit =
      limit === Infinity ? limit : amount('setVelocityLimit', 'the limit', limit);
    this[internal.member]?.markChanged();
  }

  getVelocityLimit(): number {
    return this.#velocityLimit;
  }

  /**
   * Pushes for the length of this frame, so a force applied in every update is steady at any frame rate.
   * @param point In the body's space. By default the centre of mass.
   */
  applyForce(force: Point, point?: Point): void {
    this.#push(...this.#effect('applyForce', force, point));
  }

  /** A torque as large as the moment adds one radian a second in each second. */
  applyTorque(torque: number): void {
    this.#push(0, 0, bounded('applyTorque', torque));
  }

  /**
   * Changes the velocity at once, by `impulse` / mass.
   * @param point In the body's space. By default the centre of mass.
   */
  applyImpulse(impulse: Point, point?: Point): void {
    const [x, y, twist] = this.#effect('applyImpulse', impulse, point);
    if (!this.isDynamic()) return;
    const { mass, moment } = this[internal.massData]();
    const spin = this.#rotates && moment > 0 ? twist / moment / RADIANS : 0;
    const call = 'applyImpulse';
    this[internal.motion].kick.add(
      bounded(call, x / mass),
      bounded(call, y / mass),
      bounded(call, spin),
    );
    this[internal.member]?.markChanged();
  }

  resetForces(): void {
    this[internal.motion].resetForces();
  }

  /**
   * Whether it has lain still for long enough to be skipped, until something touches it. Adding or
   * moving a static body wakes it too. Under gravity or linear damping, less than 1.6 points a
   * second counts as still.
   */
  isResting(): boolean {
    return this[internal.member]?.rigid?.isAwake() === false;
  }

  // As a component

  /** A disabled body leaves its world, and its joints wait for it. */
  override setEnabled(enabled: boolean): void {
    super.setEnabled(enabled);
    if (enabled) this.#join();
    else this[internal.member]?.leave();
  }

  /** A node finds its body by name, so that cannot change. Use the node's name, or a tag. */
  override setName(name: string): void {
    throw new Error(
      `setName: a body cannot be named ${show(name)}. Name its node, or use setTag().`,
    );
  }

  override needsUpdate(): boolean {
    return false;
  }

  override onAdd(): void {
    this.#join();
  }

  override onEnter(): void {
    this.#join();
  }

  override onExit(): void {
    this[internal.member]?.leave();
    // Joints outlast a scene that is only covered.
    for (const joint of this[internal.joints]) {
      if (rowOf(joint.getWorld()!.getRoot()).life & ENTERED) joint.removeFromWorld();
    }
  }

  override onTreePause(): void {
    this[internal.member]?.followPause();
  }

  override onRemove(): void {
    this[internal.member]?.leave();
    for (const joint of this[internal.joints]) joint.removeFromWorld();
  }

  /** @internal Its type, or the stretch of its shapes, has changed. */
  [internal.rebuild](): void {
    this.#mass = null;
    this[internal.member]?.rebuild();
  }

  /** @internal Its mass has changed, and one of its shapes if that is given. */
  [internal.refit](shape?: PhysicsShape): void {
    this.#mass = null;
    this[internal.member]?.refit(shape);
  }

  /** @internal Its mass, as the node's scale spreads it. */
  [internal.massData](): Mass {
    return (this.#mass ??= massOf(
      this.getShapes(),
      stretchOf(this),
      this.#givenMass,
      this.#givenMoment,
    ));
  }

  #join(): void {
    const node = this[internal.owner];
    if (!node || !this[internal.hasEntered] || !this.isEnabled() || this[internal.member]) return;
    PhysicsWorld.of(node)[internal.state].add(this, rowOf(node));
  }

  /** A force or an impulse, and how hard it turns the body. */
  #effect(call: string, push: Point, point?: Point): Triple {
    const along = vector(call, push);
    return [along.x, along.y, point ? along.cross(armOf(this, place(call, point))) : 0];
  }

  #push(...force: Triple): void {
    if (this[internal.member]?.type !== 'dynamic') return;
    this[internal.motion].force.add(...force);
    this[internal.member].markChanged();
  }

  #setOff(moves: boolean): void {
    if (moves && this.#type === 'static') this.setType('kinematic');
    if (moves) this[internal.member]?.endDrive();
    this[internal.member]?.markChanged();
  }

  #tune<Key extends keyof Tuning>(key: Key, value: Tuning[Key]): void {
    if (this[internal.tuning][key] === value) return;
    this[internal.tuning][key] = value;
    this[internal.member]?.retune();
  }
}

function bodyOf(type: BodyType, shape: PhysicsShape): PhysicsBody {
  const body = new PhysicsBody();
  body.setType(type);
  body.addShape(shape);
  return body;
}
