import { faultMark, holdFault, throwFaults } from '../support/faults.ts';
import { Roster } from '../support/roster.ts';
import { type ActionList, type ActionTarget, ownActions, type Runnable } from './action-list.ts';
import { MAX_CHAIN } from './limits.ts';

/**
 * Steps the actions of running nodes. One of your own runs when you schedule it:
 * `scheduler.scheduleUpdate(manager)`.
 */
export class ActionManager {
  /** @internal */
  readonly roster = new Roster<Runnable>();
  /** @internal Lists that wait off stage, but that bulk removals should reach. */
  waiting: () => ActionList[] = () => [];

  addAction(action: Runnable, target: ActionTarget, paused = false): void {
    target[ownActions]().start(action);
    if (paused) this.pauseTarget(target);
  }

  removeAction(action: Runnable): void {
    action.runsIn?.remove(action);
  }

  removeAllActionsFromTarget(target: ActionTarget): void {
    target[ownActions]().clear();
  }

  /** Reaches covered scenes too. */
  removeAllActions(): void {
    for (const list of [...this.#lists(), ...this.waiting()]) list.clear();
  }

  getNumberOfRunningActions(): number {
    return this.roster.size;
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

  update(dt: number): void {
    const mark = faultMark();
    const { roster } = this;
    const { items } = roster;
    roster.walks++;
    for (let i = 0, link = 0; i < items.length && link < MAX_CHAIN; link++) {
      for (const end = items.length; i < end; i++) {
        const action = items[i];
        if (action === null || action.runsIn!.paused) continue;
        try {
          action.step(dt);
          if (action.isDone()) action.runsIn?.remove(action, true);
        } catch (error) {
          holdFault(error);
          action.runsIn?.remove(action);
        }
      }
    }
    roster.endWalk();
    throwFaults(mark);
  }

  #lists(): Set<ActionList> {
    return new Set(this.roster.toArray().map((action) => action.runsIn!));
  }
}
