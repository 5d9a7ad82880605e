/** What the bindings ask of the running game. */
import type { Callable } from '../../../lua/bridge/binding.ts';
import type { FileSystem } from '../../files/file-system.ts';

export interface Framework {
  readonly files: FileSystem;
  /** A value that the game's own `src/cocos` defines, such as `cc.Handler`. */
  lookUp(path: string): unknown;
  /** Makes a function give all its results, as a list. */
  listResults(callback: Callable): (...args: unknown[]) => unknown[];
}

let framework: Framework;
const found = new Map<string, unknown>();

export function setFramework(game: Framework): void {
  framework = game;
  found.clear();
}

function lookUp(path: string): unknown {
  if (!found.has(path)) found.set(path, framework.lookUp(path));
  return found.get(path);
}

/** No script says which version it was written for. But each of these came with one. */
const FIRST_IN = { '3.8': 'cc.CameraBackgroundBrush.BrushType', '3.17': 'cc.LANGUAGE_BELARUSIAN' };

export function isVersionAtLeast(version: keyof typeof FIRST_IN): boolean {
  return lookUp(FIRST_IN[version]) !== undefined;
}

/** The numbers of handlers, keys and events differ between versions, so the game's own say which is which. */
export function constantsOf(path: string): Record<string, number> {
  const table = lookUp(path);
  if (table) return table as Record<string, number>;
  found.delete(path);
  throw new TypeError(`${path} is not defined. Require "cocos.init" first.`);
}

/** What a number stands for, among the constants that `meanings` has by name. */
export function meaningOf<T>(path: string, number: number, meanings: Record<string, T>): T {
  const table = constantsOf(path);
  const name = Object.keys(meanings).find((each) => table[each] === number);
  if (name) return meanings[name];
  throw new RangeError(`${path} has no handler ${number} for this object.`);
}

export function listResults(callback: Callable): (...args: unknown[]) => unknown[] {
  return framework.listResults(callback);
}

export function fileExists(name: string): boolean {
  return framework.files.find(name) !== undefined;
}

export function textIn(name: string): string {
  const path = framework.files.find(name);
  if (!path) throw new Error(`There is no file ${name}.`);
  return new TextDecoder().decode(framework.files.read(path));
}
