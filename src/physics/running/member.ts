import { clamp, lerp, RADIANS } from '../../math/scalar.ts';
import { Vec2 } from '../../math/vec2.ts';
import type { Row } from '../../scene/row.ts';
import { PLACED, TURNED } from '../../scene/transform-snapshot.ts';
import { isTreePaused } from '../../scene/tree-pause.ts';
import { holdFault } from '../../support/faults.ts';
import * as internal from '../../support/internal.ts';
import type { BodyType, PhysicsBody } from '../body.ts';
import { Rigid, type Triple } from '../box2d/rigid.ts';
import type { Mover, Simulation } from '../box2d/simulation.ts';
import { FARTHEST } from '../checks.ts';
import { Path } from '../geometry/impact.ts';
import {
  LONGEST_REACH,
  outgrows,
  type Piece,
  stretchPiece,
  UNSTRETCHED,
} from '../geometry/piece.ts';
import type { PhysicsShape } from '../shape.ts';
import type { WorldState } from './world-state.ts';
import { LAST_POSE, POSE } from './pose-table.ts';
import type { Space } from './space.ts';
import { CARRIED, NodeLink } from './node-link.ts';

/** Points a second. A node that moves faster has jumped, and flings nothing aside. */
const FASTEST_DRIVE = 4000;
/** Degrees a step. Box2D turns nothing by more than 45. */
const FASTEST_TURN = 40;
/** Points. A node may be parked farther out than Box2D's arithmetic reaches. */
const EDGE_OF_WORLD = 1e9;

function between(from: Triple, to: Triple): Triple {
  return [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
}

function reachable(part: number): number {
  return clamp(part, -EDGE_OF_WORLD, EDGE_OF_WORLD);
}

/** Whether one step can have moved a body so. False for NaN. */
function isNear(x: number, y: number, degrees: number): boolean {
  return Math.abs(x) + Math.abs(y) + degrees < FARTHEST;
}

function hasSolid(shapes: Iterable<PhysicsShape>): boolean {
  for (const shape of shapes) if (shape.getBody() && !shape.isSensor()) return true;
  return false;
}

/** Of a shape that is in a world. */
export function memberOf(shape: PhysicsShape): Member {
  return shape.getBody()![internal.member]!;
}

/** A body for as long as it is in a world. */
export class Member implements Mover {
  rosterIndex = -1;
  readonly state: WorldState;
  readonly body: PhysicsBody;
  readonly link: NodeLink;
  /** Null until the next flush. */
  rigid: Rigid | null = null;
  /** Where its numbers are in the pose table. */
  readonly at: number;
  /** It stands still while the rest of its world goes on, and its `Motion` keeps its velocity. */
  isFrozen = false;
  readonly #isNested: boolean;
  #path: Path | null = null;
  #movedInStep = -1;
  #wasAwake = false;
  #isAwake = false;
  /** Whether the node shows the pose at which the body came to rest. */
  #isSettled = true;
  /** While its node leads and it follows: how fast the node moves. */
  #drive: Triple | null = null;
  #animatedInFrame = -Infinity;
  #needsBuilding = true;
  /** Null unless it needs weighing again. Then, its shapes that have come, gone or changed. */
  #changedShapes: Set<PhysicsShape> | null = null;
  #needsTuning = true;
  #needsPlacing = false;

  constructor(state: WorldState, body: PhysicsBody, row: Row, space: Space) {
    const { poses } = state;
    this.state = state;
    this.body = body;
    this.at = poses.open(this);
    this.link = new NodeLink(row, space, body[internal.hasCornerOrigin], poses, this.at);
    this.#isNested = this.link.space.depth > 0;
    this.#jump(PLACED | TURNED);
    this.followPause();
  }

  /** What Box2D takes it for. */
  get type(): BodyType {
    return this.isFrozen ? 'static' : this.body.getType();
  }

  /** After the last step. */
  get pose(): Triple {
    return this.state.poses.poseAt(this.at + POSE);
  }

  get #hasMoved(): boolean {
    return this.#movedInStep === this.state.steps && !this.#needsPlacing;
  }

  /** Whether it needs attention in the next frame, even if nothing changes. */
  get isBusy(): boolean {
    const { body } = this;
    return (
      this.#drive !== null || body[internal.motion].isPushed || body.getVelocityLimit() < Infinity
    );
  }

  /** Whether Box2D looked at all its contacts in the last step. */
  get wasAwake(): boolean {
    return this.#wasAwake && this.#movedInStep === this.state.steps;
  }

  /** Its way through the step that has just been made. In the middle of one it stands at its start. Reused. */
  path(): Path {
    const center = this.body.isDynamic() ? this.body[internal.massData]().center : Vec2.ZERO;
    const from = this.at + (this.#hasMoved ? LAST_POSE : POSE);
    return (this.#path ??= new Path()).set(this.state.poses.numbers, from, this.at + POSE, center);
  }

  /** No point of it went farther in that step. */
  travel(): number {
    if (!this.#hasMoved) return 0;
    const { numbers } = this.state.poses;
    const x = numbers[this.at + POSE] - numbers[this.at + LAST_POSE];
    const y = numbers[this.at + POSE + 1] - numbers[this.at + LAST_POSE + 1];
    const degrees = numbers[this.at + POSE + 2] - numbers[this.at + LAST_POSE + 2];
    return Math.sqrt(x * x + y * y) + Math.abs(degrees) * RADIANS * this.rigid!.extent().radius;
  }

  /** Ends that step where the body was a fraction `time` of the way, plus `shift`. */
  putBack(time: number, shift: Vec2): void {
    const [origin] = this.path().place([Vec2.ZERO], time);
    const { x, y } = origin.add(shift);
    const { poses } = this.state;
    const from = poses.poseAt(this.at + (this.#hasMoved ? LAST_POSE : POSE));
    poses.numbers.set([x, y, lerp(from[2], this.pose[2], time)], this.at + POSE);
    poses.numbers.set(from, this.at + LAST_POSE);
    this.#movedInStep = this.state.steps;
    this.#isSettled = false;
    this.#place();
  }

  markChanged(): void {
    this.state.markChanged(this);
  }

  rebuild(): void {
    this.#needsBuilding = true;
    this.markChanged();
  }

  /** Its mass has changed, and one of its shapes if that is given. */
  refit(shape?: PhysicsShape): void {
    if (this.#needsBuilding) return;
    this.#changedShapes ??= new Set();
    if (shape) this.#changedShapes.add(shape);
    this.markChanged();
  }

  retune(): void {
    this.#needsTuning = true;
    this.markChanged();
  }

  /** A world whose own root is paused does not step, so its bodies need not be touched. */
  followPause(): void {
    const { world } = this.state;
    const isFrozen = isTreePaused(this.link.row.node) && !isTreePaused(world.getRoot());
    if (isFrozen === this.isFrozen) return;
    this.endDrive();
    this.isFrozen = isFrozen;
    this.rebuild();
  }

  leave(): void {
    this.state.remove(this);
  }

  currentPose(): Triple {
    if (!this.state.isShowing) {
      this.state.lookAgain();
      this.follow(0);
    }
    return this.pose;
  }

  /** A driven node is taken to have stopped, until it is seen to move in this frame too. */
  beginFrame(): void {
    this.#drive?.fill(0);
  }

  /**
   * Takes in what the game has done to the node.
   * @param seconds In how long it did so; 0 between frames.
   */
  follow(seconds: number): void {
    const changes = this.link.changes();
    if (changes !== 0) this.#takeIn(changes, seconds);
  }

  /** Tells Box2D what has changed. */
  flush(simulation: Simulation): void {
    const { body, state } = this;
    const arrivals =
      this.#needsBuilding || this.#needsPlacing ? body[internal.shapes] : this.#changedShapes;
    if (this.#needsBuilding) this.#build(simulation);
    else {
      if (this.#needsPlacing) this.#place();
      if (this.#changedShapes) this.#fit(this.#changedShapes);
    }
    // Box2D would leave asleep whatever lay on a wall, or is now in its way.
    if (arrivals && this.type === 'static' && hasSolid(arrivals)) state.wakeAll();
    if (this.#needsTuning) {
      this.rigid!.tune(body[internal.tuning], !state.world.getGravity().equals(Vec2.ZERO));
      state.sweeper.review(this);
    }
    this.#needsBuilding = this.#needsPlacing = this.#needsTuning = false;
    this.#changedShapes = null;
    if (!this.isFrozen) body[internal.motion].flush();
  }

  /**
   * @param stepsLeft In this frame, this one included.
   * @param ahead Seconds by which the last of them will overshoot the frame.
   */
  beforeStep(seconds: number, stepsLeft: number, ahead: number): void {
    if (this.isFrozen) return;
    const { body, link } = this;
    const { [internal.motion]: motion } = body;
    if (this.#drive && !body.isDynamic()) {
      const gaps = between(this.pose, link.shown());
      const drive = this.#drive;
      const [x, y, spin] = gaps.map((gap, i) => (gap + drive[i] * ahead) / (seconds * stepsLeft));
      motion.setVelocity(new Vec2(x, y));
      motion.setSpin(spin);
    } else if (body.getVelocityLimit() < Infinity) {
      const velocity = body.getVelocity();
      const share = body.getVelocityLimit() / velocity.length();
      if (share < 1) motion.setVelocity(velocity.scale(share));
    }
    motion.flush();
    motion.exert(seconds, stepsLeft);
  }

  /** A body that has caught up with its resting node stops. */
  afterSteps(): void {
    if (!this.#drive?.some(Boolean)) this.endDrive();
  }

  /** Stops following the node, exactly where that is: it must not be handed rounding errors. */
  endDrive(): void {
    if (!this.#drive) return;
    this.#drive = null;
    this.body[internal.motion].stop();
    this.#jump(PLACED | TURNED);
    this.#needsPlacing = true;
    this.markChanged();
  }

  moved(x: number, y: number, degrees: number, fellAsleep: boolean): void {
    const { steps } = this.state;
    this.#wasAwake = this.#isAwake && this.#movedInStep === steps - 1;
    this.#isAwake = !fellAsleep;
    this.#movedInStep = steps;
    // A callback has just put it somewhere else.
    if (this.#needsPlacing && Number.isFinite(x + y + degrees)) return;
    const { numbers } = this.state.poses;
    const { at } = this;
    const lastX = numbers[at + POSE];
    const lastY = numbers[at + POSE + 1];
    const lastDegrees = numbers[at + POSE + 2];
    const isSound =
      isNear(x - lastX, y - lastY, degrees) ||
      isNear(x - reachable(lastX), y - reachable(lastY), degrees);
    if (!isSound) return this.state.catchRunaway(this);
    numbers[at + LAST_POSE] = lastX;
    numbers[at + LAST_POSE + 1] = lastY;
    numbers[at + LAST_POSE + 2] = lastDegrees;
    // Float32 must not wear away the place, or the angle, of a body that keeps still.
    if (x !== Math.fround(lastX)) numbers[at + POSE] = x;
    if (y !== Math.fround(lastY)) numbers[at + POSE + 1] = y;
    const unwrapped = degrees + 360 * Math.floor((lastDegrees - degrees) * (1 / 360) + 0.5);
    if (Math.abs(unwrapped - lastDegrees) > 1e-5) numbers[at + POSE + 2] = unwrapped;
    this.#isSettled = this.#drive !== null;
  }

  /** Moves the node to where the body was `share` of the way through the last step. */
  show(share: number): void {
    // A dynamic body stays where it is when physics moves a body above it in the tree.
    const isDisplaced = this.#isNested && this.link.hasParentMoved() && this.body.isDynamic();
    if (this.#isSettled && !isDisplaced) return;
    this.#isSettled = this.#movedInStep !== this.state.steps;
    this.link.write(this.#isSettled ? 1 : share);
  }

  /** Frees the Box2D body, with its joints. */
  destroy(): void {
    if (!this.rigid) return;
    for (const joint of this.body[internal.joints]) joint[internal.destroy]();
    this.body[internal.motion].attach(null);
    this.rigid.destroy();
    this.rigid = null;
  }

  /** Drops what only made sense in the world that it is leaving. */
  release(): void {
    this.endDrive();
    this.body[internal.motion].resetForces();
  }

  #takeIn(changes: number, seconds: number): void {
    const { link, body, state } = this;
    if (changes & CARRIED) {
      const before = link.shown();
      link.carry();
      this.#shift(between(before, link.shown()));
    }
    const mayDrive =
      (changes & (PLACED | TURNED)) !== 0 &&
      !body.isDynamic() &&
      !this.isFrozen &&
      this.rigid !== null &&
      (state.frames - this.#animatedInFrame <= 1 ||
        link.row.node.getNumberOfRunningActions() > 0) &&
      // A body that was given a velocity keeps it.
      (this.#drive !== null || body[internal.motion].isStill());
    // Only a frame can tell how fast the node moves.
    if (mayDrive && seconds === 0) return;
    if (changes & (PLACED | TURNED) && seconds > 0) this.#animatedInFrame = state.frames;

    const [before, { stretch }] = [link.shown(), link];
    link.read();
    if (link.stretch !== stretch) body[internal.rebuild]();
    const move = between(before, link.shown());
    if (
      mayDrive &&
      Math.hypot(move[0], move[1]) < FASTEST_DRIVE * seconds &&
      Math.abs(move[2]) < FASTEST_TURN * state.world.getFixedUpdateRate() * seconds
    ) {
      body.setType('kinematic');
      this.#drive = move.map((part) => part / seconds) as Triple;
      this.#isSettled = true;
      return this.markChanged();
    }
    this.#shift(move);
    this.#jump(changes);
  }

  /** Takes the node's position, its rotation or both, with nothing left to interpolate. */
  #jump(changes: number): void {
    const { numbers } = this.state.poses;
    this.link.shown().forEach((part, i) => {
      if ((changes & (i < 2 ? PLACED : TURNED)) === 0) return;
      numbers[this.at + POSE + i] = numbers[this.at + LAST_POSE + i] = part;
    });
  }

  #shift(move: Triple): void {
    const { numbers } = this.state.poses;
    move.forEach((part, i) => {
      numbers[this.at + POSE + i] += part;
      numbers[this.at + LAST_POSE + i] += part;
    });
    this.#needsPlacing = true;
    this.markChanged();
  }

  #reachablePose(): Triple {
    return this.pose.map(reachable) as Triple;
  }

  #place(): void {
    this.rigid!.place(this.#reachablePose());
    // A static body wakes nothing that hangs from it.
    for (const joint of this.body[internal.joints]) joint[internal.constraint]?.wake();
  }

  #build(simulation: Simulation): void {
    const { body } = this;
    this.destroy();
    this.rigid = new Rigid(simulation, this, this.type, this.#reachablePose());
    if (body.isDynamic()) this.#drive = null;
    this.#fit(body[internal.shapes]);
  }

  /** Makes Box2D's copies of some shapes again, and weighs the body. */
  #fit(shapes: Iterable<PhysicsShape>): void {
    const { body } = this;
    const rigid = this.rigid!;
    // First, since Box2D changes the velocity as it moves the centre of mass.
    body[internal.motion].attach(this.isFrozen ? null : rigid);
    for (const shape of shapes) {
      rigid.removeShape(shape);
      if (shape.getBody() === body) rigid.addShape(shape, this.#piecesOf(shape));
    }
    this.#needsTuning = true;
    const mass = this.type === 'dynamic' ? body[internal.massData]() : null;
    rigid.setMass(mass && !body.isRotationEnabled() ? { ...mass, moment: 0 } : mass);
    // A spring's frequency depends on the mass.
    for (const joint of body[internal.joints]) joint[internal.rebuild]();
  }

  #piecesOf({ [internal.pieces]: pieces }: PhysicsShape): readonly Piece[] {
    const { stretch, row } = this.link;
    if (stretch === UNSTRETCHED) return pieces;
    if (pieces.some((piece) => outgrows(stretch, piece))) {
      holdFault(
        new RangeError(
          `The scale of ${row.node.getDescription()} stretches a shape of its body beyond ${LONGEST_REACH.toExponential()} points. It is left out until it is smaller.`,
        ),
      );
    }
    return pieces.flatMap((piece) => stretchPiece(stretch, piece));
  }
}
