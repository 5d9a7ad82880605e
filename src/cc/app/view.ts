import * as copra from '../../index.ts';
import {
  ORIENTATION_AUTO,
  ORIENTATION_LANDSCAPE,
  ORIENTATION_PORTRAIT,
} from '../base/constants.ts';
import { p, type Point, type Rect, rect, type Size, size } from '../base/geometry.ts';
import { eventManager } from '../events/manager.ts';
import { toSize } from '../lenient/values.ts';
import { warnOnce } from '../lenient/warn.ts';
import { getDirector } from './current.ts';
import { fixViewport, layOut, measureFrame, type Page } from './page.ts';
import { type Fit, fit, keepsCanvas, ResolutionPolicy } from './policy.ts';
import { sys } from './sys.ts';

/** Device pixels for each CSS pixel. More cost fill rate, and show nothing more of old art. */
export const MAX_PIXEL_RATIO = 2;
export const EVENT_RESIZE = 'game_on_resize';

/** These two objects are kept up to date, and are the game's to change. */
export const winSize = size();
export const visibleRect = {
  ...size(),
  bottomLeft: p(),
  bottom: p(),
  bottomRight: p(),
  left: p(),
  center: p(),
  right: p(),
  topLeft: p(),
  top: p(),
  topRight: p(),
};

let page: Page | null = null;
let design: copra.SizeLike = size(960, 640);
let frameSize = design;
/** Null until the game chooses one. The canvas then has the size that the page gave it. */
let policy: ResolutionPolicy | number | null = null;
let fitted: Fit = fit(design, design, ResolutionPolicy.EXACT_FIT);
let orientation = ORIENTATION_AUTO;
let followsWindow = false;
let adjustsViewport = true;
let isRetinaEnabled = false;
let entersFullScreen = false;
let onResize: (() => unknown) | null = null;

/** Without a page the game is headless, and its frame is its design size. */
export function attachView(given: Page | null, signal: AbortSignal): void {
  page = given;
  policy = null;
  design = page?.initialSize ?? design;
  refit();
  if (!page) return;
  addEventListener('resize', followWindow, { signal });
  page.canvas.addEventListener('touchend', enterFullScreenOnce, { signal });
}

function followWindow(): void {
  if (!followsWindow) return;
  refit();
  onResize?.();
  eventManager.dispatchCustomEvent('canvas-resize');
  eventManager.dispatchCustomEvent(EVENT_RESIZE);
}

function enterFullScreenOnce(): void {
  if (entersFullScreen && sys.isMobile) screen.requestFullScreen(page!.frame);
  entersFullScreen = false;
}

function refit(given?: copra.SizeLike): void {
  const { width, height } = given ?? (page ? measureFrame(page) : design);
  const held = width >= height ? ORIENTATION_LANDSCAPE : ORIENTATION_PORTRAIT;
  const isTurned = sys.isMobile && (orientation & held) === 0;
  frameSize = isTurned ? size(height, width) : size(width, height);
  const room =
    policy === null ? design : page && keepsCanvas(policy) ? page.initialSize : frameSize;
  fitted = fit(design, room, Number(policy));
  if (page) layOut(page, fitted.canvasSize, room, isTurned);

  Object.assign(winSize, fitted.winSize);
  const { NO_BORDER, EXACT_FIT } = copra.ResolutionPolicy;
  getDirector().setDesignResolutionSize(
    winSize.width,
    winSize.height,
    fitted.crops ? NO_BORDER : EXACT_FIT,
  );
  const box = fitted.visibleRect;
  const at = (x: number, y: number): Point => p(box.x + x * box.width, box.y + y * box.height);
  Object.assign(visibleRect, size(box), {
    bottomLeft: at(0, 0),
    bottom: at(0.5, 0),
    bottomRight: at(1, 0),
    left: at(0, 0.5),
    center: at(0.5, 0.5),
    right: at(1, 0.5),
    topLeft: at(0, 1),
    top: at(0.5, 1),
    topRight: at(1, 1),
  });
}

export const view = {
  setDesignResolutionSize(width: number, height: number, chosen?: ResolutionPolicy | number): void {
    const checked = toSize(width, height, 'setDesignResolutionSize');
    if (checked.width <= 0 || checked.height <= 0)
      return warnOnce('setDesignResolutionSize: the size must be above 0.');
    design = checked;
    policy = chosen ?? policy ?? ResolutionPolicy.SHOW_ALL;
    if (page && adjustsViewport && sys.isMobile) fixViewport();
    refit();
  },

  setRealPixelResolution(width: number, height: number, chosen?: number): void {
    view.setDesignResolutionSize(width, height, chosen);
  },

  getDesignResolutionSize: (): Size => size(fitted.winSize),

  setResolutionPolicy(chosen: ResolutionPolicy | number): void {
    policy = chosen;
  },

  getResolutionPolicy: (): ResolutionPolicy | number | null => policy,

  /** On a phone that is held the other way, the game is shown turned. */
  setOrientation(wanted: number): void {
    orientation = wanted & ORIENTATION_AUTO || ORIENTATION_AUTO;
    refit();
  },

  resizeWithBrowserSize(follows: boolean): void {
    followsWindow = follows;
  },

  setResizeCallback(callback: (() => unknown) | null): void {
    onResize = callback;
  },

  adjustViewPort(adjusts: boolean): void {
    adjustsViewport = adjusts;
  },

  /** The game is always drawn at the device's pixels. */
  enableRetina(enabled: boolean): void {
    isRetinaEnabled = Boolean(enabled);
  },

  isRetinaEnabled: (): boolean => isRetinaEnabled,

  /** On a phone, the first touch then fills the screen. */
  enableAutoFullScreen(enabled: boolean): void {
    entersFullScreen = Boolean(enabled);
  },

  isAutoFullScreenEnabled: (): boolean => entersFullScreen,

  /** In CSS pixels. */
  getFrameSize: (): Size => size(frameSize),

  setFrameSize(width: number, height: number): void {
    refit(toSize(width, height, 'setFrameSize'));
  },

  getDevicePixelRatio: (): number => (page ? Math.min(devicePixelRatio, MAX_PIXEL_RATIO) : 1),

  /** In the canvas's own pixels, as are the scales and the viewport. */
  getCanvasSize: (): Size =>
    size(copra.Size.from(fitted.canvasSize).scale(view.getDevicePixelRatio())),

  getScaleX: (): number => view.getCanvasSize().width / fitted.visibleRect.width,
  getScaleY: (): number => view.getCanvasSize().height / fitted.visibleRect.height,

  getViewPortRect(): Rect {
    const [x, y] = [view.getScaleX(), view.getScaleY()];
    const { visibleRect: box, winSize: whole } = fitted;
    return rect(0 - box.x * x, 0 - box.y * y, whole.width * x, whole.height * y);
  },

  getVisibleSize: (): Size => size(fitted.visibleRect),
  getVisibleOrigin: (): Point => p(fitted.visibleRect),
  getVisibleSizeInPixel: (): Size => view.getCanvasSize(),

  isOpenGLReady: (): boolean => true,
  canSetContentScaleFactor: (): boolean => true,

  // Browsers have dropped what these set.
  setTargetDensityDPI(_density: string): void {},
  setDocumentPixelWidth(_width: number): void {},
  setFrameZoomFactor(_factor: number): void {},
};

export const screen = {
  fullScreen: (): boolean => Boolean(document.fullscreenElement),

  /** A browser refuses unless the player has just pressed something. */
  requestFullScreen(element?: Element | null, changed?: () => unknown): void {
    if (changed) document.addEventListener('fullscreenchange', changed, { once: true });
    (element ?? document.documentElement).requestFullscreen?.().catch(() => {});
  },

  exitFullScreen(): void {
    if (screen.fullScreen()) void document.exitFullscreen();
  },

  /** Asks at the next press. */
  autoFullScreen(element?: Element | null, changed?: () => unknown): void {
    const request = (): void => screen.requestFullScreen(element, changed);
    page?.canvas.addEventListener('pointerup', request, { once: true });
  },
};
