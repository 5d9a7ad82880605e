import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cc } from 'copra/cc';
import { expect, onTestFinished, test } from 'vitest';
import { art, load, oldGame, picture } from './support.js';

function fileWith(name, text) {
  const folder = mkdtempSync(join(tmpdir(), 'copra-cc-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test("the game's frame rate sets the pace, and the director's interval does not", async () => {
  await oldGame();
  const pace = () => cc.director.getNative().getAnimationInterval();
  cc.director.setAnimationInterval(1 / 20);
  expect([cc.director.getAnimationInterval(), pace()]).toEqual([1 / 20, 1 / 60]);
  cc.game.setFrameRate(30);
  expect([cc.director.getAnimationInterval(), pace()]).toEqual([1 / 30, 1 / 30]);
});

test('the notification node is drawn over every scene, and its actions outlast them', async () => {
  const { add, step, drawn } = await oldGame();
  const toast = new cc.Sprite(picture(8, 8));
  add(new cc.Sprite(picture(4, 4)), 100);
  cc.director.setNotificationNode(toast);
  toast.runAction(cc.moveBy(0.1, 60, 0));
  step(2);
  expect(drawn().map(({ node }) => node === toast)).toEqual([false, true]);
  cc.director.runScene(new cc.Scene());
  step(10);
  expect([toast.x, drawn().length, cc.director.getRunningScene().childrenCount]).toEqual([
    60, 1, 0,
  ]);
});

test('a map whose picture is missing still has its tiles, with a warning', async () => {
  const { warnings } = await oldGame();
  const file = fileWith(
    'level.tmx',
    `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
      <tileset firstgid="1" name="ground" tilewidth="8" tileheight="8">
        <image source="../elsewhere/tiles.png" width="16" height="8"/>
      </tileset>
      <layer name="floor" width="2" height="1"><data encoding="csv">1,2</data></layer>
    </map>`,
  );
  await load(file);
  expect(new cc.TMXTiledMap(file).getLayer('floor').getTileGIDAt(1, 0)).toBe(2);
  expect(warnings()).toEqual([expect.stringContaining('tiles.png')]);
});

test('a game reads data of its own from an atlas', async () => {
  await oldGame();
  const atlas = readFileSync(art('core/sprites.plist'), 'utf8');
  const file = fileWith(
    'sheet.plist',
    atlas.replace('<dict>', '<dict><key>speed</key><real>2.5</real>'),
  );
  await load(file);
  expect(cc.loader.getRes(file).speed).toBe(2.5);
});

test("the frame cache gives back whatever it was given, such as a file's name", async () => {
  await oldGame();
  await load(art('core/sprites.png'));
  cc.spriteFrameCache.addSpriteFrame(art('core/sprites.png'), 'sheet');
  expect(new cc.Sprite(cc.spriteFrameCache.getSpriteFrame('sheet')).width).toBeGreaterThan(0);
});

test('a listener may be made from its private class', async () => {
  const { scene, step } = await oldGame();
  const keys = [];
  const listener = new cc._EventListenerKeyboard();
  listener.onKeyPressed = (key) => keys.push(key);
  cc.eventManager.addListener(listener, scene);
  cc.director.getNative().input.send({ type: 'key', phase: 'down', code: 'Space' });
  step();
  expect(keys).toEqual([cc.KEY.space]);
});

test('a streak can be lifted, and is put down by its next position', async () => {
  const { add, step, drawn } = await oldGame();
  const streak = add(new cc.MotionStreak(1, 1, 4, cc.color.WHITE, picture(4, 4)));
  const slash = () => [10, 50, 90].forEach((x) => ((streak.x = x), step()));
  slash();
  expect(drawn()).not.toEqual([]);
  streak.reset();
  streak.setStartingPositionInitialized(false);
  step(3);
  expect([streak.isStartingPositionInitialized(), drawn()]).toEqual([false, []]);
  slash();
  expect(drawn()).not.toEqual([]);
});

test("a particle system's clone has its settings, and then goes its own way", async () => {
  await oldGame();
  const fire = new cc.ParticleFire();
  fire.attr({ x: 7, speed: 123, positionType: cc.ParticleSystem.TYPE_GROUPED });
  const copy = fire.clone();
  fire.speed = 1;
  expect([copy.x, copy.speed, copy.positionType, copy.isBlendAdditive()]).toEqual([
    7,
    123,
    2,
    true,
  ]);
  expect(copy.texture).toBe(fire.texture);
});

test('a sprite keeps its picture until the next has loaded, and shows the last one asked for', async () => {
  const { add, drawn } = await oldGame();
  const sprite = add(new cc.Sprite(picture(8, 8)));
  sprite.setTexture(art('missing.png'));
  expect([sprite.width, sprite.textureLoaded(), drawn().length]).toEqual([8, false, 1]);
  sprite.setTexture(art('core/sprites.png'));
  sprite.setTextureRect(cc.rect(0, 0, 20, 20));
  expect(sprite.width).toBe(8);
  await new Promise((loaded) => sprite.addLoadedEventListener(loaded));
  expect([sprite.width, sprite.texture.url]).toEqual([20, art('core/sprites.png')]);
});
