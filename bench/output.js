import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/run.js';

const FOLDER = join(ROOT, '.cache', 'bench');

/** Saves a picture or a profile, and returns its path. */
export function saveOutput(name, data, encoding) {
  mkdirSync(FOLDER, { recursive: true });
  const path = join(FOLDER, name.replaceAll('/', '-'));
  writeFileSync(path, data, encoding);
  return path;
}
