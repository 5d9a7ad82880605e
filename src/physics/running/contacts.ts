import type { EventDispatcher } from '../../events/dispatcher.ts';
import { Vec2 } from '../../math/vec2.ts';
import { holdFault } from '../../support/faults.ts';
import * as internal from '../../support/internal.ts';
import type { ContactFilter, Simulation } from '../box2d/simulation.ts';
import {
  areSolvesHeard,
  type ContactPhase,
  PhysicsContact,
  type PhysicsContactData,
} from '../contact.ts';
import { areReported, collide, type PhysicsShape } from '../shape.ts';
import { memberOf } from './member.ts';
import type { WorldState } from './world-state.ts';

/** Two shapes, from begin to separate. */
export interface Pair {
  readonly a: PhysicsShape;
  readonly b: PhysicsShape;
  data: PhysicsContactData;
  userData: unknown;
  isIgnored: boolean;
  /** In this step. */
  isSeen: boolean;
  isSolved: boolean;
}

const NOWHERE: PhysicsContactData = { points: [], normal: Vec2.ZERO };

/**
 * Turns what Box2D sees in each step into Cocos's four events. Box2D's own begin comes too late to
 * veto, so a pair begins when it is first seen, and separates when it is looked for and not seen.
 * Pairs are of shapes and not of Box2D's pieces, so they outlast a body being built again.
 */
export class Contacts {
  readonly pairs = new Set<Pair>();
  /** Whether listeners were called in the last step. */
  wereHeard = false;
  readonly #partners = new WeakMap<PhysicsShape, Map<PhysicsShape, Pair>>();
  readonly #state: WorldState;
  #dispatcher: EventDispatcher | null = null;
  /** Null until it is next asked for: any handler may change it. */
  #areSolvesHeard: boolean | null = null;

  constructor(state: WorldState) {
    this.#state = state;
  }

  readonly filter: ContactFilter = (first, second, point, normal) => {
    const [a, b] = [first.shape, second.shape];
    if (!this.arePresent(a, b)) return false;
    const isNew = areReported(a, b) && !this.has(a, b);
    if (isNew && this.#state.sweeper.willFind(first, second)) return false;
    return this.touch(a, b, point, normal);
  };

  has(a: PhysicsShape, b: PhysicsShape): boolean {
    return this.#find(a, b) !== undefined;
  }

  /** Two solids have met. @returns Whether they collide. */
  touch(a: PhysicsShape, b: PhysicsShape, point: Vec2, normal: Vec2): boolean {
    if (!areReported(a, b)) return collide(a, b);
    const pair = this.#see(a, b, point, normal);
    if (pair.isIgnored || !collide(a, b)) return false;
    const isVetoed = this.#tellOfSolve(pair, 'preSolve');
    if (isVetoed || pair.isIgnored) return false;
    return (pair.isSolved = true);
  }

  /** Two reported shapes that cannot collide have met. */
  overlap(a: PhysicsShape, b: PhysicsShape): void {
    this.#see(a, b);
  }

  beginStep(dispatcher: EventDispatcher): void {
    this.#dispatcher = dispatcher;
    this.wereHeard = false;
    this.#areSolvesHeard = null;
  }

  endStep(simulation: Simulation | null): void {
    const { stopped } = this.#state.sweeper;
    simulation?.forEachOverlap(({ shape: a, isExtraSensor }, { shape: b }) => {
      if (!this.arePresent(a, b) || !areReported(a, b)) return;
      // Box2D looked before the body was put back.
      if (!this.has(a, b) && (stopped.has(memberOf(a)) || stopped.has(memberOf(b)))) return;
      if (!isExtraSensor || memberOf(b).type !== 'dynamic') this.#see(a, b);
    });
    for (const pair of this.pairs) {
      const { a, b, isSeen, isSolved } = pair;
      pair.isSeen = pair.isSolved = false;
      if (isSolved) this.#tellOfSolve(pair, 'postSolve');
      const hasLeft = !this.#state.holds(a) || !this.#state.holds(b);
      if (hasLeft || (!isSeen && wasLookedFor(pair))) this.#separate(pair);
    }
    this.#dispatcher = null;
  }

  /** Whether Box2D's copies of both still stand for them. */
  arePresent(a: PhysicsShape, b: PhysicsShape): boolean {
    if (!this.#state.holds(a) || !this.#state.holds(b)) return false;
    return memberOf(a).rigid !== null && memberOf(b).rigid !== null;
  }

  #find(a: PhysicsShape, b: PhysicsShape): Pair | undefined {
    return this.#partners.get(a)?.get(b) ?? this.#partners.get(b)?.get(a);
  }

  #see(a: PhysicsShape, b: PhysicsShape, point?: Vec2, normal = Vec2.ZERO): Pair {
    const known = this.#find(a, b);
    const pair = known ?? {
      a,
      b,
      data: NOWHERE,
      userData: null,
      isIgnored: false,
      isSeen: true,
      isSolved: false,
    };
    pair.isSeen = true;
    pair.data = point
      ? { points: [point], normal: pair.a === a ? normal : normal.negate() }
      : NOWHERE;
    if (known) return pair;
    this.pairs.add(pair);
    this.#partners.set(a, (this.#partners.get(a) ?? new Map()).set(b, pair));
    pair.isIgnored = this.#tell(pair, 'begin');
    this.#areSolvesHeard = null;
    return pair;
  }

  #separate(pair: Pair): void {
    this.pairs.delete(pair);
    this.#partners.get(pair.a)!.delete(pair.b);
    this.#tell(pair, 'separate');
    this.#areSolvesHeard = null;
  }

  /** These come for every pair in every step, and most games listen to neither. */
  #tellOfSolve(pair: Pair, phase: ContactPhase): boolean {
    this.#areSolvesHeard ??= areSolvesHeard(this.#dispatcher!);
    return this.#areSolvesHeard && this.arePresent(pair.a, pair.b) && this.#tell(pair, phase);
  }

  /** An exception that reached Box2D would leave it locked for good. @returns Whether it was vetoed. */
  #tell(pair: Pair, phase: ContactPhase): boolean {
    const contact = new PhysicsContact(pair, phase);
    this.wereHeard = true;
    try {
      this.#dispatcher!.dispatchEvent(contact);
    } catch (error) {
      holdFault(error);
    }
    return contact[internal.isVetoed];
  }
}

/** Sensors look in every step, but Box2D skips the contacts of bodies that cannot have moved. */
function wasLookedFor({ a, b, data }: Pair): boolean {
  const [first, second] = [memberOf(a), memberOf(b)];
  const areSolid = data !== NOWHERE && (first.body.isDynamic() || second.body.isDynamic());
  return !(areSolid || first.isFrozen || second.isFrozen) || first.wasAwake || second.wasAwake;
}
