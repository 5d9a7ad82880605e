import fc from 'fast-check';
import {
  ClippingRectangleNode,
  Color3B,
  DelayTime,
  DrawNode,
  EventListenerKeyboard,
  Layer,
  LayerColor,
  MoveBy,
  Node,
  Rect,
  Sequence,
} from 'copra';
import { inspect } from 'copra/inspector';
import { expect, test } from 'vitest';
import { pickAt, traceOf } from '../../src/inspector/geometry.ts';
import { workOf } from '../../src/inspector/work.ts';
import { compareDrawOrder } from '../../src/scene/draw-order.ts';
import { rowOf } from '../../src/scene/node.ts';
import * as internal from '../../src/support/internal.ts';
import { headlessGame } from '../support/headless.js';

const pick = (scene, x, y) => pickAt(rowOf(scene), { x, y })?.node;

test('the entry imports without a DOM, and says what it needs', () => {
  expect(globalThis.document).toBeUndefined();
  expect(() => inspect(headlessGame().director)).toThrow(/a director with a WebGLView/);
  expect(() => inspect()).toThrow(/a director with a WebGLView/);
});

test('picking finds the node that is drawn on top, and sorts no children', () => {
  const { scene } = headlessGame();
  const near = fc.integer({ min: -40, max: 40 });
  const z = fc.constantFrom(0, 0, 0, -1, 1);
  const kind = fc.constantFrom('plain', 'plain', 'plain', 'clip', 'hidden', 'tilted');
  const card = fc.tuple(fc.nat(), near, near, near, z, z, kind);
  const property = fc.property(
    fc.array(card, { minLength: 5, maxLength: 25 }),
    near,
    (cards, shift) => {
      scene.removeAllChildren();
      const nodes = [scene];
      for (const [parent, x, y, degrees, localZ, globalZ, kind] of cards) {
        const node =
          kind === 'clip'
            ? new ClippingRectangleNode(new Rect(0, 0, 120, 120))
            : new LayerColor(Color3B.RED, 200, 200);
        node.setPosition(x, y);
        node.setRotation3D({ x: 0, y: kind === 'tilted' ? 20 : 0, z: degrees });
        node.setGlobalZOrder(globalZ);
        node.setVisible(kind !== 'hidden');
        nodes[parent % nodes.length].addChild(node, localZ, nodes.length);
        nodes.push(node);
      }
      const point = { x: 100.3 + shift, y: 90.7 };
      const order = () => nodes.map((node) => node.children.map((child) => child.getTag()));
      const before = order();
      const hit = nodes.filter((node) => node instanceof LayerColor && node.hitTest(point));
      const top = hit.sort((a, b) => compareDrawOrder(rowOf(a), rowOf(b))).at(-1) ?? scene;
      expect(pick(scene, point.x, point.y).getTag()).toBe(top.getTag());
      expect(order()).toEqual(before);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test('an empty or clear layer over the screen does not hide what is seen through it', () => {
  const { scene } = headlessGame();
  const shape = new DrawNode();
  shape.drawDot({ x: 300, y: 300 }, 50, Color3B.RED);
  const curtain = new LayerColor({ r: 0, g: 0, b: 0, a: 0 });
  for (const node of [shape, new Layer(), curtain]) scene.addChild(node);
  expect(pick(scene, 330, 300)).toBe(shape);
  expect(pick(scene, 5, 5)).toBe(curtain);
});

test('the outline of a node turned in depth is where the node is touched', () => {
  const { scene, director } = headlessGame();
  const card = new LayerColor(Color3B.RED, 200, 100);
  card.setPosition(600, 100);
  card.setRotation3D({ x: 20, y: 40, z: 10 });
  scene.addChild(card);
  const { corners } = traceOf(rowOf(card), director[internal.screen]);
  const local = card.convertTouchToNodeSpace({
    getLocation: () => director.convertToGL(corners[2]),
  });
  expect(local.x).toBeCloseTo(200);
  expect(local.y).toBeCloseTo(100);
});

test("a node's actions, timers and listeners are put in words", () => {
  const { scene, step } = headlessGame();
  const node = new Node();
  scene.addChild(node);
  node.runAction(new Sequence(new MoveBy(1, { x: 1, y: 0 }), new DelayTime(1))).setTag(4);
  node.scheduleUpdateWithPriority(2);
  node.schedule(() => {}, { interval: 2, repeat: 2, key: 'wave' });
  node.on('tap', () => {});
  const keys = Object.assign(new EventListenerKeyboard(), { onKeyPressed() {} });
  node.getEventDispatcher().addEventListenerWithSceneGraphPriority(keys, node);
  step({ dt: 0.25, frames: 3 });
  expect(workOf(rowOf(node))).toEqual({
    Actions: [['Sequence(MoveBy, DelayTime), tag 4', '0.50 of 2 s']],
    Timers: [
      ['update', 'every frame, priority 2'],
      ['wave', 'every 2 s, next in 1.50 s, 3 calls left'],
    ],
    Listeners: [
      ['gestures', 'tap'],
      ['key', 'onKeyPressed'],
    ],
    Components: [],
  });
  for (let i = 0; i < 999; i++) node.runAction(new DelayTime(1));
  node.pause();
  expect(workOf(rowOf(node))['Actions (paused)'].at(-1)[0]).toBe('and 950 more');
});
