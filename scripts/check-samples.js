// Type-checks every ```ts block of the manual against the built package, and then runs it headless.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { assets, Director, SimulatedPlayer } from 'copra';
import { playSample } from './play-sample.js';
import { ROOT } from './run.js';
import { compileSamples } from './samples.js';

/** Their samples need a page, or a game's own scripts. */
const COMPILED_ONLY = /^README|cocos2d-|lua\.md/;

async function runHeadless({ code, script }) {
  const director = new Director({ seed: 1 });
  const url = pathToFileURL(join(ROOT, script)).href;
  try {
    await playSample({ code, url }, director, join(ROOT, 'examples/art'));
    // Some input and time, so that the sample's callbacks run too.
    const player = new SimulatedPlayer(director);
    player.tap({ x: 480, y: 320 });
    player.drag({ x: 480, y: 320 }, { x: 520, y: 360 });
    player.keyDown('Space');
    for (let frame = 0; frame < 180; frame++) director.mainLoop(1 / 60);
  } finally {
    director.destroy();
    assets.variants = null;
  }
}

const samples = compileSamples();
// A `file` is part of a project. check-package.js runs the tutorial's.
const runnable = samples.filter(
  ({ page, file, runs }) => runs && !file && !COMPILED_ONLY.test(page),
);
let failures = 0;
for (const sample of runnable) {
  await runHeadless(sample).catch((error) => {
    console.error(`${sample.page}:${sample.line} failed.`, error);
    failures++;
  });
}
if (failures > 0) process.exit(1);
console.log(`${samples.length} samples compile, and ${runnable.length} of them run.`);
