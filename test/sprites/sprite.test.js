import {
  BlendFunc,
  LayerColor,
  PolygonInfo,
  Sprite,
  SpriteBatchNode,
  SpriteFrame,
  Texture2D,
  VideoTexture,
} from 'copra';
import { expect, test } from 'vitest';
import { headlessGame, solidTexture } from '../support/headless.js';

const texture = solidTexture(undefined, 64);

test('a sprite takes the untrimmed size of its frame, and its anchor if it has one', () => {
  const rect = { x: 0, y: 0, width: 10, height: 20 };
  const sprite = new Sprite(texture);
  expect([sprite.getContentSize(), sprite.getAnchorPoint()]).toEqual([
    { width: 64, height: 64 },
    { x: 0.5, y: 0.5 },
  ]);
  sprite.setSpriteFrame(
    new SpriteFrame(
      texture,
      rect,
      true,
      undefined,
      { width: 30, height: 40 },
      { anchor: { x: 0, y: 1 } },
    ),
  );
  expect([sprite.getContentSize(), sprite.getAnchorPoint()]).toEqual([
    { width: 30, height: 40 },
    { x: 0, y: 1 },
  ]);
});

test('an empty sprite draws nothing until it has a texture rect, then plain colour', () => {
  const { scene, drawn } = headlessGame();
  const sprite = Sprite.create();
  scene.addChild(sprite);
  expect(drawn()).toEqual([]);
  sprite.setTextureRect({ x: 0, y: 0, width: 20, height: 10 });
  expect(drawn()[0].points[2]).toEqual({ x: 10, y: 5, z: 0 });
  expect(sprite.getTexture()).toBe(null);
});

test('a new texture keeps the texture rect, and the old one is let go', () => {
  const { scene, drawn } = headlessGame();
  const [first, second] = [solidTexture(), solidTexture()];
  const sprite = Sprite.createWithTexture(first, { x: 2, y: 2, width: 4, height: 4 });
  scene.addChild(sprite);
  drawn();
  sprite.setTexture(second);
  expect(drawn()[0].texture).toBe(second);
  expect(sprite.getTextureRect()).toEqual({ x: 2, y: 2, width: 4, height: 4 });
  expect([first.getReferenceCount(), second.getReferenceCount()]).toEqual([0, 1]);
});

test('a new texture keeps the outline of a polygon frame, so that its neighbours stay out', () => {
  const { scene, drawn } = headlessGame();
  const corners = [0, 0, 8, 0, 0, 8];
  const polygon = new PolygonInfo({ vertices: corners, verticesUV: corners, triangles: [0, 1, 2] });
  const rect = { x: 0, y: 0, width: 8, height: 8 };
  const sprite = new Sprite(new SpriteFrame(texture, rect, false, undefined, rect, { polygon }));
  const skin = solidTexture();
  scene.addChild(sprite);
  const before = drawn().map(({ points }) => points);
  sprite.setTexture(skin);
  expect(drawn().map(({ points }) => points)).toEqual(before);
  expect(before[0]).toHaveLength(3);
  expect(drawn()[0].texture).toBe(skin);
});

test('children of a batch node reorder as under any node, and take its blend function', () => {
  const { scene, drawn } = headlessGame();
  const batch = SpriteBatchNode.createWithTexture(texture);
  const [lower, upper] = [new Sprite(texture), new Sprite(texture)];
  scene.addChild(batch);
  batch.addChild(lower);
  batch.setBlendFunc(BlendFunc.ADDITIVE);
  batch.addChild(upper);
  expect(drawn().map(({ blend }) => blend)).toEqual([BlendFunc.ADDITIVE, BlendFunc.ADDITIVE]);
  lower.setLocalZOrder(1);
  expect(drawn().map(({ node }) => node === lower)).toEqual([false, true]);
});

test('a node added deep in a batch node takes the blend function of the nearest one', () => {
  const { scene, drawn } = headlessGame();
  const [outer, inner] = [new SpriteBatchNode(), new SpriteBatchNode()];
  const [ship, flame, shadow] = [0, 1, 2].map(() => new Sprite(texture));
  scene.addChild(outer);
  outer.addChild(ship);
  outer.addChild(inner);
  outer.setBlendFunc(BlendFunc.ADDITIVE);
  inner.setBlendFunc(BlendFunc.MULTIPLY);
  ship.addChild(flame);
  inner.addChild(shadow);
  const { ADDITIVE, MULTIPLY } = BlendFunc;
  expect(drawn().map(({ blend }) => blend)).toEqual([ADDITIVE, ADDITIVE, MULTIPLY]);
});

test('a colour layer fills the screen unless it is given a size', () => {
  const { scene, drawn } = headlessGame();
  scene.addChild(new LayerColor({ r: 255, g: 0, b: 0, a: 51 }));
  scene.addChild(new LayerColor({ r: 0, g: 255, b: 0 }, 30, 40));
  expect(drawn()).toMatchObject([
    { color: { r: 51, g: 0, a: 51 }, points: { 2: { x: 960, y: 640 } } },
    { color: { r: 0, g: 255, a: 255 }, points: { 2: { x: 30, y: 40 } } },
  ]);
});

test.for([
  [() => new Sprite(null), /name, a SpriteFrame or a Texture2D, got null/],
  [() => new Texture2D({ width: 0, height: 0 }), /0 × 0.*finished loading/],
  [() => new Texture2D({ width: 2, height: 2, data: new Uint8Array(4) }), /4 bytes each/],
  [() => new SpriteFrame(texture, { x: 0, y: 0, width: NaN, height: 1 }), /finite/],
  [() => new Sprite().setBlendFunc({ src: 5, dst: 1 }), /BlendFactor/],
])('bad input is refused by name: %s', ([act, message]) => {
  expect(act).toThrow(message);
});

test('headless, a size stands in for a video', () => {
  const sprite = new Sprite(new VideoTexture({ width: 640, height: 360 }));
  expect(sprite.getContentSize()).toMatchObject({ width: 640, height: 360 });
});
