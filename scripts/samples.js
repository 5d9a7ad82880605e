import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, run, TSC } from './run.js';

const FOLDER = '.cache/samples';
const SAMPLE = /^(?:<!-- (not run|picture): (.+) -->\r?\n)?```ts\r?\n([^]*?)^```/gm;

/**
 * A page's ```ts blocks. One that starts with a comment such as `// src/main.ts` has that `file`.
 * The line before a block may say `<!-- not run: why -->`, or ask for a picture of it after some
 * seconds: `<!-- picture: name width×height [seconds] -->`.
 */
export function samplesOf(page) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return Array.from(text.matchAll(SAMPLE), ({ 1: mark, 2: note, 3: code, index }) => ({
    page,
    code,
    line: text.slice(0, index).split('\n').length,
    file: /^\/\/ (\S+\.ts)\r?\n/.exec(code)?.[1],
    runs: mark !== 'not run',
    picture: mark === 'picture' ? note : undefined,
  }));
}

/** Compiles every sample against the built package. Each gets a `script`: a path from the root. */
export function compileSamples() {
  const folder = join(ROOT, FOLDER);
  const manual = readdirSync(join(ROOT, 'docs')).filter((file) => file.endsWith('.md'));
  const samples = ['README.md', ...manual.map((file) => `docs/${file}`)].flatMap(samplesOf);

  rmSync(folder, { recursive: true, force: true });
  // As if installed, since a `/// <reference>` cannot name the package that it is in.
  mkdirSync(join(folder, 'node_modules'), { recursive: true });
  symlinkSync(ROOT, join(folder, 'node_modules/copra'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  // A sample that is a `file` belongs to a new project, and may import the template's other files.
  for (const page of new Set(samples.filter(({ file }) => file).map((sample) => sample.page)))
    cpSync(join(ROOT, 'template/src'), join(folder, page, 'src'), { recursive: true });
  for (const sample of samples) {
    const path = `${FOLDER}/${sample.page}/${sample.file ?? `line-${sample.line}.ts`}`;
    mkdirSync(dirname(join(ROOT, path)), { recursive: true });
    writeFileSync(join(ROOT, path), sample.code);
    sample.script = path.replace(/\.ts$/, '.js');
  }

  const compilerOptions = {
    strict: true,
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
    moduleDetection: 'force',
    rewriteRelativeImportExtensions: true,
    skipLibCheck: true,
    types: ['node', 'vite/client'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  run(`${TSC} -p ${FOLDER}`);
  return samples;
}
