/** What the bindings ask of the running game. */
import type { Callable } from '../../../lua/bridge/binding.ts';
import type { FileSystem } from '../../files/file-system.ts';

export interface Framework {
  readonly files: FileSystem;
  /** Of Cocos2d-x, such as `3.17.2`, if the project says. */
  readonly version: string | undefined;
  /** A value that the game's own `src/cocos` defines, such as `cc.Handler`. */
  lookUp(path: string): unknown;
  /** Makes a function give all its results, as a list. */
  listResults(callback: Callable): (...args: unknown[]) => unknown[];
}

let framework: Framework;
let minor: number | undefined;
const found = new Map<string, unknown>();

export function setFramework(game: Framework): void {
  framework = game;
  minor = undefined;
  found.clear();
}

function lookUp(path: string): unknown {
  if (!found.has(path)) found.set(path, framework.lookUp(path));
  return found.get(path);
}

/** No script says which version it was written for. But each of these came with one, by its minor number. */
const FIRST_IN = [
  [17, 'cc.LANGUAGE_BELARUSIAN'],
  [8, 'cc.CameraBackgroundBrush.BrushType'],
] as const;

/** @param wanted The minor number of a version 3.x. */
export function isVersionAtLeast(wanted: number): boolean {
  minor ??= framework.version
    ? minorOf(framework.version)
    : (FIRST_IN.find(([, sign]) => lookUp(sign) !== undefined)?.[0] ?? 3);
  return minor >= wanted;
}

/** Version 4 follows every 3.x. */
function minorOf(version: string): number {
  return version.startsWith('3.') ? parseInt(version.slice(2)) : Infinity;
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

export function bytesIn(name: string): Uint8Array {
  const path = framework.files.find(name);
  if (!path) throw new Error(`There is no file ${name}.`);
  return framework.files.read(path)!;
}

export function textIn(name: string): string {
  return new TextDecoder().decode(bytesIn(name));
}
