import { Vec2 } from '../../math/vec2.ts';

/** Seconds of a drag that count towards its speed. A finger that rests for longer throws nothing. */
const WINDOW = 0.1;

/** Measures a drag by the frames' time and not by the clock, so that a replay throws just as far. */
export class VelocityTracker {
  #samples: { readonly time: number; readonly at: Vec2 }[] = [];

  start(at: Vec2): void {
    this.#samples = [{ time: 0, at }];
  }

  /** @param at Where the finger is, `dt` seconds after the last call. */
  note(at: Vec2, dt: number): void {
    const samples = this.#samples;
    const time = samples.at(-1)!.time + dt;
    // A move that took no time says nothing about speed.
    if (dt === 0 && !at.equals(samples.at(-1)!.at)) this.start(at);
    if (dt === 0) return;
    samples.push({ time, at });
    while (samples.length > 2 && time - samples[1].time >= WINDOW) samples.shift();
  }

  /** Points per second. */
  velocity(): Vec2 {
    const [first, last] = [this.#samples[0], this.#samples.at(-1)!];
    return first === last
      ? Vec2.ZERO
      : last.at.subtract(first.at).scale(1 / (last.time - first.time));
  }
}
