import * as copra from 'copra';
import {
  ActionEase,
  BezierBy,
  CallFunc,
  CardinalSplineBy,
  CatmullRomBy,
  DelayTime,
  EaseBackInOut,
  EaseBackOut,
  EaseBounceOut,
  EaseElasticInOut,
  EaseSineInOut,
  FadeOut,
  Follow,
  JumpBy,
  MoveBy,
  Node,
  OrbitCamera,
  Random,
  Repeat,
  ReverseTime,
  RotateBy,
  ScaleBy,
  Sequence,
  Spawn,
} from 'copra';
import { expect, test } from 'vitest';
import { actionGame } from './support.js';

const classes = { ...copra };
const right = () => new MoveBy(1, { x: 100, y: 0 });
const EASES = Object.keys(classes).filter((name) => /^Ease.*(In|Out|BezierAction)$/.test(name));

/** The x after each tenth of a second. */
function trace(action) {
  const { node, start, step } = actionGame();
  start(action);
  return [node.x, ...Array.from({ length: 10 }, () => (step({ dt: 0.1 }), node.x))];
}

test('every Cocos ease is there', () => {
  expect(EASES).toHaveLength(34);
});

test.for(EASES)('%s goes from end to end, and its clone and reverse follow it', (name) => {
  const ease = new classes[name](right(), name.includes('Elastic') ? 0.4 : 3);
  ease.setBezierParamer?.(0, 0.9, 0.3, 1);
  const there = trace(ease);
  expect([there[0], there[10]]).toEqual([0, 100]);
  expect(ease.clone()).toBeInstanceOf(classes[name]);
  expect(trace(ease.clone())).toEqual(there);
  // Cocos inverts the rate of these two, which is not their mirror image.
  if (name === 'EaseIn' || name === 'EaseOut') return;
  trace(ease.reverse()).forEach((x, i) => expect(x + 100).toBeCloseTo(there[10 - i], 0));
});

test.for(EASES)('%s takes the overshoot of another ease', (name) => {
  expect(trace(new EaseBackInOut(new classes[name](right(), 2.5))).at(-1)).toBe(100);
});

test('any curve makes an ease', () => {
  expect(trace(new ActionEase(right(), Math.round).clone()).slice(3, 7)).toEqual([0, 0, 100, 100]);
});

test.for([EaseBounceOut, EaseBackOut, EaseElasticInOut, ReverseTime])(
  'time that swings back takes a sequence with it, and calls nothing twice: %$',
  (Bend) => {
    const log = [];
    const leg = (share) => new MoveBy(share, { x: 100 * share, y: 0 });
    const call = () => new CallFunc(() => log.push('call'));
    const legs = new Sequence(leg(0.5), new Sequence(leg(0.4), call(), leg(0.1)), call());
    const whole = trace(new Bend(right()));
    trace(new Bend(legs)).forEach((x, i) => expect(x).toBeCloseTo(Math.min(whole[i], 100)));
    expect(log).toEqual(['call', 'call']);
  },
);

test('the reverse of a fade that never ran goes all the way', () => {
  const { node, start, step } = actionGame();
  node.setOpacity(0);
  start(new FadeOut(1).reverse());
  step({ seconds: 1 });
  expect(node.opacity).toBe(255);
});

test('a spline keeps a push from outside', () => {
  const { node, start, step } = actionGame();
  start(
    new CatmullRomBy(1, [
      { x: 0, y: 0 },
      { x: 40, y: 90 },
      { x: 100, y: 0 },
    ]),
  );
  step({ seconds: 0.5 });
  node.y += 7;
  step({ seconds: 0.5 });
  expect(node.getPosition()).toEqual({ x: 100, y: expect.closeTo(7) });
});

test('an orbit turns a node about its anchor', () => {
  const { node, start, step } = actionGame();
  node.setContentSize(100, 60);
  node.setAnchorPoint(0.5, 0.5);
  const corner = () => node.getNodeToParentTransform().transformPoint({ x: 100, y: 60 });
  const near = (x, y, z) => ({ x: expect.closeTo(x), y: expect.closeTo(y), z: expect.closeTo(z) });
  const orbit = start(new OrbitCamera(1, 1, 0, 0, 90, 0, 0));
  step({ seconds: 1 });
  expect(corner()).toEqual(near(0, 30, 50));
  start(orbit.reverse());
  step({ seconds: 1 });
  expect(corner()).toEqual(near(50, 30, 0));
  start(new OrbitCamera(0, 1, 0, 0, 90, 90, 0));
  expect(corner()).toEqual(near(50, 0, 30));
});

test('Follow centres a world that is smaller than the screen, and takes an offset', () => {
  const { node, start } = actionGame();
  const hero = new Node();
  node.addChild(hero);
  hero.setPosition(1000, 50);
  start(Follow.createWithOffset(hero, -80, 0, { x: 0, y: 100, width: 3000, height: 240 }));
  expect(node.getPosition()).toEqual({ x: -600, y: 100 });
});

function randomAction(random, depth, note, { alone = true } = {}) {
  const seconds = random.integer(1, 8) / 10;
  const point = () => ({ x: random.range(-99, 99), y: random.range(-99, 99) });
  const part = (options = { alone }) => randomAction(random, depth - 1, note, options);
  const makers = [
    () => new MoveBy(seconds, point()),
    () => new JumpBy(seconds, point(), 30, 2),
    () =>
      new BezierBy(seconds, {
        controlPoint1: point(),
        controlPoint2: point(),
        endPosition: point(),
      }),
    () => new CardinalSplineBy(seconds, [{ x: 0, y: 0 }, point(), point()], 0.2),
    () => new DelayTime(seconds),
    () => note(random.integer(0, 999)),
    // Turns and scales overwrite, so two of them must not share a spawn.
    ...(alone ? [() => new RotateBy(seconds, 70), () => new ScaleBy(seconds, 1.1)] : []),
  ];
  const composers = [
    () => new Sequence(part(), part(), part()),
    () => new Spawn(part(), part({ alone: false })),
    () => new Repeat(part(), random.integer(1, 3)),
    () => new EaseSineInOut(part()),
  ];
  const choices = depth > 0 ? composers : makers;
  return choices[random.integer(0, choices.length - 1)]();
}

test.for(Array.from({ length: 40 }, (_, seed) => seed))(
  'composition %i is the same at any frame rate, and its reverse undoes it',
  (seed) => {
    const [fine, coarse] = [actionGame(), actionGame()];
    const [action] = [fine, coarse].map((game) =>
      game.start(randomAction(new Random(seed), 3, game.note)),
    );
    const pose = ({ node }) => [node.x, node.y, node.rotation, node.scaleX];
    const near = (values) => values.map((value) => expect.closeTo(value, 5));
    while (coarse.node.getNumberOfRunningActions() > 0) {
      fine.step({ dt: 0.01, frames: 37 });
      coarse.step({ dt: 0.37 });
      expect(pose(fine)).toEqual(near(pose(coarse)));
      expect(fine.log.toSorted((a, b) => a - b)).toEqual(coarse.log.toSorted((a, b) => a - b));
    }
    fine.start(action.reverse().clone());
    fine.step({ dt: 0.1, seconds: action.getDuration() });
    expect(pose(fine)).toEqual(near([0, 0, 0, 1]));
    expect(fine.node.getNumberOfRunningActions()).toBe(0);
  },
);
