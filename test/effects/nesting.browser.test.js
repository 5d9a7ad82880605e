// Clips, effects, grids and render textures that should leave a picture as it is, nested at random.
import {
  BlurEffect,
  ClippingNode,
  ClippingRectangleNode,
  EffectNode,
  GLProgram,
  GreyEffect,
  Grid3D,
  Node,
  NodeGrid,
  Random,
  Rect,
  RenderTexture,
  Size,
  SpriteFrame,
} from 'copra';
import { expect, test } from 'vitest';
import { browserGame } from '../support/browser.js';
import {
  BLACK,
  box,
  Custom,
  Disc,
  inBox,
  inDisc,
  nest,
  textureOf,
  wrongPixels,
} from './scenery.js';

const SIDE = 64;
const everywhere = () => true;
const copying = new GLProgram('vec4 shade() { return sampleTexture(vUv); }');

function gridOver(rect) {
  const node = new NodeGrid();
  node.setGrid(new Grid3D(new Size(2, 2), rect));
  node.getGrid().setActive(true);
  return node;
}

/** Each returns a parent, and where that lets its children show. */
const WRAPPERS = [
  () => [new Node(), everywhere],
  () => [new EffectNode(new GreyEffect(0)), everywhere],
  () => [new EffectNode(new BlurEffect(0.1), new GreyEffect(0)), everywhere],
  () => [new EffectNode(copying), everywhere],
  () => [gridOver(null), everywhere],
  (x, y, size) => [gridOver(new Rect(x, y, size, size)), (px, py) => inBox(px, py, x, y, size)],
  (x, y, size) => [
    new ClippingRectangleNode(new Rect(x, y, size, size)),
    (px, py) => inBox(px, py, x, y, size),
  ],
  (x, y, size, inverted) => {
    const [middleX, middleY, radius] = [x + size / 2, y + size / 2, size / 2];
    const clip = new ClippingNode(new Disc(middleX, middleY, radius));
    clip.setInverted(inverted);
    return [clip, (px, py) => inDisc(px, py, middleX, middleY, radius) !== inverted];
  },
  () => {
    const canvas = new RenderTexture(SIDE, SIDE);
    canvas.setAnchorPoint(0, 0);
    canvas.setAutoDraw(true);
    return [canvas, (px, py) => inBox(px, py, 0, 0, SIDE)];
  },
];

/** A square that is a sprite, or that culls itself by the renderer's view. */
function randomLeaf(random, leaves) {
  const color = [random.integer(9, 255), random.integer(9, 255), 99];
  const size = random.integer(4, 24);
  const frame = new SpriteFrame(textureOf([[color]]));
  const rect = new Rect(0, 0, size, size);
  const node = random.pick([
    () => box(color, 0, 0, size),
    () => new Custom((renderer, transform) => renderer.drawSpriteFrame(frame, transform, rect)),
  ])();
  leaves.push(node);
  return [node, (x, y) => inBox(x, y, node.x, node.y, size) && color];
}

function randomNest(random, depth, leaves) {
  if (depth === 0) return randomLeaf(random, leaves);
  const [x, y, size] = [random.integer(-20, 20), random.integer(-20, 20), random.integer(40, 60)];
  const [parent, admits] = random.pick(WRAPPERS)(x, y, size, random.integer(0, 3) === 0);
  const parts = [0, 1].map(() => randomNest(random, depth - 1, leaves));
  nest(parent, ...parts.map(([node]) => node));
  return [parent, (px, py) => admits(px, py) && (parts[1][1](px, py) || parts[0][1](px, py))];
}

test('random nests paint what geometry says, and keep nothing of the frame before', () => {
  const { scene, picture } = browserGame({ width: SIDE, height: SIDE });
  let painted = 0;
  for (let seed = 0; seed < 60; seed++) {
    const random = new Random(seed);
    const leaves = [];
    const [tree, colorAt] = randomNest(random, 3, leaves);
    scene.removeAllChildren();
    nest(scene, tree);
    for (let frame = 0; frame < 2; frame++) {
      for (const leaf of leaves) leaf.setPosition(random.integer(-8, 56), random.integer(-8, 56));
      const shown = picture();
      const wrong = wrongPixels(shown, (x, y) => colorAt(x, y) || BLACK);
      expect(wrong, `seed ${seed}, frame ${frame}`).toEqual([]);
      if (shown.data.includes(99)) painted++;
    }
  }
  expect(painted).toBeGreaterThan(100);
});
