import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT } from '../../scripts/run.js';

export const inRepository = (path) => join(ROOT, path);
export const read = (path) => readFileSync(inRepository(path), 'utf8').replaceAll('\r\n', '\n');

/** The files at any depth in a folder, by their paths from it. */
export function filesIn(folder) {
  return readdirSync(inRepository(folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(inRepository(folder), join(entry.parentPath, entry.name)))
    .map((path) => path.replaceAll('\\', '/'))
    .sort((a, b) => a.localeCompare(b, 'en'));
}

/** The source file of each of the package's entry points, by the name that a game imports. */
export function entryPoints() {
  const { name, exports } = JSON.parse(read('package.json'));
  return new Map(
    Object.entries(exports)
      .filter(([, target]) => target.default)
      .map(([path, target]) => [
        name + path.slice(1),
        inRepository(target.default.replace(/dist(.*)\.js$/, 'src$1.ts')),
      ]),
  );
}

export function browserEntryPoints() {
  return new Map([...entryPoints()].filter(([name]) => name !== 'copra/vite'));
}
