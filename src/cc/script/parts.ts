/**
 * The parts that few games need are files beside the script. The build writes them in CommonJS, so
 * that one can be run in the middle of a game's script, at the moment when it is first named.
 */
import { readNow } from '../assets/files.ts';

/** What the script shares with its parts. The build provides it. */
declare const SHARED_WITH_PARTS: object;

const SHARED = 'copra-cc-shared.js';
const folder = (document.currentScript as HTMLScriptElement | null)?.src || location.href;
const sources = new Map<string, string>();
const modules = new Map<string, object>();

function urlOf(file: string): string {
  return new URL(file, folder).href;
}

/** Runs a file once, and gives what it exports. The page waits for it, unless it was fetched before. */
export function requireFile(file: string): object {
  const url = urlOf(file);
  if (url === urlOf(SHARED)) return SHARED_WITH_PARTS;
  if (!modules.has(url)) {
    const exports = {};
    const source = `${sources.get(url) ?? readNow(url)}\n//# sourceURL=${url}`;
    // oxlint-disable-next-line typescript/no-implied-eval
    new Function('require', 'exports', source)(requireFile, exports);
    modules.set(url, exports);
    sources.delete(url);
  }
  return modules.get(url)!;
}

export function requirePart<Part>(name: string): Part {
  return requireFile(`copra-cc-${name}.js`) as Part;
}

/** Saves the page from waiting for a part that is known to be needed. */
export async function fetchPart(name: string): Promise<void> {
  const url = urlOf(`copra-cc-${name}.js`);
  if (modules.has(url) || sources.has(url)) return;
  const response = await fetch(url);
  if (response.ok) sources.set(url, await response.text());
}

/** A member that is worked out when it is first read. A game may also take the name for itself. */
export function defineLazily(owner: object, name: string, get: () => unknown): void {
  const set = (value: unknown): unknown => {
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
    return value;
  };
  Object.defineProperty(owner, name, { get: () => set(get()), set, configurable: true });
}
