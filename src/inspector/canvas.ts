import { WebGLView } from '../browser/webgl-view.ts';
import type { Director } from '../director/director.ts';

/** The canvas that a director draws on. @param call For the error. */
export function canvasOf(call: string, director: Director): HTMLCanvasElement {
  const view = director?.getView?.();
  if (view instanceof WebGLView) return view.canvas;
  throw new TypeError(`${call}: expected a director with a WebGLView. A destroyed one has none.`);
}

/** Where the canvas's picture is in the window: inside its border and padding, after any scaling. */
export function contentBoxOf(canvas: HTMLCanvasElement): DOMRect {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const style = getComputedStyle(canvas);
  const inset = (side: 'Left' | 'Right' | 'Top' | 'Bottom', scale: number): number =>
    (parseFloat(style[`padding${side}`]) + parseFloat(style[`border${side}Width`])) * scale || 0;
  const [scaleX, scaleY] = [width / canvas.offsetWidth, height / canvas.offsetHeight];
  const [x, y] = [inset('Left', scaleX), inset('Top', scaleY)];
  return new DOMRect(
    left + x,
    top + y,
    width - x - inset('Right', scaleX),
    height - y - inset('Bottom', scaleY),
  );
}
