import { Bounds } from '../../math/bounds.ts';
import * as internal from '../../support/internal.ts';
import type { Extent } from '../box2d/rigid.ts';
import type { Fixture, Simulation } from '../box2d/simulation.ts';
import { findImpact, type Gap, gapAt, type Path } from '../geometry/impact.ts';
import { areReported, collide } from '../shape.ts';
import { type Member, memberOf } from './member.ts';
import type { WorldState } from './world-state.ts';

/** Points. Box2D lets solids sink into each other by this much. */
const SLOP = 0.16;
/** Points. A little over the distance at which Box2D sees a contact by itself. */
const NEAR = 0.7;

interface Impact {
  readonly own: Fixture;
  readonly other: Fixture;
  readonly gap: Gap;
}

/** A body that moved in a step, or a bullet that may have been run over. It is reused. */
class Sweep {
  member!: Member;
  path!: Path;
  extent!: Extent;
  /** Around all of its way. */
  readonly box = new Bounds();
  /** Around where the bodies that it can have met are at the end of the step. Empty if it does not look. */
  readonly search = new Bounds();

  set(member: Member, looks: boolean): void {
    this.member = member;
    this.path = member.path();
    this.extent = member.rigid!.extent();
    this.#cover(this.box.clear(), 0, 0, 0);
    this.search.clear();
    if (looks) this.#cover(this.search, 0, 0, 0);
  }

  /** A body that crossed its way has gone on since, so the search must reach after it. */
  widen({ path, extent }: Sweep): void {
    if (this.search.isEmpty || (this.extent.mask & extent.category) === 0) return;
    const swing = Math.abs(path.turn) * (extent.radius + path.offset);
    this.#cover(this.search, path.travelX, path.travelY, swing);
  }

  /** Takes in its end, and its start as moved by `x` and `y`. */
  #cover(box: Bounds, x: number, y: number, margin: number): void {
    const { startX, startY, travelX, travelY, offset } = this.path;
    const reach = this.extent.radius + offset + NEAR + margin;
    box.add(startX + x, startY + y, reach, reach);
    box.add(startX + travelX, startY + travelY, reach, reach);
  }
}

/**
 * Finds what fast bodies have passed through in a step. Box2D sweeps dynamic solids against static
 * ones, and asks about those impacts in no set order. Its own bullets are not used: they take what
 * they meet to stand still, and so pass through what approaches.
 */
export class Sweeper {
  /** The bullets, and the other moving bodies that listeners hear of. */
  readonly #watched = new Set<Member>();
  /** The bodies that were put back in the last step, to where they hit something. */
  readonly stopped = new Set<Member>();
  readonly #sweeps: Sweep[] = [];
  readonly #state: WorldState;

  constructor(state: WorldState) {
    this.#state = state;
  }

  /** Its shapes or its settings are new. */
  review(member: Member): void {
    const { body } = member;
    const isHeard = (): boolean => body.getShapes().some((it) => it.getContactTestBitmask() !== 0);
    if (member.type !== 'static' && (body.isBullet() || isHeard())) this.#watched.add(member);
    else this.#watched.delete(member);
  }

  forget(member: Member): void {
    this.#watched.delete(member);
    this.stopped.delete(member);
  }

  /** No step will follow that would let go of the last one's bodies. */
  release(): void {
    this.#sweeps.length = 0;
  }

  /** In a step: whether Box2D is asking about a bullet's impact, which `run` will come to in its turn. */
  willFind(a: Fixture, b: Fixture): boolean {
    const [first, second] = [memberOf(a.shape), memberOf(b.shape)];
    if (![first, second].some((it) => it.body.isBullet() && this.#watched.has(it))) return false;
    return !startsNear(a, first.path(), b, second.path());
  }

  /** After Box2D's step. */
  run(simulation: Simulation): void {
    this.stopped.clear();
    const sweeps = this.#sweeps;
    let count = 0;
    for (const member of this.#watched)
      if (isLooking(member)) (sweeps[count++] ??= new Sweep()).set(member, true);
    const lookers = count;
    for (const member of lookers > 0 ? this.#state.members.items : []) {
      if (!member || (this.#watched.has(member) && isLooking(member))) continue;
      if (member.travel() > NEAR) (sweeps[count++] ??= new Sweep()).set(member, false);
    }
    sweeps.length = count;
    widenSearches(sweeps);
    for (let i = 0; i < lookers; i++) this.#sweep(sweeps[i], simulation);
  }

  #sweep({ member, search, extent }: Sweep, simulation: Simulation): void {
    const { body } = member;
    if (body[internal.member] !== member) return;
    const path = member.path();
    const impacts: Impact[] = [];
    for (const other of simulation.findFixtures(search, extent.mask)) {
      if (other.shape.getBody() === body || !this.#state.holds(other.shape)) continue;
      for (const own of extent.fixtures) {
        const gap = own.shape.getBody() === body && this.#impactOf(own, path, other);
        if (gap) impacts.push({ own, other, gap });
      }
    }
    impacts.sort((a, b) => a.gap.time - b.gap.time);
    for (const impact of impacts) if (this.#meet(impact) === member) return;
  }

  #impactOf(own: Fixture, path: Path, other: Fixture): Gap | null {
    const [a, b] = [own.shape, other.shape];
    if (other.isExtraSensor || !memberOf(other.shape).rigid) return null;
    const radii = own.piece.radius + other.piece.radius;
    if (!areSolid(own, other)) {
      if (!areReported(a, b) || this.#state.contacts.has(a, b)) return null;
      return findImpact(own.piece, path, other.piece, memberOf(other.shape).path(), radii);
    }
    const matters = collide(a, b) ? a.getBody()!.isBullet() : areReported(a, b);
    if (!matters || areExempt(own, other)) return null;
    const otherPath = memberOf(other.shape).path();
    const gap = findImpact(own.piece, path, other.piece, otherPath, Math.max(radii - SLOP, SLOP));
    if (!gap || startsNear(own, path, other, otherPath)) return null;
    // Box2D has stopped it there, or will see the contact in the next step.
    const lost = path.carry(gap.point, gap.time).distance(otherPath.carry(gap.point, gap.time));
    const isNews = areReported(a, b) && !this.#state.contacts.has(a, b);
    return lost < NEAR && !isNews ? null : gap;
  }

  /** @returns The body that was put back, if the two collide. */
  #meet({ own, other, gap }: Impact): Member | null {
    const { contacts } = this.#state;
    if (!contacts.arePresent(own.shape, other.shape)) return null;
    if (!areSolid(own, other)) {
      contacts.overlap(own.shape, other.shape);
      return null;
    }
    const [first, second] = [memberOf(own.shape), memberOf(other.shape)];
    const collides = contacts.touch(own.shape, other.shape, gap.point, gap.normal);
    if (!collides || !contacts.arePresent(own.shape, other.shape)) return null;
    const [moved, obstacle] = first.type === 'dynamic' ? [first, second] : [second, first];
    // Against the obstacle as that is now. The next step makes them bounce.
    moved.putBack(gap.time, obstacle.path().carry(gap.point, gap.time).subtract(gap.point));
    this.stopped.add(moved);
    return moved;
  }
}

/** Two bodies that each move less than their own thickness cannot miss each other. */
function isLooking(member: Member): boolean {
  return member.body.isBullet() || member.travel() > member.rigid!.extent().thickness;
}

function areSolid(a: Fixture, b: Fixture): boolean {
  if (a.shape.isSensor() || b.shape.isSensor()) return false;
  return memberOf(a.shape).type === 'dynamic' || memberOf(b.shape).type === 'dynamic';
}

function areExempt({ shape: a }: Fixture, { shape: b }: Fixture): boolean {
  for (const joint of a.getBody()![internal.joints]) {
    if (
      joint[internal.constraint] &&
      !joint.isCollisionEnabled() &&
      b.getBody()![internal.joints].has(joint)
    )
      return true;
  }
  return false;
}

function startsNear(a: Fixture, pathA: Path, b: Fixture, pathB: Path): boolean {
  return gapAt(a.piece, pathA, b.piece, pathB, 0).distance < a.piece.radius + b.piece.radius + NEAR;
}

function widenSearches(sweeps: readonly Sweep[]): void {
  const sorted = sweeps.toSorted((a, b) => a.box.x - b.box.x);
  for (let i = 0; i < sorted.length; i++) {
    const a = sorted[i];
    for (let j = i + 1; j < sorted.length && sorted[j].box.x <= a.box.right; j++) {
      const b = sorted[j];
      if (b.box.y > a.box.top || b.box.top < a.box.y) continue;
      a.widen(b);
      b.widen(a);
    }
  }
}
