import { WebGLView } from '../browser/webgl-view.ts';
import type { Director } from '../director/director.ts';

/** The canvas that a director draws on. @param call For the error. */
export function canvasOf(call: string, director: Director): HTMLCanvasElement {
  const view = director?.getView?.();
  if (view instanceof WebGLView) return view.canvas;
  throw new TypeError(`${call}: expected a director with a WebGLView. A destroyed one has none.`);
}
