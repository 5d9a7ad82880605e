import {
  ArtVariants,
  assets,
  AudioEngine,
  type Director,
  getTheme,
  LoadingScene,
  ResolutionPolicy,
  type Scene,
  setTheme,
  TransitionFade,
} from 'copra';
import { PALETTE, THEME } from './look.ts';
import { manifest } from './manifest.ts';
import { EndingScene } from './screens/ending.ts';
import { PlayScene } from './screens/play.ts';
import { TitleScene } from './screens/title.ts';
import { ENGLISH, type Words } from './words.ts';

/** Only the portrait and the touch controls have these. Pixel art is sharp at any size. */
const VARIANTS = [2, 4, 8].map((resolution) => ({ resolution, suffix: `@${resolution}x` }));

/** Runs the game on a director, with or without a view. @returns The end of the first loading. */
export function startGame(director: Director): Promise<void> {
  // Narrow, so that a phone held upright still magnifies it.
  director.setDesignResolutionSize(220, 170, ResolutionPolicy.INTEGER_EXPAND);
  director.setClearColor(PALETTE.night);
  useArt(director);

  const fadeTo = (scene: Scene): Scene => new TransitionFade(0.6, scene, PALETTE.night);

  function load(bundle: string, { retry }: Words, next: () => Scene): LoadingScene {
    const options = { color: PALETTE.flame, retryText: retry };
    const loading = new LoadingScene([{ bundle }], () => fadeTo(next()), options);
    director.replaceScene(loading);
    return loading;
  }

  function play(words: Words): void {
    AudioEngine.of(director).playBackgroundMusic('song.wav', true, 2);
    load('valley', words, () => new PlayScene(words, (seconds) => end(words, seconds)));
  }

  function end(words: Words, seconds: number): void {
    const ending = new EndingScene(words, seconds, () => {
      assets.unload({ bundle: 'valley' });
      director.replaceScene(fadeTo(new TitleScene(play)));
    });
    director.replaceScene(fadeTo(ending));
  }

  return load('common', ENGLISH, () => new TitleScene(play)).done;
}

/** The store and the theme belong to the page, so they are handed back when the game ends. */
function useArt(director: Director): void {
  const theme = getTheme();
  setTheme(THEME);
  assets.manifest = manifest;
  assets.variants = new ArtVariants(VARIANTS, director);
  director.on('destroy', () => {
    setTheme(theme);
    assets.unloadAll();
    assets.manifest = assets.variants = null;
  });
}
