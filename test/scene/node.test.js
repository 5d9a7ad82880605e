import { Label, Layer, Mat4, Node, Scene, Sprite, Touch } from 'copra';
import { describe, expect, test } from 'vitest';
import { headlessGame, solidTexture } from '../support/headless.js';

function named(name, parent, Class = Node) {
  const node = new Class();
  node.setName(name);
  parent?.addChild(node);
  return node;
}

function chain(levels) {
  const nodes = [new Node()];
  while (nodes.length < levels) nodes.push(named('', nodes.at(-1)));
  return nodes;
}

describe('misuse throws, names the node and changes nothing', () => {
  test.for([
    ['nothing', () => undefined, /expected a Node for Node "child", got undefined/],
    ['itself', ({ child }) => child, /Node "child" cannot go inside itself/],
    [
      'an ancestor',
      ({ root }) => root,
      /Node "root" cannot go inside itself or its own descendant/,
    ],
    [
      'a node with a parent',
      ({ sibling }) => sibling,
      /"sibling" already belongs to Node "root". Call removeFromParent/,
    ],
  ])('adding %s', ([, choose, message]) => {
    const root = named('root');
    const nodes = { root, child: named('child', root), sibling: named('sibling', root) };
    expect(() => nodes.child.addChild(choose(nodes), 5, 'renamed')).toThrow(message);
    expect(nodes.child.children).toEqual([]);
    expect(Object.values(nodes).map((node) => [node.getName(), node.getLocalZOrder()])).toEqual([
      ['root', 0],
      ['child', 0],
      ['sibling', 0],
    ]);
  });

  const SETTERS = {
    setPosition: (bad) => [1, bad],
    setPosition3D: (bad) => [{ x: 1, y: 1, z: bad }],
    setPositionNormalized: (bad) => [{ x: 1, y: bad }],
    setAnchorPoint: (bad) => [{ x: 1, y: bad }],
    setContentSize: (bad) => [{ width: 1, height: bad }],
    setRotation3D: (bad) => [{ x: 1, y: 1, z: bad }],
    setColor: (bad) => [{ r: 1, g: 1, b: bad }],
    setAdditionalTransform: (bad) => [{ m: Mat4.IDENTITY.m.with(12, bad) }],
    setNodeToParentTransform: (bad) => [{ m: Mat4.IDENTITY.m.with(12, bad) }],
  };
  const PLAIN =
    'PositionX PositionY PositionZ Scale ScaleX ScaleY ScaleZ Rotation RotationSkewX RotationSkewY SkewX SkewY Opacity LocalZOrder GlobalZOrder Tag';
  for (const name of PLAIN.split(' ')) SETTERS[`set${name}`] = (bad) => [bad];

  test.for(Object.keys(SETTERS))('%s with a number that is not finite', (setter) => {
    const node = named('ship');
    const state = () => [node.getNodeToParentTransform(), node[setter.replace('set', 'get')]()];
    const before = state();
    for (const bad of [NaN, Infinity, undefined, '5']) {
      expect(() => node[setter](...SETTERS[setter](bad))).toThrow(/finite number for Node "ship"/);
    }
    expect(state()).toEqual(before);
  });

  test('a tree may be 1,000 levels deep, and no deeper', () => {
    const { scene, drawn } = headlessGame();
    const nodes = chain(998);
    const sprite = new Sprite(solidTexture());
    nodes.at(-1).addChild(sprite);
    scene.addChild(nodes[0]);
    expect(drawn()).toHaveLength(1);
    nodes[0].setPositionZ(1);
    expect(drawn()).toHaveLength(1);
    expect(() => sprite.addChild(new Node())).toThrow('more than 1000 levels');
    nodes[0].removeFromParent();
    expect(() => chain(2)[1].addChild(nodes[0])).toThrow('more than 1000 levels');
    sprite.removeFromParent();
    chain(2)[1].addChild(nodes[0]);
  });
});

test('a number reads back exactly as it was set, on stage and off', () => {
  const { scene, step } = headlessGame();
  const node = new Node();
  Object.assign(node, { x: 0.1, y: 1e-9, rotation: 450.3, scaleX: 1 / 3, opacity: 127.5 });
  for (const act of [() => scene.addChild(node), step, () => node.removeFromParent()]) {
    act();
    expect([node.x, node.y, node.rotation, node.scaleX, node.opacity]).toEqual([
      0.1,
      1e-9,
      450.3,
      1 / 3,
      127.5,
    ]);
  }
});

test('what a getter returned does not change afterwards', () => {
  const parent = new Node();
  for (let i = 0; i < 5; i++) named(`${i}`, parent);
  const [position, matrix] = [parent.getPosition(), parent.getNodeToWorldTransform()];
  parent.setPosition(5, 5);
  parent.getNodeToWorldTransform();
  expect([position.x, matrix.m[12]]).toEqual([0, 0]);
  for (const child of parent.children) child.removeFromParent();
  expect(parent.getChildrenCount()).toBe(0);
});

test('an override of setPosition sees every spelling of a move', () => {
  const moves = [];
  class Watched extends Node {
    setPosition(x, y) {
      moves.push([x, y]);
      super.setPosition(x, y);
    }
  }
  const node = new Watched();
  node.x = 1;
  node.setPositionY(2);
  node.setPosition3D({ x: 3, y: 4, z: 5 });
  expect(moves).toEqual([
    [1, 0],
    [1, 2],
    [3, 4],
  ]);
});

test('a normalized position follows the size of the parent until setPosition', () => {
  const [parent, child] = [new Node(), new Node()];
  child.setPositionNormalized({ x: 0.5, y: 0.25 });
  parent.setContentSize(100, 100);
  parent.addChild(child);
  expect(child.getPosition()).toEqual({ x: 50, y: 25 });
  parent.setContentSize(200, 400);
  expect(child.getPosition()).toEqual({ x: 100, y: 100 });
  child.setPosition(100, 100);
  parent.setContentSize(0, 0);
  expect(child.getPosition()).toEqual({ x: 100, y: 100 });
});

test('a custom matrix holds until a part of the transform is set', () => {
  const { scene, drawn } = headlessGame();
  const sprite = new Sprite(solidTexture());
  sprite.setPosition(300, 300);
  scene.addChild(sprite);
  sprite.setNodeToParentTransform(Mat4.createTranslation(10, 20).multiply(Mat4.createScale(2, 2)));
  expect(drawn()[0].points[2]).toEqual({ x: 42, y: 52, z: 0 });
  sprite.x = 100;
  expect(drawn()[0].points[2]).toEqual({ x: 108, y: 308, z: 0 });
});

test('a child that comes back is placed by where its parent is now', () => {
  const { scene, step, drawn } = headlessGame();
  const parent = named('parent', scene);
  const child = new Sprite(solidTexture());
  parent.addChild(child);
  step();
  child.removeFromParent();
  parent.setPosition(100, 50);
  step({ frames: 3 });
  parent.addChild(child);
  expect(child.convertToWorldSpaceAR({ x: 0, y: 0 })).toEqual({ x: 100, y: 50 });
  expect(drawn()[0].points[0]).toEqual({ x: 92, y: 42, z: 0 });
});

test('a child added to a faded parent is faded in its first frame, and keeps its own opacity', () => {
  const { scene, step, drawn } = headlessGame();
  const parent = named('parent', scene);
  parent.setCascadeOpacityEnabled(true);
  parent.setOpacity(128);
  step();
  const child = new Sprite(solidTexture());
  parent.addChild(child);
  expect([drawn()[0].color.a, child.getOpacity()]).toEqual([128, 255]);
  child.removeFromParent();
  expect(child.getDisplayedOpacity()).toBe(255);
});

test('a node scaled to zero is never hit', () => {
  const node = new Sprite(solidTexture());
  expect(node.hitTest({ x: 0, y: 0 })).toBe(true);
  node.setScaleX(0);
  expect(node.hitTest({ x: 0, y: 0 })).toBe(false);
  expect(node.convertToNodeSpace({ x: 0, y: 0 })).toEqual({ x: NaN, y: NaN });
});

test('a touch converts through perspective to the point that is seen under it', () => {
  const { scene } = headlessGame();
  const card = named('card', scene);
  card.setPosition(300, 200);
  card.setRotation3D({ x: 20, y: 50, z: 10 });
  const { x, y, z } = card.getNodeToWorldTransform().transformPoint({ x: 120, y: 70 });
  const nearness = 1 / (1 - z / (640 / 1.1566));
  const touch = new Touch(0, 480 + (x - 480) * nearness, 320 + (y - 320) * nearness);
  expect(card.convertTouchToNodeSpace(touch).equals({ x: 120, y: 70 }, 1e-9)).toBe(true);
});

test('children are found by name, class and path', () => {
  const root = new Node();
  const wave = named('wave', root);
  const [plain, sprite] = [named('foe1', wave), named('foe1', wave, Sprite)];
  const deep = named('foe22', plain);
  expect(wave.getChildByName('foe1', Sprite)).toBe(sprite);
  const find = (path, stop) => {
    const found = [];
    root.enumerateChildren(path, (node) => found.push(node) && stop);
    return found;
  };
  expect(find('foe1')).toHaveLength(0);
  expect(find('wave/foe1')).toHaveLength(2);
  expect(find('wave/foe1', true)).toHaveLength(1);
  expect(find('//foe[[:digit:]]+').at(-1)).toBe(deep);
  expect(find('//foe22/..')[0]).toBe(plain);
});

test('a layer takes the size of the director that runs it, unless it was given one', () => {
  const { scene, director } = headlessGame({ designSize: { width: 300, height: 200 } });
  headlessGame({ designSize: { width: 50, height: 60 } });
  const [layer, sized] = [new Layer(), new Layer()];
  sized.setContentSize(50, 60);
  expect(new Scene().getContentSize()).toEqual({ width: 50, height: 60 });
  scene.addChild(layer);
  scene.addChild(sized);
  expect(layer.getContentSize()).toEqual({ width: 300, height: 200 });
  director.setDesignResolutionSize(400, 100);
  expect(layer.getContentSize()).toEqual({ width: 400, height: 100 });
  expect(sized.getContentSize()).toEqual({ width: 50, height: 60 });
});

test('any rotation matches Math, and right angles are exact', () => {
  const node = new Node();
  const xAxisAt = (degrees) => {
    node.setRotation(degrees);
    return node.convertToWorldSpace({ x: 1, y: 0 });
  };
  for (let degrees = -800; degrees < 800; degrees += 0.7) {
    const radians = (degrees * Math.PI) / 180;
    expect(xAxisAt(degrees).equals({ x: Math.cos(radians), y: -Math.sin(radians) }, 1e-14)).toBe(
      true,
    );
  }
  expect([90, 180, -90, 360e12 + 90].map(xAxisAt)).toEqual([
    { x: 0, y: -1 },
    { x: -1, y: 0 },
    { x: 0, y: 1 },
    { x: 0, y: -1 },
  ]);
});

test('a colour in the form that CSS has is refused, with the form that is needed', () => {
  for (const color of ['#f00', 0xff0000, null]) {
    expect(() => new Node().setColor(color)).toThrow(/^setColor: expected { r, g, b }/);
    expect(() => new Label().setTextColor(color)).toThrow('expected { r, g, b }');
    expect(() => headlessGame().director.setClearColor(color)).toThrow(/^setClearColor: expected/);
  }
});
