import { clamp } from '../math/scalar.ts';
import type { CanvasAdapter } from './canvas-adapter.ts';

/** Seconds that a frame may be late. A longer stall slows the game rather than making it jump. */
const LONGEST_DELAY = 0.1;
/** Milliseconds that a frame may be early, since Safari's clock counts whole ones. */
const SLACK = 1.2;

/** Calls back in frames of the display, with the seconds since the last call. */
export class FrameLoop {
  readonly #onFrame: (dt: number) => void;
  readonly #adapter: CanvasAdapter;
  #cancel: (() => void) | null = null;
  /** Milliseconds, as are the rest. */
  #interval = 0;
  #lastTime: number | null = null;
  /** How long after it was due the last frame came. The next makes up for that. */
  #lateness = 0;

  constructor(onFrame: (dt: number) => void, adapter: CanvasAdapter) {
    this.#onFrame = onFrame;
    this.#adapter = adapter;
  }

  /** @param interval The least seconds between calls, on average. */
  setRunning(running: boolean, interval = 0): void {
    this.#interval = interval * 1000;
    if (running === (this.#cancel !== null)) return;
    this.#cancel?.();
    this.#cancel = running ? this.#request() : null;
    this.resetClock();
  }

  /** No time passes between the last frame and the next. */
  resetClock(): void {
    this.#lastTime = null;
  }

  #request(): () => void {
    if (this.#adapter.requestFrame) return this.#adapter.requestFrame(this.#tick);
    const request = requestAnimationFrame(this.#tick);
    return () => cancelAnimationFrame(request);
  }

  readonly #tick = (time: number): void => {
    // Asked for first, so that the loop outlives an exception from the game.
    this.#cancel = this.#request();
    const interval = this.#interval;
    const elapsed = time - (this.#lastTime ?? time);
    const lateness = elapsed + this.#lateness - interval;
    if (interval && this.#lastTime !== null && lateness < -SLACK) return;
    this.#lateness = lateness > 0 && lateness < interval ? lateness : 0;
    this.#lastTime = time;
    // In whole microseconds, which is finer than the clock and keeps a recording short.
    this.#onFrame(clamp(Math.round(elapsed * 1000) / 1e6, 0, interval / 1000 + LONGEST_DELAY));
  };
}
