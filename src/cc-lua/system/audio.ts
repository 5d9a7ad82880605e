import { toVolume } from '../../cc/lenient/values.ts';
import { AudioEngine, clamp, type Sound } from '../../index.ts';
import type { Runtime } from '../runtime.ts';
import { Sounds } from './sounds.ts';

type Methods = Record<string, (...args: never[]) => unknown>;

/** Those of `ccexp.AudioEngine` that are copra's too. */
const SHARED = `stop pause resume stopAll pauseAll resumeAll getState setLoop isLoop getVolume
  setCurrentTime getCurrentTime getDuration getPlayingAudioCount setMaxAudioInstance
  getMaxAudioInstance setEnabled isEnabled`.split(/\s+/);

/** Defines both of Cocos's audio engines. */
export function installAudio(runtime: Runtime): void {
  const engine = new AudioEngine(runtime.director, { pausesWithDirector: false });
  const sounds = new Sounds(runtime.files);
  const own = (name: string): Methods[string] => (engine as unknown as Methods)[name].bind(engine);
  const play = (name: string, start: (sound: Sound) => number): number => {
    const sound = sounds.get(name);
    return sound ? start(sound) : AudioEngine.INVALID_AUDIO_ID;
  };
  const preload = (name: string): void => void sounds.get(name);

  const music: Methods = {
    preloadMusic: preload,
    playMusic: (name: string, loops: unknown) =>
      void play(name, (sound) => engine.playBackgroundMusic(sound, Boolean(loops))),
    stopMusic: () => engine.stopBackgroundMusic(),
    pauseMusic: own('pauseBackgroundMusic'),
    resumeMusic: own('resumeBackgroundMusic'),
    rewindMusic: own('rewindBackgroundMusic'),
    isMusicPlaying: own('isBackgroundMusicPlaying'),
    willPlayMusic: () => false,
    getMusicVolume: own('getBackgroundMusicVolume'),
    setMusicVolume: (volume: number) => engine.setBackgroundMusicVolume(toVolume(volume)),
  };
  runtime.defineSingleton('cc.SimpleAudioEngine', {
    ...music,
    ...Object.fromEntries(
      Object.entries(music).map(([name, each]) => [name.replace('Music', 'BackgroundMusic'), each]),
    ),
    preloadEffect: preload,
    unloadEffect: (name: string) => sounds.unload(name),
    playEffect: (name: string, loops: unknown, pitch = 1, pan = 0, gain = 1) =>
      play(name, (sound) =>
        engine.playEffect(
          sound,
          Boolean(loops),
          clamp(pitch, 0.5, 2),
          clamp(pan, -1, 1),
          toVolume(gain),
        ),
      ),
    stopEffect: own('stop'),
    pauseEffect: own('pause'),
    resumeEffect: own('resume'),
    stopAllEffects: own('stopAllEffects'),
    pauseAllEffects: own('pauseAllEffects'),
    resumeAllEffects: own('resumeAllEffects'),
    getEffectsVolume: own('getEffectsVolume'),
    setEffectsVolume: (volume: number) => engine.setEffectsVolume(toVolume(volume)),
    destroyInstance: own('stopAll'),
  });

  runtime.defineSingleton('ccexp.AudioEngine', {
    ...Object.fromEntries(SHARED.map((name) => [name, own(name)])),
    play2d: (name: string, loops: unknown, volume = 1) =>
      play(name, (sound) => engine.play2d(sound, Boolean(loops), toVolume(volume))),
    setVolume: (id: number, volume: number) => engine.setVolume(id, toVolume(volume)),
    setFinishCallback: own('setFinishCallback'),
    preload(name: string, done?: (isLoaded: boolean) => void) {
      const isLoaded = sounds.get(name) !== undefined;
      if (done) runtime.afterFrame(() => done(isLoaded));
      return isLoaded;
    },
    uncache: (name: string) => sounds.unload(name),
    uncacheAll: () => sounds.unloadAll(),
    lazyInit: () => true,
    endToLua: own('stopAll'),
  });
}
