// What a call between Lua and the engine costs in Node, beside wasmoon's own proxies.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { LuaFactory } from 'wasmoon';
import { percentile } from '../race.js';

const ROUNDS = 9;
const CEILING_MICROSECONDS = 1;
const CALLS = {
  'two numbers in': 'node:setPosition(i, 2)',
  'a number out': 'node:getPositionX()',
  'a point in': 'node:setPosition({ x = i, y = 2 })',
  'a size out': 'node:getContentSize()',
  'a string in, a node out': 'node:getChildByName("child")',
};

/** The engine and its Lua entry as one module, which Node can import. */
async function loadEngine() {
  const folder = mkdtempSync(join(tmpdir(), 'copra-lua-'));
  const from = (path) =>
    JSON.stringify(fileURLToPath(new URL(`../../src/${path}`, import.meta.url)));
  const entry = join(folder, 'entry.js');
  writeFileSync(
    entry,
    `export { Director, Node, Scene, Sprite } from ${from('index.ts')};
     export * from ${from('lua/index.ts')};`,
  );
  const lib = { entry, formats: ['es'], fileName: 'engine' };
  await build({ root: folder, configFile: false, logLevel: 'error', build: { lib } });
  process.once('exit', () => rmSync(folder, { recursive: true }));
  return import(pathToFileURL(join(folder, 'dist/engine.mjs')).href);
}

/** The median microseconds for each of `count` things that each entrant does, taking turns. */
function race(entrants) {
  const times = entrants.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    entrants.forEach(({ count, run }, i) => {
      const start = performance.now();
      run(count);
      times[i].push(((performance.now() - start) * 1000) / count);
    });
  }
  return times.map((each) => percentile(each, 0.5));
}

export default async function ({ judge }) {
  const { Director, LuaEngine, Node, Scene, Sprite } = await loadEngine();
  const director = new Director();
  const scene = new Scene();
  director.runWithScene(scene);
  const node = new Sprite();
  node.addChild(new Node(), 0, 'child');
  scene.addChild(node);
  const lua = await LuaEngine.create({ director });
  const wasmoon = await new LuaFactory().createEngine();
  lua.setGlobal('node', node);
  wasmoon.global.set('node', node);

  for (const [name, call] of Object.entries(CALLS)) {
    const source = (count) => `local node = node for i = 1, ${count} do ${call} end`;
    const [ours, theirs] = race([
      { count: 100_000, run: (count) => lua.run(source(count)) },
      { count: 2000, run: (count) => wasmoon.doStringSync(source(count)) },
    ]);
    const figure = `${ours.toFixed(2)} µs, ceiling ${CEILING_MICROSECONDS}`;
    const verdict = judge(`lua call: ${name}`, figure, ours <= CEILING_MICROSECONDS);
    const ratio = (theirs / ours).toFixed(0);
    console.log(`  ${name.padEnd(24)} ${verdict}  |  wasmoon ${theirs.toFixed(1)} µs, ${ratio}x`);
  }
  wasmoon.global.close();

  lua.run(`for i = 1, 2000 do
    local sprite = cc.Sprite:create():addTo(node)
    sprite:onUpdate(function(dt) sprite:setPositionX(sprite:getPositionX() + dt) end)
  end`);
  const frames = (count) => {
    for (let done = 0; done < count; done += 2000) director.mainLoop(1 / 60);
  };
  const [update, review] = race([
    { count: 40_000, run: frames },
    { count: 1000, run: () => lua.collectGarbage() },
  ]);
  console.log(`  2,000 sprites that move themselves: ${update.toFixed(2)} µs each a frame`);
  console.log(`  a full collection of them: ${review.toFixed(1)} ms`);
  director.destroy();
}
