import { clamp } from '../math/scalar.ts';

/** Seconds. A longer gap, after a stall or a breakpoint, slows the game rather than making it jump. */
const LONGEST_STEP = 0.1;

/** Calls back once for each frame of the display, with the seconds since the last. */
export class FrameLoop {
  readonly #onFrame: (dt: number) => void;
  #request: number | null = null;
  #lastTime: number | null = null;

  constructor(onFrame: (dt: number) => void, signal: AbortSignal) {
    this.#onFrame = onFrame;
    // No time passes while the page is hidden.
    document.addEventListener('visibilitychange', () => (this.#lastTime = null), { signal });
  }

  setRunning(running: boolean): void {
    if (running === (this.#request !== null)) return;
    if (this.#request !== null) cancelAnimationFrame(this.#request);
    this.#request = running ? requestAnimationFrame(this.#tick) : null;
    this.#lastTime = null;
  }

  readonly #tick = (time: number): void => {
    // Asked for first, so that the loop outlives an exception from the game.
    this.#request = requestAnimationFrame(this.#tick);
    // In whole microseconds, which is finer than the clock and keeps a recording short.
    const seconds = Math.round((time - (this.#lastTime ?? time)) * 1000) / 1e6;
    this.#lastTime = time;
    this.#onFrame(clamp(seconds, 0, LONGEST_STEP));
  };
}
