// Writes two files of src/cc-lua/generated, as strings, which every bundler takes with no configuration:
//   library.ts  every Lua file under src/cc-lua, and
//   wasm.ts     the interpreter of wasmoon-lua5.1.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

const source = join(ROOT, 'src/cc-lua');
const wasmoon = join(ROOT, 'node_modules/wasmoon-lua5.1');

function write(name, text) {
  mkdirSync(join(source, 'generated'), { recursive: true });
  writeFileSync(join(source, 'generated', name), `// Written by scripts/lua51.js.\n${text}\n`);
}

const chunks = readdirSync(source, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.lua'))
  .map((file) => [
    file.replaceAll('\\', '/').slice(0, -'.lua'.length),
    // Without indents and whole-line comments, but with every line in its place.
    readFileSync(join(source, file), 'utf8').replace(/^ *(-- .*)?/gm, ''),
  ]);
write(
  'library.ts',
  `export const LIBRARY: Record<string, string> = ${JSON.stringify(Object.fromEntries(chunks))};`,
);
write(
  'wasm.ts',
  `/*! Lua 5.1, Copyright (C) 1994-2012 Lua.org, PUC-Rio, MIT licence, as compiled by wasmoon-lua5.1:
${readFileSync(join(wasmoon, 'LICENSE'), 'utf8')}*/
export const INTERPRETER: string = '${readFileSync(join(wasmoon, 'dist/liblua5.1.wasm'), 'base64')}';`,
);
