/** Makes the classes and helpers of actions from tables. */
import * as copra from '../../index.ts';
import { type Implementation, make } from '../base/class.ts';
import { toAmount } from '../lenient/values.ts';
import { warnOnce } from '../lenient/warn.ts';
import { Action, ActionInstant, ActionInterval, build, settings, toPart } from './action.ts';

type Recipe<Base extends Action, Arguments extends unknown[]> = Implementation<
  Base & { ctor(...args: Arguments): void }
>;
type NativeAction = new (...args: never[]) => copra.Action;

/** Seconds. In the old engine even an action of no length ended in its second frame. */
const SHORTEST = 2 ** -23;

export function partOf(action: unknown): copra.FiniteTimeAction {
  if (action instanceof Action) return action[toPart]();
  if (action instanceof copra.FiniteTimeAction) return action.clone();
  warnOnce(`Expected an action as a part of another, got ${String(action)}.`);
  return new copra.DelayTime(0);
}

/**
 * @param read From a game's arguments to those of the native class.
 * @param initialiser The name of the method that takes the same arguments as `ctor`.
 */
function define(
  Base: typeof Action,
  Native: NativeAction,
  read: (...args: never[]) => unknown[],
  initialiser: string,
): unknown {
  function initialise(this: Action, ...args: unknown[]): boolean {
    this[settings] = read(...(args as never[]));
    return true;
  }
  class Defined extends Base {
    override ctor(...args: unknown[]): void {
      if (args.length > 0 || read.length === 0) initialise.apply(this, args);
    }

    override [build](): copra.Action {
      return new Native(...(this[settings] as never[]));
    }
  }
  return Object.defineProperty(Defined.prototype, initialiser, {
    value: initialise,
    writable: true,
  }).constructor;
}

/** @param read Takes the arguments that follow the duration. */
export function timed<Arguments extends unknown[]>(
  Native: NativeAction,
  read: (...args: Arguments) => unknown[],
): Recipe<ActionInterval, [duration: number, ...Arguments]> {
  const readAll = (duration: unknown, ...args: Arguments): unknown[] => [
    toAmount(duration, 'The duration of an action') || SHORTEST,
    ...read(...args),
  ];
  return define(ActionInterval, Native, readAll as never, 'initWithDuration') as never;
}

export function instant<Arguments extends unknown[]>(
  Native: NativeAction,
  read: (...args: Arguments) => unknown[],
  initialiser = 'init',
): Recipe<ActionInstant, Arguments> {
  return define(ActionInstant, Native, read as never, initialiser) as never;
}

type Helpers<Classes> = {
  [Name in keyof Classes & string as Uncapitalize<Name>]: Classes[Name] extends Implementation<
    infer T
  >
    ? (...args: Parameters<T['ctor']>) => T
    : never;
};

/** The classes, and for each `MoveBy` a helper `moveBy`. */
export function withHelpers<Classes extends Record<string, Implementation>>(
  classes: Classes,
): Classes & Helpers<Classes> {
  const helpers = Object.entries(classes).map(([name, Type]) => [
    name[0].toLowerCase() + name.slice(1),
    function (...args: never[]) {
      return make(Type, ...args);
    },
  ]);
  return { ...classes, ...Object.fromEntries(helpers) };
}
