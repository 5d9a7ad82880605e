import { AnimateWithEvents, getSlice, Rect, RepeatForever, Sprite } from 'copra';
import { expect, test } from 'vitest';
import { headlessGame } from '../support/headless.js';
import { image, storeOf } from './files.js';

const key = (frame, x, w) => ({ frame, bounds: { x, y: 2, w, h: w && 4 }, pivot: { x: 1, y: 1 } });
/** Frames 2 to 5 of a drawing, 0.1 s each. */
const FILE = JSON.stringify({
  frames: [2, 3, 4, 5].map((n) => ({
    filename: `hero ${n}.aseprite`,
    frame: { x: n, y: 0, w: 20, h: 10 },
    duration: 100,
  })),
  meta: {
    image: 'a.png',
    frameTags: [{ name: 'attack', from: 2, to: 5, data: 'heavy', properties: { cost: 3 } }],
    layers: [
      {
        name: 'feet',
        cels: [
          { frame: 2, data: 'step' },
          { frame: 3, color: '#ff0000ff' },
          { frame: 5, data: 'step' },
        ],
      },
      { name: 'sword', cels: [{ frame: 5, data: 'hit', properties: { damage: 7 } }] },
    ],
    slices: [{ name: 'blade', data: 'sharp', keys: [key(3, 12, 6), key(5, 0, 0)] }],
  },
});

async function setUp() {
  const attack = (await storeOf({ 'a.json': FILE, 'a.png': image() })).get('animation', 'attack');
  const game = headlessGame();
  const play = (action) => {
    const sprite = new Sprite();
    game.scene.addChild(sprite);
    sprite.runAction(action);
    return sprite;
  };
  return { ...game, attack, play };
}

test("Aseprite's user data reaches the animation and its frames", async () => {
  const { attack } = await setUp();
  expect(attack.clone().getUserInfo()).toEqual({ data: 'heavy', cost: 3 });
  expect(attack.getFrames().map(({ userInfo }) => userInfo)).toEqual([
    { feet: 'step' },
    null,
    null,
    { feet: 'step', sword: 'hit', damage: 7 },
  ]);
});

test('listeners hear their own sprite only, in every loop, and miss no frame in a long step', async () => {
  const { attack, play, step, director } = await setUp();
  const log = [];
  const action = new AnimateWithEvents(attack)
    .onFrame('step', ({ index }) => log.push(`step ${index}`))
    .onFrame('damage', ({ userInfo }) => log.push(userInfo.damage))
    .onFrame(1, ({ target }) => log.push(target.getSpriteFrame().name));
  play(new RepeatForever(action));
  play(new RepeatForever(new AnimateWithEvents(attack)));
  const loop = ['step 0', 'hero 3.aseprite', 'step 3', 7];
  step({ seconds: 0.55 });
  director.mainLoop(0.2);
  expect(log).toEqual([...loop, ...loop]);
});

test('a clone and a reverse keep the listeners on their frames', async () => {
  const { attack, play, step } = await setUp();
  const heard = [];
  const action = new AnimateWithEvents(attack).onFrame('hit', ({ index }) => heard.push(index));
  play(action.clone());
  play(action.reverse());
  action.onFrame(() => heard.push('added later'));
  step({ seconds: 1 });
  expect(heard).toEqual([0, 3]);
});

test('a listener that stops the action hears no later frame, and an unknown name is refused', async () => {
  const { attack, play, step, director } = await setUp();
  const heard = [];
  const action = new AnimateWithEvents(attack).onFrame(
    ({ index, target }) => heard.push(index) === 2 && target.stopAllActions(),
  );
  expect(() => action.onFrame('kick', () => {})).toThrow(
    'no frame "kick". The animation has 0 to 3, "feet", "step"',
  );
  play(action);
  step();
  director.mainLoop(0.25);
  step({ seconds: 1 });
  expect(heard).toEqual([0, 1]);
});

test('a slice lasts from its key to the next, y up, and flips and stretches with the sprite', async () => {
  const { attack } = await setUp();
  const sprites = attack.getFrames().map(({ spriteFrame }) => new Sprite(spriteFrame));
  const blade = {
    rect: new Rect(12, 4, 6, 4),
    pivot: { x: 13, y: 7 },
    userInfo: { data: 'sharp' },
  };
  expect(sprites.map((sprite) => getSlice(sprite, 'blade'))).toEqual([null, blade, blade, null]);
  sprites[1].setFlippedX(true);
  sprites[1].setContentSize(40, 10);
  expect(getSlice(sprites[1], 'blade')).toMatchObject({
    rect: new Rect(4, 4, 12, 4),
    pivot: { x: 14, y: 7 },
  });
});
