import { show } from '../support/checks.ts';

/** The error for a call that needs a tile layer. */
export function notALayer(call: string, value: unknown): TypeError {
  const hint = value ? '' : ' Check the name that you gave to map.getLayer().';
  return new TypeError(`${call}: expected a tile layer of a map, got ${show(value)}.${hint}`);
}
