// Writes what `copra/lua` cannot do without, in src/lua/generated:
//   api.ts      what a script may use,
//   library.ts  src/lua/library, and
//   wasm.ts     wasmoon's interpreter, as strings, which every bundler takes with no configuration.
// It also writes src/cc-lua/generated/api.ts, which says what a ported game may use.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ENGINE_API } from './lua/engine-api.js';
import { PORT_API } from './lua/port-api.js';
import { SOURCE } from './lua/types.js';
import { interpreter, LICENSE } from './lua/wasm.js';

function write(file, lines) {
  const path = join(SOURCE, file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, ['// Written by scripts/lua.js.', ...lines, ''].join('\n'));
}

write('lua/generated/api.ts', ENGINE_API);
write('cc-lua/generated/api.ts', PORT_API);

const library = join(SOURCE, 'lua/library');
const chunks = readdirSync(library).map((file) => [
  file,
  readFileSync(join(library, file), 'utf8'),
]);
write('lua/generated/library.ts', [
  `export const LIBRARY: Record<string, string> = ${JSON.stringify(Object.fromEntries(chunks))};`,
]);
write('lua/generated/wasm.ts', [
  `/*! Lua 5.4, Copyright (C) 1994-2023 Lua.org, PUC-Rio, MIT licence, as compiled by wasmoon:`,
  `${LICENSE}*/`,
  `export const INTERPRETER: string = '${interpreter().toString('base64')}';`,
]);
