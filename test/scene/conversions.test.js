import { Mat4, Node, Random, Sprite } from 'copra';
import { expect, test } from 'vitest';
import { headlessGame, solidTexture } from '../support/headless.js';

const POINT = { x: 3, y: -7 };

test('a conversion is right straight after any edit, on stage and off', () => {
  const { scene, step } = headlessGame();
  const random = new Random(1);
  const pick = (list) => list[Math.floor(random.range(0, list.length))];
  const texture = solidTexture();
  const nodes = Array.from({ length: 6 }, (_, i) => (i % 2 ? new Node() : new Sprite(texture)));
  const holds = (node, other) => !!other && (other === node || holds(node, other.parent));
  const edits = [
    (node) => node.setPosition(random.range(0, 99), random.range(0, 99)),
    (node) => node.setPositionNormalized({ x: random.range(0, 1), y: 0.5 }),
    (node) => node.setContentSize(random.range(1, 30), 9),
    (node) => node.setRotation(random.range(0, 360)),
    (node) => node.setScale(random.range(0.5, 2)),
    (node) => node.setSkewY(pick([0, 20])),
    (node) => node.setRotation3D({ x: 0, y: pick([0, 0, 0, 30]), z: 0 }),
    (node) => node.setAdditionalTransform(pick([null, Mat4.createScale(random.range(1, 2), 1)])),
    (node) => node.removeFromParent(),
    (node) => node.removeAllChildren(),
    () => step(),
    ...[() => scene, () => pick(nodes), () => pick(nodes)].map((choose) => (node) => {
      const parent = choose();
      if (!node.parent && !holds(node, parent)) parent.addChild(node);
    }),
  ];
  for (let round = 0; round < 4000; round++) {
    const node = pick(nodes);
    node.convertToWorldSpace(POINT);
    pick(edits)(pick(nodes));
    const [world, local] = [node.convertToWorldSpace(POINT), node.convertToNodeSpace(POINT)];
    expect(world.equals(node.getNodeToWorldTransform().transformPoint(POINT), 1e-8)).toBe(true);
    expect(local.equals(node.getWorldToNodeTransform().transformPoint(POINT), 1e-8)).toBe(true);
  }
});

test('an additional transform that was read keeps its value when another is set', () => {
  const node = new Node();
  node.setAdditionalTransform(Mat4.createTranslation(1, 0));
  const first = node.getAdditionalTransform();
  node.setAdditionalTransform(Mat4.createTranslation(2, 0));
  expect(() => node.setAdditionalTransform(Mat4.createScale(5, NaN))).toThrow(/finite/);
  expect([first.m[12], node.convertToWorldSpace({ x: 1, y: 0 }).x]).toEqual([1, 3]);
});
