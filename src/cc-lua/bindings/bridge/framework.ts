/** What the bindings ask of the running game. */
import type { Callable } from '../../../lua/bridge/binding.ts';
import type { FileSystem } from '../../files/file-system.ts';

export interface Framework {
  readonly files: FileSystem;
  /** A table of the game's own `src/cocos`, such as `cc.Handler`. */
  constants(space: string, name: string): Record<string, number> | undefined;
  /** Makes a function give all its results, as a list. */
  listResults(callback: Callable): (...args: unknown[]) => unknown[];
}

let framework: Framework;
const tables = new Map<string, Record<string, number>>();

export function setFramework(game: Framework): void {
  framework = game;
  tables.clear();
}

/** The numbers of handlers, keys and events differ between versions, so the game's own say which is which. */
export function constantsOf(path: string): Record<string, number> {
  const [space, name] = path.split('.');
  const table = tables.get(path) ?? framework.constants(space, name);
  if (!table) throw new TypeError(`${path} is not defined. Require "cocos.init" first.`);
  tables.set(path, table);
  return table;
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
