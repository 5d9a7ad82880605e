// Does in the page what Vite does in a project: strips types, and joins files by their imports.
import { init, parse } from 'es-module-lexer/minimal';
import { transform } from 'sucrase';
import { addressOf } from '../addresses.ts';
import type { Fault, Files } from './host.ts';

/** A worker's file, in the form that Vite knows. */
const MODULE_URL = /new URL\((['"])([^'"]+\.ts)\1, import\.meta\.url\)/g;

/** A mistake that is found before the program runs. */
export class SourceError extends Error {
  readonly place: Fault['place'];

  constructor(message: string, file: string, line: number) {
    super(message);
    this.place = { file, line };
  }
}

/** Keeps every line where it was, so that the browser's line numbers are the source's. */
function stripTypes(file: string, source: string): string {
  try {
    return transform(source, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new SourceError(message.replace(/ \(\d+:\d+\)$/, ''), file, loc?.line ?? 1);
  }
}

function moduleOf(code: string): string {
  return URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
}

/**
 * Makes a module of `main.ts` and of all that it imports. Returns their addresses by file.
 * @param entries The engine's entry points, such as `copra/lua`.
 */
export async function link(files: Files, entries: string[]): Promise<Map<string, string>> {
  await init();
  const modules = new Map<string, string>();
  const unfinished = new Set<string>();

  function resolve(specifier: string, importer: string, line: number): string {
    if (entries.includes(specifier)) return addressOf(`engine/${specifier}.js`);
    const { pathname, search } = new URL(specifier, `file:///${importer}`);
    const file = pathname.slice(1);
    const refuse = (reason: string): Error =>
      new SourceError(`"${specifier}" cannot be imported: ${reason}`, importer, line);
    if (!Object.hasOwn(files, file))
      throw refuse(`this page has only the example's own files, and ${entries.join(', ')}.`);
    if (search === '?raw') return moduleOf(`export default ${JSON.stringify(files[file])}`);
    if (unfinished.has(file))
      throw refuse('in this page, files cannot import each other in a circle.');
    return modules.get(file) ?? compile(file);
  }

  function compile(file: string): string {
    unfinished.add(file);
    let code = stripTypes(file, files[file]);
    const addressAt = (specifier: string, at: number): string =>
      resolve(specifier, file, code.slice(0, at).split('\n').length);
    // Backwards, so that the places of those still to come stay right.
    for (const { n: specifier, s: start, e: end } of parse(code)[0].toReversed()) {
      if (specifier === undefined) continue;
      const rest = code.slice(start, end).replace(specifier, addressAt(specifier, start));
      code = code.slice(0, start) + rest + code.slice(end);
    }
    code = code.replace(
      MODULE_URL,
      (_all, _quote, path: string, at: number) => `'${addressAt(path, at)}'`,
    );
    unfinished.delete(file);
    return modules.set(file, moduleOf(code)).get(file)!;
  }

  compile('main.ts');
  return modules;
}
