import type { Values } from './values.ts';

/** Frames and new links between two reviews, at least. */
const REVIEW_INTERVAL = 600;

/** Decides when to review lifetimes. A review reads the whole heap, so a larger heap has fewer. */
export class Reviews {
  #untilReview = REVIEW_INTERVAL;
  #reviewedMemory = 0;

  endFrame(values: Values): void {
    const hasGrown = values.state.interpreter.bytes.length > this.#reviewedMemory;
    if (--this.#untilReview <= values.links.made || hasGrown) this.review(values);
  }

  review({ state, links }: Values): void {
    if (state.depth > 0) return;
    const { interpreter } = state;
    const limit = interpreter.memoryLimit;
    // It needs room of its own, most of all when the scripts have filled theirs.
    interpreter.memoryLimit = limit * 1.25;
    this.#untilReview = REVIEW_INTERVAL;
    try {
      this.#untilReview += state.protect(() => links.review()) / 2;
    } finally {
      interpreter.memoryLimit = limit;
      this.#reviewedMemory = interpreter.bytes.length;
    }
  }
}
