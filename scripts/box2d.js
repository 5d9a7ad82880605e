// Copies Box2D to `vendor`, where both `src` and `dist` find it. The package cannot be imported as
// it is: its only entry also names a threaded build, whose worker fails a default Vite build.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const from = new URL('compat/', import.meta.resolve('box2d3-wasm'));
const to = new URL('../vendor/box2d/', import.meta.url);

mkdirSync(to, { recursive: true });
copyFileSync(new URL('Box2D.compat.wasm', from), new URL('Box2D.compat.wasm', to));
copyFileSync(new URL('Box2D.compat.d.ts', from), new URL('box2d.d.mts', to));
copyFileSync(new URL('../../../../LICENSE', from), new URL('LICENSE', to));

// The one edit. Bundlers warn of an import of a Node module, even where a page never reaches it.
const glue = readFileSync(new URL('Box2D.compat.mjs', from), 'utf8');
const edited = glue.replace('await import("module")', 'process.getBuiltinModule("module")');
if (edited === glue) throw new Error('box2d3-wasm has changed: review scripts/box2d.js.');
writeFileSync(new URL('box2d.mjs', to), edited);
