import { Director, Playback, Recorder, Scene } from 'copra';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Transport } from '../../src/inspector/transport.ts';
import { headlessGame } from '../support/headless.js';

/** A game that logs a random number each frame, and the key that is held. */
function dice() {
  const game = { log: [] };
  game.start = (director) => {
    const log = (game.log = []);
    const scene = new Scene();
    scene.schedule(() => log.push([director.random.range(0, 1), director.input.isKeyDown('KeyA')]));
    director.replaceScene(scene);
  };
  return game;
}

async function recorded() {
  const { director, step } = headlessGame();
  const game = dice();
  game.start(director);
  step({ frames: 5 });
  const transport = new Transport(director, game.start);
  await transport.record();
  step({ frames: 3 });
  director.input.send({ type: 'key', phase: 'down', code: 'KeyA' });
  for (let i = 0; i < 3; i++) transport.step();
  transport.stop();
  return { director, transport, game, log: [...game.log] };
}

test('a run recorded in the middle of a game, with steps, plays back on a new director', async () => {
  const { transport, log } = await recorded();
  expect(log.map(([, held]) => held)).toEqual([false, true, true, true]);
  const director = new Director();
  onTestFinished(() => director.destroy());
  const game = dice();
  const playback = new Playback(director, JSON.stringify(transport.getRecording()));
  game.start(director);
  await playback.run();
  expect(game.log).toEqual(log);
});

test('a paused playback goes one frame for each step, and ends as the run did', async () => {
  const { transport, game, log } = await recorded();
  const done = transport.play(transport.getRecording());
  // Its first frame is under way.
  for (let i = 0; i < 3; i++) transport.step();
  await vi.waitFor(() => expect(transport.played).toBe(4));
  await new Promise((resolve) => setTimeout(resolve, 50));
  expect(game.log).toEqual(log.slice(0, 2));
  transport.setPaused(false);
  await done;
  expect([game.log, transport.mode]).toEqual([log, 'live']);
});

test('recording or playing while paused resumes, as the new game would show nothing', async () => {
  const { director, transport } = await recorded();
  expect(transport.isPaused).toBe(true);
  await transport.play(transport.getRecording());
  expect([transport.isPaused, director.getRunningScene() !== null]).toEqual([false, true]);
  transport.setPaused(true);
  await transport.record();
  expect(transport.isPaused).toBe(false);
  transport.stop();
});

test('a damaged file, or a recorder of the game, is refused with nothing lost', async () => {
  const { director, transport } = await recorded();
  const [scene, recording] = [director.getRunningScene(), transport.getRecording()];
  await expect(transport.play('{"format":"copra-recording"')).rejects.toThrow(/JSON/);
  const own = new Recorder(director);
  await expect(transport.record()).rejects.toThrow(/of its own/);
  own.stop();
  expect(director.getRunningScene()).toBe(scene);
  expect(transport.getRecording()).toBe(recording);
});
