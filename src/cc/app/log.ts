import { formatStr } from '../base/utilities.ts';
import { getConfig } from './config.ts';

/** By `debugMode`, the least severe message that shows: 1 is a log, 2 a warning and 3 an error. */
function shows(severity: number): boolean {
  const mode = Number(getConfig().debugMode ?? 0);
  // Modes 4 to 6 are the same three, which the old engine wrote into the page.
  return mode > 0 && ((mode - 1) % 3) + 1 <= severity;
}

export function log(...parts: unknown[]): void {
  if (shows(1)) console.log(...parts);
}

export function warn(...parts: unknown[]): void {
  if (shows(2)) console.warn(...parts);
}

export function error(...parts: unknown[]): void {
  if (shows(3)) console.error(...parts);
}

/** Throws in every mode but 0. */
export function assert(condition: unknown, message?: string, ...values: unknown[]): void {
  if (!condition && message && shows(3)) throw new Error(formatStr(message, ...values));
}
