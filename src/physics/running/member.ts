import { clamp, lerp } from '../../math/scalar.ts';
import { Vec2 } from '../../math/vec2.ts';
import type { PhysicsBody } from '../body.ts';
import { Rigid, type Triple } from '../box2d/rigid.ts';
import type { Mover, Simulation } from '../box2d/simulation.ts';
import { stretchPiece } from '../geometry/piece.ts';
import type { Population } from './population.ts';
import { lookAgain } from './space.ts';
import { CARRIED, PLACED, type Tether, TURNED } from './tether.ts';

/** Points a second. A node that moves faster has jumped, and flings nothing aside. */
const FASTEST_DRIVE = 4000;
/** Points. A node may be parked farther out than Box2D's arithmetic reaches. */
const EDGE_OF_WORLD = 1e9;

/** A body for as long as it is in a world. */
export class Member implements Mover {
  rosterIndex = -1;
  readonly population: Population;
  readonly body: PhysicsBody;
  readonly tether: Tether;
  /** Null until the next flush. */
  rigid: Rigid | null = null;
  /** The pose after the last step, and before it. */
  x = 0;
  y = 0;
  degrees = 0;
  #lastX = 0;
  #lastY = 0;
  #lastDegrees = 0;
  #movedInStep = -1;
  #wasAwake = false;
  #isAwake = false;
  /** Whether the node shows the pose at which the body came to rest. */
  #isSettled = true;
  /** While its node leads and it follows: how fast the node moves. */
  #drive: Triple | null = null;
  #animatedInFrame = -Infinity;
  #needsBuilding = true;
  #needsTuning = true;
  #needsPlacing = false;

  constructor(population: Population, body: PhysicsBody, tether: Tether) {
    this.population = population;
    this.body = body;
    this.tether = tether;
    this.x = this.#lastX = tether.x;
    this.y = this.#lastY = tether.y;
    this.degrees = this.#lastDegrees = tether.degrees;
  }

  /** Whether it needs attention in the next frame, even if nothing changes. */
  get isBusy(): boolean {
    const { body } = this;
    return this.#drive !== null || body.motion.isPushed || body.getVelocityLimit() < Infinity;
  }

  /** Whether Box2D looked at all its contacts in the last step. */
  get wasAwake(): boolean {
    return this.#wasAwake && this.#movedInStep === this.population.steps;
  }

  attend(): void {
    this.population.attend(this);
  }

  rebuild(): void {
    this.#needsBuilding = true;
    this.attend();
  }

  retune(): void {
    this.#needsTuning = true;
    this.attend();
  }

  leave(): void {
    this.population.dismiss(this);
  }

  currentPose(): Triple {
    if (!this.population.isShowing) {
      lookAgain();
      this.follow(0);
    }
    return [this.x, this.y, this.degrees];
  }

  /**
   * Takes in what the game has done to the node.
   * @param seconds In how long it did so; 0 between frames.
   */
  follow(seconds: number): void {
    const changes = this.tether.changes();
    if (changes !== 0) this.#takeIn(changes, seconds);
    else if (this.#drive && seconds > 0) this.#drive.fill(0);
  }

  /** Tells Box2D what has changed. */
  flush(simulation: Simulation): void {
    const { body } = this;
    if (this.#needsBuilding) this.#build(simulation);
    else if (this.#needsPlacing) this.#place();
    if (this.#needsTuning) this.rigid!.tune(body.tuning);
    this.#needsBuilding = this.#needsPlacing = this.#needsTuning = false;
    body.motion.flush();
  }

  /**
   * @param stepsLeft In this frame, this one included.
   * @param ahead Seconds by which the last of them will overshoot the frame.
   */
  beforeStep(seconds: number, stepsLeft: number, ahead: number): void {
    const { body, tether } = this;
    const { motion } = body;
    if (this.#drive && !body.isDynamic()) {
      const gaps = [tether.x - this.x, tether.y - this.y, tether.degrees - this.degrees];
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
    if (!this.#drive || this.#drive.some(Boolean)) return;
    this.#endDrive();
  }

  moved(x: number, y: number, degrees: number, fellAsleep: boolean): void {
    const { steps } = this.population;
    this.#wasAwake = this.#isAwake && this.#movedInStep === steps - 1;
    this.#isAwake = !fellAsleep;
    this.#movedInStep = steps;
    // A callback has just put it somewhere else.
    if (this.#needsPlacing) return;
    this.#lastX = this.x;
    this.#lastY = this.y;
    this.#lastDegrees = this.degrees;
    this.x = x;
    this.y = y;
    // Float32 must not wear away the angle of a body that does not turn.
    const unwrapped = degrees + 360 * Math.round((this.degrees - degrees) / 360);
    if (Math.abs(unwrapped - this.degrees) > 1e-5) this.degrees = unwrapped;
    this.#isSettled = this.#drive !== null;
  }

  /** Moves the node to where the body was `share` of the way through the last step. */
  show(share: number): void {
    const { tether } = this;
    // A dynamic body stays where it is when physics moves a body above it in the tree.
    const isDisplaced = tether.hasParentMoved() && this.body.isDynamic();
    if (this.#isSettled && !isDisplaced) return;
    this.#isSettled = this.#movedInStep !== this.population.steps;
    if (this.#isSettled || share === 1) return tether.write(this.x, this.y, this.degrees);
    tether.write(
      lerp(this.#lastX, this.x, share),
      lerp(this.#lastY, this.y, share),
      lerp(this.#lastDegrees, this.degrees, share),
    );
  }

  /** Frees the Box2D body, with its joints. */
  dismantle(): void {
    if (!this.rigid) return;
    for (const joint of this.body.joints) joint.dismantle();
    this.body.motion.attach(null);
    this.rigid.destroy();
    this.rigid = null;
  }

  /** Drops what only made sense in the world that it is leaving. */
  release(): void {
    if (this.#drive) this.#endDrive();
    this.body.motion.resetForces();
  }

  #takeIn(changes: number, seconds: number): void {
    const { tether, body, population } = this;
    if (changes & CARRIED) {
      const { x, y, degrees } = tether;
      tether.carry();
      this.#shift(tether.x - x, tether.y - y, tether.degrees - degrees);
    }
    const mayDrive =
      (changes & (PLACED | TURNED)) !== 0 &&
      !body.isDynamic() &&
      (population.frames - this.#animatedInFrame <= 1 ||
        tether.row.node.getNumberOfRunningActions() > 0);
    // Only a frame can tell how fast the node moves.
    if (mayDrive && seconds === 0) return;
    if (changes & (PLACED | TURNED) && seconds > 0) this.#animatedInFrame = population.frames;

    const { x, y, degrees, stretch } = tether;
    tether.read();
    if (tether.stretch !== stretch) body.reshaped();
    const move: Triple = [tether.x - x, tether.y - y, tether.degrees - degrees];
    if (
      mayDrive &&
      Math.hypot(move[0], move[1]) < FASTEST_DRIVE * seconds &&
      Math.abs(move[2]) < 180
    ) {
      body.setType('kinematic');
      this.#drive = move.map((part) => part / seconds) as Triple;
      this.#isSettled = true;
      return this.attend();
    }
    if (seconds > 0) this.#drive?.fill(0);
    this.#shift(...move);
    if (changes & PLACED) {
      this.x = this.#lastX = tether.x;
      this.y = this.#lastY = tether.y;
    }
    if (changes & TURNED) this.degrees = this.#lastDegrees = tether.degrees;
  }

  #shift(x: number, y: number, degrees: number): void {
    this.x += x;
    this.y += y;
    this.degrees += degrees;
    this.#lastX += x;
    this.#lastY += y;
    this.#lastDegrees += degrees;
    this.#needsPlacing = true;
    this.attend();
  }

  #endDrive(): void {
    this.#drive = null;
    this.body.motion.stop();
    this.attend();
  }

  #pose(): Triple {
    const [x, y] = [this.x, this.y].map((part) => clamp(part, -EDGE_OF_WORLD, EDGE_OF_WORLD));
    return [x, y, this.degrees];
  }

  #place(): void {
    this.rigid!.place(this.#pose());
    // Box2D would leave asleep whatever lay on it, or is now in its way.
    const { body } = this;
    if (body.getType() === 'static' && body.getShapes().some((shape) => !shape.isSensor())) {
      this.population.wakeAll();
    }
  }

  #build(simulation: Simulation): void {
    const { body } = this;
    this.dismantle();
    const rigid = (this.rigid = new Rigid(simulation, this, body.getType(), this.#pose()));
    for (const shape of body.shapes) {
      rigid.addShape(
        shape,
        shape.pieces.flatMap((piece) => stretchPiece(this.tether.stretch, piece)),
      );
    }
    if (body.isDynamic()) {
      const mass = body.distribution();
      rigid.setMass(body.isRotationEnabled() ? mass : { ...mass, moment: 0 });
      this.#drive = null;
    } else rigid.setMass(null);
    body.motion.attach(rigid);
    for (const joint of body.joints) joint.rebuild();
    this.#needsTuning = true;
  }
}
