// Copies Box2D to `vendor`, where both `src` and `dist` find it. The package's SIMD build steps 1.6
// times as fast as its plain one, to the same bits, but comes with threads. Those need a cross-origin
// isolated page, and their worker fails a default Vite build. `src/physics/box2d/library.ts` asks
// for none, and these edits take out what is left of them.
//
// They also make it start synchronously, from wasm that is carried as a string. Otherwise the entry
// would need a top-level await, and WebKit runs the second of two modules that import one too early.
// An edit that finds nothing fails the build.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';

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
  // What waits for the wasm to arrive, or for workers.
  [/^async (function (Box2D|createWasm)\()/gm, '$1'],
  ['await (createWasm())', 'createWasm()'],
  [/addOnPreRun\(async .*?^ {4}\}\);/gms, ''],
  ['new URL("Box2D.deluxe.wasm", import.meta.url).href', 'null'],
  [
    /^ {2}if \(Module\["instantiateWasm"\]\).*?return exports;/gms,
    'return receiveInstance(new WebAssembly.Instance(Module.wasm, info), Module.wasm);',
  ],
];
const TYPE_EDITS = [['): Promise<MainModule>;', '): MainModule;']];
/** In the import of the memory `a.a`, the flags "has a maximum, is shared" lose the second. */
const WASM_EDITS = [['\x01a\x01a\x02\x03', '\x01a\x01a\x02\x01']];

function readEdited(name, edits) {
  let bytes = readFileSync(new URL(name, from), 'latin1');
  for (const [old, replacement] of edits) {
    const edited = bytes.replaceAll(old, replacement);
    if (edited === bytes) throw new Error(`${name} has no ${old}: review scripts/box2d.js.`);
    bytes = edited;
  }
  return Buffer.from(bytes, 'latin1');
}

const write = (name, content) => writeFileSync(new URL(name, to), content);

rmSync(to, { recursive: true, force: true });
mkdirSync(to, { recursive: true });
write('box2d.mjs', readEdited('Box2D.deluxe.mjs', GLUE_EDITS));
write('box2d.d.mts', readEdited('Box2D.deluxe.d.ts', TYPE_EDITS));
// Deflated first, since gzip shrinks the base64 of wasm far less than the wasm itself.
const wasm = deflateRawSync(readEdited('Box2D.deluxe.wasm', WASM_EDITS), { level: 9 });
write('wasm.mjs', `export const DEFLATED_WASM = '${wasm.toString('base64')}';\n`);
write('wasm.d.mts', 'export const DEFLATED_WASM: string;\n');
copyFileSync(new URL('../../../../LICENSE', from), new URL('LICENSE', to));
