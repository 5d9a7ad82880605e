import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Installs a package's dependencies, unless each is there at its pinned version. */
export function installIfMissing(folder = ROOT) {
  const { dependencies, devDependencies } = readJson(join(folder, 'package.json'));
  const isInstalled = ([name, version]) => {
    const manifest = join(folder, 'node_modules', name, 'package.json');
    return existsSync(manifest) && readJson(manifest).version === version.split('@').at(-1);
  };
  if (Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) return;
  // Without `postprepare`, which builds the package. The scripts that need a build make their own.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', folder);
}

/** The site has packages of its own, so that installing copra from git does not fetch them. */
export function installSiteIfMissing() {
  installIfMissing();
  installIfMissing(join(ROOT, 'site'));
}
