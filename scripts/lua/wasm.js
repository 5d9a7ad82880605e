// Lua's interpreter, as wasmoon compiles it, with the calls that src/lua/vm/key-order.ts answers.
// Each edit keeps its length, and calls an import that nothing else uses, since no script has `os`.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const CALL_SYSTEM = '10 03';
const CALL_ENVIRON_GET = '10 0f';
const NOP = '01';
/** A table's number of nodes, less one. */
const NODE_MASK = '41 7f 20 00 2d 00 07 74 41 7f 73';

/** What comes before, the instructions that go, those that take their place, and what comes after. */
const EDITS = [
  // The last case of `mainpositionTV`: `address % (mask | 1)` becomes `system(address) & mask`.
  [
    '28 02 00',
    `${NODE_MASK} 41 01 72 70`,
    `${CALL_SYSTEM} ${NODE_MASK} 71 ${NOP}`,
    '41 18 6c 6a 0b',
  ],
  // In `luaH_finishset` and `aux_rawset`, `isabstkey(slot)` becomes `environ_get(slot, key)`.
  ...[
    ['20 03', '04 40 20 00 20 01 20 02 20 04'],
    ['22 05', '04 40 20 00 20 01 20 02 20 04'],
  ].map(([before, after]) => [
    before,
    '2d 00 08 41 20 46',
    `20 02 ${CALL_ENVIRON_GET} ${NOP} ${NOP}`,
    after,
  ]),
];

const wasmoon = dirname(createRequire(import.meta.url).resolve('wasmoon/package.json'));
const bytesOf = (...parts) => Buffer.from(parts.join('').replaceAll(' ', ''), 'hex');

export const LICENSE = readFileSync(join(wasmoon, 'LICENSE'), 'utf8');

export function interpreter() {
  const wasm = readFileSync(join(wasmoon, 'dist/glue.wasm'));
  for (const [before, old, replacement, after] of EDITS) {
    const wanted = bytesOf(before, old, after);
    const at = wasm.indexOf(wanted);
    if (at < 0 || at !== wasm.lastIndexOf(wanted))
      throw new Error(`Lua's wasm does not have ${old} in one place: review scripts/lua/wasm.js.`);
    bytesOf(before, replacement).copy(wasm, at);
  }
  return wasm;
}
