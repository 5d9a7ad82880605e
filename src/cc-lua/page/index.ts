/** The page that `copra port` writes: it downloads a game, and plays it as large as will fit. */
import { assets, Director, type SizeLike, WebGLView } from '../../index.ts';
import { LuaGame, type LuaGameOptions } from '../game.ts';
import { download, type Listing } from './download.ts';
import { Notices } from './notices.ts';

export interface PageOptions extends Omit<LuaGameOptions, 'director' | 'files' | 'onFrameSize'> {
  /** The script to run, such as `src/main.lua`. */
  entry: string;
  /** The address of the list of files. They lie beside it. */
  listing: string;
  /** Values and functions for scripts to find as globals. */
  globals?: Record<string, unknown>;
}

/** @returns The game, once its first script has run; or nothing, if the page has said why not. */
export async function play(options: PageOptions): Promise<LuaGame | undefined> {
  const notices = new Notices();
  addEventListener('error', ({ error, message }) => notices.showError(error ?? message));
  try {
    const address = new URL(options.listing, document.baseURI);
    const listing = (await (await fetch(address, { cache: 'no-cache' })).json()) as Listing;
    const files = await download(listing, address, (share) => notices.showProgress(share));
    return await start(options, files, notices);
  } catch (error) {
    reportError(error);
    return undefined;
  } finally {
    notices.showProgress(null);
  }
}

async function start(
  options: PageOptions,
  files: ReadonlyMap<string, Uint8Array>,
  notices: Notices,
): Promise<LuaGame> {
  const box = document.body.appendChild(document.createElement('div'));
  const canvas = box.appendChild(document.createElement('canvas'));
  const fit = ({ width, height }: SizeLike): void => {
    box.style.cssText =
      `position:fixed;inset:0;margin:auto;width:min(100vw,100dvh*${width / height});` +
      `height:min(100dvh,100vw*${height / width})`;
  };
  fit(options.frameSize);
  const director = new Director({ view: new WebGLView(canvas) });
  const factor = assets.getContentScaleFactor();
  const isRescaled = (): boolean => assets.getContentScaleFactor() !== factor;
  const game = await LuaGame.create({
    language: navigator.language,
    onError: (error) => isRescaled() || reportError(error),
    ...options,
    director,
    files,
    onFrameSize: fit,
  });
  game.run('for name, value in pairs(...) do _G[name] = value end', options.globals ?? {});
  game.start(options.entry);
  if (isRescaled()) {
    director.destroy();
    box.remove();
    return start(options, files, notices);
  }
  director.on('destroy', () => (box.remove(), notices.showEnd()));
  director.startAnimation();
  canvas.focus();
  return game;
}
