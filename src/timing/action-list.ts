import type { Action } from '../actions/action.ts';
import type { Node } from '../scene/node.ts';
import { show } from '../support/checks.ts';
import { faultMark, holdFault, throwFaults } from '../support/faults.ts';
import * as internal from '../support/internal.ts';
import type { ActionTable } from './action-table.ts';
import { TagIndex } from './tag-index.ts';

/** The method by which a node hands over its action list. */
export const ownActions = Symbol('actions');

const NO_TAG = -1;

/** One node's running actions, in order of starting. They step while the list is attached. */
export class ActionList {
  readonly target: Node;
  readonly actions = new Set<Action>();
  #paused = false;
  #table: ActionTable | null = null;
  #tags: TagIndex<Action> | null = null;
  #started = 0;

  constructor(target: Node) {
    this.target = target;
  }

  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    // Tweens do not look at the list.
    if (paused) for (const action of this.actions) action[internal.run]!.dropTweens();
  }

  attach(table: ActionTable | null): void {
    if (table === this.#table) return;
    for (const action of this.actions) action[internal.run]!.attach(table);
    this.#table = table;
  }

  start(action: Action): void {
    if (!action?.[internal.launch])
      throw new TypeError(`runAction: expected an Action, got ${show(action)}.`);
    const run = action[internal.launch](this);
    run.order = this.#started++;
    this.actions.add(action);
    this.indexTag(action);
    run.attach(this.#table);
  }

  remove(action: Action | null | undefined, completed = false): void {
    if (!action || !this.actions.delete(action)) return;
    this.#tags?.delete(action);
    action[internal.run]!.attach(null, true);
    action[internal.retire](completed);
  }

  /** Notes the tag that an action has now. */
  indexTag(action: Action): void {
    const tag = action.getTag();
    this.#tags?.delete(action);
    if (tag !== NO_TAG && this.actions.has(action))
      (this.#tags ??= new TagIndex()).add(action, tag, action[internal.run]!.order);
  }

  /** The first `most` with the tag. Having no tag matches nothing. */
  withTag(tag: number, most = Infinity): Action[] {
    return this.#tags?.find(tag, most) ?? [];
  }

  /** Stops actions, by default all, and holds what their `stop` methods throw: see `faults.ts`. */
  drop(actions: readonly Action[] = [...this.actions]): void {
    for (const action of actions) {
      try {
        this.remove(action);
      } catch (error) {
        holdFault(error);
      }
    }
  }

  /** Stops actions, by default all, and then throws what their `stop` methods threw. */
  clear(actions?: readonly Action[]): void {
    if (this.actions.size === 0) return;
    const mark = faultMark();
    this.drop(actions);
    throwFaults(mark);
  }
}
