import { QuadRun, RUN_COLOR, RUN_QUAD_SIZE } from '../graphics/quad-run.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import type { ReadonlyMatrix } from '../math/matrix.ts';
import * as particle from './pool.ts';
import { cosine, sine } from './sine.ts';

/** Every other byte. Masked so, two channels can be multiplied at once. */
const PAIR = 0x00ff00ff;
const PLANE = [0, 1, 4, 5, 12, 13];

/** The quads that show a pool. They are written again only when something has changed. */
export class ParticleRun extends QuadRun {
  /** One upright particle of size 1 around the origin: this is what trimming and rotation come to. */
  readonly #model = new QuadRun();
  readonly #space = new Float64Array(16);
  #poolVersion = -1;
  #premultiplied = true;
  /** How many quads hold the model's texture rectangle. */
  #dressed = 0;

  setFrame(frame: SpriteFrame): void {
    this.texture = frame.texture;
    this.#model.clear();
    this.#model.addFrame(frame, -0.5, -0.5, 1, 1);
    this.#dressed = 0;
    this.#poolVersion = -1;
  }

  /**
   * @param space From the emitter's space to the one that the particles' origins are in.
   * @param premultiplied Whether a particle's colour is multiplied by its alpha.
   */
  show(pool: particle.Pool, space: ReadonlyMatrix, premultiplied: boolean): void {
    let stale = pool.version !== this.#poolVersion || premultiplied !== this.#premultiplied;
    for (const i of PLANE) {
      stale ||= this.#space[i] !== space[i];
      this.#space[i] = space[i];
    }
    if (!stale) return;
    this.#poolVersion = pool.version;
    this.#premultiplied = premultiplied;
    this.version++;
    this.reserve(pool.count);
    for (; this.#dressed < pool.count; this.#dressed++) {
      for (let i = 0; i < RUN_QUAD_SIZE; i++) {
        this.floats[this.#dressed * RUN_QUAD_SIZE + i] = this.#model.floats[i];
      }
    }
    const area = space[0] * space[5] - space[1] * space[4];
    this.count = area === 0 ? 0 : pool.count;
    this.#write(pool, area);
  }

  #write({ motion, looks, colors, spins }: particle.Pool, area: number): void {
    const { floats, words, count } = this;
    const premultiplied = this.#premultiplied;
    const model = this.#model.floats;
    const a = model[0], b = model[1], c = model[2], d = model[3], left = model[4], bottom = model[5]; // prettier-ignore
    const space = this.#space;
    const hereX = space[12], hereY = space[13]; // prettier-ignore
    // The inverse of `space`, which brings an origin into the emitter's space.
    const xx = space[5] / area, xy = -space[4] / area, yx = -space[1] / area, yy = space[0] / area; // prettier-ignore

    for (let i = 0; i < count; i++) {
      const from = i * particle.STRIDE;
      const to = i * RUN_QUAD_SIZE;
      const age = motion[from + particle.AGE];
      const apartX = looks[from + particle.ORIGIN_X] - hereX;
      const apartY = looks[from + particle.ORIGIN_Y] - hereY;
      const x = motion[from + particle.X] + xx * apartX + xy * apartY;
      const y = motion[from + particle.Y] + yx * apartX + yy * apartY;
      const size = looks[from + particle.SIZE] + looks[from + particle.SIZE_CHANGE] * age;
      let cos = size;
      let sin = 0;
      if (spins) {
        const spin = looks[from + particle.SPIN] + looks[from + particle.SPIN_CHANGE] * age;
        cos = cosine(spin) * size;
        sin = sine(spin) * size;
      }
      floats[to] = cos * a + sin * b;
      floats[to + 1] = cos * b - sin * a;
      floats[to + 2] = cos * c + sin * d;
      floats[to + 3] = cos * d - sin * c;
      floats[to + 4] = x + cos * left + sin * bottom;
      floats[to + 5] = y + cos * bottom - sin * left;
      const start = colors[from + particle.START_COLOR];
      const color = mix(start, colors[from + particle.END_COLOR], (age * 256 + 0.5) | 0);
      words[to + RUN_COLOR] = premultiplied ? timesAlpha(color) : color;
    }
  }
}

/** @param share Of `end`, in 256ths. */
function mix(start: number, end: number, share: number): number {
  const rest = 256 - share;
  const redBlue = Math.imul(start & PAIR, rest) + Math.imul(end & PAIR, share);
  const greenAlpha = Math.imul((start >> 8) & PAIR, rest) + Math.imul((end >> 8) & PAIR, share);
  return ((redBlue >> 8) & PAIR) | (greenAlpha & ~PAIR);
}

function timesAlpha(color: number): number {
  const scale = (color >>> 24) + 1;
  const redBlue = (Math.imul(color & PAIR, scale) >> 8) & PAIR;
  const green = (Math.imul(color & 0xff00, scale) >> 8) & 0xff00;
  return redBlue | green | (color & 0xff000000);
}
