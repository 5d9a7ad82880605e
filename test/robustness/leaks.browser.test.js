// For 10,000 scene changes and 200 directors: VITE_LONG_RUN=1 npx vitest run test/robustness/leaks
import { Director, Scene, TransitionCrossFade, TransitionPageTurn, WebGLView } from 'copra';
import { beforeAll, expect, test } from 'vitest';
import { cdp } from 'vitest/browser';
import { countGlObjects } from '../support/browser.js';
import { loadEverything, sceneOfEverything } from './everything.js';

const LONG = import.meta.env.VITE_LONG_RUN;
const timeout = LONG ? 3_600_000 : 120_000;
/** Bytes. Compiled code goes on growing after the warm-up, by less than this. */
const HEAP_SLACK = 1_500_000;

beforeAll(loadEverything);

function mount(canvas) {
  const view = new WebGLView(canvas);
  const director = new Director({ designSize: { width: 64, height: 64 }, view });
  director.runWithScene(new Scene());
  director.stopAnimation();
  return director;
}

function canvasOnPage() {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'width: 64px; height: 64px';
  const gl = canvas.getContext('webgl2', { stencil: true });
  return { canvas, gl, glObjects: countGlObjects(gl) };
}

async function letThePageCatchUp(gl) {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  await new Promise((resolve) => setTimeout(resolve));
}

async function memory(glObjects) {
  // The counter lets go of what was collected when it is read.
  await cdp().send('HeapProfiler.collectGarbage');
  glObjects();
  for (let round = 0; round < 3; round++) await cdp().send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await cdp().send('Runtime.getHeapUsage');
  const { jsEventListeners } = await cdp().send('Memory.getDOMCounters');
  return {
    bytes: usedSize + backingStorageSize,
    listeners: jsEventListeners,
    elements: document.querySelectorAll('*').length,
  };
}

async function expectFlat(count, warmUp, repeat, glObjects) {
  await repeat(warmUp);
  const [before, objects] = [await memory(glObjects), glObjects().living];
  await repeat(count);
  const after = await memory(glObjects);
  expect(glObjects().living).toBe(objects);
  expect(after.listeners).toBeLessThanOrEqual(before.listeners);
  expect(after.elements).toBe(before.elements);
  expect(after.bytes - before.bytes).toBeLessThan(HEAP_SLACK);
}

test('scene changes leave no GL object, listener or memory behind', { timeout }, async () => {
  const { canvas, gl, glObjects } = canvasOnPage();
  const director = mount(canvas);
  const ways = [
    (scene) => scene,
    (scene) => new TransitionCrossFade(0.05, scene),
    (scene) => new TransitionPageTurn(0.05, scene, false),
  ];
  let serial = 0;
  async function change(count) {
    for (let i = 0; i < count; i++) {
      director.replaceScene(ways[i % ways.length](sceneOfEverything(serial++)));
      for (let frame = 0; frame < 2; frame++) director.mainLoop(0.1);
      await letThePageCatchUp(gl);
    }
    director.replaceScene(new Scene());
    for (let frame = 0; frame < 3; frame++) director.mainLoop(0.1);
  }
  // The warm-up ends with the same way of changing as the run, so that like is compared with like.
  await expectFlat(LONG ? 10_000 : 30, LONG ? 2002 : 30, change, glObjects);
  director.destroy();
  expect(glObjects().living).toBe(0);
  canvas.remove();
});

test('nor do directors that are made and destroyed', { timeout }, async () => {
  const { canvas, gl, glObjects } = canvasOnPage();
  async function cycle(count) {
    for (let i = 0; i < count; i++) {
      const director = mount(canvas);
      director.replaceScene(sceneOfEverything(i));
      for (let frame = 0; frame < 2; frame++) director.mainLoop(0.1);
      director.destroy();
      await letThePageCatchUp(gl);
    }
  }
  await expectFlat(LONG ? 200 : 8, LONG ? 20 : 2, cycle, glObjects);
  expect(glObjects().living).toBe(0);
  canvas.remove();
});
