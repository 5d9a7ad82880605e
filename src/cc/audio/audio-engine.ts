import * as copra from '../../index.ts';
import { getDirector } from '../app/current.ts';
import { callBack } from '../assets/files.ts';
import { findSound, loadSound, unloadSound } from '../assets/sounds.ts';
import { toVolume } from '../lenient/values.ts';

function engine(): copra.AudioEngine {
  return copra.AudioEngine.of(getDirector());
}

/** What `playEffect` returns. It stands for the sound from the start, even if that has yet to load. */
export class Playing {
  #id: number | null = null;
  #isWanted = true;

  constructor(url: string, play: (sound: copra.Sound) => number) {
    const sound = findSound(url);
    if (sound) this.#id = play(sound);
    else
      callBack(loadSound(url), (_error, loaded) => {
        if (loaded && this.#isWanted) this.#id = play(loaded);
        this.#isWanted = false;
      });
  }

  getPlaying(): boolean {
    if (this.#id === null) return this.#isWanted;
    return engine().getState(this.#id) === copra.AudioState.PLAYING;
  }

  stop(): void {
    this.#isWanted = false;
    if (this.#id !== null) engine().stop(this.#id);
  }

  pause(): void {
    if (this.#id !== null) engine().pause(this.#id);
  }

  resume(): void {
    if (this.#id !== null) engine().resume(this.#id);
  }

  setVolume(volume: number): void {
    if (this.#id !== null) engine().setVolume(this.#id, toVolume(volume));
  }
}

let music: Playing | null = null;
/** Counts the calls of `stopAllEffects`, which also reach the effects that are still loading. */
let silencings = 0;

export const audioEngine = {
  playMusic(url: string, loops = false): void {
    audioEngine.stopMusic();
    music = new Playing(url, (sound) => engine().playBackgroundMusic(sound, Boolean(loops)));
  },

  stopMusic: (): void => music?.stop(),
  pauseMusic: (): void => music?.pause(),
  resumeMusic: (): void => music?.resume(),
  rewindMusic: (): void => engine().rewindBackgroundMusic(),
  isMusicPlaying: (): boolean => music?.getPlaying() ?? false,
  willPlayMusic: (): boolean => false,
  getMusicVolume: (): number => engine().getBackgroundMusicVolume(),
  setMusicVolume: (volume: number): void => engine().setBackgroundMusicVolume(toVolume(volume)),

  playEffect(url: string, loops = false): Playing {
    const asked = silencings;
    return new Playing(url, (sound) =>
      asked === silencings
        ? engine().playEffect(sound, Boolean(loops))
        : copra.AudioEngine.INVALID_AUDIO_ID,
    );
  },

  // Games also pass the names of files to these, which the old engine ignored.
  stopEffect: (effect?: Playing | null): void => effect?.stop?.(),
  pauseEffect: (effect?: Playing | null): void => effect?.pause?.(),
  resumeEffect: (effect?: Playing | null): void => effect?.resume?.(),

  stopAllEffects(): void {
    silencings++;
    engine().stopAllEffects();
  },

  pauseAllEffects: (): void => engine().pauseAllEffects(),
  resumeAllEffects: (): void => engine().resumeAllEffects(),
  getEffectsVolume: (): number => engine().getEffectsVolume(),
  setEffectsVolume: (volume: number): void => engine().setEffectsVolume(toVolume(volume)),

  preloadMusic: (url: string): void => callBack(loadSound(url)),
  preloadEffect: (url: string): void => callBack(loadSound(url)),
  unloadEffect: unloadSound,

  end(): void {
    audioEngine.stopMusic();
    audioEngine.stopAllEffects();
  },
};
