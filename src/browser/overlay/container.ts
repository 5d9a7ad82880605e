import type { Insets } from '../../platform/overlay.ts';

/** `clip`, unlike `hidden`, cannot be scrolled by focusing something that lies outside it. */
const STYLE = `all: initial; display: block; box-sizing: border-box; overflow: clip; contain: strict;
  pointer-events: none;`;
const GAUGE_STYLE = `all: initial; display: none; padding: env(safe-area-inset-top)
  env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);`;

const pixels = (length: string): number => parseFloat(length) || 0;

/** An element that lies exactly over what a canvas shows, and measures how far notches reach into that. */
export class OverlayContainer {
  readonly root = document.createElement('div');
  readonly #gauge = document.createElement('div');
  readonly #box = document.createElement('div');
  readonly #canvas: HTMLCanvasElement;
  readonly #report: (insets: Insets) => void;
  #placed = '';
  #reported = JSON.stringify({ left: 0, top: 0, right: 0, bottom: 0 });

  constructor(canvas: HTMLCanvasElement, report: (insets: Insets) => void) {
    this.#canvas = canvas;
    this.#report = report;
    this.#box.dataset.copraUi = '';
    this.#gauge.style.cssText = GAUGE_STYLE;
    this.root.style.cssText = `${STYLE} position: relative; width: 100%; height: 100%;`;
    this.#box.append(this.root, this.#gauge);
  }

  update(): void {
    const canvas = this.#canvas;
    const box = this.#box;
    if (!canvas.isConnected) return box.remove();
    // As its sibling, the box shares the canvas's scrolling and its ancestors' transforms.
    if (box.parentNode !== canvas.parentNode) canvas.after(box);
    const style = getComputedStyle(canvas);
    const placed = `${STYLE} position: ${style.position === 'fixed' ? 'fixed' : 'absolute'};
      width: ${canvas.offsetWidth}px; height: ${canvas.offsetHeight}px; z-index: ${style.zIndex};
      padding: ${style.padding}; border: solid transparent; border-width: ${style.borderWidth};
      transform: ${style.transform}; transform-origin: ${style.transformOrigin};
      visibility: ${canvas.offsetWidth ? style.visibility : 'hidden'};`;
    if (placed !== this.#placed) box.style.cssText = `${(this.#placed = placed)} left: 0; top: 0;`;
    // Corrected by the difference, which holds whatever the two are measured from.
    const [dx, dy] = [canvas.offsetLeft - box.offsetLeft, canvas.offsetTop - box.offsetTop];
    if (dx) box.style.left = `${pixels(box.style.left) + dx}px`;
    if (dy) box.style.top = `${pixels(box.style.top) + dy}px`;
    this.#measureInsets();
  }

  destroy(): void {
    this.#box.remove();
  }

  #measureInsets(): void {
    const notch = getComputedStyle(this.#gauge);
    const { left, top, right, bottom } = this.root.getBoundingClientRect();
    // A canvas that hangs over the window's edge is covered no further than one that meets it.
    const reach = (inset: string, gap: number): number =>
      Math.max(0, pixels(inset) - Math.max(0, gap));
    const insets = {
      left: reach(notch.paddingLeft, left),
      top: reach(notch.paddingTop, top),
      right: reach(notch.paddingRight, innerWidth - right),
      bottom: reach(notch.paddingBottom, innerHeight - bottom),
    };
    const reported = JSON.stringify(insets);
    if (reported !== this.#reported) this.#report(insets);
    this.#reported = reported;
  }
}
