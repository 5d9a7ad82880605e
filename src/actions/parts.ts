/** What the actions that are made of other actions share. */
import { show } from '../support/checks.ts';
import * as internal from '../support/internal.ts';
import { Action, FiniteTimeAction } from './action.ts';

export function checkPart(call: string, part: FiniteTimeAction): FiniteTimeAction {
  const given: unknown = part;
  if (given instanceof FiniteTimeAction) return given;
  if (!(given instanceof Action)) {
    throw new TypeError(`${call}: expected an action, got ${show(given)}.`);
  }
  throw new TypeError(
    `${call}: a ${given.constructor.name} has no fixed end, so it cannot be a part. ` +
      `Put it outermost, or start it from a CallFunc.`,
  );
}

/** Actions, or one array of them. A null may end the list, as in C++. */
export type PartList = (FiniteTimeAction | null)[] | [readonly FiniteTimeAction[]];

export function checkParts(call: string, list: PartList): FiniteTimeAction[] {
  const given = (
    list.length === 1 && Array.isArray(list[0]) ? list[0] : list
  ) as FiniteTimeAction[];
  const parts = given.slice(0, given.at(-1) === null ? -1 : undefined);
  for (const part of parts) checkPart(call, part);
  return parts;
}

/** @returns Whether the whole may go on: no callback has stopped it, and no repeat is behind. */
export function updatePart(whole: Action, part: FiniteTimeAction, t: number): boolean {
  const run = whole[internal.run];
  part.update(t);
  return whole[internal.run] === run && !part[internal.isBehind]();
}
