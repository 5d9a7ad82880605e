import type { Node } from '../scene/node.ts';
import { attempt, faultMark, throwFaults } from '../support/faults.ts';
import * as internal from '../support/internal.ts';
import { TIME_EPSILON } from '../timing/limits.ts';
import type { TweenBuilder } from '../timing/tween-builder.ts';
import type { Action, FiniteTimeAction } from './action.ts';
import { ActionInterval, DelayTime } from './interval.ts';
import { checkParts, type PartList, updatePart } from './parts.ts';
import { Sequence } from './sequence.ts';

interface Lane {
  readonly part: FiniteTimeAction;
  /** Seconds. */
  readonly length: number;
  state: 'waiting' | 'open' | 'over';
}

/** Runs actions side by side, and lasts as long as the longest. */
export class Spawn extends ActionInterval {
  readonly #lanes: readonly Lane[];
  readonly #longest: number;

  static createWithTwoActions(first: FiniteTimeAction, second: FiniteTimeAction): Spawn {
    return this.create(first, second);
  }

  constructor(...actions: PartList) {
    const lanes = checkParts('Spawn', actions).map((part): Lane => ({
      part,
      length: part.getDuration(),
      state: 'waiting',
    }));
    checkApart(lanes);
    const longest = lanes.reduce((most, lane) => Math.max(most, lane.length), 0);
    super(longest);
    this.#lanes = lanes;
    this.#longest = longest;
  }

  /** As in Cocos, the longest parts read their start values now, and the rest in the first frame. */
  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    const run = this[internal.run];
    for (const lane of this.#lanes) {
      lane.state = 'waiting';
      if (lane.length === this.#longest && this[internal.run] === run) this.#open(lane);
    }
  }

  update(t: number): void {
    const time = t * this.#longest;
    const run = this[internal.run];
    for (const lane of this.#lanes) {
      const { part, length } = lane;
      if (lane.state === 'waiting') this.#open(lane);
      if (this[internal.run] !== run) return;
      const stays = length > 0 && (length === this.#longest || time + TIME_EPSILON < length);
      if (!stays && lane.state === 'over') continue;
      lane.state = 'open';
      if (!updatePart(this, part, stays ? time / length : 1)) return;
      if (!stays) close(lane);
      if (this[internal.run] !== run) return;
    }
  }

  override stop(): void {
    const mark = faultMark();
    for (const lane of this.#lanes) attempt(close, lane);
    throwFaults(mark);
  }

  override clone(): Spawn {
    return new Spawn(this.#lanes.map(({ part }) => part.clone()));
  }

  /** Its shorter parts wait, so that all end together. */
  override reverse(): Spawn {
    const reversed = this.#lanes.map(({ part, length }) => {
      const wait = this.#longest - length;
      return wait > 0 ? new Sequence(new DelayTime(wait), part.reverse()) : part.reverse();
    });
    return new Spawn(reversed);
  }

  /** @internal */
  override [internal.parts](): readonly Action[] {
    return this.#lanes.map(({ part }) => part);
  }

  /** @internal */
  override [internal.isBehind](): boolean {
    return this.#lanes.some(isBehind);
  }

  /** @internal */
  override [internal.tweenCount](): number {
    return (
      this.#lanes.reduce(
        (sum, { part, length }) => sum + (length && part[internal.tweenCount]()),
        0,
      ) || 1
    );
  }

  /** @internal */
  override [internal.flattenPart](tweens: TweenBuilder): void {
    if (this.update !== Spawn.prototype.update || !this.#lanes.every(isSteady)) {
      return super[internal.flattenPart](tweens);
    }
    const { progress, rate } = tweens;
    for (const { part, length, state } of this.#lanes) {
      if (state === 'over') continue;
      tweens.progress = progress;
      tweens.rate = rate;
      tweens.narrow(0, length / this.#longest);
      part[internal.flattenPart](tweens);
    }
  }

  #open(lane: Lane): void {
    lane.state = 'open';
    lane.part.startWithTarget(this.target!);
  }
}

/** An action keeps one target and one start, so it cannot be under way in two lanes. */
function checkApart(lanes: readonly Lane[]): void {
  const homes = new Map<Action, Lane>();
  function visit(action: Action, lane: Lane): void {
    if ((action as FiniteTimeAction).getDuration() === 0 || action instanceof DelayTime) return;
    if ((homes.get(action) ?? lane) !== lane) {
      throw new Error(
        `Spawn: one ${action.constructor.name} is in two of its parts. Give each a clone() of it.`,
      );
    }
    homes.set(action, lane);
    for (const part of action[internal.parts]()) visit(part, lane);
  }
  for (const lane of lanes) visit(lane.part, lane);
}

/** False while a repeat that is behind holds it up. */
function isSteady({ state, length }: Lane): boolean {
  return state === 'over' || (state === 'open' && length > 0);
}

function isBehind({ state, part }: Lane): boolean {
  return state === 'open' && part[internal.isBehind]();
}

function close(lane: Lane): void {
  if (lane.state !== 'open') return;
  lane.state = 'over';
  lane.part.stop();
}
