// Render textures that are painted frame after frame.
import {
  BlendFunc,
  BlurEffect,
  EffectNode,
  GreyEffect,
  Label,
  Node,
  Random,
  Rect,
  RenderTexture,
  Scale9Sprite,
  Sprite,
  SpriteFrame,
} from 'copra';
import { expect, test } from 'vitest';
import { browserGame, countDifferences, countGlObjects, solidTexture } from '../support/browser.js';
import { BLUE, box, GREEN, nest, RED, textureOf, WHITE } from './scenery.js';

const SIDE = 64;

test('a crowd off stage is painted as it is now, after any edit', () => {
  const { scene, step } = browserGame({ width: SIDE, height: SIDE });
  const frames = [RED, GREEN, BLUE].flatMap((color) => {
    const texture = textureOf([[color, WHITE]]);
    return [new SpriteFrame(texture), new SpriteFrame(texture, new Rect(0, 0, 1, 2), true)];
  });
  const grey = new GreyEffect();
  const edits = [
    (sprite) => sprite.setRotation(90),
    (sprite) => sprite.setScale(4),
    (sprite) => sprite.setAnchorPoint(0, 1),
    (sprite) => sprite.setContentSize(6, 2),
    (sprite) => sprite.setFlippedX(true),
    (sprite) => sprite.setOpacity(99),
    (sprite) => sprite.setColor({ r: 99, g: 99, b: 0 }),
    (sprite) => sprite.setSpriteFrame(frames[3]),
    (sprite) => sprite.setBlendFunc(BlendFunc.ADDITIVE),
    (sprite) => sprite.setShaderProgram(grey),
    (sprite) => sprite.setVisible(false),
    (sprite) => sprite.setSkewX(45),
    (sprite) => sprite.setLocalZOrder(-1),
    (sprite) => sprite.setGlobalZOrder(-1),
    (sprite) => sprite.addChild(box(GREEN, 0, 0, 4)),
    (sprite) => sprite.removeFromParent(),
    ({ parent }) => parent.setPosition(5, -3),
    ({ parent }) => {
      parent.setOpacity(99);
      parent.setCascadeOpacityEnabled(true);
    },
    (sprite) => {
      nest(scene, sprite.parent);
      sprite.setScale(4);
      step();
      scene.removeAllChildren();
    },
  ];

  function crowdOf() {
    const crowd = new Node();
    for (let i = 0; i < 70; i++) nest(crowd, new Sprite(frames[i % 6])).children[i].setScale(2);
    return crowd;
  }
  function scatter(crowd, seed) {
    const random = new Random(seed);
    for (const sprite of crowd.children.toSorted(
      (a, b) => a.getOrderOfArrival() - b.getOrderOfArrival(),
    ))
      sprite.setPosition(random.integer(6, 26) + (seed % 2) * 32, random.integer(20, 44));
  }
  const canvas = new RenderTexture(SIDE, SIDE);
  /** Twice in one painting, with a move between. */
  function paint(crowd, seed) {
    canvas.beginWithClear(0, 0, 0, 1);
    for (const each of [seed, seed + 1]) {
      scatter(crowd, each);
      crowd.visit();
    }
    canvas.end();
    return canvas.readPixels();
  }

  for (const [i, edit] of edits.entries()) {
    const [old, fresh] = [crowdOf(), crowdOf()];
    for (let round = 0; round < 3; round++) paint(old, round);
    for (const crowd of [old, fresh]) for (const sprite of crowd.children.slice(-9)) edit(sprite);
    const expected = paint(fresh, 7);
    expect(countDifferences(expected, paint(crowdOf(), 7)), `edit ${i} shows`).toBeGreaterThan(0);
    for (let round = 0; round < 3; round++) {
      expect(countDifferences(paint(old, 7), expected), `edit ${i}, round ${round}`).toBe(0);
    }
  }
});

test('painting labels, panels and effects each frame makes no GL object', () => {
  const { step, view } = browserGame();
  const content = nest(new Node(), nest(new EffectNode(new BlurEffect(1)), box(RED, 0, 0, 9)));
  for (let i = 0; i < 100; i++) nest(content, new Label('A few words', 'sans-serif', 9));
  const panel = solidTexture();
  for (let i = 0; i < 100; i++) nest(content, new Scale9Sprite(panel));
  const canvas = new RenderTexture(99, 99);
  const frames = (count) => {
    for (let frame = 0; frame < count; frame++) {
      canvas.paint(content);
      step();
    }
  };
  frames(5);
  const counts = countGlObjects(view.gl);
  frames(3);
  expect(counts().made).toBe(0);
});

test('a crowd that has been on stage and back is painted where it has moved since', () => {
  const { scene, step } = browserGame({ width: SIDE, height: SIDE });
  const canvas = new RenderTexture(SIDE, SIDE);
  const texture = solidTexture(RED, 2);
  const strays = [];
  // Nodes off stage share pages of rows. From one of these starts, the parent gets its old row back.
  for (let start = 0; start < 32; start++) {
    const crowd = new Node();
    for (let i = 0; i < 64; i++) nest(crowd, new Sprite(texture));
    for (let i = 0; i < 3; i++) canvas.paint(crowd);
    nest(scene, crowd);
    step();
    scene.removeAllChildren();
    for (const sprite of crowd.children) sprite.setPosition(9, 9);
    canvas.clear();
    canvas.paint(crowd);
    const redAt = (xy) => canvas.readPixels(new Rect(xy, SIDE - 1 - xy, 1, 1)).data[0];
    if (redAt(0) !== 0 || redAt(8) !== 255) strays.push(start);
  }
  expect(strays).toEqual([]);
});
