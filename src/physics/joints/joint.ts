import { Vec2 } from '../../math/vec2.ts';
import { finite } from '../../support/checks.ts';
import { Creatable } from '../../support/create.ts';
import * as internal from '../../support/internal.ts';
import type { PhysicsBody } from '../body.ts';
import { Constraint, type ConstraintDef } from '../box2d/constraint.ts';
import type { Simulation } from '../box2d/simulation.ts';
import { checkedBody } from '../checks.ts';
import { stretchPoint } from '../geometry/piece.ts';
import type { PhysicsWorld } from '../world.ts';

/**
 * Ties two bodies together, once it is given to `world.addJoint`. Anchors are in their body's space.
 *
 * Lengths and angles that are not given are taken at its first step. When both nodes are under a
 * mirrored parent, angles and motor rates are mirrored as anchors are, so `setScaleX(-1)` turns a
 * ragdoll round.
 */
export abstract class PhysicsJoint extends Creatable {
  /** @internal */
  [internal.anchorA] = Vec2.ZERO;
  /** @internal */
  [internal.anchorB] = Vec2.ZERO;
  /** @internal Null while it does not act. */
  [internal.constraint]: Constraint | null = null;
  readonly #a: PhysicsBody;
  readonly #b: PhysicsBody;
  #world: PhysicsWorld | null = null;
  #isEnabled = true;
  #collides = true;
  #tag = 0;

  /** `new`, by Cocos's name. */
  static construct<T, Arguments extends unknown[]>(
    this: new (...args: Arguments) => T,
    ...args: Arguments
  ): T {
    return new this(...args);
  }

  protected constructor(a: PhysicsBody, b: PhysicsBody) {
    super();
    this.#a = checkedBody(new.target.name, a);
    this.#b = checkedBody(new.target.name, b);
    if (a === b) throw new Error(`${new.target.name}: a body cannot be joined to itself.`);
  }

  getBodyA(): PhysicsBody {
    return this.#a;
  }

  getBodyB(): PhysicsBody {
    return this.#b;
  }

  getWorld(): PhysicsWorld | null {
    return this.#world;
  }

  removeFromWorld(): void {
    this[internal.rebuild]();
    this.#world?.[internal.state].joints.delete(this);
    this.#world = null;
    this.#a[internal.joints].delete(this);
    this.#b[internal.joints].delete(this);
  }

  setEnable(enabled: boolean): void {
    this.#isEnabled = enabled;
    this[internal.rebuild]();
  }

  isEnabled(): boolean {
    return this.#isEnabled;
  }

  /** Whether its two bodies collide with each other, as they do by default. */
  setCollisionEnable(enabled: boolean): void {
    this.#collides = enabled;
    this[internal.rebuild]();
  }

  isCollisionEnabled(): boolean {
    return this.#collides;
  }

  getTag(): number {
    return this.#tag;
  }

  setTag(tag: number): void {
    this.#tag = finite('setTag', tag);
  }

  /** @internal */
  [internal.addTo](world: PhysicsWorld): void {
    if (this.#world) throw new Error('addJoint: this joint is in a world. Remove it there first.');
    for (const body of [this.#a, this.#b]) {
      if ((body.getWorld() ?? world) === world) continue;
      throw new Error(
        `addJoint: the body of ${body.getNode()!.getDescription()} is in another world.`,
      );
    }
    this.#world = world;
    world[internal.state].joints.add(this);
    this.#a[internal.joints].add(this);
    this.#b[internal.joints].add(this);
    this[internal.rebuild]();
  }

  /** @internal Has Box2D's copy made again before the next step. */
  [internal.rebuild](): void {
    this.#world?.[internal.state].markJointChanged(this);
  }

  /** @internal */
  [internal.destroy](): void {
    this[internal.constraint]?.destroy();
    this[internal.constraint] = null;
  }

  /** @internal */
  [internal.flush](simulation: Simulation | null): void {
    this[internal.destroy]();
    const [a, b] = [this.#a[internal.member], this.#b[internal.member]];
    const world = this.#world;
    if (!this.#isEnabled || !a?.rigid || !b?.rigid) return;
    if (a.state.world !== world || b.state.world !== world) return;
    const { degreesA = 0, ...rule } = this[internal.definition]();
    this[internal.constraint] = new Constraint(
      simulation!,
      rule,
      {
        rigid: a.rigid,
        anchor: stretchPoint(a.link.stretch, this[internal.anchorA]),
        degrees: degreesA,
      },
      { rigid: b.rigid, anchor: stretchPoint(b.link.stretch, this[internal.anchorB]), degrees: 0 },
      this.#collides,
    );
  }

  /** @internal -1 if both nodes are under a mirrored parent, where their angles run the other way. */
  protected [internal.handedness](): number {
    const [a, b] = [this.#a[internal.member], this.#b[internal.member]];
    return Math.max(a?.link.space.handedness ?? 1, b?.link.space.handedness ?? 1);
  }

  /** @internal Of the second body less that of the first, as their nodes' rotations have it. */
  protected [internal.angle](): number {
    return (this.#b.getRotation() - this.#a.getRotation()) * this[internal.handedness]();
  }

  /** @internal Called when both bodies are in the world. The first call settles what depends on where they are. */
  protected abstract [internal.definition](): JointDef;

  /** @internal */
  [internal.beforeStep]?(seconds: number): void;
}

/** A rule, and how the first frame is turned against its body. */
export type JointDef = ConstraintDef & { degreesA?: number };
