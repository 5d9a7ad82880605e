import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

const SPINE = '@esotericsoftware/spine-core';

/**
 * Spine's runtime has a licence of its own, so it comes from the user's install.
 * @param build A file of that package.
 * @param name Where it goes in the site.
 * @returns What is left to do.
 */
export function addSpine(site, build, name) {
  const runtime = [join(site.folder, 'index.js'), resolve('index.js'), import.meta.url]
    .flatMap((from) => createRequire(from).resolve.paths(SPINE))
    .map((modules) => join(modules, SPINE, build))
    .find((file) => existsSync(file));
  if (!runtime)
    return [`The game uses Spine. Install ${SPINE}@4.2, and copy its ${build} to ${name}.`];
  site.add(name, runtime);
  return [];
}
