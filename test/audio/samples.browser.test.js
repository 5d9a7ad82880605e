import { AssetStore, AudioEngine, AudioState } from 'copra';
import { expect, onTestFinished, test, vi } from 'vitest';
import { commands, server } from 'vitest/browser';
import { wav } from '../../scripts/art/synthesiser.js';
import { headlessGame } from '../support/headless.js';

const RATE = 48_000;
const FIXTURES = import.meta.glob('./fixtures/*', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

async function loadSound(seconds, levelAt, rate = RATE) {
  const samples = Float32Array.from({ length: seconds * rate }, (_, i) => levelAt(i / rate));
  const store = new AssetStore();
  await store.load(new File([wav(samples, rate)], 'sound.wav'));
  return store.get('sound', 'sound.wav');
}

/** Its level tells how far it has got. */
const ramp = () => loadSound(1, (time) => time);
const steady = (seconds = 1, rate = RATE) => loadSound(seconds, () => 0.8, rate);

/** Renders two seconds. `script` has what to do at each moment; the result reads a sample. */
async function render(script) {
  const context = new OfflineAudioContext(2, 2 * RATE, RATE);
  const game = headlessGame();
  const audio = new AudioEngine(game.director, { context });
  for (const [time, act] of Object.entries(script)) {
    void context.suspend(Number(time)).then(() => {
      act({ ...game, audio });
      return context.resume();
    });
  }
  const buffer = await context.startRendering();
  return (time, channel = 0) => buffer.getChannelData(channel)[Math.round(time * RATE)];
}

function expectLevels(sampleAt, levels) {
  const heard = Object.keys(levels).map((time) => [time, sampleAt(Number(time))]);
  const wanted = Object.entries(levels).map(([time, level]) => [time, expect.closeTo(level, 2)]);
  expect(heard).toEqual(wanted);
}

test('the volumes of the sound, its kind and the master multiply', async () => {
  const sound = await steady();
  const sampleAt = await render({
    0({ audio }) {
      audio.setMasterVolume(0.5);
      audio.setBackgroundMusicVolume(0.25);
      audio.play2d(sound, true, 0.5);
    },
    0.4: ({ audio }) => audio.setEffectsVolume(0.5),
    0.8({ audio }) {
      audio.stopAllEffects();
      audio.playBackgroundMusic(sound);
    },
    1.2: ({ audio }) => audio.setMasterVolume(1),
  });
  expectLevels(sampleAt, { 0.001: 0.2, 0.6: 0.1, 1: 0.1, 1.5: 0.2, 1.9: 0 });
});

test("a sound is silent through the director's pause, and goes on from where it was", async () => {
  const sound = await ramp();
  const sampleAt = await render({
    0: ({ audio }) => audio.play2d(sound, true),
    0.4: ({ director, step }) => (director.pause(), step()),
    0.8: ({ director, step }) => (director.resume(), step()),
  });
  expectLevels(sampleAt, { 0.3: 0.3, 0.6: 0, 0.9: 0.5, 1.6: 0.2 });
});

test('a hidden page is silent, and misses nothing', async () => {
  const sound = await ramp();
  const hidden = vi.spyOn(document, 'hidden', 'get');
  onTestFinished(() => hidden.mockRestore());
  const setHidden = (value) => () => {
    hidden.mockReturnValue(value);
    document.dispatchEvent(new Event('visibilitychange'));
  };
  const sampleAt = await render({
    0: ({ audio }) => audio.play2d(sound),
    0.4: setHidden(true),
    1.2: setHidden(false),
  });
  expectLevels(sampleAt, { 0.3: 0.3, 0.8: 0, 1.3: 0.5 });
});

test('seeking, pitch and pan are heard, and the end is reported once', async () => {
  const [sound, finished] = [await ramp(), vi.fn()];
  const sampleAt = await render({
    0: ({ audio }) => audio.setFinishCallback(audio.playEffect(sound, false, 0.5, -1), finished),
    0.4: ({ audio }) => audio.setCurrentTime(0, 0.7),
  });
  expectLevels(sampleAt, { 0.2: 0.1, 0.6: 0.8, 1.1: 0 });
  expect(sampleAt(0.6, 1)).toBeCloseTo(0);
  await expect.poll(() => finished.mock.calls).toEqual([[0, 'sound.wav']]);
});

test('a playing sound takes a new pitch from where it is', async () => {
  const sound = await ramp();
  let position;
  const sampleAt = await render({
    0: ({ audio }) => audio.play2d(sound),
    0.4: ({ audio }) => audio.setPitch(0, 0.25),
    1.2({ audio }) {
      position = audio.getCurrentTime(0);
      audio.setPitch(0, 2);
    },
  });
  expectLevels(sampleAt, { 0.3: 0.3, 0.8: 0.5, 1.3: 0.8, 1.5: 0 });
  expect(position).toBeCloseTo(0.6);
});

test('a playing sound is panned without a click, and the near side keeps its level', async () => {
  const sound = await steady();
  const sampleAt = await render({
    0: ({ audio }) => audio.play2d(sound, true, 0.5),
    0.4: ({ audio }) => audio.setPan(0, 0.001),
    0.8: ({ audio }) => audio.setPan(0, 0.5),
    1.2: ({ audio }) => audio.setPan(0, -1),
    1.6: ({ audio }) => audio.setPan(0, 0),
  });
  expectLevels(sampleAt, { 0.2: 0.4, 0.6: 0.4, 1: 0.166, 1.4: 0.4, 1.8: 0.4 });
  expectLevels((time) => sampleAt(time, 1), { 0.2: 0.4, 0.6: 0.4, 1: 0.4, 1.4: 0, 1.8: 0.4 });
  const steps = Array.from({ length: RATE }, (_, i) => 0.3 + i / RATE).map((time) =>
    Math.abs(sampleAt(time + 1 / RATE, 1) - sampleAt(time, 1)),
  );
  expect(steps.reduce((a, b) => Math.max(a, b))).toBeLessThan(0.01);
});

test.for(['wav', 'mp3', 'ogg', 'opus', 'flac', 'webm'])(
  'a %s file is heard at its pitch',
  async (type) => {
    const url = Object.entries(FIXTURES).find(([path]) => path.endsWith(type))[1];
    const store = new AssetStore();
    await store.load(url);
    const sampleAt = await render({ 0: ({ audio }) => audio.play2d(store.get('sound', url)) });
    const samples = Array.from({ length: RATE / 4 }, (_, i) => sampleAt(0.1 + i / RATE));
    const cycles = samples.filter((sample, i) => sample > 0 && samples[i - 1] <= 0).length;
    expect(Math.abs(cycles - 110)).toBeLessThanOrEqual(1);
  },
);

test('a fade follows the frames down to silence', async () => {
  const sound = await steady();
  const half = ({ step }) => step({ dt: 0.5 });
  const sampleAt = await render({
    0: ({ audio }) => audio.fadeOut(audio.play2d(sound, true), 1),
    0.5: half,
    1: half,
  });
  expectLevels(sampleAt, { 0.1: 0.8, 0.7: 0.4, 1.1: 0 });
});

/** WebKit never answers the suspension of a context that it has not let start. */
async function suspendedContext() {
  await commands.click(1, 1);
  const context = new AudioContext();
  onTestFinished(() => context.close());
  await context.resume();
  await context.suspend();
  // Its change of state is announced after the promise.
  await new Promise((resolve) => setTimeout(resolve));
  return context;
}

/** A game with a real context, its music at half volume, and `heard` for the level that comes out. */
async function gameWithSpeaker() {
  const context = await suspendedContext();
  const analyser = new AnalyserNode(context, { fftSize: 32 });
  Object.defineProperty(context, 'destination', { value: analyser });
  const heard = () => {
    const samples = new Float32Array(32);
    analyser.getFloatTimeDomainData(samples);
    return samples[31];
  };
  const { director } = headlessGame();
  const audio = new AudioEngine(director, { context });
  audio.setBackgroundMusicVolume(0.5);
  return { director, audio, context, heard };
}

// Only WebKit unlocks each element separately, and the test takes six seconds.
test.runIf(server.browser === 'webkit')('long music starts long after the last click', async () => {
  const pieces = await Promise.all([0.8, 0.4].map((level) => loadSound(21, () => level, 8000)));
  const { audio, heard } = await gameWithSpeaker();
  await commands.click(1, 1);
  await new Promise((resolve) => setTimeout(resolve, 6000));
  // More times than there are spare elements.
  for (let round = 0; round < 6; round++) {
    const id = audio.playBackgroundMusic(pieces[round % 2]);
    await expect.poll(() => audio.getCurrentTime(id), { timeout: 20_000 }).toBeGreaterThan(0.1);
    await expect.poll(heard, { timeout: 20_000 }).toBeCloseTo([0.4, 0.2][round % 2]);
  }
});

test('long music that the browser refuses reads as locked, and starts with the next click', async () => {
  const music = await steady(21, 8000);
  const { audio, context, heard } = await gameWithSpeaker();
  await context.resume();
  const play = vi.spyOn(HTMLMediaElement.prototype, 'play');
  play.mockRejectedValue(new DOMException('', 'NotAllowedError'));
  onTestFinished(() => play.mockRestore());
  audio.playBackgroundMusic(music);
  await expect.poll(() => audio.isLocked()).toBe(true);
  play.mockRestore();
  await commands.click(1, 1);
  await expect.poll(heard, { timeout: 20_000 }).toBeCloseTo(0.4);
  expect(audio.isLocked()).toBe(false);
});

test('a context whose clock stands after the background is suspended and resumed', async () => {
  const { context } = await gameWithSpeaker();
  await context.resume();
  const calls = [];
  for (const name of ['suspend', 'resume']) context[name] = async () => calls.push(name);
  const clock = vi.spyOn(context, 'currentTime', 'get').mockReturnValue(5);
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  for (const [later, expected] of [
    [6, []],
    [6, ['suspend', 'resume']],
  ]) {
    document.dispatchEvent(new Event('visibilitychange'));
    clock.mockReturnValue(later);
    await vi.advanceTimersByTimeAsync(1000);
    expect(calls).toEqual(expected);
  }
});

test('long music is not decoded, is heard after a click, ends, and is freed with the director', async () => {
  const music = await steady(21, 8000);
  expect(music.source).toBeInstanceOf(Blob);
  const { director, audio, heard } = await gameWithSpeaker();
  const id = audio.playBackgroundMusic(music);
  await commands.click(1, 1);
  await expect.poll(heard, { timeout: 20_000 }).toBeCloseTo(0.4);
  audio.setCurrentTime(id, 20.9);
  await expect.poll(() => audio.getState(id), { timeout: 20_000 }).toBe(AudioState.ERROR);

  const revoke = vi.spyOn(URL, 'revokeObjectURL');
  onTestFinished(() => revoke.mockRestore());
  audio.playBackgroundMusic(music);
  director.destroy();
  expect(revoke).toHaveBeenCalledOnce();
});

/** A game whose context does not start, as before the first gesture, or without a speaker. */
async function gameWithoutSound(hasGesture) {
  const active = vi.spyOn(navigator.userActivation, 'isActive', 'get').mockReturnValue(hasGesture);
  onTestFinished(() => active.mockRestore());
  const context = await suspendedContext();
  context.resume = vi.fn(() => new Promise(() => {}));
  const game = headlessGame();
  return { ...game, context, audio: new AudioEngine(game.director, { context }) };
}

test('before the first gesture, effects pass unheard and music waits at its beginning', async () => {
  const sound = await steady();
  const { audio, step } = await gameWithoutSound(false);
  const [effect, music] = [audio.play2d(sound), audio.playBackgroundMusic(sound)];
  step({ seconds: 2 });
  expect([
    audio.isLocked(),
    audio.getState(effect),
    audio.getState(music),
    audio.getCurrentTime(music),
  ]).toEqual([true, AudioState.ERROR, AudioState.PLAYING, 0]);
});

test('music that waits for a gesture keeps its fade-in, and the music it replaces goes', async () => {
  const sound = await steady();
  const { audio, step } = await gameWithoutSound(false);
  const [old, music] = [0, 1].map((fade) => audio.playBackgroundMusic(sound, true, fade));
  step({ seconds: 2 });
  expect([audio.getState(old), audio.getVolume(music)]).toEqual([AudioState.ERROR, 0]);
});

test('if the context never starts, effects still end, however often the player presses', async () => {
  const sound = await steady();
  const { audio, step } = await gameWithoutSound(true);
  const effect = audio.play2d(sound);
  expect(audio.isLocked()).toBe(false);
  const press = () => dispatchEvent(new Event('pointerup'));
  await expect.poll(() => (press(), audio.isLocked()), { timeout: 20_000 }).toBe(true);
  step({ seconds: 1 });
  expect(audio.getState(effect)).toBe(AudioState.ERROR);
});

test('a context that was interrupted is started again when the page comes back', async () => {
  const { context } = await gameWithoutSound(false);
  context.resume.mockClear();
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  expect(context.resume).toHaveBeenCalledOnce();
});

test('a volume that is set as a sound starts, or while it is paused, counts from the first sample', async () => {
  const sound = await steady();
  const sampleAt = await render({
    0: ({ audio }) => audio.setVolume(audio.play2d(sound, true), 0.5),
    0.4: ({ audio }) => audio.pause(0),
    0.8: ({ audio }) => (audio.setVolume(0, 0.25), audio.resume(0)),
  });
  expectLevels(sampleAt, { 0.001: 0.4, 0.801: 0.2 });
});
