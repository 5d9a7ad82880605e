import { run } from './run.js';

/** Writes the files that `src` imports but git does not hold. */
export function generate() {
  run('node scripts/box2d.js');
  run('node scripts/lua.js');
  run('node scripts/lua51.js');
}
