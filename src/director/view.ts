import type { DrawList } from '../graphics/draw-list.ts';
import type { Pixels } from '../graphics/texture.ts';
import type { Painter } from '../webgl/painter.ts';
import type { Director } from './director.ts';

/** Where a director's frames are shown, and what paces them. A headless director has none. */
export interface View {
  attach(director: Director): void;
  /**
   * Starts or stops calling the director's `mainLoop` at the display's pace.
   * @param interval The least seconds between calls, on average.
   */
  setAnimating(animating: boolean, interval?: number): void;
  /** Tells the director what has changed outside since the last frame. */
  beginFrame(): void;
  /** @returns How many draw calls it took. */
  present(list: DrawList): number;
  /** What paints for this view. Null while its context is lost, and a new one afterwards. */
  getPainter?(): Painter | null;
  /** What `present` has just drawn. */
  capture?(): Pixels;
  destroy(): void;
}
