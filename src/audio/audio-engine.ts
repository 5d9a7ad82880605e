import { assets } from '../assets/store.ts';
import { Director } from '../director/director.ts';
import { clamp } from '../math/scalar.ts';
import { platform } from '../platform/adapter.ts';
import type { AudioBus, AudioOutput } from '../platform/audio-output.ts';
import type { Sound } from '../platform/sound.ts';
import { finite, nonNegative, show } from '../support/checks.ts';
import { holdFault } from '../support/faults.ts';
import { Playback, type PlaybackSetup } from './playback.ts';
import { WebAudioOutput } from './web-audio-output.ts';

export const AudioState = {
  /** No such sound: it has ended, or was stopped. */
  ERROR: -1,
  PLAYING: 1,
  PAUSED: 2,
} as const;
export type AudioState = (typeof AudioState)[keyof typeof AudioState];

export interface AudioEngineOptions {
  /**
   * Play into this, such as an `OfflineAudioContext`. It is yours to close. Null is silence. In an
   * offline context, streamed sounds are silent.
   */
  context?: BaseAudioContext | null;
  /** Whether pausing the director holds what is playing. True by default. */
  pausesWithDirector?: boolean;
}

const INVALID = -1;
const engines = /* @__PURE__ */ new WeakMap<Director, AudioEngine>();

/**
 * The sound of one director. Volumes run 0-1 and times are seconds. A method that is given the id of
 * a sound that has ended does nothing. Without a view it is silent, and sounds take game time.
 *
 * While it is locked, effects pass unheard and report their end, a loop is heard from the first
 * input on, and music waits at its beginning and keeps its fade-in. The same happens, after a
 * second's wait, if the browser cannot start a sound, as during a phone call.
 *
 * Fades move with the frames. A pan keeps the near side's level and fades the far side. A sound's
 * length is read from its file without decoding it, so it is the same in Node. A FLAC or fragmented
 * MP4 file that states no length is refused.
 */
export class AudioEngine {
  static readonly INVALID_AUDIO_ID = INVALID;
  static readonly TIME_UNKNOWN = -1;

  readonly #director: Director;
  readonly #playbacks = new Map<number, Playback>();
  readonly #unsubscribers: (() => void)[];
  readonly #volumes = { master: 1, effects: 1, music: 1 };
  readonly #pausesWithDirector: boolean;
  #output: AudioOutput | null;
  #nextId = 0;
  #musicId = INVALID;
  #maxInstances = 32;
  #enabled = true;
  #ended = false;
  #directorPaused: boolean;

  /** The director's engine, which is made if it has none. */
  static of(director: Director): AudioEngine {
    return engines.get(director) ?? new AudioEngine(director);
  }

  constructor(director: Director, { context, pausesWithDirector = true }: AudioEngineOptions = {}) {
    if (!(director instanceof Director)) {
      throw new TypeError(
        `AudioEngine: expected a director, got ${show(director)}. Pass node.getDirector(), which is ` +
          `null until the node joins the running scene: ask in onEnter, not in a constructor.`,
      );
    }
    if (engines.has(director)) {
      throw new Error('AudioEngine: this director has one already. Use AudioEngine.of(director).');
    }
    this.#director = director;
    this.#pausesWithDirector = pausesWithDirector;
    this.#directorPaused = director.isPaused();
    this.#output = openOutput(director, context, () => this.#syncAll());
    this.#unsubscribers = [
      director.on('afterDraw', (dt) => this.#advance(dt)),
      // It stays the director's, so that a late call finds an engine that is silent.
      director.on('destroy', () => this.#close()),
    ];
    engines.set(director, this);
  }

  // Playing

  /** @returns An id, or `INVALID_AUDIO_ID` if too many sounds are playing or the engine is off. */
  play2d(sound: string | Sound, loop = false, volume = 1): number {
    return this.#play('play2d', sound, { bus: 'effects', loop, volume, pitch: 1, pan: 0 });
  }

  /**
   * @param pitch 2 is an octave up and twice as fast. From 1/16 to 16.
   * @param pan From -1, left, to 1.
   */
  playEffect(sound: string | Sound, loop = false, pitch = 1, pan = 0, volume = 1): number {
    pitch = pitchOf('playEffect', pitch);
    pan = panOf('playEffect', pan);
    return this.#play('playEffect', sound, { bus: 'effects', loop, volume, pitch, pan });
  }

  /** Replaces the music. @param fade Seconds over which the old fades out and the new fades in. */
  playBackgroundMusic(sound: string | Sound, loop = false, fade = 0): number {
    const call = 'playBackgroundMusic';
    const volume = nonNegative(call, 'the fade', fade) > 0 ? 0 : 1;
    const id = this.#play(call, sound, { bus: 'music', loop, volume, pitch: 1, pan: 0 });
    this.stopBackgroundMusic(fade);
    this.fadeTo(id, 1, fade);
    return (this.#musicId = id);
  }

  /** Called with the id and the sound's name when it plays to its end; never when it is stopped. */
  setFinishCallback(id: number, callback: ((id: number, name: string) => unknown) | null): void {
    this.#change(id, (playback) => (playback.onFinish = callback));
  }

  stop(id: number): void {
    this.#playbacks.get(id)?.destroy();
    this.#playbacks.delete(id);
  }

  pause(id: number): void {
    this.#change(id, (playback) => (playback.paused = true));
  }

  /** Also lets a sound go on while the director is paused. */
  resume(id: number): void {
    this.#change(id, (playback) => (playback.paused = playback.held = false));
  }

  stopAll(): void {
    for (const id of this.#ids()) this.stop(id);
  }

  pauseAll(): void {
    for (const id of this.#ids()) this.pause(id);
  }

  resumeAll(): void {
    for (const id of this.#ids()) this.resume(id);
  }

  stopAllEffects(): void {
    for (const id of this.#ids('effects')) this.stop(id);
  }

  pauseAllEffects(): void {
    for (const id of this.#ids('effects')) this.pause(id);
  }

  resumeAllEffects(): void {
    for (const id of this.#ids('effects')) this.resume(id);
  }

  /** @param fade Seconds. */
  stopBackgroundMusic(fade = 0): void {
    this.fadeOut(this.#musicId, fade);
    this.#musicId = INVALID;
  }

  pauseBackgroundMusic(): void {
    this.pause(this.#musicId);
  }

  resumeBackgroundMusic(): void {
    this.resume(this.#musicId);
  }

  rewindBackgroundMusic(): void {
    this.setCurrentTime(this.#musicId, 0);
  }

  isBackgroundMusicPlaying(): boolean {
    return this.getState(this.#musicId) === AudioState.PLAYING;
  }

  // One sound

  getState(id: number): AudioState {
    this.#followDirector();
    const playback = this.#playbacks.get(id);
    if (!playback) return AudioState.ERROR;
    return playback.paused || playback.held ? AudioState.PAUSED : AudioState.PLAYING;
  }

  setLoop(id: number, loop: boolean): void {
    this.#change(id, (playback) => (playback.loop = loop));
  }

  isLoop(id: number): boolean {
    return this.#playbacks.get(id)?.loop ?? false;
  }

  /** Ends any fade. */
  setVolume(id: number, volume: number): void {
    volume = level('setVolume', volume);
    this.#change(id, (playback) => (playback.volume = volume));
  }

  getVolume(id: number): number {
    return this.#playbacks.get(id)?.volume ?? 0;
  }

  /** @param pan From -1, left, to 1. */
  setPan(id: number, pan: number): void {
    pan = panOf('setPan', pan);
    this.#change(id, (playback) => (playback.pan = pan));
  }

  getPan(id: number): number {
    return this.#playbacks.get(id)?.pan ?? 0;
  }

  /** @param pitch 2 is an octave up and twice as fast. From 1/16 to 16. */
  setPitch(id: number, pitch: number): void {
    pitch = pitchOf('setPitch', pitch);
    this.#change(id, (playback) => (playback.pitch = pitch));
  }

  getPitch(id: number): number {
    return this.#playbacks.get(id)?.pitch ?? 1;
  }

  fadeTo(id: number, volume: number, seconds: number): void {
    nonNegative('fadeTo', 'the time', seconds);
    this.#playbacks.get(id)?.fade(level('fadeTo', volume), seconds);
  }

  /** Fades to silence, then stops. A paused sound stops at once. */
  fadeOut(id: number, seconds: number): void {
    nonNegative('fadeOut', 'the time', seconds);
    if (this.getState(id) === AudioState.PAUSED) this.stop(id);
    this.#playbacks.get(id)?.fade(0, seconds, () => this.stop(id));
  }

  /** @returns Whether there is such a sound. */
  setCurrentTime(id: number, seconds: number): boolean {
    finite('setCurrentTime', seconds);
    this.#change(id, (playback) => (playback.position = seconds));
    return this.#playbacks.has(id);
  }

  getCurrentTime(id: number): number {
    return this.#playbacks.get(id)?.position ?? 0;
  }

  getDuration(id: number): number {
    return this.#playbacks.get(id)?.setup.sound.duration ?? AudioEngine.TIME_UNKNOWN;
  }

  // All sounds

  setMasterVolume(volume: number): void {
    this.#setLevel('master', level('setMasterVolume', volume));
  }

  getMasterVolume(): number {
    return this.#volumes.master;
  }

  /** For everything but the background music. */
  setEffectsVolume(volume: number): void {
    this.#setLevel('effects', level('setEffectsVolume', volume));
  }

  getEffectsVolume(): number {
    return this.#volumes.effects;
  }

  setBackgroundMusicVolume(volume: number): void {
    this.#setLevel('music', level('setBackgroundMusicVolume', volume));
  }

  getBackgroundMusicVolume(): number {
    return this.#volumes.music;
  }

  /** Paused sounds count. */
  getPlayingAudioCount(): number {
    return this.#playbacks.size;
  }

  /** How many sounds can play at once: 32 by default. Background music is never refused. */
  setMaxAudioInstance(count: number): void {
    this.#maxInstances = nonNegative('setMaxAudioInstance', 'the count', count);
  }

  getMaxAudioInstance(): number {
    return this.#maxInstances;
  }

  /** Off, it stops every sound and refuses new ones. To mute, set the master volume instead. */
  setEnabled(enabled: boolean): void {
    this.#enabled = enabled;
    if (!enabled) this.stopAll();
  }

  isEnabled(): boolean {
    return this.#enabled && !this.#ended;
  }

  /** True while the browser waits for a first touch, click or key before it lets sound out. */
  isLocked(): boolean {
    return this.#output?.locked || [...this.#playbacks.values()].some((each) => each.isRefused);
  }

  /** Stops and frees everything, as destroying the director does. `of` then makes a new engine. */
  end(): void {
    if (!this.#ended) engines.delete(this.#director);
    this.#close();
  }

  #close(): void {
    this.#ended = true;
    this.stopAll();
    for (const unsubscribe of this.#unsubscribers) unsubscribe();
    this.#output?.destroy();
    this.#output = null;
  }

  #play(call: string, source: string | Sound, how: Omit<PlaybackSetup, 'sound'>): number {
    const sound = typeof source === 'string' ? assets.get('sound', source) : source;
    if (!(sound?.duration > 0)) {
      throw new TypeError(`${call}: expected a loaded sound's name, or a Sound with a duration.`);
    }
    const setup = { ...how, sound, volume: level(call, how.volume) };
    const full = how.bus === 'effects' && this.#playbacks.size >= this.#maxInstances;
    if (full || !this.isEnabled()) return INVALID;
    this.#followDirector();
    const id = this.#nextId++;
    const playback = new Playback(setup, this.#output, () => this.#finish(id));
    this.#playbacks.set(id, playback);
    playback.sync();
    return id;
  }

  #finish(id: number): void {
    const playback = this.#playbacks.get(id);
    this.stop(id);
    playback?.onFinish?.(id, playback.setup.sound.name);
  }

  #change(id: number, change: (playback: Playback) => unknown): void {
    this.#followDirector();
    const playback = this.#playbacks.get(id);
    if (!playback) return;
    change(playback);
    playback.sync();
  }

  #ids(bus?: AudioBus): number[] {
    return [...this.#playbacks].flatMap(([id, { setup }]) => (!bus || setup.bus === bus ? id : []));
  }

  #setLevel(which: AudioBus | 'master', volume: number): void {
    const volumes = this.#volumes;
    volumes[which] = volume;
    for (const bus of ['effects', 'music'] as const) {
      this.#output?.setVolume(bus, volumes.master * volumes[bus], this.#ids(bus).length === 0);
    }
  }

  /** A pause holds what was playing when it came, so that a pause menu can still click. */
  #followDirector(): void {
    const paused = this.#director.isPaused();
    if (paused === this.#directorPaused || !this.#pausesWithDirector) return;
    this.#directorPaused = paused;
    for (const playback of this.#playbacks.values()) playback.held = paused;
    this.#syncAll();
  }

  #syncAll(): void {
    for (const playback of this.#playbacks.values()) playback.sync();
  }

  #advance(dt: number): void {
    this.#followDirector();
    // What a finish callback starts has not been playing for this frame.
    const firstNew = this.#nextId;
    for (const [id, playback] of this.#playbacks) {
      try {
        if (id < firstNew) playback.advance(dt);
      } catch (error) {
        holdFault(error);
      }
    }
  }
}

function openOutput(
  director: Director,
  context: AudioEngineOptions['context'],
  onChange: () => void,
): AudioOutput | null {
  if (context !== undefined) return context && new WebAudioOutput(context, onChange);
  if (!director.getView()) return null;
  if (platform.createAudioOutput) return platform.createAudioOutput(onChange);
  return globalThis.AudioContext ? new WebAudioOutput(undefined, onChange) : null;
}

function level(call: string, volume: number): number {
  return clamp(finite(call, volume), 0, 1);
}

function pitchOf(call: string, pitch: number): number {
  return clamp(finite(call, pitch), 1 / 16, 16);
}

function panOf(call: string, pan: number): number {
  return clamp(finite(call, pan), -1, 1);
}
