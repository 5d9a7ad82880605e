import { Node, Scene, Scheduler } from 'copra';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { headlessGame, isCollected } from '../support/headless.js';

function updating(parent, update) {
  const node = Object.assign(new Node(), { update });
  node.scheduleUpdate();
  parent.addChild(node);
  return node;
}

describe('timers', () => {
  test('a one-shot that schedules itself again under its key lives on', () => {
    const { director, scene, step } = headlessGame();
    const frames = [];
    const again = () => frames.push(director.getTotalFrames());
    scene.scheduleOnce(() => again() && scene.scheduleOnce(again, 1, 'bomb'), 0.5, 'bomb');
    step({ seconds: 3, dt: 0.25 });
    expect(frames).toEqual([3, 7]);
  });

  test('one that unschedules itself gets none of the calls still owed in a long frame', () => {
    const { scene, step } = headlessGame();
    let calls = 0;
    scene.schedule(() => ++calls && scene.unschedule('tick'), 0.1, 'tick');
    step({ frames: 3, dt: 0.5 });
    expect(calls).toBe(1);
  });

  test('catching up is capped, and what is over is dropped', () => {
    const { scene, step } = headlessGame();
    let calls = 0;
    scene.schedule(() => calls++, 1e-6);
    step();
    step({ dt: 1e9 });
    step({ dt: 0, frames: 1 });
    expect(calls).toBe(1000);
  });

  test('how often one fires does not depend on how time is cut into frames', () => {
    const { scene, step } = headlessGame();
    const ticks = fc.integer({ min: 1, max: 40 });
    const fires = (interval, delay, frames) => {
      let calls = 0;
      scene.schedule(() => calls++, { interval: interval / 60, delay: delay / 60, key: 'tick' });
      step();
      for (const frame of frames) step({ dt: frame / 60 });
      const total = frames.reduce((sum, frame) => sum + frame, 0);
      expect(calls).toBe(total < delay ? 0 : 1 + Math.floor((total - delay) / interval));
    };
    fc.assert(fc.property(ticks, ticks, fc.array(ticks), fires), { seed: 1 });
  });

  test('each keeps its own time through any pausing, stopping and removal of others', () => {
    const moves = fc.tuple(
      fc.constantFrom('pause', 'resume', 'remove', 'add', 'restart', 'step'),
      fc.nat(5),
    );
    const { scene, step } = headlessGame();
    const keepsTime = (plan) => {
      scene.removeAllChildren();
      const entries = Array.from({ length: 6 }, (_, i) => {
        const entry = { calls: 0, updates: 0, due: 0, frames: 0, sinceStart: 0, paused: false };
        entry.node = updating(scene, () => entry.updates++);
        entry.restart = () => entry.node.schedule(() => entry.calls++, i + 1, 'tick');
        entry.restart();
        return entry;
      });
      for (const [move, i] of plan) {
        const entry = entries[i];
        if (move === 'pause' || move === 'resume') entry.node[move]();
        if (move === 'remove') entry.node.removeFromParentAndCleanup(false);
        if (move === 'restart') entry.restart();
        if (move === 'restart') entry.sinceStart = 0;
        const enters = move === 'add' && !entry.node.parent;
        if (enters) scene.addChild(entry.node);
        entry.paused = move === 'pause' || (entry.paused && move !== 'resume' && !enters);
        step({ dt: 1 });
        entries.forEach((other, j) => {
          if (other.paused || !other.node.parent) return;
          other.frames++;
          if (other.sinceStart > 0 && other.sinceStart % (j + 1) === 0) other.due++;
          other.sinceStart++;
        });
      }
      for (const { calls, updates, due, frames } of entries)
        expect([calls, updates]).toEqual([due, frames]);
    };
    fc.assert(fc.property(fc.array(moves, { minLength: 60, maxLength: 80 }), keepsTime), {
      seed: 1,
      numRuns: 40,
    });
  });

  test('one that throws goes on, and so does the frame', () => {
    const { scene, step } = headlessGame();
    let calls = 0;
    scene.schedule(() => JSON.parse('{'));
    scene.schedule(() => calls++);
    step();
    expect(step).toThrow(SyntaxError);
    expect(step).toThrow(SyntaxError);
    expect(calls).toBe(2);
  });

  test.for([
    [[null], /interval.*got null/],
    [[-1], /interval/],
    [[NaN], /interval/],
    [[{ delay: Infinity }], /delay/],
    [[{ repeat: -1 }], /repeat/],
  ])('%j is refused at the call', ([args, message]) => {
    const node = new Node();
    const tick = () => {};
    expect(() => node.schedule(tick, ...args)).toThrow(message);
    expect(node.isScheduled(tick)).toBe(false);
  });
});

test('a private scheduler slows one subtree, and the rest can stop without it', () => {
  const { director, scene, step } = headlessGame();
  const seconds = { slow: 0, plain: 0 };
  const slow = new Scheduler();
  slow.setTimeScale(0.25);
  director.getScheduler().scheduleUpdate(slow);
  const world = new Node();
  scene.addChild(world);
  updating(world, (dt) => (seconds.slow += dt));
  updating(scene, (dt) => (seconds.plain += dt));
  world.setScheduler(slow);
  step({ dt: 1 });
  world.setScheduler(null);
  step({ dt: 1 });
  expect(seconds).toEqual({ slow: 1.25, plain: 2 });
});

test("what a node's scheduler takes off stage runs once the node enters", () => {
  const { scene, step } = headlessGame();
  const node = new Node();
  let updates = 0;
  const helper = { update: () => updates++ };
  const early = node.getScheduler();
  early.scheduleUpdate(helper);
  step();
  scene.addChild(node);
  step();
  early.unscheduleUpdate(helper);
  step();
  expect(updates).toBe(1);
});

test('a node dropped without cleanup is collected with its timers and update', async () => {
  const { scene, step } = headlessGame();
  const make = () => {
    const node = updating(scene, () => {});
    node.schedule(() => node.x++, 0.01);
    step({ frames: 3 });
    node.removeFromParentAndCleanup(false);
    step();
    return node;
  };
  expect(await isCollected(make)).toBe(true);
});

describe('a fixed step', () => {
  function stepsPerFrame(frames, options) {
    const { director, scene } = headlessGame({ fixedStep: 1 / 60, ...options });
    let steps = 0;
    updating(scene, (dt) => {
      expect([dt, director.getDeltaTime()]).toEqual([1 / 60, 1 / 60]);
      steps++;
    });
    return frames.map((dt) => {
      steps = 0;
      director.mainLoop(dt);
      return steps;
    });
  }
  const sum = (counts) => counts.reduce((total, count) => total + count, 0);

  test.for([24, 30, 60, 75, 100, 144, 240])('runs 600 steps in ten seconds at %i Hz', (rate) => {
    expect(sum(stepsPerFrame(Array(rate * 10).fill(1 / rate)))).toBe(600);
  });

  test('runs one step in each frame of a 60 Hz display whose clock jitters', () => {
    const frames = Array.from({ length: 300 }, (_, i) => [0.016, 0.017, 0.017][i % 3]);
    expect(new Set(stepsPerFrame(frames))).toEqual(new Set([1]));
  });

  test('catches up by at most 1,000 steps', () => {
    expect(stepsPerFrame([1e12, 1 / 60])).toEqual([1000, 1]);
  });

  test('switches scenes between the steps of one frame', () => {
    const { director, scene, step } = headlessGame({ fixedStep: 0.1 });
    const log = [];
    const next = new Scene();
    updating(scene, () => log.push('first') && director.replaceScene(next));
    updating(next, () => log.push('next'));
    step({ dt: 0.3 });
    expect(log).toEqual(['first', 'next', 'next']);
  });

  test('owes nothing for a pause, and refuses a negative length', () => {
    const { director, scene, step } = headlessGame({ fixedStep: 0.1 });
    let steps = 0;
    updating(scene, () => steps++);
    director.pause();
    step({ dt: 5 });
    director.resume();
    step({ dt: 0.1 });
    expect(steps).toBe(1);
    expect(() => director.setFixedStep(-1)).toThrow(/setFixedStep/);
  });
});

test("a scheduler takes Cocos's forms with `paused`", () => {
  const { director, step } = headlessGame();
  const scheduler = director.getScheduler();
  const [running, paused] = [{ calls: 0 }, { calls: 0 }];
  scheduler.schedule(() => running.calls++, running, 0.5, false, 'tick');
  scheduler.schedule(() => paused.calls++, paused, 0.5, 1, 0, true, 'tick');
  step({ frames: 5, dt: 0.5 });
  expect([running.calls, paused.calls]).toEqual([4, 0]);
  scheduler.resumeTarget(paused);
  step({ frames: 5, dt: 0.5 });
  expect(paused.calls).toBe(2);
});

test('a scheduler refuses a target that it cannot run', () => {
  const scheduler = new Scheduler();
  expect(() => scheduler.schedule(() => {}, 0.5)).toThrow(/object as the target, got 0.5/);
  expect(() => scheduler.scheduleUpdate({})).toThrow(/no update method/);
});

test('an update that keeps moving itself to a later priority cannot hang the frame', () => {
  const { scene, step } = headlessGame();
  let [calls, lastCalls] = [0, 0];
  const climber = updating(scene, () => {
    if (++calls < 1e5) climber.scheduleUpdateWithPriority(calls);
  });
  updating(scene, () => lastCalls++).scheduleUpdateWithPriority(1e9);
  step();
  expect([calls, lastCalls]).toEqual([100, 1]);
  step();
  expect([calls, lastCalls]).toEqual([200, 2]);
});

test('an update that moves itself to an earlier priority runs in every frame', () => {
  const { scene, step } = headlessGame();
  let calls = 0;
  const diver = updating(scene, () => diver.scheduleUpdateWithPriority(-++calls));
  step({ frames: 250 });
  expect(calls).toBe(250);
});
