import { prepareDrawing, readTextureMemory, Sprite } from 'copra';
import { expect, test, vi } from 'vitest';
import { browserGame } from '../support/browser.js';
import { solidTexture } from '../support/headless.js';

test('after prepareDrawing, the first frame of a sprite uploads no picture and compiles nothing', () => {
  const { director, scene } = browserGame();
  const texture = solidTexture([255, 0, 0]).retain();
  prepareDrawing(director, [texture]);
  director.mainLoop(0);
  expect(readTextureMemory(director).map((memory) => memory.texture)).toContain(texture);

  const link = vi.spyOn(director.getView().gl, 'linkProgram');
  scene.addChild(new Sprite(texture));
  director.mainLoop(0);
  expect([director.getStats().drawCalls, link.mock.calls.length]).toEqual([1, 0]);
});
