import { Camera, Layer, MoveTo, Node, ParallaxNode, Rect, ScaleTo, Spawn } from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { headlessGame } from '../support/headless.js';

const MIDDLE = { x: 480, y: 320 };
const near = ({ x, y }) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });

function filmed(options, world = new Node()) {
  const game = headlessGame(options);
  const [camera, hero] = [new Camera(), new Node()];
  world.addChild(camera);
  world.addChild(hero);
  game.scene.addChild(world);
  return { ...game, world, camera, hero };
}

test('what the camera looks at is in the middle at once, and the view never leaves its bounds', () => {
  const { camera } = filmed({}, new Layer());
  const bounds = new Rect(-3000, -3000, 6000, 6000);
  camera.setBounds(bounds);
  const number = (min, max) => fc.double({ min, max, noNaN: true });
  const property = fc.property(
    number(-9e3, 9e3),
    number(-9e3, 9e3),
    number(0.25, 8),
    number(-360, 360),
    (x, y, zoom, turn) => {
      camera.setPosition(x, y);
      camera.setZoom(zoom);
      camera.setRotation(turn);
      expect(camera.worldToScreen(camera.getPosition())).toMatchObject(near(MIDDLE));
      const seen = camera.getVisibleRect();
      expect(Math.max(-seen.x, -seen.y, seen.getMaxX(), seen.getMaxY())).toBeLessThan(3000.001);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('bounds smaller than the view are centred in it', () => {
  const { camera } = filmed();
  camera.setBounds(new Rect(0, 0, 400, 5000));
  camera.setPosition(9999, -50);
  expect(camera.getPosition()).toMatchObject({ x: 200, y: 320 });
});

test('pointers convert and hit through the camera', () => {
  const { camera, hero } = filmed();
  hero.setContentSize(10, 10);
  hero.setPosition(1100, 500);
  camera.setPosition(1000, 500);
  camera.setZoom(2);
  expect(camera.screenToWorld({ x: 690, y: 330 })).toMatchObject({ x: 1105, y: 505 });
  expect([690, 710].map((x) => hero.hitTest({ x, y: 330 }))).toEqual([true, false]);
});

test('zooming about the pointer keeps the world under it', () => {
  const { camera } = filmed();
  const pointer = { x: 100, y: 500 };
  camera.setRotation(30);
  const before = camera.screenToWorld(pointer);
  camera.setZoom(3, pointer);
  expect(camera.screenToWorld(pointer)).toMatchObject(near(before));
});

test('ordinary actions pan and zoom', () => {
  const { camera, step } = filmed();
  camera.runAction(new Spawn(new MoveTo(1, { x: 100, y: 50 }), new ScaleTo(1, 2)));
  step({ seconds: 1.1 });
  expect(camera.getVisibleRect()).toMatchObject({ x: -140, y: -110, width: 480, height: 320 });
});

test('a followed node is centred in the frame in which it moves, however deep it lies', () => {
  const { camera, hero, director, step } = filmed();
  const rider = new Node();
  rider.setPosition(10, 0);
  hero.addChild(rider);
  hero.setRotation(90);
  camera.follow(rider, { offset: { x: 0, y: 100 } });
  director.on('afterUpdate', () => hero.setPosition(700, 40));
  step();
  expect(camera.getPosition()).toMatchObject(near({ x: 700, y: 130 }));
});

test('the camera moves only when its target leaves the dead zone, and waits for one that is removed', () => {
  const { camera, hero, step } = filmed();
  camera.follow(hero, { deadZone: { width: 200, height: 100 } });
  hero.setPosition(90, 80);
  step();
  expect(camera.getPosition()).toMatchObject({ x: 0, y: 30 });
  hero.removeFromParent();
  hero.setPosition(5000, 0);
  step();
  expect(camera.getPosition()).toMatchObject({ x: 0, y: 30 });
});

test.for([30, 144])(
  'a lagging camera halves the gap in its lag time at %i frames a second',
  (rate) => {
    const { camera, hero, step, director } = filmed();
    camera.follow(hero, { lag: 0.5 });
    hero.setPosition(800, 0);
    step({ dt: 1 / rate, seconds: 1 });
    director.pause();
    step({ seconds: 1 });
    expect(camera.x).toBeCloseTo(600);
  },
);

test('a shake stays within its strength, repeats for a seed, and leaves no trace', () => {
  function jolts(seed) {
    const { camera, step } = filmed({ seed });
    camera.setZoom(4);
    camera.shake(0.5, 12);
    const seen = Array.from({ length: 32 }, () => {
      step();
      return camera.worldToScreen({ x: 0, y: 0 }).x - MIDDLE.x;
    });
    expect([seen.at(-1), camera.x, camera.isShaking()]).toEqual([0, 0, false]);
    return seen;
  }
  const furthest = Math.max(...jolts(1).map(Math.abs));
  expect(furthest).toBeGreaterThan(4);
  expect(furthest).toBeLessThanOrEqual(12);
  expect(jolts(1)).toEqual(jolts(1));
  expect(jolts(1)).not.toEqual(jolts(2));
});

test('the view follows a change of screen size, or keeps to its viewport', () => {
  const { camera, director, step } = filmed();
  director.setDesignResolutionSize(400, 300);
  step();
  expect(camera.worldToScreen({ x: 0, y: 0 })).toMatchObject({ x: 200, y: 150 });
  camera.setViewport(new Rect(100, 0, 300, 200));
  expect(camera.worldToScreen({ x: 0, y: 0 })).toMatchObject({ x: 250, y: 100 });
});

test('a removed camera lets go of the world, and another can take over', () => {
  const { camera, world, step } = filmed();
  expect(() => world.addChild(new Camera())).toThrow(/has a camera already/);
  world.removeAllChildren();
  camera.setPosition(50, 50);
  world.setPosition(1, 2);
  step();
  expect(world.getPosition()).toMatchObject({ x: 1, y: 2 });
  world.addChild(camera);
  expect(world.getPosition()).toMatchObject({ x: 430, y: 270 });
});

test('misuse of a camera is refused, and changes nothing', () => {
  const { camera, scene } = filmed();
  expect(() => camera.setZoom(0)).toThrow(/zoom must be above 0/);
  expect(() => camera.setZoom(NaN)).toThrow(/finite/);
  expect(() => camera.follow(scene)).toThrow(/Scene is not inside Node/);
  expect(() => camera.follow(undefined)).toThrow(/expected a Node or null/);
  expect(() => camera.setBounds(new Rect(0, 0, -1, 5))).toThrow(/setBounds: the width/);
  expect(() => camera.shake(1, NaN)).toThrow(/strength/);
  expect(() => new Camera().screenToWorld(MIDDLE)).toThrow(/not running/);
  expect([camera.getZoom(), camera.getTarget(), camera.isShaking()]).toEqual([1, null, false]);
});

test('parallax children move by their share of how far the node and its ancestors have', () => {
  const { scene, step } = headlessGame();
  const [holder, layers, hills, plain] = [new Node(), new ParallaxNode(), new Node(), new Node()];
  layers.addChild(hills, 0, { x: 0.25, y: 0 }, { x: 10, y: 20 });
  layers.addChild(plain, 0, 'plain');
  holder.addChild(layers);
  scene.addChild(holder);
  holder.setPosition(-300, 7);
  layers.setPosition(-100, 0);
  step();
  expect(hills.convertToWorldSpace({ x: 0, y: 0 })).toMatchObject({ x: -90, y: 20 });
  expect(layers.getChildByName('plain').getPosition()).toMatchObject({ x: 0, y: 0 });

  hills.removeFromParent();
  hills.setPosition(1, 1);
  step();
  expect(hills.x).toBe(1);
  expect(() => layers.addChild(hills, 0, { x: NaN, y: 0 })).toThrow(/addChild: expected a point/);
  expect(hills.getParent()).toBe(null);
});

test('parallax never lags a frame behind the camera, whichever entered first', () => {
  const world = new Node();
  const [layers, sky] = [new ParallaxNode(), new Node()];
  layers.addChild(sky, 0, { x: 0, y: 0 });
  world.addChild(layers);
  const { camera, hero, step } = filmed({}, world);
  camera.follow(hero);
  hero.setPosition(2000, 900);
  step();
  expect(sky.convertToWorldSpace({ x: 0, y: 0 })).toMatchObject({ x: 0, y: 0 });
});

test('a parallax child keeps its ratio though its onEnter throws, and a refused one has none', () => {
  const { scene, step } = headlessGame();
  const [layers, other, sky] = [new ParallaxNode(), new ParallaxNode(), new Node()];
  scene.addChild(layers);
  scene.addChild(other);
  sky.onEnter = () => {
    throw new Error('no sky');
  };
  expect(() => layers.addChild(sky, 0, { x: 0, y: 0 })).toThrow('no sky');
  expect(() => layers.addChild(sky, 0, { x: 1, y: 1 })).toThrow(/already belongs/);
  expect(() => other.addChild(sky, 0, { x: 1, y: 1 })).toThrow(/already belongs/);
  layers.setPosition(-100, 0);
  step();
  expect(sky.x).toBe(100);
});
