import { show } from '../support/checks.ts';
import { faultMark, holdFault, throwFaults } from '../support/faults.ts';
import { ActionRun, type Runnable } from './action-run.ts';
import type { ActionTrack } from './action-track.ts';

/** The method by which a node hands over its action list. */
export const ownActions = Symbol('actions');

export interface ActionTarget {
  [ownActions](): ActionList;
}

/** One node's running actions, in order of starting. They step while the list is attached. */
export class ActionList {
  readonly target: ActionTarget;
  readonly actions = new Set<Runnable>();
  #paused = false;
  #track: ActionTrack | null = null;

  constructor(target: ActionTarget) {
    this.target = target;
  }

  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    // A run that coasts does not look at its list.
    if (paused) for (const action of this.actions) action.run!.land();
  }

  attach(track: ActionTrack | null): void {
    if (track === this.#track) return;
    for (const { run } of this.actions) run!.attach(track);
    this.#track = track;
  }

  start(action: Runnable): void {
    if (!action?.launch) throw new TypeError(`runAction: expected an Action, got ${show(action)}.`);
    action.launch(this.target as never);
    action.run = new ActionRun(action, this);
    this.actions.add(action);
    action.run.attach(this.#track);
  }

  remove(action: Runnable | null | undefined, completed = false): void {
    if (!action || !this.actions.delete(action)) return;
    action.run!.attach(null, true);
    action.retire(completed);
  }

  /** The first `most` with the tag. Having no tag matches nothing. */
  withTag(tag: number, most = Infinity): Runnable[] {
    const found: Runnable[] = [];
    if (tag === -1) return found;
    for (const action of this.actions) {
      if (action.getTag() === tag && found.push(action) === most) break;
    }
    return found;
  }

  /** Stops actions, by default all, and holds what their `stop` methods throw: see `faults.ts`. */
  drop(actions: readonly Runnable[] = [...this.actions]): void {
    for (const action of actions) {
      try {
        this.remove(action);
      } catch (error) {
        holdFault(error);
      }
    }
  }

  /** Stops actions, by default all, and then throws what their `stop` methods threw. */
  clear(actions?: readonly Runnable[]): void {
    if (this.actions.size === 0) return;
    const mark = faultMark();
    this.drop(actions);
    throwFaults(mark);
  }
}
