import type {
  b2DistanceJointDef,
  b2JointDef,
  b2JointId,
  b2WorldId,
  ClassHandle,
} from '../../../vendor/box2d/box2d.mjs';
import type { Point } from '../../math/vec2.ts';
import { b2, consume, METRE, put, putTurn, TURN } from './library.ts';
import type { Rigid } from './rigid.ts';
import type { Simulation } from './simulation.ts';

/** Where a constraint holds a body, in that body's space. */
export interface JointFrame {
  readonly rigid: Rigid;
  readonly anchor: Point;
  readonly degrees: number;
}

export interface Springiness {
  readonly hertz: number;
  /** 1 is critical. */
  readonly dampingRatio: number;
}

/** What a constraint does to its two frames. */
export type ConstraintDef =
  | { kind: 'hinge' }
  | { kind: 'weld' }
  | { kind: 'rod'; length: number }
  | { kind: 'rope'; min: number; max: number }
  | ({ kind: 'spring'; length: number } & Springiness)
  /** The second slides along the x axis of the first. */
  | { kind: 'slot'; length: number }
  | ({ kind: 'twist' } & Springiness)
  /** Idle until it is driven. */
  | { kind: 'motor' };

/** As good as infinite, and still a float32 after Box2D's arithmetic. */
const UNLIMITED = 1e30;
/** Metres. Box2D has no direction for a shorter distance. */
const SHORTEST = 0.005;

/** A Box2D joint. */
export class Constraint {
  readonly #simulation: Simulation;
  readonly #id: b2JointId;

  constructor(
    simulation: Simulation,
    rule: ConstraintDef,
    a: JointFrame,
    b: JointFrame,
    collides: boolean,
  ) {
    this.#simulation = simulation;
    this.#id = create(simulation.id, rule, (base) => {
      base.bodyIdA = a.rigid.id;
      base.bodyIdB = b.rigid.id;
      base.collideConnected = collides;
      for (const [{ p, q }, { anchor, degrees }] of [
        [base.localFrameA, a],
        [base.localFrameB, b],
      ] as const) {
        put(p, anchor.x, anchor.y);
        putTurn(q, degrees);
      }
    });
    this.wake();
  }

  wake(): void {
    b2.b2Joint_WakeBodies(this.#id);
  }

  /** It may have gone already, with one of its bodies. */
  destroy(): void {
    if (this.#simulation.isAlive && b2.b2Joint_IsValid(this.#id)) b2.b2DestroyJoint(this.#id, true);
  }

  /** Has a motor turn the second body against the first, in degrees a second. */
  drive(rate: number, maxTorque: number): void {
    b2.b2MotorJoint_SetAngularVelocity(this.#id, rate * TURN);
    b2.b2MotorJoint_SetMaxVelocityTorque(this.#id, Math.min(maxTorque / METRE ** 2, UNLIMITED));
  }

  /** On the second body, in the last step. */
  getTorque(): number {
    return -b2.b2Joint_GetConstraintTorque(this.#id) * METRE ** 2;
  }
}

function create(
  world: b2WorldId,
  rule: ConstraintDef,
  setFrames: (base: b2JointDef) => void,
): b2JointId {
  const make = <Definition extends ClassHandle & { base: b2JointDef }>(
    definition: Definition,
    construct: (world: b2WorldId, definition: Definition) => b2JointId,
    settings: Partial<Definition> = {},
  ): b2JointId =>
    consume(definition, () => {
      setFrames(definition.base);
      return construct(world, Object.assign(definition, settings));
    });
  const distance = (settings: Partial<b2DistanceJointDef>): b2JointId =>
    make(b2.b2DefaultDistanceJointDef(), b2.b2CreateDistanceJoint, settings);

  switch (rule.kind) {
    case 'hinge':
      return make(b2.b2DefaultRevoluteJointDef(), b2.b2CreateRevoluteJoint);
    case 'weld':
      return make(b2.b2DefaultWeldJointDef(), b2.b2CreateWeldJoint);
    case 'rod':
      return distance({ length: span(rule.length) });
    case 'rope': {
      // A spring of no stiffness leaves only the limits, which Box2D ignores if they are equal.
      const [minLength, length] = [span(rule.min), span(rule.max)];
      return distance({
        enableSpring: true,
        enableLimit: true,
        minLength,
        length,
        maxLength: length,
      });
    }
    case 'spring': {
      const { hertz, dampingRatio } = rule;
      return distance({ enableSpring: true, length: span(rule.length), hertz, dampingRatio });
    }
    case 'slot':
      return make(b2.b2DefaultWheelJointDef(), b2.b2CreateWheelJoint, {
        enableSpring: false,
        enableLimit: true,
        upperTranslation: rule.length / METRE,
      });
    case 'twist':
      return make(b2.b2DefaultMotorJointDef(), b2.b2CreateMotorJoint, {
        angularHertz: rule.hertz,
        angularDampingRatio: rule.dampingRatio,
        maxSpringTorque: UNLIMITED,
      });
    case 'motor':
      return make(b2.b2DefaultMotorJointDef(), b2.b2CreateMotorJoint);
  }
}

function span(points: number): number {
  return Math.max(points / METRE, SHORTEST);
}
