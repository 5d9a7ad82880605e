import {
  Component,
  EventListenerCustom,
  isTreePaused,
  MoveBy,
  Node,
  pauseTree,
  resumeTree,
  Scene,
  SimulatedPlayer,
} from 'copra';
import { expect, test } from 'vitest';
import { headlessGame } from '../support/headless.js';

/** A node with work of every kind. `done()` tells how much of each there has been. */
function worker(parent) {
  const node = new Node();
  const counts = { updates: 0, ticks: 0, heard: 0 };
  node.update = () => counts.updates++;
  node.scheduleUpdate();
  node.schedule(() => counts.ticks++, 0.25);
  node.runAction(new MoveBy(100, { x: 6000, y: 0 }));
  const listener = new EventListenerCustom('ping', () => counts.heard++);
  node.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, node);
  parent.addChild(node);
  return Object.assign(node, { done: () => ({ ...counts, x: Math.round(node.x) }) });
}

function game() {
  const game = headlessGame();
  const world = new Node();
  game.scene.addChild(world);
  function play(frames) {
    for (let i = 0; i < frames; i++) {
      game.step();
      game.director.getEventDispatcher().dispatchCustomEvent('ping');
    }
  }
  return { ...game, world, play };
}

test('a paused tree does nothing, and then goes on as if no time had passed', () => {
  const { scene, world, play } = game();
  const [inside, outside] = [worker(worker(world)), worker(scene)];
  play(20);
  const atPause = inside.done();
  pauseTree(world);
  play(17);
  expect(inside.done()).toEqual(atPause);
  expect([isTreePaused(inside), isTreePaused(outside)]).toEqual([true, false]);
  play(3);
  const afterForty = outside.done();
  resumeTree(world);
  play(20);
  expect(inside.done()).toEqual(afterForty);
  expect(afterForty).toEqual({ updates: 40, ticks: 2, heard: 40, x: 39 });
});

test('it holds what joins it or starts later, outlasts a covering scene, and frees what leaves', () => {
  const { director, scene, world, play } = game();
  pauseTree(world);
  const [stays, leaves] = [worker(world), worker(world)];
  stays.runAction(new MoveBy(0, { x: 5, y: 0 }));
  director.pushScene(new Scene());
  play(1);
  director.popScene();
  play(3);
  leaves.removeFromParentAndCleanup(false);
  scene.addChild(leaves);
  play(2);
  expect(stays.done()).toEqual({ updates: 0, ticks: 0, heard: 0, x: 0 });
  expect(leaves.done().updates).toBe(2);
});

test('resuming leaves held what an inner pause, or the node itself, holds', () => {
  const { world, play } = game();
  const [inner, single, plain] = [worker(world), worker(world), worker(world)];
  const below = worker(inner);
  pauseTree(inner);
  single.pause();
  pauseTree(world);
  resumeTree(plain);
  plain.resume();
  play(5);
  resumeTree(world);
  play(2);
  expect([inner, below, single, plain].map((node) => node.done().updates)).toEqual([0, 0, 0, 2]);
});

test('a pause from inside a frame counts at once, and a pause and resume skip or repeat no turn', () => {
  const { world, play } = game();
  const [first, second] = [worker(world), worker(world)];
  play(1);
  first.update = () => (pauseTree(world), resumeTree(world));
  play(1);
  first.update = () => pauseTree(world);
  play(1);
  expect(second.done()).toMatchObject({ updates: 2, x: 2 });
});

test('a button in a paused tree cannot be tapped', () => {
  const { director, world, step } = game();
  let taps = 0;
  world.setContentSize(100, 100);
  world.on('tap', () => taps++);
  for (const change of [pauseTree, resumeTree]) {
    change(world);
    new SimulatedPlayer(director).tap({ x: 50, y: 50 });
    step({ frames: 3 });
  }
  expect(taps).toBe(1);
});

test('components hear of each change once, though one of them throws', () => {
  const { world } = game();
  const log = [];
  const child = new Node();
  world.addChild(child);
  world.addComponent(Object.assign(new Component(), { onTreePause: (paused) => paused && fail() }));
  child.addComponent(Object.assign(new Component(), { onTreePause: (paused) => log.push(paused) }));
  expect(() => pauseTree(world)).toThrow('faulty');
  pauseTree(world);
  pauseTree(child);
  resumeTree(world);
  resumeTree(child);
  expect(log).toEqual([true, false]);
  expect(() => pauseTree(null)).toThrow('pauseTree: expected a Node, got null');
});

function fail() {
  throw new Error('faulty');
}
