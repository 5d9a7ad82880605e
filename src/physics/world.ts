import { checkCallback } from '../actions/values.ts';
import type { Director } from '../director/director.ts';
import type { EventDispatcher } from '../events/dispatcher.ts';
import { cornersOf, type RectLike } from '../math/rect.ts';
import { clamp } from '../math/scalar.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { Node, rowOf } from '../scene/node.ts';
import { forEachRow } from '../scene/row.ts';
import { Scene } from '../scene/scene.ts';
import { isTreePaused } from '../scene/tree-pause.ts';
import { checkedRect } from '../shapes/arguments.ts';
import { nonNegative, show } from '../support/checks.ts';
import { attempt, faultMark, holdFault, throwFaults } from '../support/faults.ts';
import * as internal from '../support/internal.ts';
import { MAX_CATCH_UP } from '../timing/limits.ts';
import type { PhysicsBody } from './body.ts';
import type { RayHit, Simulation } from './box2d/simulation.ts';
import { bitmask, positive, vector } from './checks.ts';
import { DebugDraw, DRAWS_CONTACTS, DRAWS_JOINTS, DRAWS_SHAPES } from './debug-draw.ts';
import { PhysicsJoint } from './joints/joint.ts';
import { worlds } from './roots.ts';
import { WorldState } from './running/world-state.ts';
import type { PhysicsShape } from './shape.ts';

export interface PhysicsRayCastInfo extends RayHit {
  readonly start: Vec2;
  readonly end: Vec2;
}

/** Called with each result of a query, until it returns false. It may add or remove anything, and hears no more of what it removed. */
export type QueryCallback<Result> = (world: PhysicsWorld, result: Result) => unknown;

/** Of a step. A frame that ends this close to a step's end counts as ending with it. */
const ROUNDING = 1e-6;
/** Points. */
const LONGEST_QUERY = 1e9;

/**
 * Moves the bodies under one node, its root, in that node's space. Each scene has one as soon as it is
 * needed. It steps after the frame's actions, updates and timers.
 *
 * Left alone, it ends exactly the same at any frame rate. One frame or call makes at most 1,000
 * steps, and drops the time beyond them. A scene that is not running holds no wasm memory. Queries
 * test true outlines, and see a new body at once, and a moved node after the next step or
 * `step(0)`.
 *
 * - At most 128 worlds in a page or a process have running bodies. One more throws.
 * - A shape has at most 10,000 points and a size of 1,000,000. One that a scale stretches more than
 *   10,000,000 points from its body's origin is left out, and the frame throws.
 * - A polygon has an area of at least 0.001 square points. One that a scale shrinks below that is
 *   left out.
 * - Speed is cut to 12,800 points a second, and spin to 45° a step.
 * - An impact slower than 32 points a second does not bounce.
 *
 * The solver can lose control of a joint that is far from holding, a groove above all, or of joined
 * bodies of very different mass or moment. A body that it flings 1,000,000 points in one step, or
 * to NaN, is stopped where it was with the bodies joined to it, and the frame throws an error that
 * names the node.
 */
export class PhysicsWorld {
  static readonly DEBUGDRAW_NONE = 0;
  static readonly DEBUGDRAW_SHAPE = DRAWS_SHAPES;
  static readonly DEBUGDRAW_JOINT = DRAWS_JOINTS;
  static readonly DEBUGDRAW_CONTACT = DRAWS_CONTACTS;
  static readonly DEBUGDRAW_ALL = DRAWS_SHAPES | DRAWS_JOINTS | DRAWS_CONTACTS;

  /** @internal */
  readonly [internal.state]: WorldState;
  readonly #root: Node;
  #gravity = new Vec2(0, -98);
  #speed = 1;
  #stepsPerSecond = 60;
  #substeps = 4;
  #sleeps = true;
  #stepsItself = true;
  /** Seconds by which the last step overshot the last frame. */
  #ahead = 0;
  #isAdvancing = false;
  #wasPaused = false;
  #director: Director | null = null;
  #unsubscribe: (() => void)[] = [];
  #preUpdate: ((seconds: number) => unknown) | null = null;
  #postUpdate: ((seconds: number) => unknown) | null = null;
  #debugDraw: DebugDraw | null = null;

  /** The world that a body on `node` is in: that of the nearest root or scene, itself included. */
  static of(node: Node): PhysicsWorld {
    for (
      let root = checkedNode('PhysicsWorld.of', node) as Node | null;
      root;
      root = root.getParent()
    ) {
      const world = worlds.get(root) ?? (root instanceof Scene && new PhysicsWorld(root));
      if (world) return world;
    }
    // Only a stencil runs outside every scene.
    const reason = node.getDirector()
      ? 'is part of a stencil, which is in no scene. Add the stencil as a child too'
      : 'is in no scene yet. Ask in onEnter';
    throw new Error(
      `PhysicsWorld.of: ${node.getDescription()} ${reason}, or give it a world with new PhysicsWorld(node).`,
    );
  }

  /** A world apart from the scene's. Physics does not see its root move, so scroll and zoom that. */
  constructor(root: Node) {
    const name = checkedNode('PhysicsWorld', root).getDescription();
    if (worlds.has(root)) throw new Error(`PhysicsWorld: ${name} has one. Use PhysicsWorld.of().`);
    if (!(root instanceof Scene) && hasBodiesOutside(root)) {
      throw new Error(
        `PhysicsWorld: bodies under ${name} are in another world. Make this one first.`,
      );
    }
    this.#root = root;
    this[internal.state] = new WorldState(this, rowOf(root));
    worlds.set(root, this);
  }

  getRoot(): Node {
    return this.#root;
  }

  /** Points a second, each second. (0, -98) by default. */
  setGravity(gravity: Point): void {
    const wasWeightless = this.#gravity.equals(Vec2.ZERO);
    this.#gravity = vector('setGravity', gravity, 1e9);
    if (this.#gravity.equals(Vec2.ZERO) !== wasWeightless)
      for (const member of this[internal.state].members.toArray()) member.retune();
    this[internal.state].wakeAll();
  }

  getGravity(): Vec2 {
    return this.#gravity;
  }

  /** Whether bodies that have lain still for half a second are skipped. On by default. */
  setSleepEnabled(enabled: boolean): void {
    this.#sleeps = enabled;
    this[internal.state].wakeAll();
  }

  isSleepEnabled(): boolean {
    return this.#sleeps;
  }

  // Time

  /** Multiplies time, on top of the scale of the director's scheduler. 0 stops the world. */
  setSpeed(speed: number): void {
    this.#speed = nonNegative('setSpeed', 'the speed', speed);
  }

  getSpeed(): number {
    return this.#speed;
  }

  /** Steps in a second of the world's time. 60 by default. */
  setFixedUpdateRate(stepsPerSecond: number): void {
    this.#stepsPerSecond = positive('setFixedUpdateRate', 'the rate', stepsPerSecond, 1e4);
    this.#ahead = Math.min(this.#ahead, 1 / stepsPerSecond);
  }

  getFixedUpdateRate(): number {
    return this.#stepsPerSecond;
  }

  /** Passes of the solver in each step. 4 by default; more make stacks and chains stiffer. */
  setSubsteps(substeps: number): void {
    this.#substeps = Math.ceil(positive('setSubsteps', 'the count', substeps, 1000));
  }

  getSubsteps(): number {
    return this.#substeps;
  }

  /** False leaves it to the game to call `step`. */
  setAutoStep(stepsItself: boolean): void {
    this.#stepsItself = stepsItself;
  }

  isAutoStep(): boolean {
    return this.#stepsItself;
  }

  /** Lets time pass, in fixed steps. With 0, bodies only move to where their nodes have been put. */
  step(seconds: number): void {
    if (this.#isAdvancing) throw new Error('step: called from inside a step.');
    if (nonNegative('step', 'the time', seconds) === 0) this[internal.state].follow(0);
    else this.#advance(seconds);
  }

  /** Called before each step with its length. A game that steers from here is the same at any frame rate. */
  setPreUpdateCallback(callback: ((seconds: number) => unknown) | null): void {
    this.#preUpdate = callback && checkCallback('setPreUpdateCallback', callback);
  }

  setPostUpdateCallback(callback: ((seconds: number) => unknown) | null): void {
    this.#postUpdate = callback && checkCallback('setPostUpdateCallback', callback);
  }

  // Bodies and joints

  getAllBodies(): PhysicsBody[] {
    return this[internal.state].members.toArray().map(({ body }) => body);
  }

  getBody(tag: number): PhysicsBody | null {
    return this[internal.state].members.items.find((it) => it?.body.getTag() === tag)?.body ?? null;
  }

  /** Takes the body off its node. */
  removeBody(bodyOrTag: PhysicsBody | number): void {
    const body = typeof bodyOrTag === 'number' ? this.getBody(bodyOrTag) : bodyOrTag;
    if (body?.getWorld() === this) body.removeFromWorld();
  }

  removeAllBodies(): void {
    for (const body of this.getAllBodies()) body.removeFromWorld();
  }

  /** It acts while both its bodies are in this world, and is removed when either one's node is. */
  addJoint<T extends PhysicsJoint>(joint: T): T {
    if (!(joint instanceof PhysicsJoint)) {
      throw new TypeError(`addJoint: expected a PhysicsJoint, got ${show(joint)}.`);
    }
    joint[internal.addTo](this);
    return joint;
  }

  removeJoint(joint: PhysicsJoint): void {
    if (joint?.getWorld() === this) joint.removeFromWorld();
  }

  removeAllJoints(): void {
    for (const joint of this[internal.state].joints) joint.removeFromWorld();
  }

  // Queries. They see every body that has been added, where it was after the last step.

  /** Nearest first. Shapes that the ray starts in are left out. */
  rayCast(callback: QueryCallback<PhysicsRayCastInfo>, from: Point, to: Point): void {
    checkCallback('rayCast', callback);
    const [start, end] = [from, to].map((point) => vector('rayCast', point, LONGEST_QUERY));
    const cast = (isShort: boolean): RayHit[] =>
      this.#search('rayCast')?.castRay(start, end, isShort) ?? [];
    const tell = ({ shape, contact, normal, fraction }: RayHit): boolean =>
      this.#tell(callback, shape, { shape, contact, normal, fraction, start, end });
    // Most rays end at the first thing they meet, and need not pay for what lies behind it.
    const [nearest] = cast(true);
    if (!nearest || !tell(nearest)) return;
    cast(false)
      .filter(({ shape, fraction }) => shape !== nearest.shape && fraction >= nearest.fraction)
      .every(tell);
  }

  queryRect(callback: QueryCallback<PhysicsShape>, rect: RectLike): void {
    const call = 'queryRect';
    checkCallback(call, callback);
    const corners = cornersOf(checkedRect(call, rect)).map((corner) =>
      vector(call, corner, LONGEST_QUERY),
    );
    this.#report(callback, this.#search(call)?.findShapes(corners) ?? []);
  }

  queryPoint(callback: QueryCallback<PhysicsShape>, point: Point): void {
    this.#report(checkCallback('queryPoint', callback), this.#shapesAt('queryPoint', point));
  }

  getShapes(point: Point): PhysicsShape[] {
    return this.#shapesAt('getShapes', point);
  }

  getShape(point: Point): PhysicsShape | null {
    return this.#shapesAt('getShape', point)[0] ?? null;
  }

  // Debugging

  /**
   * Draws over the root's children, from a child of its own. Static shapes are green, kinematic
   * blue, dynamic red, resting grey and sensors yellow.
   */
  setDebugDrawMask(mask: number): void {
    bitmask('setDebugDrawMask', mask);
    this.#debugDraw?.removeFromParent();
    this.#debugDraw = mask === 0 ? null : new DebugDraw(mask);
  }

  getDebugDrawMask(): number {
    return this.#debugDraw?.mask ?? 0;
  }

  /** @internal Listens to the director, until a frame finds nothing left to do. */
  [internal.start](): void {
    const director = this.#root.getDirector()!;
    if (director === this.#director) return;
    this.#stop();
    this.#director = director;
    this.#unsubscribe = [
      director.on('afterUpdate', (dt) => this.#update(dt * director.getScheduler().getTimeScale())),
      director.on('beforeDraw', () => this.#beforeDraw()),
    ];
  }

  #stop(): void {
    for (const unsubscribe of this.#unsubscribe.splice(0)) unsubscribe();
    this.#director = null;
  }

  #update(dt: number): void {
    const isPaused = isTreePaused(this.#root);
    // A body under a pause of its own hears nothing of the root's.
    if (isPaused !== this.#wasPaused)
      for (const member of this[internal.state].members.toArray()) member.followPause();
    this.#wasPaused = isPaused;
    if (this.#stepsItself && this.#root.isRunning() && !isPaused) this.#advance(dt * this.#speed);
  }

  #beforeDraw(): void {
    const { members, contacts } = this[internal.state];
    const isRunning = this.#root.isRunning();
    if (isRunning) this.#debugDraw?.redraw(this.#root, this[internal.state]);
    const isAwaited = contacts.pairs.size > 0 || this.#preUpdate || this.#postUpdate;
    if (members.size > 0 || (isRunning && isAwaited)) return;
    const dispatcher = this.#director!.getEventDispatcher();
    this.#stop();
    // Contacts outlast a scene that is covered, but not a root that is taken out of its scene.
    const scene = this.#root.getScene();
    if (!scene) this.#separateAll(dispatcher);
    else if (isAwaited) scene.scheduleOnce(() => this.#uncover(scene));
  }

  /** The scene runs again, and may have lost every body that would have started the world. */
  #uncover(scene: Scene): void {
    if (this.#root.isRunning()) this[internal.start]();
    else this.#separateAll(scene.getEventDispatcher());
  }

  #separateAll(dispatcher: EventDispatcher): void {
    const { contacts } = this[internal.state];
    const mark = faultMark();
    contacts.beginStep(dispatcher);
    contacts.endStep(null);
    throwFaults(mark);
  }

  /** Steps to just past the end of the frame, and shows the nodes as they are at its very end. */
  #advance(seconds: number): void {
    const { [internal.state]: state } = this;
    const length = 1 / this.#stepsPerSecond;
    const due = (seconds - this.#ahead) / length;
    const steps = clamp(Math.ceil(due - ROUNDING), 0, MAX_CATCH_UP);
    const overshoot = steps - due < ROUNDING ? 0 : steps - due;
    this.#ahead = overshoot * length;

    const mark = faultMark();
    this.#isAdvancing = true;
    try {
      state.beginFrame(seconds);
      for (let left = steps; left > 0; left--) {
        this.#call(this.#preUpdate, length);
        state.step(length, left, this.#ahead);
        if (state.contacts.wereHeard) state.follow(0);
        this.#call(this.#postUpdate, length);
      }
      state.show(1 - overshoot);
    } catch (error) {
      holdFault(error);
    }
    this.#isAdvancing = false;
    throwFaults(mark);
  }

  #call(callback: ((seconds: number) => unknown) | null, seconds: number): void {
    if (!callback) return;
    attempt(callback, seconds);
    this[internal.state].follow(0);
  }

  #search(call: string): Simulation | null {
    if (this[internal.state].isLocked) {
      throw new Error(
        `${call}: the world cannot be searched in the middle of a step. Ask in onContactPostSolve.`,
      );
    }
    const mark = faultMark();
    this[internal.state].followNewcomers();
    const simulation = this[internal.state].flush();
    throwFaults(mark);
    return simulation;
  }

  #shapesAt(call: string, point: Point): PhysicsShape[] {
    const checked = vector(call, point, LONGEST_QUERY);
    return this.#search(call)?.findShapes([checked]) ?? [];
  }

  #report(callback: QueryCallback<PhysicsShape>, shapes: PhysicsShape[]): void {
    shapes.every((shape) => this.#tell(callback, shape, shape));
  }

  /** Passes over a shape that an earlier call has removed. @returns Whether to go on. */
  #tell<Result>(callback: QueryCallback<Result>, shape: PhysicsShape, result: Result): boolean {
    return !this[internal.state].holds(shape) || callback(this, result) !== false;
  }
}

function checkedNode(call: string, node: Node): Node {
  if (node instanceof Node) return node;
  throw new TypeError(`${call}: expected a Node, got ${show(node)}.`);
}

/** Whether a body at or under `root` is in a world whose own root is above it. */
function hasBodiesOutside(root: Node): boolean {
  const inside = new Set<Node>();
  forEachRow(rowOf(root), ({ node }) => inside.add(node));
  return [...inside].some((node) => {
    const world = node.getPhysicsBody()?.getWorld();
    return world && !inside.has(world.getRoot());
  });
}
