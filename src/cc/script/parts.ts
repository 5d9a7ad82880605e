/**
 * What only some games need is in files beside the script. The build writes those in CommonJS, so that
 * one can be run in the middle of a game's own script, at the moment when that first names it.
 */
import { findNow } from '../assets/files.ts';
import { expose } from '../base/class.ts';
import { leniently } from '../lenient/warn.ts';

/** A folder of `src/cc`, whose exports are members of a global object. */
interface Part {
  readonly name: string;
  readonly owner: string;
  readonly members: readonly string[];
}

/** `scripts/cocos2d-js.js` provides this to the script and to every file beside it. */
declare const LINK: {
  /** What each file that has run exports. */
  readonly modules: Record<string, object>;
  readonly parts: readonly Part[];
  /** `Map`, `Audio` and the like, from before the game could take their names. */
  readonly builtIns: Record<string, unknown>;
  /** The build turns `import()` into this. */
  import(file: string): Promise<object>;
};

const script = (document.currentScript as HTMLScriptElement | null)?.src || location.href;
const sources = new Map<string, string>();

/** Spine's runtime, as its package has it: a script that declares `spine`. */
const SPINE = '@esotericsoftware/spine-core';
const SPINE_ADVICE = `Install ${SPINE}, and copy its dist/iife/spine-core.min.js there.`;
const ADVICE = 'Copy the folder cocos2d-js-parts along with the script.';

function urlOf(file: string): string {
  if (file === SPINE) file = 'spine-core.js';
  return new URL(`cocos2d-js-parts/${file}`, script).href;
}

function missing(file: string): never {
  throw new Error(`${urlOf(file)} was not found. ${file === SPINE ? SPINE_ADVICE : ADVICE}`);
}

/** Runs a file once. The page waits for it, unless it has been fetched. */
function requireFile(file: string): object {
  if (!LINK.modules[file]) {
    const footer = file === SPINE ? 'Object.assign(exports, spine)' : '';
    const source = `${sources.get(file) ?? findNow(urlOf(file)) ?? missing(file)}\n${footer}\n//# sourceURL=${urlOf(file)}`;
    sources.delete(file);
    // oxlint-disable-next-line typescript/no-implied-eval
    const run = new Function('LINK', 'require', 'exports', source);
    try {
      run(LINK, requireFile, (LINK.modules[file] = {}));
    } catch (error) {
      delete LINK.modules[file];
      throw error;
    }
  }
  return LINK.modules[file];
}

const fetches = new Map<string, Promise<void>>();

/** Fetches a file, and those that it requires. */
async function fetchFile(file: string, seen = new Set<string>()): Promise<void> {
  if (LINK.modules[file] || seen.has(file)) return;
  seen.add(file);
  if (!fetches.has(file) && !sources.has(file)) fetches.set(file, download(file));
  await fetches.get(file);
  const required = (sources.get(file) ?? '').matchAll(/\brequire\(["`]([.@][^"`]+)/g);
  await Promise.all(Array.from(required, ([, other]) => fetchFile(other, seen)));
}

async function download(file: string): Promise<void> {
  try {
    const response = await fetch(urlOf(file));
    sources.set(file, response.ok ? await response.text() : missing(file));
  } finally {
    fetches.delete(file);
  }
}

LINK.import = async (file) => {
  await fetchFile(file);
  return requireFile(file);
};

/** Loads a part that is known to be needed, so that the page need not wait for it later. */
export async function loadPart<Exports>(name: string): Promise<Exports | undefined> {
  const exists = LINK.parts.some((part) => part.name === name);
  return exists ? ((await LINK.import(`./${name}.js`)) as Exports) : undefined;
}

/** Gives the global objects the members of the parts. Reading one loads its part. */
export function offerParts(): void {
  const globals = globalThis as unknown as Record<string, object | undefined>;
  for (const { name, owner, members } of LINK.parts) {
    let exposed: Record<string, unknown> | undefined;
    // A game may only be asking whether the class exists, so a part that is missing gives a warning.
    const load = (): Record<string, unknown> =>
      expose((leniently(() => requireFile(`./${name}.js`)) ?? {}) as Record<string, unknown>);
    for (const member of members) {
      const get = (): unknown => (exposed ??= load())[member];
      defineLazily((globals[owner] ??= {}), member, get);
    }
  }
}

function defineLazily(owner: object, name: string, get: () => unknown): void {
  const set = (value: unknown): unknown => {
    Object.defineProperty(owner, name, { value, writable: true });
    return value;
  };
  const accessors = { get: () => set(get()), set };
  Object.defineProperty(owner, name, { ...accessors, configurable: true, enumerable: true });
}
