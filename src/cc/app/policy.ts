import * as copra from '../../index.ts';
import { Class } from '../base/class.ts';

const EXACT_FIT = 0;
const NO_BORDER = 1;
const SHOW_ALL = 2;
const FIXED_HEIGHT = 3;
const FIXED_WIDTH = 4;

const EQUAL_TO_FRAME = 0;
const PROPORTION_TO_FRAME = 1;
const ORIGINAL_CONTAINER = 2;

/** How the design size is fitted to the page. Games give one of the numbers. */
export class ResolutionPolicy extends Class {
  static readonly EXACT_FIT = EXACT_FIT;
  static readonly NO_BORDER = NO_BORDER;
  static readonly SHOW_ALL = SHOW_ALL;
  static readonly FIXED_HEIGHT = FIXED_HEIGHT;
  static readonly FIXED_WIDTH = FIXED_WIDTH;
  static readonly UNKNOWN = 5;

  #container = EQUAL_TO_FRAME;
  #content = SHOW_ALL;

  override ctor(containerStrategy = EQUAL_TO_FRAME, contentStrategy = SHOW_ALL): void {
    this.#container = containerStrategy;
    this.#content = contentStrategy;
  }

  setContentStrategy(strategy: number): void {
    this.#content = strategy;
  }

  setContainerStrategy(strategy: number): void {
    this.#container = strategy;
  }

  getContainerStrategy(): number {
    return this.#container;
  }

  /** In a canvas that has the design's shape, every content strategy comes to the same. */
  override valueOf(): number {
    return this.#container === PROPORTION_TO_FRAME ? SHOW_ALL : this.#content;
  }
}

/** Whether the canvas keeps the size that the page gave it. */
export function keepsCanvas(policy: ResolutionPolicy | number | null): boolean {
  return policy instanceof ResolutionPolicy && policy.getContainerStrategy() === ORIGINAL_CONTAINER;
}

export const ContentStrategy = { EXACT_FIT, NO_BORDER, SHOW_ALL, FIXED_HEIGHT, FIXED_WIDTH };
export const ContainerStrategy = { EQUAL_TO_FRAME, PROPORTION_TO_FRAME, ORIGINAL_CONTAINER };

export interface Fit {
  /** In CSS pixels. */
  readonly canvasSize: copra.SizeLike;
  /** In points. */
  readonly winSize: copra.SizeLike;
  readonly visibleRect: copra.RectLike;
  readonly crops: boolean;
}

/**
 * Games read their sizes as soon as they have set the policy, before the page is laid out and copra
 * can measure the canvas. Unlike copra's, these are not rounded, and bars are left outside the canvas.
 */
export function fit(design: copra.SizeLike, frame: copra.SizeLike, policy: number): Fit {
  const [frameSize, designSize] = [copra.Size.from(frame), copra.Size.from(design)];
  const [scaleX, scaleY] = [frame.width / design.width, frame.height / design.height];
  let [canvasSize, winSize] = [frameSize, designSize];
  if (policy === FIXED_HEIGHT) winSize = new copra.Size(frame.width / scaleY, design.height);
  if (policy === FIXED_WIDTH) winSize = new copra.Size(design.width, frame.height / scaleX);
  if (policy === SHOW_ALL) {
    const { width, height } = designSize.scale(Math.min(scaleX, scaleY));
    canvasSize = new copra.Size(Math.round(width), Math.round(height));
  }
  const crops = policy === NO_BORDER;
  const { width, height } = crops ? frameSize.scale(1 / Math.max(scaleX, scaleY)) : winSize;
  const [x, y] = [(winSize.width - width) / 2, (winSize.height - height) / 2];
  return { canvasSize, winSize, visibleRect: { x, y, width, height }, crops };
}
