// Type-checks every ```ts block of the manual against the built package.
import { mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, run } from './run.js';
import { samplesOf } from './samples.js';

const folder = join(ROOT, '.cache', 'samples');
const pages = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

rmSync(folder, { recursive: true, force: true });
// As if installed, since a `/// <reference>` cannot name the package that it is in.
mkdirSync(join(folder, 'node_modules'), { recursive: true });
symlinkSync(ROOT, join(folder, 'node_modules/copra'), 'junction');
let count = 0;
for (const page of pages) {
  for (const { code, line, file } of samplesOf(page)) {
    const path = join(folder, page, file ?? `line-${line}.ts`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
    count++;
  }
}

const compilerOptions = {
  strict: true,
  noEmit: true,
  target: 'es2022',
  module: 'esnext',
  moduleResolution: 'bundler',
  moduleDetection: 'force',
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  types: ['node', 'vite/client'],
};
writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
run('npx tsc -p .cache/samples');
console.log(`${count} samples compile.`);
