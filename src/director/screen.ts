import { eyeDistance, Projection } from '../graphics/projection.ts';
import { Rect } from '../math/rect.ts';
import { Size, type SizeLike } from '../math/size.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { show } from '../support/checks.ts';

const ROUNDING_ERROR = 1e-6;

/** How the design size is fitted to a canvas of another shape. */
export const ResolutionPolicy = {
  /** Stretches to fill the canvas. */
  EXACT_FIT: 'exactFit',
  /** Fills the canvas and crops what is over. */
  NO_BORDER: 'noBorder',
  /** Shows everything, with bars at two sides. The default. */
  SHOW_ALL: 'showAll',
  /** Keeps the design height, and takes the width that fills the canvas. */
  FIXED_HEIGHT: 'fixedHeight',
  /** Keeps the design width, and takes the height that fills the canvas. */
  FIXED_WIDTH: 'fixedWidth',
  /** Whichever of those two shows all of the design. */
  EXPAND: 'expand',
  /**
   * As `SHOW_ALL`, with a whole number of device pixels for each point. Bars may be on all sides.
   * Under either integer policy, a `Camera` or a `Follow` scrolls by whole device pixels, so a node
   * that is followed without lag stands still on the screen.
   */
  INTEGER_SCALE: 'integerScale',
  /** The same scale, with a scene that grows to fill the canvas in place of the bars. */
  INTEGER_EXPAND: 'integerExpand',
} as const;
export type ResolutionPolicy = (typeof ResolutionPolicy)[keyof typeof ResolutionPolicy];

export interface ScreenSettings {
  readonly designSize: SizeLike;
  readonly policy: ResolutionPolicy;
  readonly projection: Projection;
  /** The canvas, in CSS pixels. Null while there is none. */
  readonly frameSize: SizeLike | null;
  /** Device pixels for each CSS pixel. */
  readonly pixelRatio: number;
}

/** How design points map to a canvas. Immutable: a resize makes a new one. */
export class Screen {
  readonly settings: ScreenSettings;
  /** In CSS pixels. */
  readonly frameSize: Size;
  /** The size of a scene, in points. */
  readonly winSize: Size;
  /** The part of a scene that the canvas shows, in points. */
  readonly visibleRect: Rect;
  /** Where the whole scene lies on the canvas, in CSS pixels. It is centred, and may overhang. */
  readonly viewport: Rect;
  /** Points from the eye to the plane z = 0. Infinity without perspective. */
  readonly eye: number;
  readonly pixelsPerPoint: number;
  /** Whether the policy is one for pixel art, under which cameras scroll by whole pixels. */
  readonly isInteger: boolean;

  constructor(settings: ScreenSettings) {
    check(settings);
    const { designSize, projection, pixelRatio } = settings;
    this.settings = { ...settings, designSize: Size.from(designSize) };
    const frame = (this.frameSize = Size.from(settings.frameSize ?? designSize));

    let scaleX = frame.width / designSize.width;
    let scaleY = frame.height / designSize.height;
    let { policy } = settings;
    if (policy === 'expand') policy = scaleX > scaleY ? 'fixedHeight' : 'fixedWidth';
    if (policy === 'noBorder') scaleX = scaleY = Math.max(scaleX, scaleY);
    if (policy === 'showAll') scaleX = scaleY = Math.min(scaleX, scaleY);
    if (policy === 'fixedHeight') scaleX = scaleY;
    if (policy === 'fixedWidth') scaleY = scaleX;
    const grows = policy === 'integerExpand';
    const isInteger = (this.isInteger = grows || policy === 'integerScale');
    if (isInteger) {
      // A canvas with fewer pixels than the design has points still shows all of it.
      const pixels = Math.min(scaleX, scaleY) * pixelRatio;
      scaleX = scaleY = (Math.floor(pixels + ROUNDING_ERROR) || pixels) / pixelRatio;
    }

    const win = (this.winSize = new Size(
      grows || policy === 'fixedHeight' ? wholePoints(frame.width / scaleX) : designSize.width,
      grows || policy === 'fixedWidth' ? wholePoints(frame.height / scaleY) : designSize.height,
    ));
    const { x, y, width, height } = centred(win.width * scaleX, win.height * scaleY, frame);
    const snap = (at: number): number =>
      isInteger ? Math.floor(at * pixelRatio + ROUNDING_ERROR) / pixelRatio : at;
    this.viewport = new Rect(snap(x), snap(y), width, height);
    this.visibleRect =
      policy === 'noBorder'
        ? centred(frame.width / scaleX, frame.height / scaleY, win)
        : new Rect(0, 0, win.width, win.height);
    this.eye = projection === Projection._3D ? eyeDistance(win.height) : Infinity;
    this.pixelsPerPoint = Math.max(scaleX, scaleY) * pixelRatio;
  }

  /** From CSS pixels off the canvas's top left, y down, to design points. */
  toDesign({ x, y }: Point): Vec2 {
    const { viewport, winSize } = this;
    return new Vec2(
      ((x - viewport.x) / viewport.width) * winSize.width,
      (1 - (y - viewport.y) / viewport.height) * winSize.height,
    );
  }

  toCanvas({ x, y }: Point): Vec2 {
    const { viewport, winSize } = this;
    return new Vec2(
      viewport.x + (x / winSize.width) * viewport.width,
      viewport.y + (1 - y / winSize.height) * viewport.height,
    );
  }
}

/** Rounds up, but not for a rounding error. */
function wholePoints(points: number): number {
  return Math.max(1, Math.ceil(points - ROUNDING_ERROR));
}

function centred(width: number, height: number, outer: SizeLike): Rect {
  return new Rect((outer.width - width) / 2, (outer.height - height) / 2, width, height);
}

function check({ designSize: { width, height }, policy, projection }: ScreenSettings): void {
  if (![width, height].every((side) => Number.isFinite(side) && side > 0)) {
    throw new RangeError(
      `The design size must be above zero; got ${show(width)} × ${show(height)}.`,
    );
  }
  checkChoice('resolution policy', policy, ResolutionPolicy);
  checkChoice('projection', projection, Projection);
}

function checkChoice(what: string, value: string, choices: Record<string, string>): void {
  const known = Object.values(choices);
  if (known.includes(value)) return;
  throw new RangeError(`${show(value)} is no ${what}. Use one of ${known.join(', ')}.`);
}
