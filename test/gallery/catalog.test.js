import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';
import catalog from '../../examples/catalog.json';

const FOLDER = join(import.meta.dirname, '../../examples');
const names = catalog.flatMap(({ examples }) => examples);
const modules = readdirSync(FOLDER, { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => path.replaceAll(sep, '/').slice(0, -'.ts'.length));
const sourceOf = (module) => readFileSync(join(FOLDER, `${module}.ts`), 'utf8');

test('the catalog lists each example once', () => {
  const found = modules.filter((module) => module.split('/').length === 2);
  expect([new Set(names), names.length]).toEqual([new Set(found), found.length]);
});

test.for(names)(
  '%s has a title and a thumbnail, and imports only copra and its own files',
  (name) => {
    expect(sourceOf(name)).toMatch(/^\/\*\*\n \* .+\n \*\n( \* .+\n)+ \*\//);
    expect(existsSync(join(FOLDER, `thumbnails/${name.replace('/', '.')}.webp`))).toBe(true);
    const own = join(name, sep);
    for (const module of modules.filter((each) => `${each}/`.startsWith(`${name}/`))) {
      const imports = Array.from(sourceOf(module).matchAll(/ from '(.+)';/g), ([, path]) => path);
      const foreign = imports.filter(
        (path) => !/^copra($|\/)/.test(path) && !join(dirname(module), path).startsWith(own),
      );
      expect(foreign, module).toEqual([]);
    }
  },
);
