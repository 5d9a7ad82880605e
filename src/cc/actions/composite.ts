/** The actions that are made of other actions. */
import * as copra from '../../index.ts';
import { make } from '../base/class.ts';
import { toAmount } from '../lenient/values.ts';
import {
  Action,
  ActionInterval,
  build,
  type FiniteTimeAction,
  lastRun,
  settings,
  toNative,
  toPart,
} from './action.ts';
import { partOf } from './define.ts';

/** Actions, or one array of them. */
type Parts = (Action | null | undefined)[] | [readonly Action[]];

/**
 * Instant actions in a row. In the old engine all of them happened even if one removed the node, and
 * games count on it: a callback that removes a sprite is often followed by another.
 */
class Instants extends copra.ActionInstant {
  readonly parts: copra.FiniteTimeAction[];

  constructor(parts: copra.FiniteTimeAction[]) {
    super();
    this.parts = parts;
  }

  update(): void {
    const target = this.getTarget()!;
    for (const part of this.parts) {
      part.startWithTarget(target);
      part.update(1);
    }
  }

  override reverse(): Instants {
    return new Instants(this.parts.map((part) => part.reverse()).toReversed());
  }
}

abstract class ActionList extends ActionInterval {
  override ctor(...parts: Parts): void {
    this[settings] = parts.flat().filter(Boolean);
  }

  initWithTwoActions(first: FiniteTimeAction, second: FiniteTimeAction): boolean {
    this[settings] = [first, second];
    return true;
  }

  /** Before 3.17 a list of one action was that action, so one that never ends may stand alone in it. */
  override [toNative](): copra.Action {
    const [first] = this[settings];
    const alone = this[settings].length === 1 && first instanceof Action ? first[toNative]() : null;
    return alone && !(alone instanceof copra.FiniteTimeAction) ? alone : super[toNative]();
  }
}

export class Sequence extends ActionList {
  override [build](): copra.Action {
    const parts: copra.FiniteTimeAction[] = [];
    for (const action of this[settings]) {
      const [last, part] = [parts.at(-1), partOf(action)];
      if (!(part instanceof copra.ActionInstant)) parts.push(part);
      else if (last instanceof Instants) last.parts.push(part);
      else if (last instanceof copra.CallFuncN) parts.splice(-1, 1, new Instants([last, part]));
      else parts.push(part);
    }
    return new copra.Sequence(parts);
  }
}

export class Spawn extends ActionList {
  override [build](): copra.Action {
    return new copra.Spawn(this[settings].map(partOf));
  }
}

/** Its first setting is the action inside it. */
export abstract class ActionWrapper extends ActionInterval {
  override ctor(...args: unknown[]): void {
    this[settings] = args;
  }

  initWithAction(...args: unknown[]): boolean {
    this[settings] = args;
    return true;
  }

  getInnerAction(): FiniteTimeAction {
    return this[settings][0] as FiniteTimeAction;
  }

  setInnerAction(action: FiniteTimeAction): void {
    this[settings] = [action, ...this[settings].slice(1)];
  }
}

/** More rounds than this are meant as "for ever". */
const MOST_ROUNDS = 2 ** 31;

export class Repeat extends ActionWrapper {
  override ctor(action: FiniteTimeAction, times: number): void {
    super.ctor(action, times);
  }

  override [build](): copra.Action {
    const times = toAmount(Math.min(this[settings][1] as number, MOST_ROUNDS), 'Repeat');
    return new copra.Repeat(partOf(this.getInnerAction()), Math.ceil(times));
  }
}

export class RepeatForever extends ActionWrapper {
  override ctor(action: FiniteTimeAction): void {
    super.ctor(action instanceof RepeatForever ? action.getInnerAction() : action);
    this.repeatForever();
  }

  override [build](): copra.Action {
    return partOf(this.getInnerAction());
  }

  override [toPart](): copra.FiniteTimeAction {
    return Action.prototype[toPart].call(this);
  }

  override getDuration(): number {
    return 0;
  }

  override reverse(): RepeatForever {
    return make(RepeatForever, this.getInnerAction().reverse());
  }
}

export class ReverseTime extends ActionWrapper {
  override [build](): copra.Action {
    return new copra.ReverseTime(partOf(this.getInnerAction()));
  }
}

export class TargetedAction extends ActionWrapper {
  override ctor(target: copra.Node, action: FiniteTimeAction): void {
    this.initWithTarget(target, action);
  }

  initWithTarget(target: copra.Node, action: FiniteTimeAction): boolean {
    return this.initWithAction(action, target);
  }

  getForcedTarget(): copra.Node {
    return this[settings][1] as copra.Node;
  }

  setForcedTarget(target: copra.Node): void {
    this.initWithTarget(target, this.getInnerAction());
  }

  override [build](): copra.Action {
    return new copra.TargetedAction(this.getForcedTarget(), partOf(this.getInnerAction()));
  }
}

export class Speed extends Action {
  override ctor(action: Action, speed: number): void {
    this.initWithAction(action, speed);
  }

  initWithAction(action: Action, speed: number): boolean {
    this[settings] = [action, toAmount(speed, 'Speed', 1)];
    return true;
  }

  getInnerAction(): ActionInterval {
    return this[settings][0] as ActionInterval;
  }

  setInnerAction(action: Action): void {
    this.initWithAction(action, this.getSpeed());
  }

  getSpeed(): number {
    return this[settings][1] as number;
  }

  setSpeed(speed: number): void {
    this.initWithAction(this.getInnerAction(), speed);
    (this[lastRun] as copra.Speed | null)?.setSpeed(this.getSpeed());
  }

  reverse(): Speed {
    return make(Speed, this.getInnerAction().reverse(), this.getSpeed());
  }

  override [build](): copra.Action {
    return new copra.Speed(this.getInnerAction()[toNative](), this.getSpeed());
  }
}
