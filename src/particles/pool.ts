import { byte, type Color4B, packColor } from '../math/color.ts';
import type { Random } from '../math/random.ts';
import type { Point } from '../math/vec2.ts';
import { atLeast } from '../support/buffers.ts';
import { type Settings, UNSET } from './settings.ts';
import { cosine, sine } from './sine.ts';

/** Numbers for each particle, in `motion` and again in `looks`. Angles are in turns. */
export const STRIDE = 8;

// `motion`: what every step reads.
/** The share of its life that has passed. */
export const AGE = 0;
const AGE_PER_SECOND = 1;
/** Points from where the emitter was at its birth, along the emitter's axes. */
export const X = 2;
export const Y = 3;
// The rest in gravity mode,
const SPEED_X = 4;
const SPEED_Y = 5;
const RADIAL = 6;
const TANGENTIAL = 7;
// and in radius mode.
const ANGLE = 4;
const ANGLE_PER_SECOND = 5;
const RADIUS = 6;
const RADIUS_CHANGE = 7;

// `looks`: set at birth and read only for drawing. A change is over the whole life.
/** Where the emitter was, in the space that the position type names. */
export const ORIGIN_X = 0;
export const ORIGIN_Y = 1;
export const SIZE = 2;
export const SIZE_CHANGE = 3;
export const SPIN = 4;
export const SPIN_CHANGE = 5;
/** Packed, with straight alpha. */
export const START_COLOR = 6;
export const END_COLOR = 7;

/** The living particles of one emitter. Its memory follows the most that were alive at once. */
export class Pool {
  count = 0;
  /** Counts changes. */
  version = 0;
  /** Whether any particle has had a rotation. */
  spins = false;
  motion = new Float32Array(0);
  looks = new Float32Array(0);
  /** The same memory as `looks`. */
  colors = new Int32Array(0);
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  truncate(count: number): void {
    this.count = Math.min(this.count, count);
    this.version++;
  }

  /** Ages and moves every particle, and removes those whose time is up. */
  advance(dt: number): void {
    this.#advanceFrom(0, dt);
    this.version++;
  }

  /**
   * Adds particles that were born in the last moments, and brings each up to the present.
   * @param age Seconds since the first of them was born.
   * @param interval Seconds between births.
   */
  emit(count: number, origin: Point, random: Random, age: number, interval: number): void {
    this.#reserve(this.count + count);
    for (let i = 0; i < count; i++) {
      const index = this.count++;
      this.#dress(index * STRIDE, origin, random);
      this.#launch(index * STRIDE, random);
      this.#advanceFrom(index, Math.max(age - i * interval, 0));
    }
    this.version++;
  }

  moveOrigins(move: (origin: Point) => Point): void {
    const { looks } = this;
    for (let at = 0; at < this.count * STRIDE; at += STRIDE) {
      const { x, y } = move({ x: looks[at + ORIGIN_X], y: looks[at + ORIGIN_Y] });
      looks[at + ORIGIN_X] = x || 0;
      looks[at + ORIGIN_Y] = y || 0;
    }
    this.version++;
  }

  #reserve(count: number): void {
    if (count * STRIDE <= this.motion.length) return;
    this.motion = atLeast(this.motion, count * STRIDE);
    this.colors = atLeast(this.colors, count * STRIDE);
    this.looks = new Float32Array(this.colors.buffer);
  }

  #dress(at: number, origin: Point, random: Random): void {
    const { looks, colors } = this;
    const s = this.#settings;
    const size = Math.max(vary(random, s.startSize, s.startSizeVar), 0);
    const spin = vary(random, s.startSpin, s.startSpinVar) / 360;
    looks[at + ORIGIN_X] = origin.x;
    looks[at + ORIGIN_Y] = origin.y;
    looks[at + SIZE] = size;
    looks[at + SIZE_CHANGE] =
      s.endSize === UNSET ? 0 : Math.max(vary(random, s.endSize, s.endSizeVar), 0) - size;
    looks[at + SPIN] = spin;
    looks[at + SPIN_CHANGE] = vary(random, s.endSpin, s.endSpinVar) / 360 - spin;
    colors[at + START_COLOR] = varyColor(random, s.startColor, s.startColorVar);
    colors[at + END_COLOR] = varyColor(random, s.endColor, s.endColorVar);
    this.spins ||= spin !== 0 || looks[at + SPIN_CHANGE] !== 0 || s.rotationIsDir;
  }

  #launch(at: number, random: Random): void {
    const { motion } = this;
    const s = this.#settings;
    const life = vary(random, s.life, s.lifeVar);
    const angle = vary(random, s.angle, s.angleVar) / 360;
    motion[at + AGE] = life > 0 ? 0 : 1;
    motion[at + AGE_PER_SECOND] = 1 / Math.abs(life);
    if (s.mode === 'radius') {
      const radius = vary(random, s.startRadius, s.startRadiusVar);
      motion[at + ANGLE] = angle;
      motion[at + ANGLE_PER_SECOND] = vary(random, s.rotatePerSecond, s.rotatePerSecondVar) / 360;
      motion[at + RADIUS] = radius;
      motion[at + RADIUS_CHANGE] =
        s.endRadius === UNSET ? 0 : vary(random, s.endRadius, s.endRadiusVar) - radius;
      return;
    }
    const speed = vary(random, s.speed, s.speedVar);
    motion[at + X] = vary(random, s.sourcePosition.x, s.posVar.x);
    motion[at + Y] = vary(random, s.sourcePosition.y, s.posVar.y);
    motion[at + SPEED_X] = cosine(angle) * speed;
    motion[at + SPEED_Y] = sine(angle) * speed;
    motion[at + RADIAL] = vary(random, s.radialAccel, s.radialAccelVar);
    motion[at + TANGENTIAL] = vary(random, s.tangentialAccel, s.tangentialAccelVar);
    if (s.rotationIsDir) this.looks[at + SPIN] = (speed < 0 ? 0.5 : 0) - angle;
  }

  #advanceFrom(first: number, dt: number): void {
    const { motion } = this;
    const { mode, gravity, yCoordFlipped } = this.#settings;
    const circles = mode === 'radius';
    const { x: gravityX, y: gravityY } = gravity;
    const travel = dt * yCoordFlipped;
    // Backwards, so the particle swapped into a freed slot has already had its turn.
    for (let at = (this.count - 1) * STRIDE; at >= first * STRIDE; at -= STRIDE) {
      const age = motion[at + AGE] + motion[at + AGE_PER_SECOND] * dt;
      if (!(age < 1)) {
        this.#remove(at);
        continue;
      }
      motion[at + AGE] = age;
      if (circles) {
        const angle = (motion[at + ANGLE] += motion[at + ANGLE_PER_SECOND] * dt);
        const radius = motion[at + RADIUS] + motion[at + RADIUS_CHANGE] * age;
        motion[at + X] = -cosine(angle) * radius;
        motion[at + Y] = -sine(angle) * radius * yCoordFlipped;
        continue;
      }
      const x = motion[at + X];
      const y = motion[at + Y];
      const radial = motion[at + RADIAL];
      const tangential = motion[at + TANGENTIAL];
      let pullX = gravityX;
      let pullY = gravityY;
      if ((radial !== 0 || tangential !== 0) && (x !== 0 || y !== 0)) {
        const nearness = 1 / Math.sqrt(x * x + y * y);
        pullX += (x * radial - y * tangential) * nearness;
        pullY += (y * radial + x * tangential) * nearness;
      }
      motion[at + X] = x + (motion[at + SPEED_X] += pullX * dt) * travel;
      motion[at + Y] = y + (motion[at + SPEED_Y] += pullY * dt) * travel;
    }
  }

  #remove(at: number): void {
    const { motion, colors } = this;
    const last = --this.count * STRIDE;
    for (let i = 0; i < STRIDE; i++) {
      motion[at + i] = motion[last + i];
      colors[at + i] = colors[last + i];
    }
  }
}

function vary(random: Random, middle: number, variance: number): number {
  return variance === 0 ? middle : middle + variance * (random.next() * 2 - 1);
}

function varyColor(random: Random, middle: Color4B, variance: Color4B): number {
  return packColor(
    byte(vary(random, middle.r, variance.r)),
    byte(vary(random, middle.g, variance.g)),
    byte(vary(random, middle.b, variance.b)),
    byte(vary(random, middle.a, variance.a)),
  );
}
