/**
 * An action of this layer is a recipe. Each run builds a fresh action of copra's from it, so it can be
 * run again, be a part of several others, and be changed by `easing` or `repeat` after it is made.
 */
import * as copra from '../../index.ts';
import { findDirector } from '../app/current.ts';
import { blankLike, Class } from '../base/class.ts';
import { toAmount } from '../lenient/values.ts';
import { leniently, warnOnce } from '../lenient/warn.ts';
import { SteppedBridge, TimedBridge } from './bridges.ts';
import { applyEasing, type Easing } from './easing.ts';
import { inWholeFrames, paced } from './pace.ts';

/** What the class was given, checked and copied. Other recipes among them are its parts. */
export const settings = Symbol('settings');
/** Makes copra's action from the settings. A game's own class has none. */
export const build = Symbol('build');
/** copra's action for a run, with easing, repeats and speed. */
export const toNative = Symbol('toNative');
/** The same, for a place that needs an action with an end. */
export const toPart = Symbol('toPart');
/** copra's action of the last run. */
export const lastRun = Symbol('lastRun');
/** The director's frame in which that began. */
export const startFrame = Symbol('startFrame');

/** For `getActionByTag`, so only those with a tag. */
const recipes = new WeakMap<copra.Action, Action>();

export class Action extends Class {
  target: copra.Node | null = null;
  originalTarget: copra.Node | null = null;
  [settings]: readonly unknown[] = [];
  [lastRun]: copra.Action | null = null;
  [startFrame]: number | undefined;
  #tag = -1;
  /** While the game calls `startWithTarget`, `step` and `update` itself. */
  #driven: { action: copra.Action | undefined; clock: copra.Action | null } | null = null;

  [build]?(): copra.Action;

  get tag(): number {
    return this.#tag;
  }

  set tag(tag: number) {
    this.#tag = tag;
    const run = this[lastRun];
    if (!run) return;
    run.setTag(tag);
    recipes.set(run, this);
  }

  getTag(): number {
    return this.tag;
  }

  setTag(tag: number): void {
    this.tag = tag;
  }

  getTarget(): copra.Node | null {
    return this.target;
  }

  setTarget(target: copra.Node | null): void {
    this.target = target;
  }

  getOriginalTarget(): copra.Node | null {
    return this.originalTarget;
  }

  setOriginalTarget(target: copra.Node | null): void {
    this.originalTarget = target;
  }

  startWithTarget(target: copra.Node): void {
    this.target = this.originalTarget = target;
    const action = this[build]?.();
    const clock =
      this instanceof FiniteTimeAction
        ? new copra.ActionFloat(this.getDuration(), 0, 1, (t) => this.update(t))
        : null;
    this.#driven = { action, clock };
    action?.startWithTarget(target);
    clock?.startWithTarget(target);
  }

  step(dt: number): void {
    (this.#driven?.clock ?? this.#driven?.action)?.step(dt);
  }

  /** @param t Progress, from 0 to 1. */
  update(t: number): void {
    const action = this.#driven?.action;
    if (action instanceof copra.FiniteTimeAction) action.update(t);
  }

  stop(): void {
    this.#driven?.action?.stop();
    this.target = null;
  }

  isDone(): boolean {
    const run = this[lastRun];
    const judge = run && !(run instanceof SteppedBridge) ? run : this.#driven?.clock;
    return judge?.isDone() ?? false;
  }

  clone(): this {
    const copy = Object.assign(blankLike(this), this);
    copy[settings] = this[settings].map((each) => (each instanceof Action ? each.clone() : each));
    copy.target = copy.originalTarget = copy[lastRun] = null;
    return copy;
  }

  copy(): this {
    return this.clone();
  }

  retain(): void {}
  release(): void {}

  [toNative](): copra.Action {
    if (this.step !== Action.prototype.step || !this[build]) return new SteppedBridge(this);
    return this[build]();
  }

  [toPart](): copra.FiniteTimeAction {
    warnOnce(
      `A ${this.constructor.name} has no end, so as a part of another action it does nothing.`,
    );
    return new copra.DelayTime(0);
  }
}

export class FiniteTimeAction extends Action {
  /** Seconds, if the game has chosen them apart from the settings. */
  #duration: number | null = null;

  getDuration(): number {
    return this[toPart]().getDuration();
  }

  setDuration(duration: number): void {
    this.#duration = toAmount(duration, 'setDuration');
  }

  /** Private in the old engine, and read by games' own actions. */
  get _duration(): number {
    return this.#plain().getDuration();
  }

  set _duration(duration: number) {
    this.setDuration(duration);
  }

  override clone(): this {
    const copy = super.clone();
    copy.#duration = this.#duration;
    return copy;
  }

  /** An action that goes to a fixed value has no reverse, and gives one that waits as long. */
  reverse(): FiniteTimeAction {
    const reversed = new Reversed();
    reversed[settings] = [this.clone()];
    return reversed;
  }

  override [toNative](): copra.Action {
    return this.step === Action.prototype.step ? this[toPart]() : new SteppedBridge(this);
  }

  override [toPart](): copra.FiniteTimeAction {
    const own = Action.prototype;
    const action = this.#plain();
    const isOverridden =
      this.update !== own.update ||
      this.startWithTarget !== own.startWithTarget ||
      this.stop !== own.stop;
    return isOverridden ? new TimedBridge(this, action.getDuration()) : action;
  }

  #plain(): copra.FiniteTimeAction {
    const action = (this[build]?.() as copra.FiniteTimeAction) ?? new copra.DelayTime(0);
    if (this.#duration !== null) action.setDuration(this.#duration);
    return action;
  }
}

export class ActionInstant extends FiniteTimeAction {}

const NO_EASINGS: readonly Easing[] = [];
/** How often the old engine played `repeatForever()` as a part of another action. */
const ROUNDS_OF_AN_ENDLESS_PART = 2;

/** `easing`, `repeat`, `repeatForever` and `speed` change the action itself, and return it. */
export class ActionInterval extends FiniteTimeAction {
  #easings = NO_EASINGS;
  #rounds = 1;
  #speed: number | null = null;

  override ctor(...args: unknown[]): void {
    if (args[0] !== undefined) ActionInterval.prototype.initWithDuration.call(this, args[0]);
  }

  initWithDuration(duration?: unknown, ..._rest: unknown[]): boolean {
    this.setDuration(duration as number);
    return true;
  }

  /** Seconds. */
  getElapsed(): number {
    const run = this[lastRun];
    return run instanceof copra.ActionInterval ? run.getElapsed() : 0;
  }

  /** Replaces any earlier easing. */
  easing(...easings: Easing[]): this {
    this.#easings = easings;
    return this.#applyToRun();
  }

  repeat(times: number): this {
    if (times >= 0.5) this.#rounds *= Math.round(times);
    else warnOnce(`repeat: expected 1 or more, got ${times}.`);
    return this.#applyToRun();
  }

  repeatForever(): this {
    this.#rounds = Infinity;
    return this.#applyToRun();
  }

  speed(factor: number): this {
    return this.setSpeed(this.getSpeed() * factor);
  }

  getSpeed(): number {
    return this.#speed ?? 1;
  }

  /** It reaches a running action only if that had a speed when it started. */
  setSpeed(speed: number): this {
    this.#speed = toAmount(speed, 'setSpeed', 1);
    const run = this[lastRun];
    if (!(run instanceof copra.Speed)) return this.#applyToRun();
    run.setSpeed(this.#speed);
    return this;
  }

  override clone(): this {
    const copy = super.clone();
    this._cloneDecoration(copy);
    return copy;
  }

  override reverse(): ActionInterval {
    const once = this.clone();
    once.#rounds = 1;
    const reversed = FiniteTimeAction.prototype.reverse.call(once) as ActionInterval;
    reversed.#rounds = this.#rounds;
    reversed.#speed = this.#speed;
    return reversed;
  }

  // Private in the old engine, and called by games' own actions. Easing is applied around them.

  _cloneDecoration(copy: ActionInterval): void {
    copy.#easings = this.#easings;
    copy.#rounds = this.#rounds;
    copy.#speed = this.#speed;
  }

  _reverseEases(_reversed: ActionInterval): void {}

  _computeEaseTime(t: number): number {
    return t;
  }

  override [toNative](): copra.Action {
    const action =
      this.#rounds === Infinity
        ? new copra.RepeatForever(inWholeFrames(this.#eased()))
        : super[toNative]();
    return this.#speed === null ? action : new copra.Speed(action, this.#speed);
  }

  override [toPart](): copra.FiniteTimeAction {
    const rounds = this.#rounds === Infinity ? ROUNDS_OF_AN_ENDLESS_PART : this.#rounds;
    return rounds === 1 ? this.#eased() : new copra.Repeat(this.#eased(), rounds);
  }

  /** Games write `node.runAction(move).easing(…)`, so a run that began in this frame begins again. */
  #applyToRun(): this {
    const node = this[lastRun]?.getTarget();
    if (node && this[startFrame] === findDirector()?.getTotalFrames()) startAction(this, node);
    return this;
  }

  #eased(): copra.FiniteTimeAction {
    return this.#easings.reduceRight(applyEasing, super[toPart]());
  }
}

class Reversed extends ActionInterval {
  override [build](): copra.Action {
    const forwards = (this[settings][0] as FiniteTimeAction)[toPart]();
    return leniently(() => forwards.reverse()) ?? new copra.DelayTime(forwards.getDuration());
  }

  override reverse(): ActionInterval {
    return (this[settings][0] as ActionInterval).clone();
  }
}

/** An action runs on one node at a time: running it again ends its earlier run. */
export function startAction(action: Action, node: copra.Node): void {
  if (!(action instanceof Action))
    return warnOnce(`runAction: expected an action, got ${String(action)}.`);
  const { stopAction, runAction } = copra.Node.prototype;
  const earlier = action[lastRun];
  const earlierNode = earlier?.getTarget();
  if (earlierNode) {
    if (earlierNode !== node)
      warnOnce('runAction: the action was running on another node, and has left it. Use clone().');
    stopAction.call(earlierNode, earlier);
  }
  action.target = action.originalTarget = node;
  action[startFrame] = findDirector()?.getTotalFrames();
  leniently(() => {
    action[lastRun] = null;
    const run = (action[lastRun] = paced(action[toNative](), node));
    if (action.tag !== -1) action.setTag(action.tag);
    runAction.call(node, run);
  });
}

export function nativeOfAction(action: Action | copra.Action | null): copra.Action | null {
  return action instanceof Action ? action[lastRun] : (action ?? null);
}

export function recipeOf(run: copra.Action | null): Action | copra.Action | null {
  return (run && recipes.get(run)) ?? run;
}
