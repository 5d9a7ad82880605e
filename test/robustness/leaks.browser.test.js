// For 10,000 scene changes and 200 directors: VITE_LONG_RUN=1 npx vitest run test/robustness/leaks
import * as copra from 'copra';
import { beforeAll, expect, test } from 'vitest';
import { cdp } from 'vitest/browser';
import { countGlObjects } from '../support/browser.js';
import { loadEverything, sceneOfEverything } from './everything.js';

const { Director, Node, readTextureMemory, Scene, WebGLView } = copra;
const LONG = import.meta.env.VITE_LONG_RUN;
const timeout = LONG ? 3_600_000 : 240_000;
/** Bytes. Compiled code goes on growing after the warm-up, by less than this. */
const HEAP_SLACK = 1_500_000;

/** One of each way to draw a change of scene. */
const WAYS = [
  null,
  copra.TransitionFade,
  copra.TransitionFlipX,
  copra.TransitionCrossFade,
  copra.TransitionPageTurn,
  copra.TransitionProgressRadialCW,
];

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

function play(director, scene, Way = null, frames = 4) {
  director.replaceScene(Way ? new Way(0.15, scene) : scene);
  for (let frame = 0; frame < frames; frame++) director.mainLoop(0.1);
}

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

async function letThePageCatchUp(gl) {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  await nextTask();
}

async function collect() {
  for (let round = 0; round < 3; round++) {
    // Weak references are cleared, and finalizers run, between tasks.
    await nextTask();
    await cdp().send('HeapProfiler.collectGarbage');
  }
}

async function measure(glObjects) {
  await collect();
  const { usedSize, backingStorageSize } = await cdp().send('Runtime.getHeapUsage');
  const { jsEventListeners } = await cdp().send('Memory.getDOMCounters');
  const counts = {
    glObjects: glObjects().living,
    listeners: jsEventListeners,
    elements: document.querySelectorAll('*').length,
  };
  return { bytes: usedSize + backingStorageSize, counts };
}

async function expectFlat(count, warmUp, repeat, glObjects) {
  await repeat(warmUp);
  const before = await measure(glObjects);
  await repeat(count);
  const after = await measure(glObjects);
  expect(after.counts).toEqual(before.counts);
  expect(after.bytes - before.bytes).toBeLessThan(HEAP_SLACK);
}

const subtreeOf = (node) => [node, ...node.getChildren().flatMap(subtreeOf)];

test('the scene of everything has a node of every type', () => {
  const director = new Director();
  const scene = sceneOfEverything(0);
  play(director, scene);
  const nodes = subtreeOf(scene);
  director.destroy();
  const types = Object.entries(copra).filter(([, type]) => type?.prototype instanceof Node);
  const missing = types
    .filter(([, type]) => !(type.prototype instanceof Scene))
    .filter(([, type]) => !nodes.some((node) => node instanceof type));
  expect(missing.map(([name]) => name)).toEqual([]);
});

test('every node of a scene that was left is collected, and its targets', { timeout }, async () => {
  const { canvas } = canvasOnPage();
  const director = mount(canvas);
  function visit(way) {
    const scene = sceneOfEverything(0);
    play(director, scene, way);
    const refs = subtreeOf(scene).map((node) => new WeakRef(node));
    play(director, new Scene(), way);
    return refs;
  }
  for (const way of WAYS) {
    const refs = visit(way);
    await collect();
    const kept = refs.flatMap((ref) => ref.deref()?.constructor.name ?? []);
    const targets = readTextureMemory(director)
      .map(({ texture }) => texture.name)
      .filter((name) => /target|render texture/.test(name));
    expect([...kept, ...targets], way?.name).toEqual([]);
  }
  director.destroy();
  canvas.remove();
});

test('scene changes leave no GL object, listener or memory behind', { timeout }, async () => {
  const { canvas, gl, glObjects } = canvasOnPage();
  const director = mount(canvas);
  let serial = 0;
  async function change(count) {
    for (let i = 0; i < count; i++) {
      // Each transition is cut short by the next change.
      play(director, sceneOfEverything(serial), WAYS[serial++ % WAYS.length], 2);
      await letThePageCatchUp(gl);
    }
    play(director, new Scene());
  }
  // The warm-up compiles the programs, and uploads the pictures that the store holds.
  await expectFlat(LONG ? 10_000 : 22, LONG ? 2000 : 19, change, glObjects);
  director.destroy();
  expect(glObjects().living).toBe(0);
  canvas.remove();
});

test('nor do directors that are made and destroyed', { timeout }, async () => {
  const { canvas, gl, glObjects } = canvasOnPage();
  async function cycle(count) {
    for (let i = 0; i < count; i++) {
      const director = mount(canvas);
      play(director, sceneOfEverything(i));
      director.destroy();
      expect(glObjects().living).toBe(0);
      await letThePageCatchUp(gl);
    }
  }
  await expectFlat(LONG ? 200 : 8, LONG ? 20 : 2, cycle, glObjects);
  canvas.remove();
});
