import { AudioEngine, AudioState, Node } from 'copra';
import { expect, onTestFinished, test, vi } from 'vitest';
import { gates } from '../../src/platform/outside.ts';
import { headlessGame } from '../support/headless.js';

const BEEP = { name: 'beep', duration: 1, source: null };

function silentGame() {
  const game = headlessGame();
  return { ...game, audio: AudioEngine.of(game.director), finished: vi.fn() };
}

test('headless, a sound reports its end after its length in game time', () => {
  const { audio, step, finished } = silentGame();
  const id = audio.play2d(BEEP);
  audio.setFinishCallback(id, finished);
  step({ frames: 59 });
  expect([audio.getState(id), finished.mock.calls]).toEqual([AudioState.PLAYING, []]);
  step({ frames: 1 });
  expect([audio.getState(id), finished.mock.calls]).toEqual([AudioState.ERROR, [[id, 'beep']]]);
});

test('a loop goes on until it is unlooped, and a stopped sound reports nothing', () => {
  const { audio, step, finished } = silentGame();
  const [looping, stopped] = [audio.play2d(BEEP, true), audio.play2d(BEEP)];
  for (const id of [looping, stopped]) audio.setFinishCallback(id, finished);
  audio.stop(stopped);
  step({ seconds: 3.5 });
  expect(audio.getCurrentTime(looping)).toBeCloseTo(0.5);
  audio.setLoop(looping, false);
  step({ seconds: 0.5 });
  expect(finished.mock.calls).toEqual([[looping, 'beep']]);
});

test('pitch and seeking change when a sound ends', () => {
  const { audio, step } = silentGame();
  audio.playEffect(BEEP, false, 2);
  audio.setCurrentTime(audio.play2d(BEEP), 0.5);
  step({ frames: 29 });
  expect(audio.getPlayingAudioCount()).toBe(2);
  step();
  expect(audio.getPlayingAudioCount()).toBe(0);
});

test("the director's pause holds what was playing, but not a menu's click nor the game's own pause", () => {
  const { audio, director, step } = silentGame();
  const [music, paused] = [audio.playBackgroundMusic(BEEP), audio.play2d(BEEP)];
  audio.pause(paused);
  director.pause();
  const click = audio.play2d(BEEP);
  step({ seconds: 0.5 });
  const times = () => [music, paused, click].map((id) => audio.getCurrentTime(id).toFixed(2));
  expect(times()).toEqual(['0.00', '0.00', '0.50']);
  director.resume();
  step({ seconds: 0.25 });
  expect(times()).toEqual(['0.25', '0.00', '0.75']);
});

test('new music fades in while the old fades out and stops', () => {
  const { audio, step } = silentGame();
  const old = audio.playBackgroundMusic(BEEP, true);
  const next = audio.playBackgroundMusic(BEEP, true, 2);
  audio.stopAllEffects();
  step({ seconds: 0.5 });
  expect([audio.getVolume(old), audio.getVolume(next)]).toEqual([
    expect.closeTo(0.75),
    expect.closeTo(0.25),
  ]);
  step({ seconds: 1.5 });
  expect([audio.getState(old), audio.getVolume(next)]).toEqual([AudioState.ERROR, 1]);
});

test('past the limit effects are refused, and music is not', () => {
  const { audio } = silentGame();
  audio.setMaxAudioInstance(1);
  audio.play2d(BEEP);
  expect(audio.play2d(BEEP)).toBe(AudioEngine.INVALID_AUDIO_ID);
  audio.playBackgroundMusic(BEEP);
  expect(audio.isBackgroundMusicPlaying()).toBe(true);
});

test('a finish callback may start the next sound, or throw, without upsetting the others', () => {
  const { audio, step } = silentGame();
  let next;
  audio.setFinishCallback(audio.play2d(BEEP), () => expect.fail('oops'));
  audio.setFinishCallback(audio.play2d(BEEP), () => (next = audio.play2d(BEEP)));
  expect(() => step({ dt: 1 })).toThrow('oops');
  expect([audio.getState(next), audio.getCurrentTime(next)]).toEqual([AudioState.PLAYING, 0]);
});

test('each director has its own engine, which falls silent when the director is destroyed', () => {
  const [first, second] = [silentGame(), silentGame()];
  for (const { audio } of [first, second]) audio.play2d(BEEP);
  first.director.destroy();
  AudioEngine.of(first.director).play2d(BEEP);
  expect(
    [first, second].map(({ director }) => AudioEngine.of(director).getPlayingAudioCount()),
  ).toEqual([0, 1]);
});

test('in a playback a sound ends when the recording says so', () => {
  const { audio, step, finished } = silentGame();
  let deliver;
  const gate = { end: (_kind, _name, ending) => ((deliver = ending), () => {}) };
  gates.add(gate);
  onTestFinished(() => gates.delete(gate));
  audio.setFinishCallback(audio.play2d(BEEP), finished);
  step({ seconds: 2 });
  expect(finished).not.toHaveBeenCalled();
  deliver();
  expect(finished).toHaveBeenCalledOnce();
});

test('bad arguments are refused by name, and leave the music playing', () => {
  const { audio } = silentGame();
  audio.playBackgroundMusic(BEEP);
  expect(() => audio.playBackgroundMusic('absent.mp3')).toThrow(/absent\.mp3/);
  expect(() => audio.play2d(BEEP, false, NaN)).toThrow(/play2d.*NaN/);
  expect(() => audio.stopBackgroundMusic(-1)).toThrow(/-1/);
  expect(() => AudioEngine.of(null)).toThrow(/expected a director/);
  expect(() => AudioEngine.of(new Node())).toThrow(/an instance of Node. Pass node.getDirector/);
  expect([audio.isBackgroundMusicPlaying(), audio.getPlayingAudioCount()]).toEqual([true, 1]);
});

test('a new pitch changes how long a sound has left, and pan and pitch keep to their ranges', () => {
  const { director, step } = headlessGame();
  const audio = AudioEngine.of(director);
  const id = audio.play2d({ name: 'engine', duration: 2, source: null });
  step({ seconds: 1 });
  audio.setPitch(id, 4);
  audio.setPan(id, -3);
  expect([audio.getPitch(id), audio.getPan(id)]).toEqual([4, -1]);
  expect(() => audio.setPitch(id, NaN)).toThrow(/setPitch/);
  step({ frames: 14 });
  expect(audio.getState(id)).toBe(AudioState.PLAYING);
  step({ frames: 1 });
  expect(audio.getState(id)).toBe(AudioState.ERROR);
});

test('an engine can be told to play on through a pause of the director', () => {
  const { director, step } = headlessGame();
  const audio = new AudioEngine(director, { pausesWithDirector: false });
  const id = audio.play2d(BEEP);
  director.pause();
  step({ seconds: 0.5 });
  expect([audio.getState(id), audio.getCurrentTime(id)]).toEqual([
    AudioState.PLAYING,
    expect.closeTo(0.5),
  ]);
});
