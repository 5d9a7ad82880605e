import * as copra from 'copra';
import {
  ActionFloat,
  ActionInterval,
  ActionTween,
  BezierBy,
  Blink,
  CallFunc,
  CallFuncN,
  CatmullRomTo,
  DelayTime,
  EaseIn,
  EaseSineIn,
  FadeOut,
  Follow,
  MoveBy,
  MoveTo,
  Node,
  RemoveSelf,
  Repeat,
  RepeatForever,
  RotateBy,
  ScaleBy,
  ScaleTo,
  Scene,
  Sequence,
  Spawn,
  Speed,
  TargetedAction,
  TintTo,
} from 'copra';
import { describe, expect, test } from 'vitest';
import { headlessGame, isCollected } from '../support/headless.js';
import { actionGame } from './support.js';

const classes = { ...copra };
const right = (seconds = 1) => new MoveBy(seconds, { x: 100, y: 0 });

describe('finished', () => {
  test('is true after completing, false after stopping, and new for each run', async () => {
    const { node, start, step } = actionGame();
    const move = right();
    const early = move.finished;
    start(move);
    step({ seconds: 1 });
    expect([await early, await move.finished]).toEqual([true, true]);

    const again = start(move).finished;
    node.stopAction(move);
    expect(await again).toBe(false);
  });

  test.for([
    ['removing the node', ({ node }) => node.removeFromParent()],
    ['destroying the director', ({ director }) => director.destroy()],
    ['replacing the scene', ({ director, step }) => [director.replaceScene(new Scene()), step()]],
  ])('is false after %s', async ([, end]) => {
    const game = actionGame();
    const move = game.start(right());
    end(game);
    expect(await move.finished).toBe(false);
  });

  test('is true for a sequence that ends by removing its node', async () => {
    const { start, step } = actionGame();
    const fade = new FadeOut(0.5);
    const exit = start(new Sequence(fade, new RemoveSelf()));
    step({ seconds: 0.5 });
    expect([await exit.finished, await fade.finished]).toEqual([true, true]);
  });

  test('is false for an action that throws, while the others carry on', async () => {
    const { node, start, step } = actionGame();
    const broken = start(new Sequence(new DelayTime(0.5), new CallFunc(() => JSON.parse('{'))));
    start(right());
    expect(() => step({ dt: 0.5 })).toThrow(SyntaxError);
    expect(node.x).toBe(50);
    expect(await broken.finished).toBe(false);
  });
});

describe('a callback that stops its own action', () => {
  test('runs once in a forever loop of no length', () => {
    const { node, log, step } = actionGame();
    const stop = new CallFunc(() => [log.push('call'), node.stopActionByTag(7)]);
    node.runAction(new RepeatForever(new Sequence(new DelayTime(0), stop))).setTag(7);
    step({ frames: 3 });
    expect(log).toEqual(['call']);
  });

  test.for([
    ['sequence', (stop, rest) => new Sequence(stop, rest)],
    ['nested sequence', (stop, rest) => new Sequence(new Sequence(right(), stop), rest)],
    ['spawn', (stop, rest) => new Spawn(stop, rest)],
    ['repeat', (stop, rest) => new Repeat(new Sequence(right(), stop, rest), 5)],
    ['forever', (stop, rest) => new RepeatForever(new Sequence(rest.clone(), right(), stop))],
  ])('ends a %s there and then', ([kind, build]) => {
    const { node, log, note, start, step } = actionGame();
    start(build(new CallFunc(() => [log.push('stop'), node.stopAllActions()]), note('rest')));
    step({ dt: 10 });
    expect(log).toEqual(kind === 'forever' ? ['rest', 'stop'] : ['stop']);
  });

  test('can start it again from the top', () => {
    const { node, log, note, start, step } = actionGame();
    const restart = new CallFunc(() => [node.stopAction(patrol), node.runAction(patrol)]);
    const patrol = start(new Sequence(right(), restart, note('never')));
    step({ seconds: 2.5 });
    expect(node.x).toBeCloseTo(250);
    expect(log).toEqual([]);
  });

  test('lets the instants after RemoveSelf run, and nothing that takes time', async () => {
    const { node, log, note, start, step } = actionGame();
    const inner = new Sequence(
      new DelayTime(1),
      new RemoveSelf(),
      new CallFuncN((n) => log.push(n)),
    );
    const whole = start(new Sequence(inner, note('outer'), right(), note('never')));
    step({ dt: 10 });
    expect(log).toEqual([node, 'outer']);
    expect(node.x).toBe(0);
    expect(await whole.finished).toBe(false);
  });
});

describe('long and short frames', () => {
  test('instants wrapped in targeted actions run once each', () => {
    const { log, note, start, step } = actionGame();
    const aimed = (entry) => new TargetedAction(new Node(), note(entry));
    start(new Sequence(aimed('a'), aimed('b'), new DelayTime(1), new EaseSineIn(aimed('c'))));
    step({ seconds: 2 });
    expect(log).toEqual(['a', 'b', 'c']);
  });

  test.for([1 / 60, 1 / 144, 0.1, 2.5, 20])('ten bobs end at 20 s, at the start (dt %d)', (dt) => {
    const { node, log, note, start, step } = actionGame();
    const down = new MoveBy(1, { x: 0, y: -50 });
    start(new Sequence(new Repeat(new Sequence(down, down.reverse()), 10), note('done')));
    step({ dt, seconds: 20 - dt });
    expect(log).toEqual([]);
    step({ dt });
    expect(log).toEqual(['done']);
    expect(node.y).toBeCloseTo(0, 9);
  });

  test('a repeat that reaches the cap does the rest in later frames, and its sequence waits', () => {
    const { node, log, note, start, step } = actionGame();
    start(new Sequence(new Repeat(new CallFunc(() => node.x++), 2500), note('after')));
    expect([node.x, log]).toEqual([1000, []]);
    step({ frames: 2 });
    expect([node.x, log, node.getNumberOfRunningActions()]).toEqual([2500, ['after'], 0]);
  });

  test('nested repeats share the cap', () => {
    const { node, start, step } = actionGame();
    const nest = (action) => new Repeat(action, 1000);
    start(nest(nest(nest(new Sequence(new DelayTime(1e-6), new CallFunc(() => node.x++))))));
    step({ dt: 1e9 });
    expect(node.x).toBeGreaterThan(900);
    expect(node.x).toBeLessThan(1100);
  });

  test('a forever loop survives any frame, and runs an instant once a frame', () => {
    const { node, log, note, start, step } = actionGame();
    start(new RepeatForever(note('tick')));
    start(new Speed(new RepeatForever(right(1e-3)), 1e300));
    step({ dt: 1e300, frames: 2 });
    expect(log).toHaveLength(4);
    expect(node.x).toBe(200);
  });

  test('a pause holds an action mid-move, and its elapsed time stays true', () => {
    const { node, start, step } = actionGame();
    const move = start(new EaseSineIn(right()));
    step({ seconds: 0.5 });
    const { x } = node;
    node.pause();
    step({ seconds: 3 });
    expect(node.x).toBe(x);
    expect(move.getElapsed()).toBeCloseTo(0.5);
    node.resume();
    step({ seconds: 0.5 });
    expect([node.x, node.getNumberOfRunningActions()]).toEqual([100, 0]);
  });

  test('a new duration counts at once', () => {
    const { node, start, step } = actionGame();
    const move = start(right());
    step({ dt: 0.25 });
    move.setDuration(2);
    step({ dt: 0.25 });
    expect(node.x).toBe(25);
  });
});

describe("a game's own classes", () => {
  test('an action is an update method, and hears of each start and stop once', () => {
    const { log, start, step } = actionGame();
    class Probe extends ActionInterval {
      startWithTarget(target) {
        super.startWithTarget(target);
        log.push('start');
      }
      update(t) {
        log.push(t);
      }
      stop() {
        log.push('stop');
      }
    }
    start(new Repeat(new Probe(1), 2));
    step({ dt: 0.5, frames: 5 });
    expect(log).toEqual(['start', 0, 0.5, 1, 'stop', 'start', 0, 0.5, 1, 'stop']);
    expect(() => new Probe(1).clone()).toThrow(/Probe has no clone. Override clone/);
  });

  test.for([
    ['Sequence', 'update'],
    ['Repeat', 'update', 2],
    ['EaseSineIn', 'update'],
    ['Sequence', 'step'],
    ['RepeatForever', 'step'],
  ])('an override of %s.%s sees every frame', ([name, method, ...rest]) => {
    const { log, start, step } = actionGame();
    class Watched extends classes[name] {
      [method](value) {
        log.push(value);
        super[method](value);
      }
    }
    start(new Watched(right(), ...rest));
    step({ frames: 9 });
    expect(log).toHaveLength(10);
  });

  test('an override of setPosition sees every move', () => {
    const seen = [];
    class Watched extends Node {
      setPosition(x, y) {
        seen.push(x);
        super.setPosition(x, y);
      }
    }
    const { start, step } = actionGame(new Watched());
    start(right());
    step({ dt: 0.25, frames: 4 });
    expect(seen).toEqual([0, 25, 50, 75, 100]);
  });
});

test('a To action lands on its goal exactly', () => {
  const { node, start, step } = actionGame();
  node.setPosition(0.7, 1e6 + 0.1);
  start(new MoveTo(1, { x: 0.1, y: 0.3 }));
  step({ seconds: 1 });
  expect([node.x, node.y]).toEqual([0.1, 0.3]);
});

test('a blink that is stopped leaves its node visible', () => {
  const { node, start, step } = actionGame();
  start(new Sequence(new Blink(1, 2), right()));
  step({ dt: 0.1 });
  expect(node.visible).toBe(false);
  node.stopAllActions();
  expect(node.visible).toBe(true);
});

test('a dropped node is collected with the actions it was running', async () => {
  const { scene, step } = actionGame();
  const collected = await isCollected(() => {
    const node = new Node();
    scene.addChild(node);
    node.runAction(new RepeatForever(right()));
    step({ frames: 3 });
    node.removeFromParentAndCleanup(false);
    step();
    return node;
  });
  expect(collected).toBe(true);
});

describe('bad input', () => {
  test('a spawn refuses one action for two nodes at once, but shares a wait or a call', () => {
    const { log, note, start, step } = actionGame();
    const [fade, wait, call] = [new FadeOut(1), new DelayTime(0.5), note('call')];
    const onAnother = (action) => new copra.TargetedAction(new Node(), action);
    expect(() => new Spawn(fade, onAnother(fade))).toThrow(/FadeOut is in two.*clone/);
    start(new Spawn(new Sequence(wait, call, fade, fade), new Sequence(wait, wait, call)));
    step({ seconds: 3 });
    expect(log).toEqual(['call', 'call']);
  });

  test('a sequence that was built link by link runs up to 1,000 deep, and is refused beyond', () => {
    const { node, start, step } = actionGame();
    const link = (chain) => Sequence.createWithTwoActions(chain, right());
    const chain = Array.from({ length: 999 }).reduce(link, right());
    expect(() => node.runAction(link(chain))).toThrow(/nested over 1000 deep/);
    start(chain);
    step({ dt: 500, frames: 2 });
    expect(node.x).toBeCloseTo(100_000);
  });

  test.for([
    [() => right(-1), /MoveBy: the duration must be a finite number, 0 or more; got -1/],
    [() => new FadeOut(NaN), /FadeOut: the duration .* got NaN/],
    [() => new DelayTime(Infinity), /DelayTime: the duration/],
    [() => new MoveTo(1, 10, 20), /MoveTo: expected a point/],
    [() => new ScaleTo(1), /ScaleTo: expected a finite number, got undefined/],
    [() => new TintTo(1, 255, 0), /TintTo: expected a finite number/],
    [() => new BezierBy(1, {}), /BezierBy's controlPoint1: expected a point/],
    [() => new CatmullRomTo(1, []), /CatmullRomTo: expected an array of one point or more/],
    [() => new EaseIn(right(), 0), /EaseIn: the rate must be above 0/],
    [
      () => new Sequence(right(), new RepeatForever(right())),
      /RepeatForever has no fixed end.*CallFunc/,
    ],
    [() => new EaseSineIn(new Speed(right(), 2)), /EaseSineIn: a Speed has no fixed end/],
    [() => new Spawn(right(), () => {}), /Spawn: expected an action/],
    [() => new Repeat(right(), 1.5), /Repeat: times must be a whole number/],
    [() => new Speed(right(), -1), /Speed: the speed/],
    [() => new CallFunc('fire'), /CallFunc: expected a function, got "fire"/],
    [() => new Follow(null), /Follow: expected a Node/],
    [() => new MoveTo(1, { x: 0, y: 0 }).reverse(), /MoveTo has no reverse. Use a By action/],
    [() => new ScaleBy(1, 0).reverse(), /no ScaleBy undoes a factor of 0/],
    [() => new Node().runAction(undefined), /runAction: expected an Action, got undefined/],
  ])('throws at the call: %$', ([call, message]) => {
    expect(call).toThrow(message);
  });

  test('an action or a part that is running is refused, and goes on undisturbed', () => {
    const { node, start, step } = actionGame();
    const move = right();
    const whole = start(new Sequence(move));
    for (const action of [whole, move, new Spawn(move)]) {
      expect(() => new Node().runAction(action)).toThrow(/already running. Use a clone/);
    }
    step({ seconds: 1 });
    expect(node.x).toBe(100);
  });

  test('an action that cannot start is free for another node', () => {
    const { node, start, step } = actionGame(Object.assign(new Node(), { fuel: 0 }));
    const refuel = new ActionTween(1, 'fuel', 0, 80);
    expect(() => new Node().runAction(refuel)).toThrow(/Node has no numeric property "fuel"/);
    start(refuel);
    step({ dt: 0.25 });
    expect(node.fuel).toBe(20);
  });
});

test('a new speed counts from the next frame', () => {
  const { node, start, step } = actionGame();
  const speed = start(new Speed(new RepeatForever(right()), 0.5));
  step({ dt: 0.25, frames: 2 });
  speed.setSpeed(2);
  step({ dt: 0.25, frames: 3 });
  expect(node.x).toBe(175);
});

test('thousands of actions keep their own course while most of their neighbours stop', () => {
  const { scene, step } = actionGame();
  const nodes = Array.from({ length: 3000 }, (_, i) => {
    const node = new Node();
    scene.addChild(node);
    node.runAction(i % 2 ? new MoveBy(1, { x: i, y: 0 }) : new RotateBy(1, i));
    return node;
  });
  step({ dt: 0.25, frames: 2 });
  for (const [i, node] of nodes.entries()) if (i % 7) node.stopAllActions();
  step({ dt: 0.25, frames: 2 });
  const expected = nodes.map((_, i) => i * (i % 7 ? 0.25 : 0.75));
  expect(nodes.map((node) => node.x + node.rotation)).toEqual(expected);
});

test('each part of a spawn is updated once a frame, in order, and a fault in any stops the whole', () => {
  const { node, director, log, start, step } = actionGame();
  const count = (name, seconds) => new ActionFloat(seconds, 0, 4, (n) => log.push(name + n));
  start(new Spawn(count('a', 1), new Spawn(count('b', 0.5), count('c', 1))));
  expect(director.getActionManager().getNumberOfRunningActions()).toBe(1);
  step({ dt: 0.25, frames: 5 });
  expect(log.join(' ')).toBe('a0 b0 c0 a1 b2 c1 a2 b4 c2 a3 c3 a4 c4');

  start(new Spawn(right(), new ActionFloat(1, 0, 1, (n) => n > 0 && JSON.parse('{'))));
  expect(step).toThrow(SyntaxError);
  expect(node.getNumberOfRunningActions()).toBe(0);
});

test('a blink is still hidden at the very middle of each flash, as in Cocos', () => {
  const { scene, step } = headlessGame();
  scene.runAction(new Blink(1, 2));
  const seen = Array.from({ length: 5 }, () => (step({ dt: 0.125 }), scene.isVisible()));
  expect(seen).toEqual([false, false, false, true, false]);
});

test('createWithTwoActions makes a sequence or a spawn', () => {
  const durations = [Sequence, copra.Spawn].map((Whole) =>
    Whole.createWithTwoActions(new DelayTime(1), new DelayTime(2)).getDuration(),
  );
  expect(durations).toEqual([3, 2]);
});

test("a subclass's own fields leave the action working", () => {
  const { node, step } = actionGame();
  class Grow extends ActionInterval {
    width = 40;
    root = 'oak';
    parts = 3;
    focus = true;
    run = null;
    update(t) {
      this.target.x = this.width * t;
    }
  }
  const grow = new Grow(1);
  node.runAction(new Sequence(grow, new DelayTime(1)));
  step({ seconds: 1.5 });
  expect([node.x, grow.root, grow.run]).toEqual([40, 'oak', null]);
});
