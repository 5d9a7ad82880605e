import {
  ClippingNode,
  ClippingRectangleNode,
  EventListenerTouchOneByOne,
  MoveBy,
  Node,
  Rect,
  SimulatedPlayer,
  Sprite,
} from 'copra';
import { expect, test } from 'vitest';
import { headlessGame, isCollected } from '../support/headless.js';
import { box, Custom, Disc, nest, RED, textureOf, WHITE } from './scenery.js';

test('a button that has scrolled out of a clipped list gets no press, and what is seen there does', () => {
  const { scene, director, step } = headlessGame();
  const [behind, button] = [box(WHITE, 0, 0, 500), box(RED, 0, 0, 50)];
  const content = nest(new Node(), button);
  nest(scene, behind, nest(new ClippingRectangleNode(new Rect(0, 0, 100, 100)), content));
  const pressed = [];
  for (const node of [behind, button]) {
    const listener = new EventListenerTouchOneByOne();
    listener.setSwallowTouches(true);
    listener.onTouchBegan = (touch) => node.hitTest(touch.getLocation()) && pressed.push(node) > 0;
    node.getEventDispatcher().addEventListenerWithSceneGraphPriority(listener, node);
  }
  const player = new SimulatedPlayer(director);
  player.tap({ x: 20, y: 20 });
  step();
  content.setPositionY(150);
  player.tap({ x: 20, y: 170 });
  step();
  expect(pressed).toEqual([button, behind]);
});

test('only what a stencil lets through is hit, under any transform, and the reverse when inverted', () => {
  const { scene } = headlessGame();
  const content = box(RED, -100, -100, 200);
  const clip = nest(new ClippingNode(nest(new Node(), new Disc(30, 0, 20))), content);
  clip.setPosition(200, 200);
  clip.setRotation(90);
  clip.setScale(2);
  nest(scene, clip);
  const hits = () =>
    [
      [200, 140],
      [235, 105],
      [260, 200],
    ].map(([x, y]) => content.hitTest({ x, y }));
  expect(hits()).toEqual([true, false, false]);
  clip.setInverted(true);
  expect(hits()).toEqual([false, true, true]);
});

test('a hit honours the alpha of a flipped stencil, and a clip inside the stencil', () => {
  const { scene } = headlessGame();
  const picture = new Sprite(textureOf([[WHITE, [0, 0, 0, 0]]]));
  picture.setContentSize(100, 100);
  picture.setPosition(50, 50);
  picture.setFlippedX(true);
  const content = box(RED);
  const clip = nest(
    new ClippingNode(nest(new ClippingRectangleNode(new Rect(0, 0, 100, 50)), picture)),
    content,
  );
  clip.setAlphaThreshold(0.5);
  nest(scene, clip);
  expect(
    [
      [25, 25],
      [75, 25],
      [75, 75],
    ].map(([x, y]) => content.hitTest({ x, y })),
  ).toEqual([false, true, false]);
});

test('without a region a rectangle clips to its content box, until it is switched off', () => {
  const { scene, drawn } = headlessGame();
  const clip = nest(new ClippingRectangleNode(), box(RED));
  clip.setContentSize(50, 40);
  nest(scene, clip);
  expect(clip.getClippingRegion()).toEqual(new Rect(0, 0, 50, 40));
  expect([drawn()[0].kind, clip.children[0].hitTest({ x: 60, y: 9 })]).toEqual(['clip', false]);
  clip.setClippingEnabled(false);
  expect([drawn()[0].kind, clip.children[0].hitTest({ x: 60, y: 9 })]).toEqual(['quad', true]);
});

test('a node that culls itself is told only of what its clips let through', () => {
  const { scene, step } = headlessGame();
  let view;
  const inner = nest(
    new ClippingRectangleNode(new Rect(50, -20, 100, 100)),
    new Custom((renderer) => (view = Rect.from(renderer.view))),
  );
  nest(scene, nest(new ClippingRectangleNode(new Rect(0, -50, 100, 100)), inner));
  step();
  expect(view).toEqual(new Rect(50, 0, 50, 50));
});

test('a stencil runs its actions while any clip that uses it runs, and is no child', () => {
  const { scene, step } = headlessGame();
  const stencil = new Disc(0, 0, 10);
  stencil.runAction(new MoveBy(4, { x: 400, y: 0 }));
  const clips = [new ClippingNode(stencil), new ClippingNode(stencil)];
  nest(scene, ...clips);
  step({ seconds: 1 });
  clips[0].removeFromParent();
  step({ seconds: 1 });
  expect(stencil.x).toBeCloseTo(200, -1);
  expect(clips[1].children).toEqual([]);
  clips[1].removeFromParent();
  expect([stencil.isRunning(), stencil.getNumberOfRunningActions(), stencil.getDirector()]).toEqual(
    [false, 0, null],
  );
});

test('each stencil gets each hook once, also when it is swapped or added as a child', () => {
  const { scene, director } = headlessGame();
  const log = [];
  const logged = (name) => {
    const node = new Node();
    node.setScriptHandler({ handleEvent: (_, event) => log.push(`${name} ${event}`) });
    return node;
  };
  const clip = new ClippingNode(logged('old'));
  nest(scene, clip);
  clip.setStencil(logged('new'));
  expect(log).toEqual([
    'old enter',
    'old enterTransitionFinish',
    'old exitTransitionStart',
    'old exit',
    'new enter',
    'new enterTransitionFinish',
  ]);
  clip.addChild(clip.getStencil());
  expect(clip.getStencil().isRunning()).toBe(true);
  clip.removeFromParent();
  director.mainLoop(0);
  expect(director.getStats().nodes).toBe(1);
});

test('a stencil that was a child for a while runs again, under every clip that shares it', () => {
  const { scene, step } = headlessGame();
  const stencil = new Node();
  const clips = [new ClippingNode(stencil), new ClippingNode(stencil)];
  nest(scene, ...clips);
  clips[0].addChild(stencil);
  step();
  clips[0].removeAllChildren();
  clips[0].removeFromParent();
  stencil.runAction(new MoveBy(1, { x: 100, y: 0 }));
  step({ seconds: 2 });
  expect(stencil.x).toBe(100);
  clips[1].removeFromParent();
  step();
  expect(stencil.isRunning()).toBe(false);
});

test('a stencil is collected with its clip', async () => {
  const { scene, step } = headlessGame();
  const collected = isCollected(() => {
    const stencil = box(WHITE);
    nest(scene, nest(new ClippingNode(stencil), box(RED)));
    step();
    scene.removeAllChildren();
    step();
    return stencil;
  });
  expect(await collected).toBe(true);
});

test('bad stencils, thresholds and regions are refused, and change nothing', () => {
  const stencil = new Node();
  const clip = new ClippingNode(stencil);
  const parent = nest(new Node(), clip);
  expect(() => clip.setStencil('disc')).toThrow('expected a Node as the stencil, got "disc"');
  expect(() => clip.setStencil(parent)).toThrow('inside its own stencil');
  expect(() => clip.setAlphaThreshold(128)).toThrow('expected 0 to 1, got 128');
  expect(() => new ClippingRectangleNode({ x: 0, y: 0, width: -1, height: 1 })).toThrow(
    'the width',
  );
  expect([clip.getStencil(), clip.getAlphaThreshold()]).toEqual([stencil, 1]);
});

test('a stencil runs just while its clip does, though the clip’s hooks throw before super', () => {
  const { scene } = headlessGame();
  const clip = new ClippingNode(new Node());
  clip.onEnter = clip.onExit = () => JSON.parse('{');
  expect(() => scene.addChild(clip)).toThrow(SyntaxError);
  expect(clip.getStencil().isRunning()).toBe(true);
  expect(() => clip.removeFromParent()).toThrow(SyntaxError);
  expect(clip.getStencil().isRunning()).toBe(false);
});

test('a stencil that removes its clip on entering is stopped with it', () => {
  const { scene, director } = headlessGame();
  const stencil = new Node();
  const clip = new ClippingNode(stencil);
  stencil.onEnter = () => clip.removeFromParent();
  scene.addChild(clip);
  expect([stencil.isRunning(), director.getStats().nodes]).toEqual([false, 1]);
});
