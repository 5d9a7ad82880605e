import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { filesIn, inRepository, read } from './sources.js';

function readExample(name) {
  const main = read(`examples/${name}.ts`);
  const comment = /^\/\*\*\n \* (.+)\n \*\n([^]+?)\*\//.exec(main);
  if (!comment)
    throw new Error(`examples/${name}.ts must start with a comment: a title, then a description.`);

  const files = { 'main.ts': main };
  if (existsSync(inRepository(`examples/${name}`))) {
    for (const file of filesIn(`examples/${name}`))
      files[`${posix.basename(name)}/${file}`] = read(`examples/${name}/${file}`);
  }
  const thumbnail = `examples/thumbnails/${name.replace('/', '.')}.webp`;
  return {
    name,
    title: comment[1],
    description: comment[2].replace(/\s*^ \*\s*/gm, ' ').trim(),
    thumbnail: existsSync(inRepository(thumbnail)) ? thumbnail : undefined,
    path: `examples/index.html#${name}`,
    files,
  };
}

/** The gallery's groups, each with a title and examples. `files` is by path from a project's `src`. */
export function readCatalog() {
  return JSON.parse(read('examples/catalog.json')).map(({ title, examples }) => ({
    title,
    examples: examples.map(readExample),
  }));
}
