import type { Action } from '../actions/action.ts';
import { nonNegative } from '../support/checks.ts';
import { faultMark, throwFaults } from '../support/faults.ts';
import { type ActionList, type ActionTarget, ownActions } from './action-list.ts';
import { ActionRun, type Runnable } from './action-run.ts';
import { ActionTrack } from './action-track.ts';
import { MAX_CHAIN } from './limits.ts';

/**
 * Steps the actions of running nodes. One of your own runs when you schedule it:
 * `scheduler.scheduleUpdate(manager)`.
 */
export class ActionManager {
  /** @internal */
  roster = new ActionTrack();
  /** @internal Lists that wait off stage, but that bulk removals should reach. */
  waiting: () => ActionList[] = () => [];

  addAction(action: Runnable, target: ActionTarget, paused = false): void {
    target[ownActions]().start(action);
    if (paused) this.pauseTarget(target);
  }

  removeAction(action: Runnable): void {
    action.run?.list.remove(action);
  }

  /** Stops the target's first action with the tag. */
  removeActionByTag(tag: number, target: ActionTarget): void {
    target[ownActions]().remove(this.getActionByTag(tag, target));
  }

  getActionByTag(tag: number, target: ActionTarget): Action | null {
    return (target[ownActions]().withTag(tag, 1)[0] ?? null) as Action | null;
  }

  getNumberOfRunningActionsInTarget(target: ActionTarget): number {
    return target[ownActions]().actions.size;
  }

  removeAllActionsFromTarget(target: ActionTarget): void {
    target[ownActions]().clear();
  }

  /** Reaches covered scenes too. */
  removeAllActions(): void {
    const mark = faultMark();
    for (const list of new Set([...this.#lists(), ...this.waiting()])) list.drop();
    throwFaults(mark);
  }

  getNumberOfRunningActions(): number {
    return this.#runs().length;
  }

  pauseTarget(target: ActionTarget): void {
    target[ownActions]().paused = true;
  }

  resumeTarget(target: ActionTarget): void {
    target[ownActions]().paused = false;
  }

  /** @returns The targets that were running, for `resumeTargets`. */
  pauseAllRunningActions(): ActionTarget[] {
    const running = [...this.#lists()].filter((list) => !list.paused);
    for (const list of running) list.paused = true;
    return running.map((list) => list.target);
  }

  resumeTargets(targets: Iterable<ActionTarget>): void {
    for (const target of targets) this.resumeTarget(target);
  }

  /** An action that throws is stopped; the others still have their turn. */
  update(dt: number): void {
    nonNegative('update', 'dt', dt);
    const mark = faultMark();
    const { roster } = this;
    const { items } = roster;
    roster.walks++;
    for (let from = 0, link = 0; from < items.length && link < MAX_CHAIN; link++) {
      const to = items.length;
      roster.advance(from, to, dt);
      from = to;
    }
    roster.endWalk();
    throwFaults(mark);
  }

  /** @internal Makes a stand-in, which a node gave out off stage, one with the real manager. */
  mergeInto(real: ActionManager): void {
    this.roster = real.roster;
    this.waiting = real.waiting;
  }

  #lists(): Set<ActionList> {
    return new Set(this.#runs().map((run) => run.list));
  }

  #runs(): ActionRun[] {
    return this.roster.items.filter((seat) => seat instanceof ActionRun);
  }
}
