import { Component, Node, Ref, Scene, Sprite } from 'copra';
import { describe, expect, test } from 'vitest';
import { headlessGame, isCollected, solidTexture } from '../support/headless.js';

const HOOKS = [
  'onEnter',
  'onEnterTransitionDidFinish',
  'onExitTransitionDidStart',
  'onExit',
  'cleanup',
];

/** Logs its hooks, and runs `before[hook]` ahead of the `super` call. */
class Probe extends Node {
  calls = [];
  before = {};
}
for (const hook of HOOKS) {
  Probe.prototype[hook] = function () {
    this.calls.push(hook);
    this.before[hook]?.();
    Node.prototype[hook].call(this);
  };
}

function family(count = 3) {
  const parent = new Probe();
  const children = Array.from({ length: count }, () => new Probe());
  for (const child of children) parent.addChild(child);
  return [parent, ...children];
}

test('a sibling added by a child in onEnter enters once, as do the others', () => {
  const { scene } = headlessGame();
  const [parent, ...children] = family();
  const late = new Probe();
  children[1].before.onEnter = () => parent.addChild(late, -1);
  scene.addChild(parent);
  for (const node of [...children, late]) expect(node.calls).toEqual(HOOKS.slice(0, 2));
});

describe.for(HOOKS.slice(2))('while a parent leaves, a child that in %s', (hook) => {
  test.for(['itself', 'an earlier sibling', 'a later sibling', 'the parent', 'its own child'])(
    'removes %s leaves every node with each hook once, in order',
    (whom) => {
      const { scene } = headlessGame();
      const [parent, first, middle, last] = family();
      const grandchild = new Probe();
      middle.addChild(grandchild);
      scene.addChild(parent);
      const victims = {
        itself: middle,
        'an earlier sibling': first,
        'a later sibling': last,
        'the parent': parent,
        'its own child': grandchild,
      };
      middle.before[hook] = () => victims[whom].removeFromParent();
      parent.removeFromParent();
      for (const node of [parent, first, middle, last, grandchild]) {
        expect(node.calls).toEqual(HOOKS);
        expect([node.isRunning(), node.getDirector()]).toEqual([false, null]);
      }
      expect(victims[whom].parent).toBe(null);
    },
  );
});

test('a node that removes itself in onEnter exits, and its children never enter', () => {
  const { scene } = headlessGame();
  const [parent, child] = family(1);
  parent.before.onEnter = () => parent.removeFromParent();
  scene.addChild(parent);
  expect(parent.calls).toEqual(['onEnter', ...HOOKS.slice(2)]);
  expect(child.calls).toEqual(['cleanup']);
  expect([parent.isRunning(), scene.getChildrenCount()]).toEqual([false, 0]);
});

test('a node can move itself to another parent in onExit', () => {
  const { scene } = headlessGame();
  const [parent, child, refuge] = family(2);
  scene.addChild(parent);
  child.before.onExit = () => {
    child.before = {};
    child.removeFromParentAndCleanup(false);
    refuge.addChild(child);
  };
  child.removeFromParent();
  expect([child.parent, child.isRunning()]).toEqual([refuge, true]);
  expect(child.calls).toEqual([...HOOKS.slice(0, 4), ...HOOKS.slice(0, 2)]);
});

test.for(HOOKS)(
  'an exception in %s reaches the game once every other node has had its hooks',
  (hook) => {
    const { scene, step } = headlessGame();
    const [parent, ...children] = family();
    const grandchild = new Probe();
    children[0].addChild(grandchild);
    children[0].before[hook] = () => {
      throw new Error('boom');
    };
    const [add, remove] = [() => scene.addChild(parent), () => parent.removeFromParent()];
    const entering = HOOKS.indexOf(hook) < 2;
    if (entering) expect(add).toThrow('boom');
    else add();
    step();
    expect(grandchild.isRunning()).toBe(true);
    if (entering) remove();
    else expect(remove).toThrow('boom');
    for (const node of [parent, ...children, grandchild]) expect(node.calls).toEqual(HOOKS);
    expect(scene.getChildrenCount()).toBe(0);
  },
);

test('init runs once: in create, or before the first onEnter', () => {
  const { scene } = headlessGame();
  class Ship extends Node {
    init() {
      this.addChild(new Node());
      return super.init();
    }
  }
  const [created, constructed] = [Ship.create(), new Ship()];
  expect([created.getChildrenCount(), constructed.getChildrenCount()]).toEqual([1, 0]);
  for (const ship of [created, constructed, created, constructed]) {
    scene.addChild(ship);
    expect(ship.children.map((child) => child.isRunning())).toEqual([true]);
    ship.removeFromParent();
  }
});

test('create throws if init returns false', () => {
  class Broken extends Scene {
    init = () => false;
  }
  expect(() => Broken.create()).toThrow('init() of Broken returned false');
});

test('a running node holds its texture and its user object', () => {
  const { scene, step } = headlessGame();
  const [texture, object] = [solidTexture(), new Ref()];
  const sprite = new Sprite(texture);
  sprite.setUserObject(object);
  const counts = () => [texture.getReferenceCount(), object.getReferenceCount()];
  expect(counts()).toEqual([0, 0]);
  scene.addChild(sprite);
  step();
  expect(counts()).toEqual([1, 1]);
  sprite.removeFromParent();
  expect(counts()).toEqual([0, 0]);
});

test('autorelease lets go at the end of the next frame, and one release too many throws', () => {
  const { step } = headlessGame();
  const object = new Ref().retain().autorelease();
  expect(object.getReferenceCount()).toBe(1);
  step();
  expect(object.getReferenceCount()).toBe(0);
  expect(() => object.release()).toThrow('retain');
});

test('a dropped subtree is collected with its timers, listeners and components', async () => {
  const { scene, step } = headlessGame();
  const neighbour = new Node();
  const collected = await isCollected(() => {
    const [parent, child] = family(1);
    child.schedule(() => child.x++);
    child.addComponent(new Component());
    child.setGlobalZOrder(1);
    child.addChild(new Sprite(solidTexture()));
    scene.addChild(parent);
    scene.addChild(new Node(), -1);
    step();
    parent.removeFromParentAndCleanup(false);
    step();
    return parent;
  });
  expect(collected).toBe(true);
  expect(neighbour.x).toBe(0);
});
