// Writes the site into a folder: node site/build.js [folder]
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { FOLDERS, Site } from './generator/site.js';
import { inRepository } from './generator/sources.js';

const [chosen] = process.argv.slice(2);
const folder = chosen ? resolve(chosen) : inRepository('site/dist');
const files = await new Site().allFiles();

// A folder of the user's choosing is not ours to empty.
if (!chosen) rmSync(folder, { recursive: true, force: true });
for (const [path, content] of files) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}
for (const path of FOLDERS) cpSync(inRepository(path), join(folder, path), { recursive: true });
console.log(`The site is in ${folder}. Any static host can serve it, under any path.`);
