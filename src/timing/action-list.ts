import type { Roster } from '../support/roster.ts';

/** What the action manager needs of an action. */
export interface Runnable {
  rosterIndex: number;
  /** The list of the node that runs it, while it runs. */
  runsIn: ActionList | null;
  getTag(): number;
  startWithTarget(target: never): void;
  step(dt: number): void;
  isDone(): boolean;
  /** Called once when it leaves its list, whether it completed or was stopped. */
  retire(completed: boolean): void;
}

/** The method by which a node hands over its action list. */
export const ownActions = Symbol('actions');

export interface ActionTarget {
  [ownActions](): ActionList;
}

/** One node's running actions, in order of starting. They step while the list is attached. */
export class ActionList {
  readonly target: ActionTarget;
  readonly actions = new Set<Runnable>();
  paused = false;
  #roster: Roster<Runnable> | null = null;

  constructor(target: ActionTarget) {
    this.target = target;
  }

  attach(roster: Roster<Runnable> | null): void {
    if (roster === this.#roster) return;
    for (const action of this.actions) {
      this.#roster?.remove(action);
      roster?.add(action);
    }
    this.#roster = roster;
  }

  start(action: Runnable): void {
    if (action.runsIn) {
      throw new Error('runAction: this action is already running. Run action.clone() instead.');
    }
    action.startWithTarget(this.target as never);
    action.runsIn = this;
    this.actions.add(action);
    this.#roster?.add(action);
  }

  remove(action: Runnable | null | undefined, completed = false): void {
    if (!action || !this.actions.delete(action)) return;
    this.#roster?.remove(action);
    action.runsIn = null;
    action.retire(completed);
  }

  withTag(tag: number): Runnable[] {
    return [...this.actions].filter((action) => action.getTag() === tag);
  }

  clear(): void {
    if (this.actions.size > 0) for (const action of [...this.actions]) this.remove(action);
  }
}
