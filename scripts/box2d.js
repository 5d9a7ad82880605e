// Copies Box2D to `vendor`, where both `src` and `dist` find it. The package's SIMD build steps 1.6
// times as fast as its plain one, to the same bits, but comes with threads. Those need a cross-origin
// isolated page, and their worker fails a default Vite build. `src/physics/box2d/library.ts` asks
// for none, and these edits take out what is left of them. An edit that finds nothing fails the build.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const from = new URL('deluxe/', import.meta.resolve('box2d3-wasm'));
const to = new URL('../vendor/box2d/', import.meta.url);

const GLUE_EDITS = [
  // What starts a worker, makes a global of one, listens for one, or takes itself for one.
  ['new URL("Box2D.deluxe.mjs", import.meta.url)', 'null'],
  [/^ {2}var worker_threads = .*?"em-pthread";$/gms, ''],
  ['if (Atomics.waitAsync)', 'if (false)'],
  [/^var isPthread = .*/gms, ''],
  // Only another thread could grow the memory unnoticed.
  [/\(growMemViews\(\),\s+(\w+)\)/g, '$1'],
  // Each struct that Box2D hands over gets a handle, and a property descriptor makes that slow.
  [
    /return attachFinalizer\(Object\.create\(prototype, .*?\)\);/gs,
    'var handle = Object.create(prototype); handle.$$$$ = record; return attachFinalizer(handle);',
  ],
  // Bundlers warn of an import of a Node module, even where a page never reaches it.
  ['await import("module")', 'process.getBuiltinModule("module")'],
];
/** In the import of the memory `a.a`, the flags "has a maximum, is shared" lose the second. */
const WASM_EDITS = [['\x01a\x01a\x02\x03', '\x01a\x01a\x02\x01']];

function copyEdited(name, newName, edits) {
  let bytes = readFileSync(new URL(name, from), 'latin1');
  for (const [old, replacement] of edits) {
    const edited = bytes.replaceAll(old, replacement);
    if (edited === bytes) throw new Error(`${name} has no ${old}: review scripts/box2d.js.`);
    bytes = edited;
  }
  writeFileSync(new URL(newName, to), bytes, 'latin1');
}

rmSync(to, { recursive: true, force: true });
mkdirSync(to, { recursive: true });
copyEdited('Box2D.deluxe.mjs', 'box2d.mjs', GLUE_EDITS);
copyEdited('Box2D.deluxe.wasm', 'Box2D.deluxe.wasm', WASM_EDITS);
copyFileSync(new URL('Box2D.deluxe.d.ts', from), new URL('box2d.d.mts', to));
copyFileSync(new URL('../../../../LICENSE', from), new URL('LICENSE', to));
