import { RenderTexture, Sprite } from 'copra';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  browserGame,
  countGlObjects,
  expectColor,
  loseAndRestoreContext,
} from '../support/browser.js';
import { BLUE, box, nest, RED } from './scenery.js';

const CLEAR = [0, 0, 0, 0];

/** A fence is only seen to pass between tasks, so these frames give way, as real ones do. */
function game() {
  const made = browserGame({ width: 16, height: 16 });
  async function play(frames, eachFrame = () => {}) {
    for (let frame = 0; frame < frames; frame++) {
      eachFrame(frame);
      made.step();
      if (frame % 4 === 0 || frames - frame < 20) await new Promise((go) => setTimeout(go));
    }
  }
  const { gl } = made.view;
  const [fences, collected] = [vi.spyOn(gl, 'fenceSync'), vi.spyOn(gl, 'getBufferSubData')];
  /** Plays until nothing has been on its way for a while. */
  async function settle() {
    for (let quiet = 0; quiet < 15; quiet++) {
      await play(1);
      if (fences.mock.calls.length > collected.mock.calls.length) quiet = 0;
    }
  }
  return { ...made, gl, play, settle, fences, collected };
}

/** With y up. */
const pixelOf = (canvas, x, y) => [
  ...canvas.readPixels({ x, y: canvas.getTexture().height - 1 - y, width: 1, height: 1 }).data,
];

function hidePage() {
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  document.dispatchEvent(new Event('visibilitychange'));
  hidden.mockRestore();
  onTestFinished(() => document.dispatchEvent(new Event('visibilitychange')));
}

test('a drawing outlives lost contexts, to the byte, and can be painted on', async () => {
  const { director, settle } = game();
  const canvas = new RenderTexture(700, 900);
  canvas.paint(box([...RED, 100], 5, 5, 650));
  canvas.paint(box(BLUE, 600, 850, 50));
  for (const x of [10, 30]) {
    canvas.paint(box(BLUE, x, 0, 9));
    const { data } = canvas.readPixels();
    await settle();
    await loseAndRestoreContext(director);
    expect(canvas.readPixels().data.findIndex((byte, i) => byte !== data[i])).toBe(-1);
  }
  expectColor(pixelOf(canvas, 12, 2), BLUE);
});

test('a sprite that alone shows the texture has the picture in the first frame after', async () => {
  const { director, scene, settle, picture } = game();
  const canvas = new RenderTexture(20, 20);
  canvas.clear(1, 0, 0, 1);
  nest(scene, new Sprite(canvas.getTexture()));
  await settle();
  await loseAndRestoreContext(director);
  expectColor(picture().at(5, 5), RED);
});

test('frames never wait for a backup, and copy about a megabyte at most', async () => {
  const { gl, director, settle, fences, collected } = game();
  const reads = vi.spyOn(gl, 'readPixels');
  const passed = [];
  collected.mockImplementation((...args) => {
    const fence = fences.mock.results[passed.length].value;
    passed.push([director.getTotalFrames(), gl.getSyncParameter(fence, gl.SYNC_STATUS)]);
    WebGL2RenderingContext.prototype.getBufferSubData.apply(gl, args);
  });
  const canvas = new RenderTexture(1024, 1024);
  canvas.clear(1, 0, 0, 1);
  await settle();
  expect(reads.mock.calls.map((call) => call.slice(3))).toEqual(
    Array(4).fill([256, gl.RGBA, gl.UNSIGNED_BYTE, 0]),
  );
  expect(passed.map(([, status]) => status)).toEqual(Array(4).fill(gl.SIGNALED));
  expect(new Set(passed.map(([frame]) => frame)).size).toBe(4);
  expectColor(pixelOf(canvas, 0, 0), RED);
});

test('painting that never rests is backed up now and then', async () => {
  const { director, play, fences, collected } = game();
  const canvas = new RenderTexture(20, 20);
  const stroke = () => canvas.paint(box(RED, 0, 0, 5));
  await play(125, stroke);
  expect(fences).toHaveBeenCalledOnce();
  while (collected.mock.calls.length === 0) await play(1, stroke);
  await loseAndRestoreContext(director);
  expectColor(pixelOf(canvas, 2, 2), RED);
});

test('nothing is read back for auto draw, a wipe in every frame, or a repaint callback', async () => {
  const { scene, play, fences } = game();
  const [automatic, wiped, repainted] = [0, 1, 2].map(() => new RenderTexture(8, 8));
  automatic.setAutoDraw(true);
  nest(scene, nest(automatic, box(RED)));
  repainted.paint(box(RED));
  repainted.setRepaintCallback(() => {});
  await play(130, () => {
    wiped.clear();
    wiped.paint(box(RED));
  });
  expect(fences).not.toHaveBeenCalled();
});

test('auto draw is not backed up when it leaves the stage, but is once it is switched off', async () => {
  const { director, scene, step, settle, fences } = game();
  const canvas = new RenderTexture(8, 8);
  canvas.setAutoDraw(true);
  nest(scene, nest(canvas, box(RED)));
  step();
  canvas.removeFromParent();
  await settle();
  expect(fences).not.toHaveBeenCalled();
  canvas.setAutoDraw(false);
  await settle();
  await loseAndRestoreContext(director);
  expectColor(pixelOf(canvas, 2, 2), RED);
});

test('hiding the page saves the last stroke, even in the middle of a backup', async () => {
  const { director, step, fences } = game();
  const canvas = new RenderTexture(1024, 512);
  canvas.clear(1, 0, 0, 1);
  step({ frames: 12 });
  expect(fences).toHaveBeenCalledOnce();
  canvas.paint(box(BLUE, 0, 500, 9));
  director.getEventDispatcher().removeAllEventListeners();
  hidePage();
  await loseAndRestoreContext(director);
  expectColor(pixelOf(canvas, 2, 502), BLUE);
  expectColor(pixelOf(canvas, 2, 2), RED);
});

test.for([
  ['a stroke keeps the drawing', (canvas) => canvas.paint(box(BLUE, 9, 9, 2)), RED],
  ['a wipe empties it', (canvas) => canvas.clear(), CLEAR],
  ['a purge empties it', (canvas) => canvas.purge(), CLEAR],
  ['a new callback starts from nothing', (canvas) => canvas.setRepaintCallback(() => {}), CLEAR],
])('while the context is lost, %s', async ([, act, color]) => {
  const { director, settle } = game();
  const canvas = new RenderTexture(20, 20);
  canvas.clear(1, 0, 0, 1);
  await settle();
  const stop = director.on('beforeUpdate', () => act(canvas));
  await loseAndRestoreContext(director);
  stop();
  expectColor(pixelOf(canvas, 2, 2), color);
});

test('a backup on its way does not bring back a purged picture, or outlive the director', async () => {
  const { gl, director, step, settle } = game();
  const canvas = new RenderTexture(20, 20);
  canvas.clear(1, 0, 0, 1);
  step({ frames: 12 });
  canvas.purge();
  await settle();
  await loseAndRestoreContext(director);
  const counts = countGlObjects(gl);
  expectColor(pixelOf(canvas, 2, 2), CLEAR);

  canvas.clear(1, 0, 0, 1);
  step({ frames: 12 });
  director.destroy();
  expect(counts().living).toBe(0);
});
