import { Vec2 } from '../math/vec2.ts';
import type { Rigid } from './box2d/rigid.ts';

/** Along x, along y, and about the centre of mass, added up. */
class Sum {
  x = 0;
  y = 0;
  turn = 0;

  get isZero(): boolean {
    return this.x === 0 && this.y === 0 && this.turn === 0;
  }

  add(x: number, y: number, turn: number): void {
    this.x += x;
    this.y += y;
    this.turn += turn;
  }

  /** Moves `share` of itself to `other`, where it counts `factor` times. */
  pour(other: Sum, share: number, factor: number): void {
    const [x, y, turn] = [this.x * share, this.y * share, this.turn * share];
    other.add(x * factor, y * factor, turn * factor);
    this.add(-x, -y, -turn);
  }

  clear(): void {
    this.x = this.y = this.turn = 0;
  }
}

/**
 * How a body moves. A game may change that at any moment, but Box2D can be told only between steps,
 * and only while the body is in a world. So changes wait here.
 */
export class Motion {
  #rigid: Rigid | null = null;
  /** Each is null where Box2D's own stands. */
  #velocity: Vec2 | null = Vec2.ZERO;
  #spin: number | null = 0;
  /** Added to those. Apart from them, so that a kick during a step does not undo that step. */
  readonly kick = new Sum();
  readonly force = new Sum();
  /** Force × seconds of the frames that no step has covered yet. */
  readonly #owed = new Sum();

  get isPushed(): boolean {
    return !this.force.isZero || !this.#owed.isZero;
  }

  isStill(): boolean {
    return this.getSpin() === 0 && this.getVelocity().equals(Vec2.ZERO);
  }

  getVelocity(): Vec2 {
    return (this.#velocity ?? this.#rigid!.getVelocity()).add(this.kick);
  }

  setVelocity(velocity: Vec2): void {
    this.#velocity = velocity;
    this.kick.x = this.kick.y = 0;
  }

  /** Degrees a second. */
  getSpin(): number {
    return (this.#spin ?? this.#rigid!.getSpin()) + this.kick.turn;
  }

  setSpin(spin: number): void {
    this.#spin = spin;
    this.kick.turn = 0;
  }

  stop(): void {
    this.setVelocity(Vec2.ZERO);
    this.setSpin(0);
  }

  resetForces(): void {
    this.force.clear();
    this.#owed.clear();
  }

  /** Has the forces so far act for the length of a frame, however many steps fall into it. */
  closeFrame(seconds: number): void {
    this.force.pour(this.#owed, 1, seconds);
  }

  /** Hands Box2D the forces for a step of `seconds`, which is one of `stepsLeft` in this frame. */
  exert(seconds: number, stepsLeft: number): void {
    if (!this.isPushed) return;
    const { force } = this;
    this.#owed.pour(force, 1 / stepsLeft, 1 / seconds);
    this.#rigid!.push(force.x, force.y, force.turn);
    force.clear();
  }

  /** Takes the velocity from the Box2D body that it had, and keeps it for the next. */
  attach(rigid: Rigid | null): void {
    this.setVelocity(this.getVelocity());
    this.setSpin(this.getSpin());
    this.#rigid = rigid;
  }

  flush(): void {
    const { kick } = this;
    if (this.#velocity || kick.x || kick.y) this.#rigid!.setVelocity(this.getVelocity());
    if (this.#spin !== null || kick.turn) this.#rigid!.setSpin(this.getSpin());
    this.#velocity = this.#spin = null;
    kick.clear();
  }
}
