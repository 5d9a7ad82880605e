import type { Director } from '../director/director.ts';

/** All in milliseconds. */
export interface FrameSample {
  /** Input, actions, updates, timers and physics. */
  readonly update: number;
  readonly draw: number;
  /** Since the frame before. 0 after a pause. */
  readonly interval: number;
}

export const LOGGED_FRAMES = 180;

/** The times of a director's last frames. */
export class FrameLog {
  readonly #director: Director;
  readonly #samples: FrameSample[] = [];
  #drawStart = 0;
  /** A frame whose whole time is known only once it has ended. */
  #unfinished: Omit<FrameSample, 'update'> | null = null;

  constructor(director: Director, signal: AbortSignal) {
    this.#director = director;
    let interval = 0;
    const beforeDraw = (): void => {
      this.#finish();
      const now = performance.now();
      interval = this.#drawStart && now - this.#drawStart;
      this.#drawStart = now;
    };
    const afterDraw = (): void => {
      this.#unfinished = { draw: performance.now() - this.#drawStart, interval };
    };
    signal.addEventListener('abort', director.on('beforeDraw', beforeDraw));
    signal.addEventListener('abort', director.on('afterDraw', afterDraw));
  }

  /** Oldest first. */
  read(): readonly FrameSample[] {
    this.#finish();
    return this.#samples;
  }

  /** The wait for the next frame is not the game's doing. */
  excuseGap(): void {
    this.#drawStart = 0;
  }

  #finish(): void {
    const frame = this.#unfinished;
    if (!frame) return;
    this.#unfinished = null;
    const update = Math.max(0, this.#director.getStats().frameTime - frame.draw);
    if (this.#samples.push({ ...frame, update }) > LOGGED_FRAMES) this.#samples.shift();
  }
}
