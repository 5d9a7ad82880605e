import type { Renderer } from './renderer.ts';

/**
 * Ranks the times that one node is drawn: in its own place on the screen, elsewhere on the screen, or
 * in a stencil or a render texture. A node that fits its triangles to the view keeps a second set for
 * all but the highest rank, or a minimap would spoil what the frame has queued already.
 */
export class Prominence {
  #highest = 0;

  /** Whether the node being drawn has been drawn more prominently before. */
  isLesser({ row, list, drawsStencil }: Renderer): boolean {
    const isOwnPlace = row !== null && row.stage?.calling === row.slot;
    const rank = list.quads === null || drawsStencil ? 0 : isOwnPlace ? 2 : 1;
    if (rank < this.#highest) return true;
    this.#highest = rank;
    return false;
  }
}
