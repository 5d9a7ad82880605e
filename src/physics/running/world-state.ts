import type { Row } from '../../scene/row.ts';
import { holdFault } from '../../support/faults.ts';
import * as internal from '../../support/internal.ts';
import { Roster } from '../../support/roster.ts';
import type { PhysicsBody } from '../body.ts';
import { Simulation } from '../box2d/simulation.ts';
import type { PhysicsJoint } from '../joints/joint.ts';
import type { PhysicsShape } from '../shape.ts';
import type { PhysicsWorld } from '../world.ts';
import { Contacts } from './contacts.ts';
import { PoseTable } from './pose-table.ts';
import { Member } from './member.ts';
import { Space } from './space.ts';
import { Sweeper } from './sweeper.ts';

/**
 * The bodies and joints of a world. Box2D holds only a copy of them, made on demand and freed when the
 * last body leaves, so a scene that does not run holds no wasm memory.
 */
export class WorldState {
  readonly world: PhysicsWorld;
  readonly members = new Roster<Member>();
  readonly poses = new PoseTable<Member>();
  readonly joints = new Set<PhysicsJoint>();
  readonly contacts = new Contacts(this);
  readonly sweeper = new Sweeper(this);
  /** How many there have been. */
  steps = 0;
  frames = 0;
  looks = 0;
  /** Box2D is in the middle of a step, and can be neither changed nor searched. */
  isLocked = false;
  isShowing = false;
  #simulation: Simulation | null = null;
  readonly #root: Row;
  readonly #spaces = new WeakMap<Row, Space>();
  /** The spaces of the members' parents: how many use each, and its version when they last looked. */
  readonly #parents = new Map<Space, { users: number; version: number }>();
  /** Members with news for Box2D; members that take work in every step; members that await a free moment to go. */
  readonly #changed = new Set<Member>();
  readonly #busy = new Set<Member>();
  readonly #removed: Member[] = [];
  readonly #changedJoints = new Set<PhysicsJoint>();
  readonly #runaways: Member[] = [];
  #needsConfiguring = true;
  #isSorted = true;
  #deepest = 0;

  constructor(world: PhysicsWorld, root: Row) {
    this.world = world;
    this.#root = root;
  }

  add(body: PhysicsBody, row: Row): void {
    this.lookAgain();
    const space = this.#spaceOf(row === this.#root ? row : row.parent!);
    const member = new Member(this, body, row, space);
    body[internal.member] = member;
    body[internal.rebuild]();
    this.members.add(member);
    const { depth, version } = space;
    if (!this.#parents.has(space)) this.#parents.set(space, { users: 0, version });
    this.#parents.get(space)!.users++;
    if (depth < this.#deepest) this.#isSorted = false;
    else this.#deepest = depth;
    this.world[internal.start]();
  }

  remove(member: Member): void {
    member.release();
    member.body[internal.member] = null;
    member.body[internal.rebuild]();
    this.members.remove(member);
    const { space } = member.link;
    if (--this.#parents.get(space)!.users === 0) this.#parents.delete(space);
    this.#changed.delete(member);
    this.#busy.delete(member);
    this.sweeper.forget(member);
    this.#removed.push(member);
    if (!this.isLocked) this.#destroyRemoved();
  }

  /** Nodes may have moved: each space is worked out again when it is next asked for. */
  lookAgain(): void {
    this.looks++;
  }

  holds(shape: PhysicsShape): boolean {
    return shape.getBody()?.[internal.member]?.state === this;
  }

  markChanged(member: Member): void {
    this.#changed.add(member);
  }

  markJointChanged(joint: PhysicsJoint): void {
    this.#changedJoints.add(joint);
  }

  /** Also hands Box2D the world's settings. */
  wakeAll(): void {
    this.#needsConfiguring = true;
  }

  /** The solver has flung a member out of all bounds, or to NaN. It stops, with what it is joined to. */
  catchRunaway(member: Member): void {
    member.body[internal.motion].stop();
    for (const joint of member.body[internal.joints]) {
      for (const body of [joint.getBodyA(), joint.getBodyB()])
        if (body.isDynamic()) body[internal.motion].stop();
    }
    this.#runaways.push(member);
  }

  /** Brings Box2D up to date. Null if there are no bodies. */
  flush(): Simulation | null {
    if (this.members.size > 0 && !this.#simulation) {
      this.#simulation = new Simulation(this.contacts.filter);
      this.#needsConfiguring = true;
    }
    const simulation = this.#simulation;
    if (simulation) {
      for (const member of this.#changed) {
        member.flush(simulation);
        if (member.isBusy) this.#busy.add(member);
      }
      this.#changed.clear();
      if (this.#needsConfiguring)
        simulation.configure(this.world.getGravity(), this.world.isSleepEnabled());
      this.#needsConfiguring = false;
    }
    for (const joint of this.#changedJoints) joint[internal.flush](simulation);
    this.#changedJoints.clear();
    return simulation;
  }

  /** Has each body take in what the game did to its node, in `seconds`. */
  follow(seconds: number): void {
    this.lookAgain();
    let hasParentMoved = false;
    for (const [space, parent] of this.#parents) {
      hasParentMoved ||= space.refresh().version !== parent.version;
      parent.version = space.refresh().version;
    }
    // One that left in the middle of a step is still in the pose table.
    const follow = (member: Member | null): void => {
      if (member && member.body[internal.member] === member) member.follow(seconds);
    };
    if (hasParentMoved) this.members.items.forEach(follow);
    else this.poses.forEachChanged(this.#root, follow);
  }

  /** A node is often put in its place just after it is added. */
  followNewcomers(): void {
    this.lookAgain();
    for (const member of this.#changed) if (!member.rigid) member.follow(0);
  }

  beginFrame(seconds: number): void {
    if (seconds > 0) {
      this.frames++;
      for (const member of this.#busy) member.beginFrame();
    }
    this.follow(seconds);
    this.flush();
    for (const { body } of this.#busy) body[internal.motion].closeFrame(seconds);
  }

  /** For the arguments see `Member.beforeStep`. */
  step(seconds: number, stepsLeft: number, ahead: number): void {
    const simulation = this.flush();
    this.steps++;
    for (const member of this.#busy) member.beforeStep(seconds, stepsLeft, ahead);
    for (const joint of this.joints) joint[internal.beforeStep]?.(seconds);

    this.contacts.beginStep(this.#root.node.getEventDispatcher());
    this.isLocked = true;
    simulation?.step(seconds, this.world.getSubsteps());
    if (simulation && this.#runaways.length === 0) this.sweeper.run(simulation);
    this.isLocked = false;
    this.#destroyRemoved();
    this.contacts.endStep(simulation);
    if (this.#runaways.length > 0) this.#recover();

    if (stepsLeft > 1) return;
    for (const member of this.#busy) {
      member.afterSteps();
      if (!member.isBusy) this.#busy.delete(member);
    }
  }

  /** Moves the nodes to `share` of the way through the last step: parents first, as they move children. */
  show(share: number): void {
    const { members } = this;
    if (!this.#isSorted) members.sort((a, b) => a.link.space.depth - b.link.space.depth);
    this.#isSorted = this.isShowing = true;
    this.lookAgain();
    members.walks++;
    for (let i = 0; i < members.items.length; i++) {
      try {
        members.items[i]?.show(share);
      } catch (error) {
        holdFault(error);
      }
    }
    members.endWalk();
    this.isShowing = false;
  }

  #destroyRemoved(): void {
    for (const member of this.#removed.splice(0)) {
      member.destroy();
      this.poses.close(member.at);
    }
    if (this.members.size === 0) this.#dropSimulation();
  }

  /** NaN spreads through Box2D's contacts and trees, so all of it is built again. */
  #recover(): void {
    for (const member of this.members.toArray()) {
      member.destroy();
      member.rebuild();
    }
    this.#dropSimulation();
    const [{ link }, ...others] = this.#runaways.splice(0);
    const more = others.length > 0 ? `, and ${others.length} more,` : '';
    holdFault(
      new RangeError(
        `The body of ${link.row.node.getDescription()}${more} flew out of control and was stopped. Look for a joint that is far from holding, or joined bodies of very different mass or moment.`,
      ),
    );
  }

  #dropSimulation(): void {
    this.sweeper.release();
    this.#simulation?.destroy();
    this.#simulation = null;
  }

  #spaceOf(row: Row): Space {
    const outer = row === this.#root ? null : this.#spaceOf(row.parent!);
    let space = this.#spaces.get(row);
    if (space?.outer !== outer) this.#spaces.set(row, (space = new Space(row, outer, this)));
    return space;
  }
}
