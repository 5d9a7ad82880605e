import { assets, AudioEngine, Controller, Director, readDrawList } from 'copra';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startGame } from '../../examples/game/nightjar/game.ts';
import { Pickup } from '../../examples/game/nightjar/play/pickup.ts';
import { Shot } from '../../examples/game/nightjar/play/shot.ts';
import { saved } from '../../examples/game/nightjar/saved.ts';
import { FOCUS_LOST } from '../../examples/game/nightjar/screens/play.ts';
import { fakeStorage } from '../support/storage.js';
import { openGame } from './support.js';

const { root } = assets;
afterAll(() => {
  assets.unloadAll();
  assets.root = root;
});

async function atTitle(...storage) {
  // A write that succeeds makes the game forget what an earlier test could not store.
  fakeStorage();
  saved.best = 0;
  const items = fakeStorage(...storage);
  const game = await openGame();
  onTestFinished(() => game.director.destroy());
  const all = () => {
    const nodes = [];
    game.scene().enumerateChildren('//.*', (node) => void nodes.push(node));
    return nodes;
  };
  const find = (name) => all().find((node) => node.getAccessibleName?.() === name);
  function choose(name) {
    game.player.tap(find(name));
    game.wait(1);
  }
  return { ...game, items, find, choose };
}

async function inBattle(...storage) {
  const game = await atTitle(...storage);
  game.choose('Play');
  const { battle } = game.scene();
  const { ship } = battle;
  function shootShip() {
    battle.bullets.addChild(new Shot('orb', ship, 180, 1));
    game.wait(0.1);
  }
  function give(kind, count = 1) {
    for (let i = 0; i < count; i++) battle.pickups.addChild(new Pickup(kind, ship, ship));
    game.wait(0.1);
  }
  function lose() {
    ship.hull = 1;
    shootShip();
    game.wait(4);
  }
  return { ...game, battle, ship, shootShip, give, lose };
}

function connectPad({ director, wait }) {
  director.input.send({ type: 'controller', phase: 'connected', id: 0, name: 'pad' });
  const set = (code, value) => {
    director.input.send({ type: 'controller', phase: 'changed', id: 0, code, value });
    wait(0.1);
  };
  return { set, press: (code) => [1, 0].forEach((value) => set(code, value)) };
}

test('a finger drags the ship from anywhere, and the keys fly it as far as the edge', async () => {
  const { player, ship, wait } = await inBattle();
  player.drag({ x: 600, y: 600 }, { x: 500, y: 700 });
  expect(ship.getPosition().equals({ x: 230, y: 370 }, 1e-6)).toBe(true);
  player.keyDown('KeyD');
  wait(1.5);
  expect(ship.x).toBe(690);
});

test('a gamepad alone starts, flies, pauses and resumes the game', async () => {
  const game = await atTitle();
  const { BUTTON_A, BUTTON_START, JOYSTICK_LEFT_Y } = Controller.Key;
  const pad = connectPad(game);
  pad.press(BUTTON_A);
  game.wait(1);
  const { ship } = game.scene().battle;
  pad.set(JOYSTICK_LEFT_Y, -0.5);
  expect(ship.y).toBeCloseTo(240 + 31);
  pad.set(JOYSTICK_LEFT_Y, 0);
  pad.press(BUTTON_START);
  expect(game.find('Paused')).toBeDefined();
  pad.press(BUTTON_A);
  expect(game.find('Paused')).toBeUndefined();
});

test('a hit costs the shield first, then a heart and power, and never twice in a row', async () => {
  const { ship, give, shootShip, wait } = await inBattle();
  give('power');
  give('shield');
  shootShip();
  expect([ship.isShielded(), ship.hull, ship.power]).toEqual([false, 4, 1]);
  shootShip();
  expect(ship.hull).toBe(4);
  wait(3);
  expect([ship.hull, ship.power]).toEqual([3, 0]);
});

test('gems charge the nova, and a second finger fires it to clear the bullets', async () => {
  const { battle, give, player } = await inBattle();
  battle.bullets.addChild(new Shot('orb', { x: 100, y: 900 }, 180, 1));
  player.press({ x: 400, y: 400 });
  const countAfterSecondFinger = () => {
    player.press({ x: 500, y: 400 }, 1);
    player.release(1);
    return battle.bullets.getChildrenCount();
  };
  give('gem', 69);
  expect(countAfterSecondFinger()).toBe(1);
  give('gem');
  expect(countAfterSecondFinger()).toBe(0);
  expect(battle.getCharge()).toBe(0);
});

test('a pause holds the battle still, through a visit to the settings', async () => {
  const { battle, choose, player, type, wait } = await inBattle();
  wait(3);
  const places = () =>
    [battle.ship, ...battle.enemies.members, ...battle.bolts.members].map((body) =>
      body.getPosition(),
    );
  type('Escape');
  const before = places();
  choose('Settings');
  choose('Screen shake');
  choose('Back');
  player.keyDown('KeyA');
  wait(0.5);
  expect(places()).toEqual(before);
  expect(battle.shakes).toBe(false);
  choose('Resume');
  expect(places()).not.toEqual(before);
});

test('the sky stands still during a pause, also after the settings, and then goes on', async () => {
  const { choose, scene, type, wait } = await inBattle();
  const sky = () => scene().backdrop.children.map((part) => [part.y, part.getTileOffset?.()]);
  type('Escape');
  const before = sky();
  wait(1);
  expect(sky()).toEqual(before);
  choose('Settings');
  choose('Back');
  expect(sky()).toEqual(before);
  choose('Resume');
  expect(sky()).not.toEqual(before);
});

test('enemies are in play within two seconds of pressing Play', async () => {
  const { battle, wait } = await inBattle();
  wait(1);
  expect(battle.enemies.members.filter((enemy) => enemy.isInPlay()).length).toBeGreaterThan(1);
});

test('a finger that lifts during a pause leaves the next one able to steer', async () => {
  const { choose, player, ship, type } = await inBattle();
  player.press({ x: 400, y: 400 });
  type('Escape');
  player.release();
  choose('Resume');
  player.drag({ x: 400, y: 400 }, { x: 500, y: 400 });
  expect(ship.x).toBeCloseTo(490);
});

test.for([
  ['leaving the page', { type: 'page', phase: 'background' }],
  ['losing the focus', { type: 'custom', name: FOCUS_LOST }],
])('%s pauses the game and saves a new best', async ([, record]) => {
  const { director, find, give, items, wait } = await inBattle();
  give('gem', 3);
  director.input.send(record);
  wait(0.1);
  expect(find('Paused')).toBeDefined();
  expect(items['nightjar:best']).toBe('15');
});

test.for([
  ['10', 'New best!', '15'],
  ['900', 'Best 900', '900'],
])('after a best of %s, a loss with 15 points says "%s"', async ([before, verdict, after]) => {
  const { choose, find, give, items, lose, ship } = await inBattle({ 'nightjar:best': before });
  ship.unscheduleAllCallbacks();
  give('gem', 3);
  lose();
  expect(find('Shot down')).toBeDefined();
  expect(find(verdict)).toBeDefined();
  expect(items['nightjar:best']).toBe(after);
  choose('Menu');
  expect(find(`Best ${after}`)).toBeDefined();
});

test('the keys alone change a volume, which is heard and saved', async () => {
  const { director, items, type, wait } = await atTitle();
  ['ArrowDown', 'Enter'].forEach(type);
  wait(1);
  ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowLeft'].forEach(type);
  expect(items['nightjar:music']).toBe('55');
  expect(AudioEngine.of(director).getBackgroundMusicVolume()).toBe(0.55);
});

const DAMAGED = {
  'nightjar:best': '{"',
  'nightjar:music': '-70',
  'nightjar:effects': '1e9',
  'nightjar:shakes': '7',
};

test.for([
  ['damaged', DAMAGED, {}],
  ['full', {}, { isFull: true }],
  ['blocked', {}, { isBlocked: true }],
])(
  'with %s storage the game is played, and keeps its best for the visit',
  async ([, ...storage]) => {
    const { choose, find, give, lose, ship } = await inBattle(...storage);
    ship.unscheduleAllCallbacks();
    give('gem', 2);
    lose();
    choose('Menu');
    expect(find('Best 10')).toBeDefined();
  },
);

test.for([
  [390, 844],
  [1920, 1080],
])('a window of %i × %i is filled, and shows the whole field', async ([width, height]) => {
  const { director, scene, wait } = await inBattle();
  director.input.send({ type: 'resize', width, height, pixelRatio: 1 });
  wait(0.1);
  const { battle } = scene();
  const [low, high] = [
    { x: 0, y: 0 },
    { x: 720, y: 1280 },
  ].map((corner) => director.convertToUI(battle.convertToWorldSpace(corner)));
  expect(high.y).toBeCloseTo(0, 0);
  expect(low.x + high.x).toBeCloseTo(width, 0);
  expect(Math.max((high.x - low.x) / width, low.y / height)).toBeCloseTo(1, 2);
  const [sky] = readDrawList(director);
  const size = director.getWinSize();
  expect(sky.points).toContainEqual(expect.objectContaining({ x: size.width, y: size.height }));
  expect(size.width / size.height).toBeCloseTo(width / height, 2);
});

test('if a file is missing, the loading screen says so', async () => {
  const director = new Director();
  onTestFinished(() => director.destroy());
  assets.unloadAll();
  assets.root = import.meta.dirname;
  const loaded = startGame(director);
  director.mainLoop(0.1);
  await expect(loaded).rejects.toThrow(/game\/|text\//);
  expect(director.getRunningScene().children[0].getString()).toBe('The game could not be loaded.');
});
