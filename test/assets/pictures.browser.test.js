import { AssetStore, Sprite } from 'copra';
import { expect, test } from 'vitest';
import { decodeTexture, withColorKey } from '../../src/assets/images.ts';
import {
  browserGame,
  countGlObjects,
  expectColor,
  loseAndRestoreContext,
} from '../support/browser.js';
import { ccz, pvr, sheet, storeOf, xmlPlist } from './files.js';

const IMAGES = import.meta.glob('./images/*', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

/** Shows a frame ten times its size at the bottom left, with hard pixels. */
function show({ scene }, frame) {
  const sprite = new Sprite(frame);
  sprite.getTexture().setAliasTexParameters();
  sprite.setAnchorPoint(0, 0);
  sprite.setScale(10);
  scene.addChild(sprite);
}

async function png(...rgba) {
  const canvas = new OffscreenCanvas(rgba.length / 4, 1);
  canvas
    .getContext('2d')
    .putImageData(new ImageData(Uint8ClampedArray.from(rgba), canvas.width), 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

test.for(Object.keys(IMAGES))(
  '%s is fetched and drawn, at the size it has in Node',
  async (name) => {
    const store = new AssetStore();
    await store.load(IMAGES[name]);
    const { width, height } = store.getTexture(IMAGES[name]);
    expect([width, height]).toEqual(name.includes('turned') ? [3, 5] : [5, 3]);
    const game = browserGame();
    show(game, store.getSpriteFrame(IMAGES[name]));
    const [red, green] = game.picture().at(5, height * 10 - 5);
    expect(red).toBeGreaterThan(green + 60);
  },
);

test('translucent pixels are multiplied by alpha once, whatever the format', async () => {
  const multiplied = sheet(['a'], 'a.png');
  multiplied.frames.a.frame = '{{0,0},{1,1}}';
  multiplied.metadata.premultiplyAlpha = true;
  for (const [files, expected] of [
    [{ a: await png(200, 0, 0, 128) }, 100],
    [{ a: ccz(pvr('rgba8888', 1, 1, [200, 0, 0, 128])) }, 100],
    [{ a: pvr('rgba8888', 1, 1, [100, 0, 0, 128], 2) }, 100],
    [{ 'a.plist': xmlPlist(multiplied), 'a.png': await png(100, 0, 0, 128) }, 100],
  ]) {
    const game = browserGame();
    show(game, (await storeOf(files)).getSpriteFrame('a'));
    expectColor(game.picture().at(5, 5), [expected, 0, 0]);
  }
});

test('a colour key clears that colour alone', async () => {
  const texture = await decodeTexture(await png(255, 0, 255, 255, 254, 0, 255, 255), 'a', false);
  expect([...withColorKey(texture, 0xff00ff).source.data]).toEqual([0, 0, 0, 0, 254, 0, 255, 255]);
});

test('an unloaded texture lasts while it is shown, and then its GPU memory is freed', async () => {
  const game = browserGame();
  const store = await storeOf({ a: await png(0, 255, 0, 255) });
  show(game, store.getSpriteFrame('a'));
  store.unload('a');
  await loseAndRestoreContext(game.director);
  expectColor(game.picture().at(5, 5), [0, 255, 0]);
  game.scene.removeAllChildren();
  game.picture();

  const count = countGlObjects(game.view.gl);
  await storeOf({ a: await png(0, 255, 0, 255) }, store);
  show(game, store.getSpriteFrame('a'));
  game.picture();
  game.scene.removeAllChildren();
  game.picture();
  const { living } = count();
  store.unload('a');
  game.picture();
  expect(count().living).toBe(living - 1);
});

test('an image that the browser cannot decode is named', async () => {
  const bytes = await png(0, 0, 0, 255);
  bytes[24] = 99;
  await expect(storeOf({ 'a.png': bytes })).rejects.toThrow('a.png: the image is broken');
});
