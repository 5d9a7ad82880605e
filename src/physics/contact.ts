import type { EventDispatcher } from '../events/dispatcher.ts';
import { Event } from '../events/event.ts';
import { EventListener } from '../events/listener.ts';
import type { Vec2 } from '../math/vec2.ts';
import * as internal from '../support/internal.ts';
import type { PhysicsBody } from './body.ts';
import { bitmask, checkedBody } from './checks.ts';
import type { Pair } from './running/contacts.ts';
import { checkedShape, type PhysicsShape } from './shape.ts';

export type ContactPhase = 'begin' | 'preSolve' | 'postSolve' | 'separate';

export interface PhysicsContactData {
  /** One point in the world; none for a sensor, or between two bodies that are not dynamic. */
  readonly points: readonly Vec2[];
  /** From shape A to shape B, of length 1. Zero where there is no point. */
  readonly normal: Vec2;
}

const CHANNEL = 'physicsContact';

/** Two shapes that touch. Which is A stays the same from begin to separate. */
export class PhysicsContact extends Event {
  /** @internal */
  readonly [internal.pair]: Pair;
  /** @internal */
  readonly [internal.phase]: ContactPhase;
  /** @internal */
  [internal.isVetoed] = false;
  readonly #data: PhysicsContactData;

  /** @internal */
  constructor(pair: Pair, phase: ContactPhase) {
    super(CHANNEL);
    this[internal.pair] = pair;
    this[internal.phase] = phase;
    this.#data = pair.data;
  }

  getShapeA(): PhysicsShape {
    return this[internal.pair].a;
  }

  getShapeB(): PhysicsShape {
    return this[internal.pair].b;
  }

  getContactData(): PhysicsContactData {
    return this.#data;
  }

  /** The game's own, kept until the shapes separate. */
  getData(): unknown {
    return this[internal.pair].userData;
  }

  setData(data: unknown): void {
    this[internal.pair].userData = data;
  }
}

export class PhysicsContactPostSolve {
  protected readonly pair: Pair;

  /** @internal */
  constructor(pair: Pair) {
    this.pair = pair;
  }

  getRestitution(): number {
    return this.pair.a.getRestitution() * this.pair.b.getRestitution();
  }

  getFriction(): number {
    return this.pair.a.getFriction() * this.pair.b.getFriction();
  }
}

export class PhysicsContactPreSolve extends PhysicsContactPostSolve {
  /** Lets the shapes pass through each other until they separate. */
  ignore(): void {
    this.pair.isIgnored = true;
  }
}

/**
 * Hears of shapes whose contact-test masks name each other. Any handler may add or remove anything.
 *
 * A change counts from the next step. If a handler throws, the step is finished and `mainLoop`
 * throws it.
 *
 * A contact begins when two shapes come within 0.64 points. Resting pairs are not solved, and do
 * not separate. A sensor only begins and separates, and so does a kinematic body against one that
 * is not dynamic. Two static solids are never reported. Covering the scene parts nothing, and what
 * is removed meanwhile parts on its return.
 *
 * Fast bodies are swept along their paths, so a sensor, or a shape that collides with nothing, is
 * reported even if it passes right through another within one step. A bullet's contacts begin in
 * the order in which it meets them, and end with the shape that stops it. Any other fast body may
 * also begin, and at once separate from, a static shape just behind the one that stops it.
 */
export class EventListenerPhysicsContact extends EventListener {
  /** Return false to let the shapes pass through each other until they separate. */
  onContactBegin: ((contact: PhysicsContact) => unknown) | null = null;
  /** Before each step in which they collide. Return false to skip that one. */
  onContactPreSolve: ((contact: PhysicsContact, solve: PhysicsContactPreSolve) => unknown) | null =
    null;
  /** After each step in which they collided. */
  onContactPostSolve:
    | ((contact: PhysicsContact, solve: PhysicsContactPostSolve) => unknown)
    | null = null;
  /** Follows each begin, also when a body was removed. */
  onContactSeparate: ((contact: PhysicsContact) => unknown) | null = null;

  /** A shape may have left its body or its group by the time that it separates. */
  readonly #begun = new WeakSet<Pair>();

  constructor() {
    super(CHANNEL);
  }

  /** Which pairs it hears of. */
  protected hitTest(_a: PhysicsShape, _b: PhysicsShape): boolean {
    return true;
  }

  /** @internal */
  [internal.hear](contact: PhysicsContact): void {
    const { [internal.pair]: pair, [internal.phase]: phase } = contact;
    if (!this.hitTest(pair.a, pair.b) && !(phase === 'separate' && this.#begun.has(pair))) return;
    if (phase === 'begin') this.#begun.add(pair);
    if (this.#handle(contact) === false) contact[internal.isVetoed] = true;
  }

  #handle(contact: PhysicsContact): unknown {
    switch (contact[internal.phase]) {
      case 'begin':
        return this.onContactBegin?.(contact);
      case 'preSolve':
        return this.onContactPreSolve?.(
          contact,
          new PhysicsContactPreSolve(contact[internal.pair]),
        );
      case 'postSolve':
        return this.onContactPostSolve?.(
          contact,
          new PhysicsContactPostSolve(contact[internal.pair]),
        );
      case 'separate':
        return this.onContactSeparate?.(contact);
    }
  }
}

/** Whether any listener has a handler for pre-solve or post-solve. */
export function areSolvesHeard(dispatcher: EventDispatcher): boolean {
  const listeners = dispatcher[internal.switchboard].all(CHANNEL) as EventListenerPhysicsContact[];
  return listeners.some((listener) => listener.onContactPreSolve || listener.onContactPostSolve);
}

export class EventListenerPhysicsContactWithBodies extends EventListenerPhysicsContact {
  readonly #bodies: readonly [PhysicsBody, PhysicsBody];

  constructor(a: PhysicsBody, b: PhysicsBody) {
    super();
    this.#bodies = [checkedBody(new.target.name, a), checkedBody(new.target.name, b)];
  }

  override clone(): this {
    return this[internal.copyHandlers](new EventListenerPhysicsContactWithBodies(...this.#bodies));
  }

  protected override hitTest(a: PhysicsShape, b: PhysicsShape): boolean {
    return this.#bodies.includes(a.getBody()!) && this.#bodies.includes(b.getBody()!);
  }
}

export class EventListenerPhysicsContactWithShapes extends EventListenerPhysicsContact {
  readonly #shapes: readonly [PhysicsShape, PhysicsShape];

  constructor(a: PhysicsShape, b: PhysicsShape) {
    super();
    this.#shapes = [checkedShape(new.target.name, a), checkedShape(new.target.name, b)];
  }

  override clone(): this {
    return this[internal.copyHandlers](new EventListenerPhysicsContactWithShapes(...this.#shapes));
  }

  protected override hitTest(a: PhysicsShape, b: PhysicsShape): boolean {
    return this.#shapes.includes(a) && this.#shapes.includes(b);
  }
}

/** Hears when either shape is of the group. */
export class EventListenerPhysicsContactWithGroup extends EventListenerPhysicsContact {
  readonly #group: number;

  constructor(group: number) {
    super();
    this.#group = bitmask(new.target.name, group) | 0;
  }

  override clone(): this {
    return this[internal.copyHandlers](new EventListenerPhysicsContactWithGroup(this.#group));
  }

  protected override hitTest(a: PhysicsShape, b: PhysicsShape): boolean {
    return a.getGroup() === this.#group || b.getGroup() === this.#group;
  }
}
