import type { Action } from '../actions/action.ts';
import * as internal from '../support/internal.ts';
import type { ActionList } from './action-list.ts';
import { ActionSlot, type ActionTable, OWED, ROW_SIZE } from './action-table.ts';
import { TweenBuilder } from './tween-builder.ts';

/** The action that counts the time of a run. */
export interface Clock {
  [internal.addElapsed](seconds: number): void;
}

const builder = /* @__PURE__ */ new TweenBuilder();

/**
 * One action, from its start to its end. The action and all its parts refer to it meanwhile, so a
 * part that finds another run there, or none, knows that a callback has stopped it.
 */
export class ActionRun extends ActionSlot {
  readonly action: Action;
  readonly list: ActionList;
  /** Counts up with each action that its list starts. */
  order = 0;
  /** Seconds on the clock for each second of the manager's. */
  speed = 1;
  /** Set while the run is flattened into tweens. */
  clock: Clock | null = null;
  /** Whether its own `RemoveSelf` is what ended it. */
  removedSelf = false;
  /** Repeats inside one another share a budget of rounds, or their caps would multiply. */
  repeatDepth = 0;
  roundsLeft = 0;
  /** The slots after its own, if it needs any. */
  readonly #others: ActionSlot[] | null;

  constructor(action: Action, list: ActionList) {
    super();
    this.action = action;
    this.list = list;
    const length = action[internal.tweenCount]() - 1;
    this.#others = length > 0 ? Array.from({ length }, () => new ActionSlot()) : null;
  }

  /** @param ended It will not be back, so its places need not be kept. */
  attach(table: ActionTable | null, ended = false): void {
    this.dropTweens();
    for (let i = 0, slot; (slot = this.slot(i)); i++) {
      slot.owner = this;
      if (ended) slot.table?.remove(slot);
      else slot.table?.suspend(slot);
      (slot.table = table)?.add(slot);
    }
  }

  /** A real step, through the whole action. */
  override step(dt: number): void {
    const { action, list } = this;
    if (list.paused) return;
    this.dropTweens();
    action.step(dt);
    if (action[internal.run] !== this) return;
    if (action.isDone()) return list.remove(action, true);
    if (!this.table || list.paused) return;
    builder.begin(this);
    action[internal.flatten](builder);
    builder.end();
  }

  /** Seconds that `clock` has yet to be told of. */
  owedTo(clock: Clock): number {
    if (clock !== this.clock) return 0;
    return this.table!.numbers[this.rosterIndex * ROW_SIZE + OWED] * this.speed;
  }

  /** Brings the action up to date with its tweens. Its next step is a real one. */
  dropTweens(): void {
    const { clock } = this;
    if (!clock) return;
    clock[internal.addElapsed](this.owedTo(clock));
    this.clock = null;
    const table = this.table!;
    for (let i = 0, slot; (slot = this.slot(i)); i++) {
      slot.tweenOwner?.[internal.readTween](table.numbers, slot.rosterIndex * ROW_SIZE);
      slot.tweenOwner = null;
      table.clearRow(slot.rosterIndex);
    }
  }

  /** It has one for each part that can move at once. The first is itself. */
  slot(index: number): ActionSlot | undefined {
    return index === 0 ? this : this.#others?.at(index - 1);
  }
}
