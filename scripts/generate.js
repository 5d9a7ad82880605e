import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';

const STAMP = join(ROOT, 'node_modules/.generated');

/** Changes with any file that the generators read or write. */
function fingerprint() {
  const hash = createHash('sha256').update(readFileSync(join(ROOT, 'package.json')));
  for (const folder of ['scripts', 'src', 'vendor'].filter((name) =>
    existsSync(join(ROOT, name)),
  )) {
    for (const name of readdirSync(join(ROOT, folder), { recursive: true })) {
      const path = join(ROOT, folder, name);
      if (statSync(path).isFile()) hash.update(name).update(readFileSync(path));
    }
  }
  return hash.digest('hex');
}

/** Writes the files that `src` imports but git does not hold, unless they are up to date. */
export function generate() {
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint()) return;
  run('node scripts/box2d.js');
  run('node scripts/chipmunk.js');
  run('node scripts/lua.js');
  run('node scripts/lua51.js');
  writeFileSync(STAMP, fingerprint());
}
