import * as internal from '../../support/internal.ts';
import type { PhysicsBody } from '../body.ts';
import type { Springiness } from '../box2d/constraint.ts';
import { amount, positive } from '../checks.ts';
import type { PhysicsJoint } from './joint.ts';

/** The stiffness and damping of a joint that gives way, along a line or about a point. */
export class Spring {
  stiffness = 0;
  damping = 0;
  readonly #joint: PhysicsJoint;

  constructor(joint: PhysicsJoint, call: string, stiffness: number, damping: number) {
    this.#joint = joint;
    this.set(call, stiffness, damping);
  }

  set(call: string, stiffness: number, damping: number): void {
    this.stiffness = positive(call, 'the stiffness', stiffness);
    this.damping = amount(call, 'the damping', damping);
    this.#joint[internal.rebuild]();
  }

  /** @param lightness One over what a dynamic body sets against the spring. */
  springiness(lightness: (body: PhysicsBody) => number): Springiness {
    const [a, b] = [this.#joint.getBodyA(), this.#joint.getBodyB()].map((body) =>
      body.isDynamic() ? lightness(body) : 0,
    );
    const frequency = Math.sqrt(this.stiffness * (a + b));
    return {
      hertz: frequency / (2 * Math.PI),
      dampingRatio: (this.damping * frequency) / (2 * this.stiffness),
    };
  }
}
