import type { Point } from '../math/vec2.ts';
import { change } from './emitter-node.ts';
import { optionsOf, ParticleSystemQuad } from './particle-system.ts';
import type { ParticleOptions } from './settings.ts';

/** A number of particles, or options that win over the preset's own. */
export type Overrides = number | ParticleOptions;

/** Points beyond the screen's edge at which weather begins. */
const MARGIN = 20;

/** An emitter that fits itself to the screen when it first enters, in whatever the game has not set. */
export class Preset extends ParticleSystemQuad {
  readonly #place: 'middle' | 'top';
  /** The settings that the game has chosen, until the fitting. */
  #chosen: Set<string> | null;

  /** @param place At the top, it spans the screen and its particles live until they reach the bottom. */
  constructor(place: 'middle' | 'top', overrides: Overrides, own: ParticleOptions) {
    const options = optionsOf(overrides);
    super({ ...own, ...options });
    this.#place = place;
    this.#chosen = new Set(Object.keys(options));
  }

  override setPosition(x: number | Point, y?: number): void {
    super.setPosition(x, y);
    this.#chosen?.add('position');
  }

  override setPositionNormalized(fraction: Point): void {
    super.setPositionNormalized(fraction);
    this.#chosen?.add('position');
  }

  override onEnter(): void {
    const chosen = this.#chosen;
    this.#chosen = null;
    if (chosen) {
      const open = Object.entries(this.#fit()).filter(([key]) => !chosen.has(key));
      this.configure(Object.fromEntries(open));
    }
    super.onEnter();
  }

  /** @internal */
  override [change](key: string, value: unknown): void {
    super[change](key, value);
    // The base class's constructor comes through here before this class has fields.
    if (#chosen in this) this.#chosen?.add(key);
  }

  #fit(): ParticleOptions {
    const { width, height } = this.getDirector()!.getWinSize();
    if (this.#place === 'middle') return { position: { x: width / 2, y: height / 2 } };
    const slowest = Math.max(this.getSpeed() - this.getSpeedVar(), this.getSpeed() / 2, 1);
    return {
      position: { x: width / 2, y: height + MARGIN },
      posVar: { x: width * 0.55, y: 0 },
      life: (height * 1.05 + 2 * MARGIN) / slowest,
    };
  }
}
