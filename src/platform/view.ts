import type { Director } from '../director/director.ts';
import type { DrawList } from '../graphics/draw-list.ts';

/** Where a director's frames are shown, and what paces them. A headless director has none. */
export interface View {
  attach(director: Director): void;
  /** Starts or stops calling the director's `mainLoop` at the display's pace. */
  setAnimating(animating: boolean): void;
  /** Tells the director what has changed outside since the last frame. */
  beginFrame(): void;
  /** @returns How many draw calls it took. */
  present(list: DrawList): number;
  destroy(): void;
}
