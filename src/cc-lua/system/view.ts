/**
 * `cc.GLView`. A native game lays itself out once, for a window that never changes. So it gets a frame
 * of a fixed size, and the page shows that as large as will fit.
 */
import { areStatsShown, showStats } from '../../cc/app/stats.ts';
import { unsupported } from '../../cc/lenient/warn.ts';
import { assets, ResolutionPolicy, type SizeLike } from '../../index.ts';
import { Screen } from '../../director/screen.ts';
import { Projection } from '../../graphics/projection.ts';
import type { Runtime } from '../runtime.ts';

/** By the numbers of `cc.ResolutionPolicy`. */
const POLICIES = [
  ResolutionPolicy.EXACT_FIT,
  ResolutionPolicy.NO_BORDER,
  ResolutionPolicy.SHOW_ALL,
  ResolutionPolicy.FIXED_HEIGHT,
  ResolutionPolicy.FIXED_WIDTH,
];

export interface ViewOptions {
  /** The game's window, in pixels. */
  frameSize: SizeLike;
  /** Hears of that size, and of each change that the game makes to it. Give the canvas that shape. */
  onFrameSize?: (size: SizeLike) => void;
}

export function installView(runtime: Runtime, options: ViewOptions): void {
  const { director } = runtime;
  let frameSize = options.frameSize;
  let design: { size: SizeLike; policy: number } | undefined;
  let screen: Screen;

  function update(): void {
    const { size: designSize = frameSize, policy: number = 2 } = design ?? {};
    const policy = POLICIES[number] ?? ResolutionPolicy.EXACT_FIT;
    screen = new Screen({
      designSize,
      policy,
      frameSize,
      pixelRatio: 1,
      projection: Projection._2D,
    });
    options.onFrameSize?.(frameSize);
    if (!director.getView()) director.input.send({ type: 'resize', ...frameSize, pixelRatio: 1 });
    // The canvas has the frame's shape only to the nearest pixel, which must not show in the scene's size.
    const { winSize, visibleRect } = screen;
    const isCropped = winSize.width + winSize.height - visibleRect.width - visibleRect.height > 1;
    const kept = isCropped || policy === ResolutionPolicy.SHOW_ALL;
    director.setDesignResolutionSize(winSize.width, winSize.height, kept ? policy : 'exactFit');
  }

  update();
  runtime.defineSingleton('cc.GLView', {
    getFrameSize: () => screen.frameSize,
    setFrameSize: (width: number, height: number) => ((frameSize = { width, height }), update()),
    getDesignResolutionSize: () => screen.winSize,
    setDesignResolutionSize(width: number, height: number, policy: number) {
      if (!(width > 0 && height > 0)) return;
      design = { size: { width, height }, policy };
      update();
    },
    getResolutionPolicy: () => design?.policy ?? POLICIES.length,
    getVisibleSize: () => screen.visibleRect.size,
    getVisibleOrigin: () => screen.visibleRect.origin,
    getVisibleRect: () => screen.visibleRect,
    getSafeAreaRect: () => screen.visibleRect,
    getViewPortRect: () => screen.viewport,
    getScaleX: () => screen.viewport.width / screen.winSize.width,
    getScaleY: () => screen.viewport.height / screen.winSize.height,
    getFrameZoomFactor: () => 1,
    getRetinaFactor: () => 1,
    getContentScaleFactor: () => 1,
    isRetinaDisplay: () => false,
    isOpenGLReady: () => true,
    // These are the page's to decide.
    setFrameZoomFactor() {},
    setViewName() {},
    setCursorVisible() {},
    setIMEKeyboardState() {},
  });
  runtime.runLibrary('system/view', {
    showStats: (isShown: unknown) => showStats(Boolean(isShown)),
    areStatsShown,
    end: () => runtime.afterFrame(() => director.destroy()),
    getContentScaleFactor: () => assets.getContentScaleFactor(),
    setContentScaleFactor(factor: number) {
      if (factor === assets.getContentScaleFactor()) return;
      if (director.getTotalFrames() > 0)
        return unsupported('A new content scale factor in mid-game');
      assets.setContentScaleFactor(factor);
      // The page does that.
      throw new Error('the pictures have been measured already, so the game must start again');
    },
  });
}
