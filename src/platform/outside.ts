/**
 * What reaches a game at a moment, or with a value, that the game does not decide. It passes through
 * here so that a recording can note it and a playback can repeat it. With neither, it passes at once.
 */

/** @param failure Given if the work failed. */
export type Ending = (failure?: unknown) => void;

/** What a recorder or a playback puts in the way. */
export interface Gate {
  end(kind: 'load' | 'sound', name: string, deliver: Ending): Ending;
  read(name: string, read: () => unknown): unknown;
  /** Gives the length to use for a text in a font, where this machine has measured `length`. */
  measure(font: string, text: string, length: number): number;
}

export const gates = /* @__PURE__ */ new Set<Gate>();
/** Counts the times that a gate has been put in or taken out. */
export let gateChanges = 0;

export function setGate(gate: Gate, isIn: boolean): void {
  gates[isIn ? 'add' : 'delete'](gate);
  gateChanges++;
}

/**
 * Call this when a sound starts, and the result when it has played out. In a playback `deliver` is
 * called at the recorded moment instead, whether or not anything was heard.
 * @param name The same wherever the game runs: what the game called it, not a resolved address.
 */
export function expectEnd(kind: 'load' | 'sound', name: string, deliver: Ending): Ending {
  for (const gate of gates) deliver = gate.end(kind, name, deliver);
  return deliver;
}

/** Settles as `load` does. In a playback it also waits for the recorded moment. */
export function whenLoaded<T>(name: string, load: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const end = expectEnd('load', name, (failure) => (failure ? reject(failure) : resolve(load)));
    load.then(() => end(), end);
  });
}

/**
 * Reads something that may differ from run to run, such as a saved score or the date. A playback
 * answers with what was recorded, and does not call `read`.
 * @param read Returns what JSON can hold.
 */
export function readOutside<T>(name: string, read: () => T): T {
  let answer: () => unknown = read;
  for (const gate of gates) answer = gate.read.bind(gate, name, answer);
  return answer() as T;
}

/** A font list that ends in this family is for secrets: nothing measured in it is recorded. */
export const PRIVATE_FAMILY = 'copra-private';

/** Passes on a length of system text. A playback gives the recorded one, so that text is laid out as it was. */
export function measuredOutside(font: string, text: string, length: number): number {
  if (gates.size === 0 || font.includes(PRIVATE_FAMILY)) return length;
  for (const gate of gates) length = gate.measure(font, text, length);
  return length;
}
