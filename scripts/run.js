import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** TypeScript 7, which is several times as fast. Version 6 stays for the scripts that call its API. */
export const TSC = `node "${ROOT}node_modules/typescript7/bin/tsc"`;

/** Runs a command line in the foreground. Returns whether it succeeded. */
export function tryRun(command, cwd = ROOT) {
  console.log(`\n> ${command}`);
  return spawnSync(command, { cwd, shell: true, stdio: 'inherit' }).status === 0;
}

/** Runs a command line, and ends this process if it fails. */
export function run(command, cwd) {
  if (!tryRun(command, cwd)) process.exit(1);
}
