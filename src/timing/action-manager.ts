import type { Action } from '../actions/action.ts';
import type { Node } from '../scene/node.ts';
import { nonNegative } from '../support/checks.ts';
import { faultMark, throwFaults } from '../support/faults.ts';
import * as internal from '../support/internal.ts';
import { type ActionList, ownActions } from './action-list.ts';
import { ActionRun } from './action-run.ts';
import { ActionTable } from './action-table.ts';
import { MAX_CHAIN } from './limits.ts';

/**
 * Steps the actions of running nodes. One of your own runs when you schedule it:
 * `scheduler.scheduleUpdate(manager)`.
 */
export class ActionManager {
  /** @internal */
  [internal.table] = new ActionTable();
  /** @internal Lists that wait off stage, but that bulk removals should reach. */
  [internal.waiting]: () => ActionList[] = () => [];

  addAction(action: Action, target: Node, paused = false): void {
    target[ownActions]().start(action);
    if (paused) this.pauseTarget(target);
  }

  removeAction(action: Action): void {
    action[internal.run]?.list.remove(action);
  }

  /** Stops the target's first action with the tag. */
  removeActionByTag(tag: number, target: Node): void {
    target[ownActions]().remove(this.getActionByTag(tag, target));
  }

  getActionByTag(tag: number, target: Node): Action | null {
    return target[ownActions]().withTag(tag, 1)[0] ?? null;
  }

  getNumberOfRunningActionsInTarget(target: Node): number {
    return target[ownActions]().actions.size;
  }

  removeAllActionsFromTarget(target: Node): void {
    target[ownActions]().clear();
  }

  /** Reaches covered scenes too. */
  removeAllActions(): void {
    const mark = faultMark();
    for (const list of new Set([...this.#lists(), ...this[internal.waiting]()])) list.drop();
    throwFaults(mark);
  }

  getNumberOfRunningActions(): number {
    return this.#runs().length;
  }

  pauseTarget(target: Node): void {
    target[ownActions]().paused = true;
  }

  resumeTarget(target: Node): void {
    target[ownActions]().paused = false;
  }

  /** @returns The targets that were running, for `resumeTargets`. */
  pauseAllRunningActions(): Node[] {
    const running = [...this.#lists()].filter((list) => !list.paused);
    for (const list of running) list.paused = true;
    return running.map((list) => list.target);
  }

  resumeTargets(targets: Iterable<Node>): void {
    for (const target of targets) this.resumeTarget(target);
  }

  /** An action that throws is stopped; the others still have their turn. */
  update(dt: number): void {
    nonNegative('update', 'dt', dt);
    const mark = faultMark();
    const { [internal.table]: table } = this;
    const { items } = table;
    table.walks++;
    for (let from = 0, link = 0; from < items.length && link < MAX_CHAIN; link++) {
      const to = items.length;
      table.advance(from, to, dt);
      from = to;
    }
    table.endWalk();
    throwFaults(mark);
  }

  /** @internal Makes a stand-in, which a node gave out off stage, one with the real manager. */
  [internal.mergeInto](real: ActionManager): void {
    this[internal.table] = real[internal.table];
    this[internal.waiting] = real[internal.waiting];
  }

  #lists(): Set<ActionList> {
    return new Set(this.#runs().map((run) => run.list));
  }

  #runs(): ActionRun[] {
    return this[internal.table].items.filter((slot) => slot instanceof ActionRun);
  }
}
