import type { EventDispatcher } from '../../events/dispatcher.ts';
import { Vec2 } from '../../math/vec2.ts';
import { holdFault } from '../../support/faults.ts';
import type { Referee, Simulation } from '../box2d/simulation.ts';
import { type ContactPhase, PhysicsContact, type PhysicsContactData } from '../contact.ts';
import { areReported, collide, type PhysicsShape } from '../shape.ts';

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

const isPresent = (shape: PhysicsShape): boolean => Boolean(shape.body?.member?.rigid);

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
  #dispatcher: EventDispatcher | null = null;

  readonly referee: Referee = (a, b, point, normal) => {
    if (!isPresent(a) || !isPresent(b)) return false;
    if (!areReported(a, b)) return collide(a, b);
    const pair = this.#see(a, b, point, normal);
    if (pair.isIgnored || !collide(a, b)) return false;
    const isVetoed = isPresent(a) && isPresent(b) && this.#tell(pair, 'preSolve');
    if (isVetoed || pair.isIgnored) return false;
    return (pair.isSolved = true);
  };

  beginStep(dispatcher: EventDispatcher): void {
    this.#dispatcher = dispatcher;
    this.wereHeard = false;
  }

  endStep(simulation: Simulation | null): void {
    simulation?.forEachOverlap(({ shape: a, isLookout }, { shape: b }) => {
      if (!isPresent(a) || !isPresent(b) || !areReported(a, b)) return;
      if (!isLookout || !b.body!.isDynamic()) this.#see(a, b);
    });
    for (const pair of this.pairs) {
      const { a, b, isSeen, isSolved } = pair;
      pair.isSeen = pair.isSolved = false;
      if (isSolved && isPresent(a) && isPresent(b)) this.#tell(pair, 'postSolve');
      if (hasLeft(a) || hasLeft(b) || (!isSeen && wasLookedFor(pair))) this.#separate(pair);
    }
    this.#dispatcher = null;
  }

  #see(a: PhysicsShape, b: PhysicsShape, point?: Vec2, normal = Vec2.ZERO): Pair {
    const known = this.#partners.get(a)?.get(b) ?? this.#partners.get(b)?.get(a);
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
    return pair;
  }

  #separate(pair: Pair): void {
    this.pairs.delete(pair);
    this.#partners.get(pair.a)!.delete(pair.b);
    this.#tell(pair, 'separate');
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
    return contact.isVetoed;
  }
}

function hasLeft(shape: PhysicsShape): boolean {
  return !shape.body?.member;
}

/** Sensors look in every step, but Box2D skips the contacts of bodies that cannot have moved. */
function wasLookedFor({ a, b, data }: Pair): boolean {
  const [first, second] = [a.body!, b.body!];
  const areSolid = data !== NOWHERE && (first.isDynamic() || second.isDynamic());
  return !areSolid || first.member!.wasAwake || second.member!.wasAwake;
}
