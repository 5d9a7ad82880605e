// What a page may do to a game, and that a scene with every type of node looks the same afterwards.
import { afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { browserGame, countDifferences, loseAndRestoreContext } from '../support/browser.js';
import { loadEverything, sceneOfEverything } from './everything.js';

const SIDE = 256;

beforeAll(loadEverything);
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const FAULTS = {
  async 'a container that shrinks to nothing'({ restyle }) {
    for (const style of ['width: 99px', 'width: 1px; height: 1px', 'height: 0', 'display: none'])
      await restyle(style);
    await restyle('');
  },

  'another pixel ratio'({ picture }) {
    for (const ratio of [3, 0.75, 1]) {
      vi.stubGlobal('devicePixelRatio', ratio);
      expect(picture().width).toBe(SIDE * ratio);
    }
  },

  'a hidden tab'({ picture }) {
    for (const hidden of [true, false]) {
      vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
      document.dispatchEvent(new Event('visibilitychange'));
      picture();
    }
  },

  async 'a context that is lost twice, with no frame between'({ director }) {
    await loseAndRestoreContext(director);
    await loseAndRestoreContext(director);
  },
};

test.for(Object.keys(FAULTS))('every type of node comes through %s', async (fault) => {
  const container = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => container.remove());
  const canvas = container.appendChild(document.createElement('canvas'));
  const game = browserGame({ width: SIDE, height: SIDE, canvas, view: { maxPixelRatio: 3 } });
  const { director, picture, step } = game;
  async function restyle(style) {
    container.style.cssText = `width: ${SIDE}px; height: ${SIDE}px; ${style}`;
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    picture();
  }

  const scene = sceneOfEverything(0);
  const scenery = scene.children.filter((node) => node.getContentSize().width > SIDE);
  for (const node of scenery) node.setLocalZOrder(-1);
  scene.children.forEach((node, i) =>
    node.setPosition(10 + (i % 7) * 36, 10 + Math.floor(i / 7) * 32),
  );
  director.replaceScene(scene);
  await restyle('');
  step({ frames: 5 });
  director.pause();
  const before = picture();
  expect(new Set(new Uint32Array(before.data.buffer)).size, 'colours').toBeGreaterThan(1000);
  await FAULTS[fault]({ ...game, restyle });
  picture();
  expect(countDifferences(picture(), before)).toBe(0);
});
