// `copra new`: a game from the template.
import { execSync } from 'node:child_process';
import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const TEMPLATE = join(PACKAGE, 'template');
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** The game depends on copra from wherever this copy came: a registry, git, a tarball or a checkout. */
function sourceOfCopra() {
  const installer = resolve(PACKAGE, '../..');
  const manifest = join(installer, 'package.json');
  if (basename(dirname(PACKAGE)) !== 'node_modules') return `file:${resolve(PACKAGE)}`;
  const { dependencies, devDependencies } = existsSync(manifest) ? readJson(manifest) : {};
  const source =
    { ...dependencies, ...devDependencies }.copra ??
    `^${readJson(join(PACKAGE, 'package.json')).version}`;
  return source.startsWith('file:')
    ? `file:${resolve(installer, source.slice('file:'.length))}`
    : source;
}

const isGit = (source) =>
  /^(git[+:@]|github:|gitlab:|bitbucket:)|\.git(#|$)|^[\w-]+\/[\w.-]+(#|$)/.test(source);

/** From git, every install of the game would build copra again. So the game gets this build. */
function packInto(folder) {
  const output = execSync(`npm pack --ignore-scripts --silent "${resolve(PACKAGE)}"`, {
    cwd: folder,
    encoding: 'utf8',
  });
  return `file:${output.trim().split('\n').at(-1)}`;
}

export function createGame(folder) {
  const files = readdirSync(TEMPLATE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(TEMPLATE, join(entry.parentPath, entry.name)));
  // npm leaves a file named .gitignore out of a package.
  const targetOf = (file) => join(folder, file === 'gitignore' ? '.gitignore' : file);
  const taken = files.map(targetOf).filter((target) => existsSync(target));
  if (taken.length > 0)
    throw new Error(`${taken.join(', ')} would be overwritten. Choose another folder.`);

  for (const file of files) mkdirSync(dirname(targetOf(file)), { recursive: true });
  for (const file of files)
    copyFileSync(join(TEMPLATE, file), targetOf(file), constants.COPYFILE_EXCL);
  const name =
    basename(resolve(folder))
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-')
      .replace(/^-|-$/g, '') || 'game';
  const source = sourceOfCopra();
  const manifest = {
    ...readJson(targetOf('package.json')),
    name,
    dependencies: { copra: isGit(source) ? packInto(folder) : source },
  };
  writeFileSync(targetOf('package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  console.log(`Made ${folder}. Go there and run:\n\n  npm install\n  npm start\n`);
}
