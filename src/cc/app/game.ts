import * as copra from '../../index.ts';
import { callBack } from '../assets/files.ts';
import { runScripts } from '../assets/scripts.ts';
import { sharePatches } from '../base/kinship.ts';
import { repeatKeys } from '../events/devices.ts';
import { eventManager } from '../events/manager.ts';
import {
  type Config,
  findEngineVersion,
  getConfig,
  isBeforeVersion,
  loadConfig,
  setConfig,
} from './config.ts';
import { findDirector, setDirector } from './current.ts';
import { director } from './director.ts';
import { offerOldContexts } from './gl.ts';
import { loadLibraries } from './libraries.ts';
import { type Manners, type Page, preparePage } from './page.ts';
import { showStats } from './stats.ts';
import { attachView, EVENT_RESIZE, MAX_PIXEL_RATIO } from './view.ts';

type Callback = () => unknown;

/** Each is called when the director exists, and is waited for before the game's scripts run. */
export const beforeScripts: ((config: Config) => unknown)[] = [];

let page: Page | null = null;
let prepared: Promise<void> | null = null;
let isPaused = false;

export const game = {
  DEBUG_MODE_NONE: 0,
  DEBUG_MODE_INFO: 1,
  DEBUG_MODE_WARN: 2,
  DEBUG_MODE_ERROR: 3,
  DEBUG_MODE_INFO_FOR_WEB_PAGE: 4,
  DEBUG_MODE_WARN_FOR_WEB_PAGE: 5,
  DEBUG_MODE_ERROR_FOR_WEB_PAGE: 6,
  EVENT_HIDE: 'game_on_hide',
  EVENT_SHOW: 'game_on_show',
  EVENT_RESIZE,
  RENDER_TYPE_CANVAS: 0,
  RENDER_TYPE_WEBGL: 1,
  CONFIG_KEY: Object.fromEntries(
    ['id', 'debugMode', 'frameRate', 'showFPS', 'renderMode', 'engineDir', 'modules', 'jsList'].map(
      (key) => [key, key],
    ),
  ),

  /** Called when the scripts have run. */
  onStart: null as Callback | null,
  onStop: null as Callback | null,

  get config(): Config {
    return getConfig();
  },

  set config(config: Config) {
    setConfig(config);
  },

  get canvas(): HTMLCanvasElement | null {
    return page?.canvas ?? null;
  },

  get container(): HTMLElement | null {
    return page?.container ?? null;
  },

  get frame(): HTMLElement | null {
    return page?.frame ?? null;
  },

  /**
   * Starts the game. Without a page it is headless, and runs when `mainLoop` is called.
   * @param args Any of: the canvas's id, settings in place of `project.json`, and `onStart`.
   */
  run(...args: (string | Config | Callback | undefined)[]): void {
    let id: string | undefined;
    for (const arg of args) {
      if (typeof arg === 'function') game.onStart = arg;
      else if (typeof arg === 'string') id = arg;
      else if (arg) setConfig(arg);
    }
    callBack((prepared ??= prepare(id)), (error) => {
      if (error) throw error;
      sharePatches();
      game.onStart?.();
    });
  },

  /** Does all that `run` does, but calls this in place of `onStart`. */
  prepare(done?: Callback): void {
    callBack((prepared ??= prepare()), (error) => error || done?.());
  },

  setFrameRate(framesPerSecond: number): void {
    getConfig().frameRate = framesPerSecond;
    director.setAnimationInterval(null);
    findDirector()?.setAnimationInterval(1 / (Number(framesPerSecond) || 60));
  },

  pause(): void {
    isPaused = true;
    director.stopAnimation();
  },

  resume(): void {
    isPaused = false;
    director.startAnimation();
  },

  isPaused: (): boolean => isPaused,

  /** Ends every scene, and calls `onStart` again. */
  restart(): void {
    director.end();
    game.onStart?.();
  },

  /** Ends the game and frees its canvas. `run` may then start another. */
  end(): void {
    findDirector()?.destroy();
  },
};

async function prepare(id?: string): Promise<void> {
  const config = await loadConfig();
  const inPage = typeof document !== 'undefined';
  if (inPage) await findEngineVersion(config);
  if (inPage && document.readyState === 'loading')
    await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  config.id = id ?? config.id ?? 'gameCanvas';
  page = inPage ? preparePage(config.id, mannersOf(config)) : null;
  start(config);
  for (const hook of beforeScripts) await hook(config);
  if (inPage) await Promise.all([loadLibraries(config), runScripts(config.jsList ?? [])]);
}

function mannersOf({ engineDir, renderMode }: Config): Manners {
  const isCanvasMode = Number(renderMode) === 1;
  return {
    clearsMargins: isBeforeVersion(12) ?? !engineDir,
    isCentred: isBeforeVersion(12) === true,
    showsThrough: isCanvasMode && isBeforeVersion(15) === true && !isBeforeVersion(9),
  };
}

function start(config: Config): void {
  const view = page
    ? new copra.WebGLView(page.canvas, { maxPixelRatio: MAX_PIXEL_RATIO, transparent: true })
    : undefined;
  const native = new copra.Director({ view });
  native.setClearColor({ r: 0, g: 0, b: 0, a: 0 });
  const ended = new AbortController();
  native.on('destroy', () => {
    ended.abort();
    game.onStop?.();
    showStats(false);
    page?.container.replaceWith(page.canvas);
    page = prepared = null;
    setDirector(null);
  });
  // Old games keep their music through a pause. The director holds on to its engine.
  new copra.AudioEngine(native, { pausesWithDirector: false });
  setDirector(native);
  attachView(page, ended.signal);
  game.resume();
  director.resume();
  game.setFrameRate(config.frameRate || 60);
  showStats(Boolean(config.showFPS));
  relayEvents(native);
  if (view) {
    repeatKeys(native, ended.signal);
    offerOldContexts(view);
    // The old engine left these to the browser: its pictures were `<img>` elements.
    copra.setPlatformAdapter({ appliesColorProfiles: true });
    copra.setFallbackFont(null);
    // A font of the page's style sheet starts to load only when a label has asked for it.
    document.fonts.addEventListener('loadingdone', copra.refreshSystemFonts, ended);
  }
  native.startAnimation();
}

function relayEvents(native: copra.Director): void {
  const events = native.getEventDispatcher();
  events.addCustomEventListener(copra.EVENT_COME_TO_BACKGROUND, () =>
    eventManager.dispatchCustomEvent(game.EVENT_HIDE, game),
  );
  events.addCustomEventListener(copra.EVENT_COME_TO_FOREGROUND, () =>
    eventManager.dispatchCustomEvent(game.EVENT_SHOW, game),
  );
}
