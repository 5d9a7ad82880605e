import { ArtVariants, AssetStore, Label, Sprite, TMXTiledMap } from 'copra';
import { expect, test } from 'vitest';
import { browserGame, expectColor } from '../support/browser.js';

const [RED, GREEN] = [
  [255, 0, 0],
  [0, 255, 0],
];

/** 16 × 8 points at 2x: stripes one pixel wide on the left, and plain green on the right. */
async function stripes() {
  const canvas = new OffscreenCanvas(32, 16);
  const context = canvas.getContext('2d');
  for (let x = 0; x < 32; x++) {
    context.fillStyle = x < 16 && x % 2 === 0 ? '#f00' : '#0f0';
    context.fillRect(x, 0, 1, 16);
  }
  return URL.createObjectURL(await canvas.convertToBlob());
}

const urlOf = (text) => URL.createObjectURL(new Blob([text]));
const MAP = `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
  <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="a.png" trans="0000ff"/></tileset>
  <layer width="2" height="1"><data encoding="csv">1,2</data></layer></map>`;
const FONT =
  'common lineHeight=16\npage id=0 file="a.png"\nchar id=97 width=32 height=16 xadvance=32';

test.for([
  ['a sprite', 'a.png', (store) => new Sprite(store.getTexture('a.png'))],
  ['a tile map', 'a.tmx', (store) => new TMXTiledMap(store.get('tile map', 'a.tmx'))],
  ['a label', 'a.fnt', (store) => new Label('a', store.get('bitmap font', 'a.fnt'))],
])('%s of 2x art shows every texel at twice its size in points', async ([, name, make]) => {
  const { scene, picture } = browserGame();
  const store = new AssetStore();
  store.manifest = {
    files: { 'a@2x.png': await stripes(), 'a.tmx': urlOf(MAP), 'a@2x.fnt': urlOf(FONT) },
  };
  store.variants = new ArtVariants([{ resolution: 2, suffix: '@2x' }], 2);
  await store.load(name);
  const node = make(store);
  node.setAnchorPoint(0, 0);
  node.setScale(2);
  scene.addChild(node);
  expect(node.getContentSize()).toEqual({ width: 16, height: 8 });
  const { at } = picture();
  for (let x = 0; x < 32; x++) expectColor(at(x, 8), x < 16 && x % 2 === 0 ? RED : GREEN);
  expectColor(at(33, 8), [0, 0, 0]);
});
