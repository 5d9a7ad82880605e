// The stage keeps every kind of node on the GPU from frame to frame.
import {
  Label,
  Random,
  readDrawCalls,
  readTextureMemory,
  Scale9Sprite,
  Scene,
  Sprite,
} from 'copra';
import { expect, test, vi } from 'vitest';
import {
  browserGame,
  countDifferences,
  expectColor,
  loseAndRestoreContext,
  solidTexture,
} from '../support/browser.js';
import { DRAWABLES, Immediate, populate } from '../support/drawables.js';

const SIZE = { width: 120, height: 120 };
const KINDS = Object.keys(DRAWABLES).filter((kind) => kind !== 'streak');

test.for([1, 2, 3])(
  'after any edits, nodes of every kind look like new ones (seed %d)',
  async (seed) => {
    const [old, fresh] = [0, 1].map(() => browserGame(SIZE));
    const { edit } = populate(old.scene, KINDS, new Random(seed), 60);
    for (let edits = 4; edits <= 80; edits += 4) {
      if (seed === 1 && edits === 40) await loseAndRestoreContext(old.director);
      for (let i = 0; i < 4; i++) {
        edit();
        old.director.mainLoop(0);
      }
      fresh.scene.removeAllChildren();
      const replay = populate(fresh.scene, KINDS, new Random(seed), 60);
      for (let i = 0; i < edits; i++) replay.edit();
      expect(countDifferences(old.picture(), fresh.picture()), `${edits} edits`).toBe(0);
    }
  },
);

test.for(KINDS)('a %s looks on the stage as it does when it is visited', (kind) => {
  const [staged, visited] = [0, 1].map(() => browserGame(SIZE));
  const root = new Immediate();
  visited.scene.addChild(root);
  for (const parent of [staged.scene, root]) populate(parent, [kind], new Random(1));
  expect(staged.picture().data.some((value, i) => i % 4 < 3 && value > 0)).toBe(true);
  expect(countDifferences(staged.picture(), visited.picture())).toBe(0);
});

test('nodes of every small kind share one draw call', () => {
  const { scene, director, step } = browserGame(SIZE);
  populate(
    scene,
    KINDS.filter((kind) => kind !== "game's own"),
    new Random(1),
    60,
  );
  step();
  expect(readDrawCalls(director)).toHaveLength(1);
});

function bytesSentBy({ view: { gl }, step }, change) {
  const [textures, buffers] = ['texSubImage2D', 'bufferData'].map((name) => vi.spyOn(gl, name));
  change();
  step();
  const texels = textures.mock.calls.reduce((sum, call) => sum + call[4] * call[5], 0);
  const words = buffers.mock.calls.reduce((sum, call) => sum + (call[4] ?? call[1].length), 0);
  for (const spy of [textures, buffers]) spy.mockRestore();
  return 16 * texels + 4 * words;
}

test('one of many sprites may change its texture, and a label its text, for a small upload', () => {
  const game = browserGame(SIZE);
  const [red, green] = [solidTexture([255, 0, 0], 4), solidTexture([0, 255, 0], 4)];
  const label = new Label('1000');
  for (let i = 0; i < 10_000; i++) game.scene.addChild(new Sprite(red));
  const sprite = game.scene.children[5000];
  sprite.setPosition(60, 60);
  game.scene.addChild(label);
  game.step({ frames: 2 });
  expect(bytesSentBy(game, () => sprite.setTexture(green))).toBeLessThan(2000);
  expectColor(game.picture().at(60, 60), [0, 255, 0]);
  expect(bytesSentBy(game, () => label.setString('100'))).toBeLessThan(2000);
});

test('a sprite may go through more textures than a draw call takes, and leaves none on the GPU', () => {
  const { scene, director, picture } = browserGame(SIZE);
  const still = solidTexture();
  for (let i = 0; i < 100; i++) scene.addChild(new Sprite(still));
  const sprite = scene.children[50];
  sprite.setPosition(60, 60);
  for (let i = 0; i < 40; i++) {
    sprite.setTexture(solidTexture([i * 6, 0, 0]));
    expectColor(picture().at(60, 60), [i * 6, 0, 0]);
  }
  sprite.setTexture(still);
  picture();
  expect(readTextureMemory(director).filter(({ width }) => width === 16)).toHaveLength(1);
});

test('no program that draws a scene has a flat varying, which some GPUs handle very slowly', () => {
  const game = browserGame(SIZE);
  const sources = vi.spyOn(game.view.gl, 'shaderSource');
  const root = new Immediate();
  game.scene.addChild(root);
  for (const parent of [game.scene, root]) populate(parent, KINDS, new Random(1), 60);
  game.scene.addChild(new Label('long '.repeat(300)));
  game.step();
  expect(sources.mock.calls.length).toBeGreaterThanOrEqual(6);
  expect(sources.mock.calls.filter(([, source]) => /\bflat\b/.test(source))).toEqual([]);
});

test('a scene shows its own shapes, though the one that it replaced had as many', () => {
  const texture = solidTexture();
  function show(game, side) {
    const [scene, panel] = [new Scene(), new Scale9Sprite(texture)];
    panel.setContentSize(side, side);
    panel.setPosition(60, 60);
    scene.addChild(panel);
    game.director.replaceScene(scene);
    return game.picture();
  }
  const game = browserGame(SIZE);
  for (const side of [100, 70, 40])
    expect(countDifferences(show(game, side), show(browserGame(SIZE), side))).toBe(0);
});
