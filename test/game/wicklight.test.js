import { fileURLToPath } from 'node:url';
import {
  assets,
  AudioEngine,
  Director,
  Playback,
  Recorder,
  RichText,
  SimulatedPlayer,
} from 'copra';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startGame } from '../../examples/game/wicklight/game.ts';
import { EndingScene } from '../../examples/game/wicklight/screens/ending.ts';
import { CHINESE, ENGLISH } from '../../examples/game/wicklight/words.ts';
import { decide } from './wicklight-guide.js';

const FRAME = 1 / 30;

function makeDirector() {
  const { root } = assets;
  const director = new Director({ seed: 1 });
  assets.unloadAll();
  assets.root = fileURLToPath(new URL('../../examples/art/wicklight', import.meta.url));
  director.on('destroy', () => (assets.root = root));
  onTestFinished(() => director.destroy());
  return director;
}

const treeOf = (node) => [node, ...node.getChildren().flatMap(treeOf)];

/** The game in a language, as the keeper starts to speak. */
async function openGame(words = ENGLISH, director = makeDirector()) {
  const player = new SimulatedPlayer(director);
  const scene = () => director.getRunningScene();
  const find = (name) =>
    treeOf(scene()).find((node) => node.getName() === name || node.getAccessibleName?.() === name);
  const wait = (seconds) => {
    for (let frame = 0; frame < Math.round(seconds / FRAME); frame++) director.mainLoop(FRAME);
  };
  const type = (code) => {
    player.keyDown(code);
    player.keyUp(code);
  };
  const listen = () => {
    for (let presses = 0; presses < 6 && scene().overlay; presses++) type('Space');
  };

  const loaded = startGame(director);
  wait(FRAME);
  await loaded;
  wait(1);
  player.tap(find(words.language));
  wait(FRAME);
  await scene().done;
  wait(1);
  return { director, player, scene, valley: scene().valley, find, wait, type, listen };
}

const stateOf = ({ hero, belongings, slimes, seconds }) => ({
  places: [hero, ...slimes].map((node) => node.getPosition()),
  belongings,
  seconds,
});

test('the quest can be played to its end, and a recording of that ends the same way', async () => {
  const director = makeDirector();
  const recorder = new Recorder(director);
  const { scene, valley, wait, type, listen } = await openGame(CHINESE, director);
  let held = [];
  for (let frame = 0; frame < 300 / FRAME && scene().valley; frame++) {
    listen();
    if (!scene().valley) break;
    const { keys, acts } = decide(valley);
    const send = (phase) => (code) => director.input.send({ type: 'key', phase, code });
    held.filter((code) => !keys.includes(code)).forEach(send('up'));
    keys.filter((code) => !held.includes(code)).forEach(send('down'));
    held = keys;
    wait(FRAME);
    if (acts && !scene().overlay) type('Space');
  }
  wait(1);
  expect(scene(), JSON.stringify(stateOf(valley))).toBeInstanceOf(EndingScene);
  expect(valley.belongings.count('ember')).toBe(3);
  expect(valley.level.isBlocked(valley.level.placeOf('gate'))).toBe(false);
  const recording = JSON.stringify(recorder.stop());
  director.destroy();

  const replayer = makeDirector();
  let replayed;
  replayer.on('afterUpdate', () => (replayed ??= replayer.getRunningScene()?.valley));
  const playback = new Playback(replayer, recording);
  await Promise.all([startGame(replayer), playback.run()]);
  expect(replayer.getRunningScene()).toBeInstanceOf(EndingScene);
  expect(stateOf(replayed)).toEqual(stateOf(valley));
});

test('the world stands still while the keeper speaks, and a tap shows the rest of a page', async () => {
  const { player, scene, valley, wait } = await openGame();
  const before = stateOf(valley);
  const { text } = scene().overlay;
  player.keyDown('ArrowLeft');
  wait(0.5);
  expect(text.isRevealing()).toBe(true);
  player.tap({ x: 150, y: 120 });
  expect(text.isRevealing()).toBe(false);
  expect(stateOf(valley)).toEqual(before);
});

test('a drag walks the hero until the finger lifts, and the beacon stops the hero', async () => {
  const { player, valley, wait, listen } = await openGame();
  listen();
  const { hero, level } = valley;
  const start = hero.getPosition();
  player.press({ x: 80, y: 60 });
  player.moveTo({ x: 80, y: 100 });
  wait(2);
  expect(hero.y).toBeGreaterThan(start.y + 30);
  expect(hero.y).toBeLessThan(level.placeOf('beacon').y);

  player.moveTo({ x: 40, y: 60 });
  wait(0.3);
  player.release();
  const { x } = hero;
  wait(0.5);
  expect(x).toBeLessThan(start.x - 15);
  expect(hero.x).toBe(x);
});

test('a berry from the bag wins back a heart, and the arrows walk again once it is closed', async () => {
  const { player, scene, valley, find, wait, type, listen } = await openGame();
  listen();
  const { belongings, hero } = valley;
  belongings.hearts = 3;
  belongings.items.push('berry', 'berry');
  player.tap(find('bag'));
  wait(FRAME);
  player.tap(find('berry'));
  player.tap(find('berry'));
  expect([belongings.hearts, belongings.count('berry')]).toEqual([4, 1]);

  type('Escape');
  expect(scene().overlay).toBe(null);
  const { x } = hero;
  player.keyDown('ArrowRight');
  wait(0.3);
  type('Space');
  expect(hero.x).toBeGreaterThan(x + 15);
  expect(scene().overlay).toBe(null);
});

test('the gate stays shut to a hero without the key', async () => {
  const { player, scene, valley, wait, type, listen } = await openGame();
  listen();
  const gate = valley.level.placeOf('gate');
  valley.hero.setPosition(gate.add({ x: 0, y: -30 }));
  player.keyDown('ArrowUp');
  wait(1);
  type('Space');
  expect(valley.hero.y).toBeLessThan(gate.y);
  expect(scene().overlay.text.getAccessibleName()).toContain('The gate is locked');
});

test('a hero who loses the last heart wakes at the start, and keeps what was found', async () => {
  const { valley, wait, listen } = await openGame();
  listen();
  const { hero, belongings, level } = valley;
  belongings.hearts = 1;
  belongings.items.push('ember');
  hero.setPosition(level.placeOf('king'));
  wait(1);
  listen();
  expect(hero.getPosition()).toEqual(level.placeOf('start'));
  expect([belongings.hearts, belongings.count('ember')]).toEqual([4, 1]);
});

test('an ember hums from its side, and higher close to it', async () => {
  const { director, valley, wait, listen } = await openGame();
  listen();
  const audio = AudioEngine.of(director);
  const [pan, pitch] = [vi.spyOn(audio, 'setPan'), vi.spyOn(audio, 'setPitch')];
  const ember = valley.level.placeOf('ember');
  const hearFrom = (x) => {
    valley.hero.setPosition(ember.add({ x, y: 0 }));
    wait(FRAME);
    return { pan: pan.mock.lastCall[1], pitch: pitch.mock.lastCall[1] };
  };
  const [farRight, nearLeft] = [hearFrom(64), hearFrom(-32)];
  expect(farRight.pan).toBeLessThan(-0.5);
  expect(nearLeft.pan).toBeGreaterThan(0.5);
  expect(nearLeft.pitch).toBeGreaterThan(farRight.pitch);
});

test.for([220, 300].flatMap((width) => [ENGLISH, CHINESE].map((words) => ({ width, words }))))(
  'every page in $words.language fits the box of the dialogue, on a screen $width points wide',
  async ({ width, words }) => {
    const director = makeDirector();
    director.input.send({ type: 'resize', width, height: 170, pixelRatio: 1 });
    const { scene } = await openGame(words, director);
    const { text } = scene().overlay;
    const room = text.getParent().getContentSize().height - 12;
    for (const page of Object.values(words).filter(Array.isArray).flat()) {
      const trial = new RichText(page, { missing: 2 });
      trial.setContentSize(text.getContentSize().width, 0);
      expect(trial.getContentSize().height).toBeLessThanOrEqual(room);
    }
  },
);
