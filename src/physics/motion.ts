import type { Rigid, Triple } from './box2d/rigid.ts';

const isZero = ([x, y, turn]: Triple): boolean => x === 0 && y === 0 && turn === 0;

/**
 * How a body moves. A game may change that at any moment, but Box2D can be told only between steps,
 * and only while the body is in a world. So changes wait here.
 */
export class Motion {
  #rigid: Rigid | null = null;
  /** Null where Box2D's velocity stands. */
  readonly #velocity: (number | null)[] = [0, 0, 0];
  /** Added to the velocity. Apart from it, so that a kick during a step does not undo that step. */
  readonly #kick: Triple = [0, 0, 0];
  readonly #force: Triple = [0, 0, 0];
  /** Force × seconds of the frames that no step has covered yet. */
  readonly #owed: Triple = [0, 0, 0];
  #isChanged = true;

  get isPushed(): boolean {
    return !isZero(this.#force) || !isZero(this.#owed);
  }

  getVelocity(): Triple {
    const known = this.#rigid?.getVelocity();
    return this.#kick.map((kick, axis) => (this.#velocity[axis] ?? known![axis]) + kick) as Triple;
  }

  /** Null leaves an axis as it is. */
  setVelocity(...velocity: (number | null)[]): void {
    velocity.forEach((speed, axis) => {
      if (speed === null) return;
      this.#velocity[axis] = speed;
      this.#kick[axis] = 0;
    });
    this.#isChanged = true;
  }

  kick(...change: Triple): void {
    change.forEach((speed, axis) => (this.#kick[axis] += speed));
    this.#isChanged = true;
  }

  push(...force: Triple): void {
    force.forEach((part, axis) => (this.#force[axis] += part));
  }

  resetForces(): void {
    this.#force.fill(0);
    this.#owed.fill(0);
  }

  /** Has the forces so far act for the length of a frame, however many steps fall into it. */
  closeFrame(seconds: number): void {
    this.#force.forEach((part, axis) => (this.#owed[axis] += part * seconds));
    this.#force.fill(0);
  }

  /** Hands Box2D the forces for a step of `seconds`, which is one of `stepsLeft` in this frame. */
  exert(seconds: number, stepsLeft: number): void {
    if (!this.isPushed) return;
    this.#owed.forEach((impulse, axis) => {
      this.#force[axis] += impulse / stepsLeft / seconds;
      this.#owed[axis] -= impulse / stepsLeft;
    });
    this.#rigid!.push(this.#force);
    this.#force.fill(0);
  }

  /** Takes the velocity from the Box2D body that it had, and keeps it for the next. */
  attach(rigid: Rigid | null): void {
    this.setVelocity(...this.getVelocity());
    this.#rigid = rigid;
  }

  flush(): void {
    if (!this.#isChanged) return;
    this.#rigid!.setVelocity(this.getVelocity());
    this.#velocity.fill(null);
    this.#kick.fill(0);
    this.#isChanged = false;
  }
}
