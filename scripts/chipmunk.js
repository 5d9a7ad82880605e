// Writes vendor/chipmunk. As a dependency, the package would warn on every install that it wants Node 0.6.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const to = new URL('../vendor/chipmunk/', import.meta.url);
// The file starts with its licence.
const source = readFileSync(new URL('../node_modules/chipmunk/cp.js', import.meta.url), 'utf8');

mkdirSync(to, { recursive: true });
writeFileSync(
  new URL('cp.mjs', to),
  `const exports = {};\n${source}\nexport { exports as chipmunk };\n`,
);
writeFileSync(new URL('cp.d.mts', to), 'export const chipmunk: Record<string, unknown>;\n');
