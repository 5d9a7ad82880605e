import {
  BlendFunc,
  Camera,
  Node,
  ParallaxNode,
  ParticleBatchNode,
  ParticleFire,
  ParticleSnow,
  ParticleSystem,
  ParticleSystemQuad,
  PositionType,
  Rect,
  Scene,
  Sprite,
  SpriteFrame,
  TransitionSlideInL,
} from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { headlessGame, solidTexture } from '../support/headless.js';

const near = (x, y, digits = 2) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });
const centreOf = ({ points: [a, , c] }) => ({ x: (a.x + c.x) / 2, y: (a.y + c.y) / 2 });
const sideOf = ({ points: [a, b] }) => Math.hypot(b.x - a.x, b.y - a.y);

function running(options, gameOptions) {
  const game = headlessGame(gameOptions);
  const emitter = new ParticleSystemQuad(options);
  game.scene.addChild(emitter);
  return { ...game, emitter };
}

/** An emitter with one particle, born now, that lives two seconds. */
function single(options) {
  const game = running({ emissionRate: 0, life: 2, ...options });
  game.emitter.addParticles(1);
  return { ...game, particle: () => game.drawn()[0] };
}

test('particles come at the total over the life, whatever the frame rate, evenly spaced', () => {
  for (const dt of [1 / 240, 1 / 60, 1 / 4]) {
    const { emitter, step, drawn } = running({ maxParticles: 40, life: 2, speed: 100 });
    step({ seconds: 1, dt });
    const places = drawn()
      .map((quad) => centreOf(quad).x)
      .toSorted((a, b) => a - b);
    expect(places).toEqual(Array.from({ length: 20 }, (_, i) => expect.closeTo(i * 5, 1)));
    step({ seconds: 5, dt });
    expect(emitter.getParticleCount()).toBeGreaterThanOrEqual(39);
  }
});

test('a life of 0 with a variance emits everything at once, however short the duration', () => {
  const { emitter, step } = running({ maxParticles: 1000, life: 0, lifeVar: 1, duration: 0.001 });
  step();
  // Half of them draw a life below 0.
  expect(emitter.getParticleCount() / 1000).toBeCloseTo(0.5, 1);
  expect(emitter.isActive()).toBe(false);
});

test('a particle follows its angle, speed and gravity', () => {
  const { step, particle } = single({ angle: 90, speed: 100, gravity: { x: 20, y: -100 } });
  step({ seconds: 1, dt: 1 / 1000 });
  expect(centreOf(particle())).toEqual(near(10, 50, 0));
});

test('a change of gravity pulls a particle on from where it has got to', () => {
  const { emitter, step, particle } = single({ life: 3, gravity: { x: 0, y: -100 } });
  step({ seconds: 1 });
  emitter.setGravity({ x: 20, y: 0 });
  step({ seconds: 1, dt: 1 / 1000 });
  expect(centreOf(particle())).toEqual(near(10, -150, 1));
});

test('after a day, particles are as evenly spaced as at the start', () => {
  const { step, drawn } = running({ maxParticles: 200, emissionRate: 100, speed: 1000 });
  step({ dt: 86_400 - 0.5 });
  step({ seconds: 120, dt: 1 / 4 });
  const places = drawn()
    .slice(-90)
    .map((quad) => centreOf(quad).x);
  expect(places).toEqual(Array.from({ length: 90 }, (_, i) => expect.closeTo((89 - i) * 10, 1)));
});

test('radial acceleration pushes outwards, and tangential anticlockwise', () => {
  const { step, particle } = single({
    sourcePosition: { x: 0, y: 100 },
    radialAccel: 10,
    tangentialAccel: 30,
  });
  step({ dt: 1 });
  expect(centreOf(particle())).toEqual(near(-30, 110));
});

test('in radius mode a particle starts opposite its angle, circles and closes in', () => {
  const { step, particle } = single({
    mode: 'radius',
    startRadius: 100,
    endRadius: 0,
    rotatePerSecond: 90,
  });
  expect(centreOf(particle())).toEqual(near(-100, 0));
  step({ seconds: 1 });
  expect(centreOf(particle())).toEqual(near(0, -50));
});

test('yCoordFlipped turns both axes in gravity mode, and y in radius mode', () => {
  const falling = single({ yCoordFlipped: -1, angle: 45, speed: Math.SQRT2 });
  falling.step({ seconds: 1 });
  expect(centreOf(falling.particle())).toEqual(near(-1, -1));
  const circling = single({
    yCoordFlipped: -1,
    mode: 'radius',
    angle: 45,
    startRadius: Math.SQRT2,
    endRadius: -1,
  });
  circling.step({ seconds: 1 });
  expect(centreOf(circling.particle())).toEqual(near(-1, 1));
});

test('size, spin and colour go from start to end over the life', () => {
  const { step, particle, drawn } = single({
    startSize: 10,
    endSize: 30,
    endSpin: 180,
    startColor: { r: 200, g: 0, b: 100 },
    endColor: { r: 0, g: 200, b: 100, a: 0 },
  });
  step({ seconds: 1 });
  expect(sideOf(particle())).toBeCloseTo(20);
  // A quarter turn clockwise takes the bottom left corner to the top left.
  expect(particle().points[0]).toMatchObject(near(-10, 10));
  expect({ ...particle().color }).toEqual({ r: 50, g: 50, b: 50, a: 128 });
  step({ seconds: 1.02 });
  expect(drawn()).toEqual([]);
});

test('with rotationIsDir a particle starts facing the way it goes', () => {
  const [left, right] = single({
    rotationIsDir: true,
    angle: 90,
    speed: 5,
    startSize: 10,
  }).particle().points;
  expect({ x: right.x - left.x, y: right.y - left.y }).toEqual(near(0, 10));
});

test.for([
  ['free', 10],
  ['relative', 110],
  ['grouped', 150],
])(
  'a %s particle ends up at %i when its scaled emitter and the parent both move',
  ([positionType, x]) => {
    const { scene, drawn } = headlessGame();
    const parent = new Node();
    const emitter = new ParticleSystemQuad({
      positionType,
      emissionRate: 0,
      position: { x: 10, y: 0 },
    });
    emitter.setScale(3);
    emitter.setRotation(70);
    parent.addChild(emitter);
    scene.addChild(parent);
    emitter.addParticles(1);
    drawn();
    parent.setPositionX(100);
    emitter.setPositionX(50);
    expect(centreOf(drawn()[0])).toEqual(near(x, 0));
    for (const type of Object.values(PositionType)) {
      emitter.setPositionType(type);
      expect(centreOf(drawn()[0])).toEqual(near(x, 0));
    }
  },
);

test('a trimmed, rotated frame covers what it covers on a sprite', () => {
  const frame = new SpriteFrame(
    solidTexture(),
    new Rect(1, 2, 4, 6),
    true,
    { x: 2, y: -1 },
    { width: 10, height: 10 },
  );
  const { scene, drawn } = single({ texture: frame, startSize: 10 });
  scene.addChild(new Sprite(frame));
  const [ours, sprite] = drawn().map(({ points }) =>
    points.map(({ x, y }) => `${Math.round(x) + 0} ${Math.round(y) + 0}`).toSorted(),
  );
  expect(ours).toEqual(sprite);
});

test('an emitter removes itself after its last particle, and lets go of its texture', () => {
  const texture = solidTexture();
  const { emitter, step } = running({ texture, duration: 0.5, life: 1, autoRemoveOnFinish: true });
  step({ seconds: 1.4 });
  expect([emitter.isRunning(), texture.getReferenceCount()]).toEqual([true, 1]);
  step({ seconds: 0.2 });
  expect([emitter.getParent(), texture.getReferenceCount()]).toEqual([null, 0]);
});

test('pausing emissions holds the duration; stopping ends it; resetting starts afresh', () => {
  const { emitter, step } = running({ emissionRate: 10, life: 99, duration: 2 });
  const countAfter = (seconds) => (step({ seconds }), emitter.getParticleCount());
  expect(countAfter(1)).toBe(10);
  emitter.pauseEmissions();
  expect(countAfter(5)).toBe(10);
  emitter.resumeEmissions();
  expect(countAfter(5)).toBe(20);
  emitter.resetSystem();
  expect(countAfter(0.5)).toBe(5);
  emitter.stopSystem();
  expect(countAfter(1)).toBe(5);
  emitter.setTotalParticles(2);
  expect([emitter.getParticleCount(), emitter.isFull()]).toEqual([2, true]);
});

test('an emitter that is removed and added again goes on', () => {
  const { scene, emitter, step } = running({ emissionRate: 10, life: 99 });
  emitter.removeFromParent();
  scene.addChild(emitter);
  step({ seconds: 1 });
  expect(emitter.getParticleCount()).toBe(10);
});

test('a burst and a prewarm asked for off stage happen on stage', () => {
  const { scene, step } = headlessGame();
  const emitter = new ParticleSystemQuad({ emissionRate: 10, life: 99 });
  emitter.addParticles(3);
  emitter.prewarm(2);
  scene.addChild(emitter);
  step();
  expect(emitter.getParticleCount()).toBe(23);
});

test('the same seed gives the same particles, and another seed others', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => {
    const { step, drawn } = running({ angleVar: 180, speed: 50, lifeVar: 0.5 }, { seed });
    step({ seconds: 0.5 });
    return drawn().map(centreOf);
  });
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('every setter is read back by its getter', () => {
  const emitter = new ParticleSystemQuad();
  const names = Object.getOwnPropertyNames(Object.getPrototypeOf(ParticleSystem.prototype))
    .filter((name) => name.startsWith('set'))
    .map((name) => name.slice(3));
  const values = names.map((name, i) => {
    const old = emitter[`get${name}`]();
    const others = { number: i + 2, boolean: true, string: 'radius' };
    return others[typeof old] ?? ('x' in old ? { x: i, y: 1 } : { r: i, g: 1, b: 2, a: 3 });
  });
  names.forEach((name, i) => emitter[`set${name}`](values[i]));
  expect(names.map((name) => emitter[`get${name}`]())).toMatchObject(values);
  expect(names).toContain('RotatePerSecondVar');
});

test('a bad setting is refused by name, and changes nothing', () => {
  const emitter = new ParticleSystemQuad({ speed: 5, blendFunc: BlendFunc.ADDITIVE });
  expect(() => emitter.setSpeed(NaN)).toThrow(/setSpeed.*NaN/);
  expect(() => emitter.setTotalParticles(1e9)).toThrow(/1000000 particles at most/);
  expect(() => emitter.setStartColor('red')).toThrow(/setStartColor/);
  expect(() => emitter.setPositionType(0)).toThrow(/"free" or "relative" or "grouped"/);
  expect(() => emitter.configure({ sped: 1 })).toThrow(/no setting called "sped"/);
  expect([emitter.getSpeed(), emitter.getTotalParticles(), emitter.isBlendAdditive()]).toEqual([
    5,
    150,
    true,
  ]);
});

test('a preset fits the screen that it enters, in what the game has not set', () => {
  const [centred, placed, snow] = [
    new ParticleFire(),
    ParticleFire.createWithTotalParticles(9),
    new ParticleSnow(),
  ];
  placed.setPosition(0, 0);
  snow.setLife(3);
  const { scene } = headlessGame({ designSize: { width: 400, height: 200 } });
  for (const preset of [centred, placed, snow]) scene.addChild(preset);
  expect([centred.x, centred.y, placed.x, placed.getTotalParticles()]).toEqual([200, 100, 0, 9]);
  expect([snow.y > 200, snow.getPosVar().x > 200, snow.getLife()]).toEqual([true, true, 3]);
});

test('whatever the settings and frame times, it draws finite quads and no more than its total', () => {
  const number = fc.oneof(
    fc.constantFrom(0, -1, 1),
    fc.integer({ min: -500, max: 500 }).map((n) => n / 7),
  );
  const keys =
    'duration life lifeVar angleVar speed speedVar radialAccel tangentialAccel startSize endSize endSpin startRadius endRadius rotatePerSecond';
  const options = fc.record({
    mode: fc.constantFrom('gravity', 'radius'),
    maxParticles: fc.nat(30),
    emissionRate: fc.constantFrom(null, 0, 7, 1e12, Infinity),
    ...Object.fromEntries(keys.split(' ').map((key) => [key, number])),
  });
  const { scene, director, drawn } = headlessGame();
  const holds = fc.property(
    options,
    fc.array(fc.constantFrom(0, 1e-6, 1 / 60, 30)),
    (chosen, frames) => {
      scene.removeAllChildren();
      scene.addChild(new ParticleSystemQuad(chosen));
      for (const dt of frames) director.mainLoop(dt);
      const quads = drawn();
      const finite = quads.every(({ points }) =>
        points.every(({ x, y }) => Number.isFinite(x + y)),
      );
      return finite && quads.length <= chosen.maxParticles;
    },
  );
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

test('an emitter under a ParticleBatchNode draws what it draws without one', () => {
  const [plain, batched] = [
    new Node(),
    ParticleBatchNode.createWithTexture(solidTexture(), 500),
  ].map((parent) => {
    const { scene, step, drawn } = headlessGame({ seed: 1 });
    parent.addChild(new ParticleSystemQuad({ speed: 50, angleVar: 180 }));
    scene.addChild(parent);
    step({ frames: 10 });
    return drawn().map(centreOf);
  });
  expect(plain.length).toBeGreaterThan(10);
  expect(batched).toEqual(plain);
});

test('a prewarm of years ends at once, where a short one ends', () => {
  const { emitter, drawn } = running({ maxParticles: 40, life: 2, speed: 100 });
  emitter.prewarm(1e9);
  const places = drawn().map((quad) => centreOf(quad).x);
  expect(places.length).toBeGreaterThanOrEqual(39);
  places.slice(1).forEach((x, i) => expect(places[i] - x).toBeCloseTo(5, 1));

  const burst = running({ duration: 100 }).emitter;
  burst.prewarm(1e9);
  expect([burst.isActive(), burst.getParticleCount()]).toEqual([false, 0]);
});

test.for([
  { life: NaN },
  { texture: 'unknown.png' },
  { positionType: 'loose' },
  { position: { x: 1 } },
  { blendFunc: { src: 5, dst: 5 } },
])('configure changes nothing if it refuses %j', (bad) => {
  const { emitter } = single();
  expect(() => emitter.configure({ speed: 9, mode: 'radius', ...bad })).toThrow(Error);
  expect([emitter.getSpeed(), emitter.getParticleCount()]).toEqual([0, 1]);
});

test('an emitter that removes itself may take a neighbour along, and start another', () => {
  const { emitter, scene, step } = running({ duration: 0, life: 0.1, autoRemoveOnFinish: true });
  const [neighbour, next] = [new ParticleFire(), new ParticleFire()];
  scene.addChild(neighbour);
  const onExit = () => {
    neighbour.removeFromParent();
    scene.addChild(next);
  };
  emitter.addChild(Object.assign(new Node(), { onExit }));
  step({ seconds: 0.5 });
  const frozen = neighbour.getParticleCount();
  step({ seconds: 0.5 });
  expect(scene.getChildren()).toEqual([next]);
  expect(neighbour.getParticleCount()).toBe(frozen);
  expect(next.getParticleCount()).toBeGreaterThan(frozen);
});

/** An emitter that has one still particle at its own place, as soon as it runs. */
function marker() {
  const emitter = new ParticleSystemQuad({ emissionRate: 0, life: 9, position: { x: 90, y: 40 } });
  emitter.addParticles(1);
  return emitter;
}

test.for(['before', 'after'])(
  'a free particle stays put in the world of a camera that is added %s its birth',
  (order) => {
    const { scene, drawn } = headlessGame();
    const [world, camera, emitter] = [new Node(), new Camera(), marker()];
    scene.addChild(world);
    if (order === 'before') world.addChild(camera);
    world.addChild(emitter);
    drawn();
    if (order === 'after') world.addChild(camera);
    drawn();
    emitter.setPosition(200, 200);
    camera.setPosition(150, 60);
    camera.setZoom(2);
    camera.setRotation(30);
    expect(camera.screenToWorld(centreOf(drawn()[0]))).toEqual(near(90, 40));
  },
);

test('a free particle stays put in its parallax layer', () => {
  const { scene, drawn } = headlessGame();
  const [parallax, layer] = [new ParallaxNode(), new Node()];
  layer.addChild(marker());
  parallax.addChild(layer, 0, { x: 0.5, y: 0.5 });
  scene.addChild(parallax);
  drawn();
  parallax.setPosition(100, 0);
  expect(centreOf(drawn()[0])).toEqual(near(140, 40));
});

test('a free particle slides out with its scene', () => {
  const { director, scene, step, drawn } = headlessGame();
  const emitter = marker();
  scene.addChild(emitter);
  step();
  director.replaceScene(new TransitionSlideInL(1, new Scene()));
  step({ seconds: 0.25 });
  const flat = (items) => items.flatMap((item) => (item.content ? flat(item.content) : item));
  const shown = centreOf(flat(drawn())[0]);
  expect(shown.x).toBeGreaterThan(200);
  expect(shown).toEqual(near(emitter.convertToWorldSpace({ x: 0, y: 0 }).x, 40));
});

test('an emitter draws nothing once the trail that it left in view has died', () => {
  const { emitter, step, drawn } = running({ life: 1, speed: 20, position: { x: 400, y: 300 } });
  step({ seconds: 3 });
  emitter.setPositionX(5000);
  step({ seconds: 0.9 });
  expect(drawn().length).toBeGreaterThan(0);
  step({ seconds: 1.3 });
  expect([drawn().length, emitter.getParticleCount() > 100]).toEqual([0, true]);
});

test('whatever its settings, an emitter is drawn while a particle of it is in view', () => {
  const number = fc.oneof(fc.constant(0), fc.integer({ min: -300, max: 300 }));
  const point = fc.record({ x: number, y: number });
  const keys =
    'angle speed speedVar radialAccel tangentialAccelVar startSize endSizeVar endSize endSpin startRadius endRadius endRadiusVar';
  const options = fc.record({
    mode: fc.constantFrom('gravity', 'radius'),
    positionType: fc.constantFrom(...Object.values(PositionType)),
    ...Object.fromEntries(keys.split(' ').map((key) => [key, number])),
    ...{ gravity: point, posVar: point, sourcePosition: point },
  });
  const frame = fc.tuple(fc.constantFrom(1 / 60, 0.2, 0.7), point, fc.option(point, { freq: 2 }));
  const quadsOf = (chosen, frames, game) => {
    const emitter = new ParticleSystemQuad({ ...chosen, maxParticles: 6, lifeVar: 0.5 });
    emitter.setScale(1.5, 0.5);
    emitter.setRotation(chosen.angle);
    game.director.random.setSeed(1);
    game.scene.removeAllChildren();
    game.scene.addChild(emitter);
    return frames.map(([dt, { x, y }, gravity]) => {
      emitter.setPosition(x * 2 + game.middle, y * 2 + game.middle);
      if (gravity && dt === 0.2) emitter.setGravity(gravity);
      game.step({ dt });
      return game.drawn();
    });
  };
  const [small, vast] = [100, 20_000].map((side) => ({
    ...headlessGame({ designSize: { width: side, height: side } }),
    middle: side / 2,
  }));
  const isSeen = ({ x, y }) => Math.abs(x - vast.middle) < 49 && Math.abs(y - vast.middle) < 49;
  let culled = 0;
  const holds = fc.property(options, fc.array(frame, { minLength: 8 }), (chosen, frames) => {
    const shown = quadsOf(chosen, frames, small);
    return quadsOf(chosen, frames, vast).every((quads, i) => {
      if (shown[i].length === quads.length) return true;
      culled++;
      return !quads.some(({ points }) => points.some(isSeen));
    });
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
  expect(culled).toBeGreaterThan(50);
});
