// Frames of an unpadded sheet, drawn without filtering, show nothing of their neighbours.
import {
  Node,
  ProgressTimer,
  Rect,
  RenderTexture,
  Scale9Sprite,
  Sprite,
  SpriteFrame,
  Texture2D,
  TilingSprite,
} from 'copra';
import { expect, test } from 'vitest';
import { browserGame } from '../support/browser.js';
import { Immediate } from '../support/drawables.js';

/** A red sheet. The frame's own texels have no red, and their column and row in green and blue. */
function frameOf(side, rotated = false) {
  const data = new Uint8Array(128 * 128 * 4);
  for (let i = 0; i < 128 * 128; i++) {
    const [x, y] = [(i % 128) - 48, (i >> 7) - 48];
    const isOwn = x >= 0 && x < side && y >= 0 && y < side;
    data.set(isOwn ? [0, 10 + 10 * x, 10 + 10 * y, 255] : [255, 0, 0, 255], i * 4);
  }
  const texture = new Texture2D({ width: 128, height: 128, data });
  texture.setAliasTexParameters();
  return new SpriteFrame(texture, new Rect(48, 48, side, side), rotated);
}

/** How many pixels have each colour but black. */
function tally({ data }) {
  const counts = new Map();
  for (let at = 0; at < data.length; at += 4) {
    const color = data.subarray(at, at + 3).join();
    if (color !== '0,0,0') counts.set(color, (counts.get(color) ?? 0) + 1);
  }
  return counts;
}

/** A parent for each way to the GPU. */
const WAYS = {
  'on the stage': () => new Node(),
  'when visited': () => new Immediate(),
  'in a render texture': () => {
    const texture = new RenderTexture(100, 100);
    texture.setAnchorPoint(0, 0);
    texture.setAutoDraw(true);
    return texture;
  },
};

function stage(way) {
  const game = browserGame({ width: 100, height: 100 });
  const parent = WAYS[way]();
  game.scene.addChild(parent);
  return { ...game, parent };
}

const OFFSETS = [0, 0.25, 0.49, 0.5, 0.51, 0.75];

test.for(Object.keys(WAYS))(
  'a frame shows each of its texels once, wherever it lies, %s',
  (way) => {
    const { parent, picture } = stage(way);
    for (const rotated of [false, true]) {
      const sprite = new Sprite(frameOf(15, rotated));
      parent.removeAllChildren();
      parent.addChild(sprite);
      for (const [i, offset] of OFFSETS.entries()) {
        sprite.setPosition(48 + offset, 48 - offset);
        sprite.setFlippedX(i % 2 === 1);
        sprite.setRotation(90 * i);
        const counts = tally(picture());
        expect([counts.get('255,0,0'), counts.size, Math.max(...counts.values())]).toEqual([
          undefined,
          225,
          1,
        ]);
      }
    }
  },
);

test.for(Object.keys(WAYS))('magnified sprites that touch have no gap, %s', (way) => {
  const { parent, picture } = stage(way);
  const wall = new Node();
  const frame = frameOf(3);
  for (let i = 0; i < 81; i++) {
    const sprite = new Sprite(frame);
    sprite.setPosition(3 * (i % 9), 3 * Math.floor(i / 9));
    wall.addChild(sprite);
  }
  wall.setScale(5);
  parent.addChild(wall);
  for (const offset of OFFSETS) {
    wall.setPosition(offset, offset);
    const counts = tally(picture());
    expect(counts.has('255,0,0')).toBe(false);
    expect([...counts.values()].reduce((sum, count) => sum + count)).toBe(100 * 100);
  }
});

const SHAPED = {
  'nine-slice': (frame) => new Scale9Sprite(frame),
  'tiling sprite': (frame) => new TilingSprite(frame),
  'progress timer': (frame) => {
    const timer = new ProgressTimer(frame);
    timer.setPercentage(100);
    return timer;
  },
};

test.for(Object.keys(SHAPED))('a %s shows no neighbour and has no gap', (kind) => {
  const { parent, picture } = stage('on the stage');
  const node = SHAPED[kind](frameOf(15));
  node.setContentSize(41, 33);
  parent.addChild(node);
  for (const offset of OFFSETS) {
    node.setPosition(48 + offset, 48 - offset);
    const counts = tally(picture());
    expect(counts.has('255,0,0')).toBe(false);
    expect([...counts.values()].reduce((sum, count) => sum + count)).toBe(41 * 33);
  }
});

test.for(Object.keys(WAYS))('a turned sprite shows no neighbour, %s', (way) => {
  const { parent, picture } = stage(way);
  const sprite = new Sprite(frameOf(15));
  parent.addChild(sprite);
  for (let i = 0; i < 48; i++) {
    sprite.setPosition(48 + (i % 2) / 2, 48 + (i % 3) / 2);
    sprite.setRotation(7.5 * i);
    sprite.setScale(1 + (i % 4));
    expect(tally(picture()).has('255,0,0'), `turn ${i}`).toBe(false);
  }
});
