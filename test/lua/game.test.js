import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { assets, readDrawList, SimulatedPlayer } from 'copra';
import { expect, onTestFinished, test } from 'vitest';
import { luaGame } from './support.js';

const example = (path) => fileURLToPath(new URL(`../../examples/${path}`, import.meta.url));
const read = (name) => [name, readFileSync(example(`lua/raid/${name}`), 'utf8')];
const scripts = Object.fromEntries(['main.lua', 'raider.lua', 'ship.lua'].map(read));

async function play(seed, seconds) {
  const { lua, run, director, step } = await luaGame({ seed, scripts });
  lua.require('main');
  step();
  const player = new SimulatedPlayer(director);
  const scenes = new Set();
  let best = 0;
  for (let second = 0; second < seconds; second++) {
    player.tap({ x: second % 2 ? 100 : 860, y: 50 });
    step({ seconds: 1, dt: 1 / 20 });
    scenes.add(director.getRunningScene());
    best = Math.max(best, run('return cc.Director:getInstance():getRunningScene().score or 0'));
  }
  const picture = JSON.stringify(readDrawList(director), ['points', 'x', 'y']);
  director.destroy();
  return { best, scenes: scenes.size, picture };
}

test("the gallery's Lua game scores, ends, restarts, and plays the same from the same seed", async () => {
  const sheet = example('art/core/sprites.plist');
  await assets.load(sheet);
  onTestFinished(() => assets.unload(sheet));
  const first = await play(1, 60);
  expect(first.best).toBeGreaterThan(0);
  expect(first.scenes).toBeGreaterThan(1);
  expect(await play(1, 60)).toEqual(first);
  expect((await play(2, 60)).picture).not.toBe(first.picture);
});
