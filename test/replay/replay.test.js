import { readFileSync } from 'node:fs';
import {
  AssetStore,
  Director,
  MoveBy,
  Scene,
  parseRecording,
  Playback,
  readOutside,
  Recorder,
  SimulatedPlayer,
} from 'copra';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectEnd, whenLoaded } from '../../src/platform/outside.ts';
import * as internal from '../../src/support/internal.ts';
import { startGame } from './game.js';

function newDirector(options) {
  const director = new Director({ resolutionPolicy: 'fixedHeight', ...options });
  onTestFinished(() => director.destroy());
  return director;
}
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function record(options) {
  const director = newDirector(options);
  director.random.next();
  const recorder = new Recorder(director);
  const state = startGame(director, { loadTime: 5 });
  const player = new SimulatedPlayer(director);
  director.mainLoop(0.01);
  player.tap({ x: 50, y: 50 });
  await pause(10);
  player.drag({ x: 50, y: 50 }, { x: 300.25, y: 90 }, 2);
  director.input.send({ type: 'resize', width: 500, height: 500, pixelRatio: 2 });
  director.input.send({ type: 'custom', name: 'gift', data: { coins: 3 } });
  player.keyDown('ArrowRight');
  for (const dt of [0.016, 0.031, 0.007]) director.mainLoop(dt);
  director.input.send({ type: 'page', phase: 'background' });
  director.input[internal.flush]();
  director.mainLoop(0.02);
  return { text: JSON.stringify(recorder.stop()), state: state() };
}

async function replay(recording, options, game) {
  const director = newDirector(options);
  const playback = new Playback(director, recording);
  const state = startGame(director, game);
  await playback.run();
  return state();
}

test.for([
  ['with a quicker load', {}, { loadTime: 0 }],
  ['with a slower load', {}, { loadTime: 40 }],
  ['under a fixed step', { fixedStep: 1 / 60 }, {}],
])('a playback ends in the recorded state %s', async ([, options, game]) => {
  const { text, state } = await record(options);
  expect(state.log.map(([, what]) => what).join()).toBe(
    'tap,level,gift,ArrowRight,ArrowRight,background',
  );
  expect(await replay(text, options, game)).toEqual(state);
});

test('a recording of version 1 plays as it did when it was stored', async () => {
  const text = readFileSync(new URL('version-1.json', import.meta.url), 'utf8');
  expect(await replay(`\uFEFF${text}`)).toEqual(JSON.parse(text).notes.state);
});

test('a game that awaits its files and its actions replays, frame for frame', async () => {
  async function start(director) {
    await new AssetStore().load(new URL('../../examples/art/core/sprites.plist', import.meta.url));
    const frames = [director.getTotalFrames()];
    const scene = new Scene();
    director.runWithScene(scene);
    for (let i = 0; i < 3; i++) {
      await scene.runAction(new MoveBy(director.random.range(0.1, 0.4), { x: 1, y: 0 })).finished;
      frames.push(director.getTotalFrames());
    }
    return frames;
  }
  const [director, other] = [newDirector(), newDirector()];
  const recorder = new Recorder(director);
  let recorded;
  void start(director).then((frames) => (recorded = frames));
  while (!recorded) await pause(0).then(() => director.mainLoop(0.05));
  const playback = new Playback(other, recorder.stop());
  const [replayed] = await Promise.all([start(other), playback.run()]);
  expect(replayed).toEqual(recorded);
});

test('recording does not change the course of a seeded game', () => {
  const [plain, recorded] = [newDirector({ seed: 7 }), newDirector({ seed: 7 })];
  for (const { random } of [plain, recorded]) random.next();
  new Recorder(recorded);
  expect(recorded.random.next()).toBe(plain.random.next());
});

test('the player is not heard during a playback, and is afterwards with nothing held', async () => {
  const director = newDirector();
  const { text } = await record();
  const recording = JSON.parse(text);
  recording.steps.splice(-2);
  const playback = new Playback(director, recording);
  const state = startGame(director);
  while (!playback.isDone()) {
    director.input.send({ type: 'key', phase: 'down', code: 'KeyX' });
    await playback.step();
  }
  expect(director.input.isKeyDown('ArrowRight')).toBe(true);
  new SimulatedPlayer(director).keyDown('KeyY');
  expect(
    state()
      .log.map(([, what]) => what)
      .slice(3),
  ).toEqual(['ArrowRight', 'ArrowRight', 'KeyY']);
});

test('sounds end, and loads fail, on their recorded frames whatever they really do', async () => {
  function start(director, load) {
    const log = [];
    const note = (what) => log.push(`${what} at ${director.getTotalFrames()}`);
    whenLoaded('map.tmx', load).catch((error) => note(error.message));
    return {
      log,
      ends: ['first', 'second'].map((name) => expectEnd('sound', 'pop', () => note(name))),
    };
  }
  const [director, other] = [newDirector(), newDirector()];
  const recorder = new Recorder(director);
  const { log, ends } = start(director, Promise.reject(new Error('404')));
  for (const between of [ends[1], () => {}, ends[0]]) {
    director.mainLoop(0.1);
    between();
    await pause(0);
  }
  const playback = new Playback(other, recorder.stop());
  const again = start(other, Promise.resolve());
  await playback.run();
  expect(log).toEqual(['second at 1', '404 at 1', 'first at 3']);
  expect(again.log).toEqual(log);
});

test('an exception from the game rejects the playback, and frees the director', async () => {
  const { text } = await record();
  const director = newDirector();
  const playback = new Playback(director, text);
  expect(() => new Playback(newDirector(), text)).toThrow(/another is under way/);
  expect(() => new Recorder(director)).toThrow(/recorded or played back/);
  director.on('afterUpdate', () => readOutside('never read', () => 1));
  await expect(playback.run()).rejects.toThrow(/no further answer for "never read"/);
  expect(new Recorder(director).stop().steps).toEqual([]);
});

describe('a recording is refused by name', () => {
  const good = () => new Recorder(newDirector()).stop();
  const withStep = (step) => ({ ...good(), steps: [0.1, step] });

  test.for([
    [() => JSON.stringify(good()).slice(0, -5), /damaged: it is not JSON/],
    [() => '{"frames":[]}', /no recording/],
    [() => null, /no recording/],
    [() => ({ ...good(), version: 2, steps: 'new' }), /version 2.*up to 1/],
    [() => ({ ...good(), seed: '1' }), /seed is "1", but must be a whole number/],
    [() => ({ ...good(), reads: { a: [1] } }), /reads.a\[0\] is 1/],
    [() => withStep(-1), /steps\[1\] is -1/],
    [() => withStep({ ended: 'load', nth: 0 }), /steps\[1\].name is missing/],
    [() => withStep({ input: [{ type: 'toString' }] }), /input\[0\].type is "toString"/],
    [() => withStep({ input: [{ type: 'key', phase: 'held', code: 'A' }] }), /phase is "held"/],
    [() => withStep({ input: [{ type: 'touch', phase: 'began', id: 0, x: null }] }), /\.x is null/],
  ])('%$', ([make, message]) => expect(() => parseRecording(make())).toThrow(message));
});
