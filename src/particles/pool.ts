import type { Random } from '../math/random.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { atLeast, resized } from '../support/buffers.ts';
import { rollLook, rollMotion, vary } from './birth.ts';
import { Extent } from './extent.ts';
import {
  BORN_AT,
  DIES_AT,
  Motion,
  ORIGIN_X,
  ORIGIN_Y,
  RADIAL,
  RECORD_SIZE,
  SPEED_X,
  SPEED_Y,
  TANGENTIAL,
  X,
  Y,
} from './record.ts';
import type { Settings } from './settings.ts';

/** What the largest data texture holds. */
const MAX_RECORDS = 2 ** 20;
/** Seconds after which the clock is set back, so that float32 keeps times to 10 µs. */
const CLOCK_SPAN = 100;

/**
 * The particles of one emitter, oldest first. A record is written at birth and, unless the motion is
 * stepped, not again: so a frame costs its births. The dead stay until they are a fifth of all.
 */
export class Pool {
  /** Of the living. */
  count = 0;
  /** Records, dead ones included. */
  length = 0;
  /** Counts changes other than births and deaths. */
  version = 0;
  floats = new Float32Array(0);
  /** The same memory as `floats`. */
  words = new Int32Array(0);
  motion: Motion = Motion.THROWN;
  /** What the records were written under. */
  gravity = Vec2.ZERO;
  flip = 1;
  readonly extent = new Extent();
  readonly #settings: Settings;
  #clock = 0;
  /** `DIES_AT` again, close together for counting. */
  #deaths = new Float32Array(0);

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** Rounded as the GPU gets it, so that both agree on who is alive. */
  get now(): number {
    return Math.fround(this.#clock);
  }

  /** Keeps only the oldest. */
  truncate(count: number): void {
    if (count >= this.count) return;
    this.#compact();
    this.count = this.length = count;
  }

  advance(dt: number): void {
    this.#followSettings();
    this.#clock += dt;
    this.extent.advance(dt);
    const { now, length } = this;
    const deaths = this.#deaths;
    let count = 0;
    for (let i = 0; i < length; i++) count += Number(deaths[i] > now);
    this.count = count;
    if (length - count > count / 4) this.#compact();
    if (this.#clock > CLOCK_SPAN) this.#setClockBack();
    if (this.motion !== Motion.STEPPED) return;
    this.#step(0, dt);
    this.version++;
  }

  /**
   * Adds particles that were born in the last moments.
   * @param age Seconds since the first of them was born.
   * @param interval Seconds between births.
   */
  emit(count: number, origin: Point, random: Random, age: number, interval: number): void {
    this.#followSettings();
    this.#reserve(count);
    const { floats, words, now } = this;
    const settings = this.#settings;
    this.extent.add(origin, settings);
    for (let i = 0; i < count; i++) {
      const lived = Math.max(age - i * interval, 0);
      const bornAt = this.#clock - lived;
      const diesAt = Math.fround(bornAt + vary(random, settings.life, settings.lifeVar));
      if (diesAt <= now) continue;
      const index = this.length++;
      const at = index * RECORD_SIZE;
      this.count++;
      floats[at + BORN_AT] = bornAt;
      floats[at + DIES_AT] = this.#deaths[index] = diesAt;
      floats[at + ORIGIN_X] = origin.x;
      floats[at + ORIGIN_Y] = origin.y;
      rollLook(floats, words, at, settings, random);
      rollMotion(floats, at, settings, random);
      if (this.motion === Motion.STEPPED) this.#step(index, lived);
    }
  }

  moveOrigins(move: (origin: Point) => Point): void {
    const { floats } = this;
    for (let at = 0; at < this.length * RECORD_SIZE; at += RECORD_SIZE) {
      const { x, y } = move({ x: floats[at + ORIGIN_X], y: floats[at + ORIGIN_Y] });
      floats[at + ORIGIN_X] = x || 0;
      floats[at + ORIGIN_Y] = y || 0;
    }
    if (this.count > 0) this.extent.lose();
    this.version++;
  }

  #followSettings(): void {
    const s = this.#settings;
    const steered = Boolean(
      s.radialAccel || s.radialAccelVar || s.tangentialAccel || s.tangentialAccelVar,
    );
    const changed = !s.gravity.equals(this.gravity) || s.yCoordFlipped !== this.flip;
    if (this.count === 0) this.motion = s.mode === 'radius' ? Motion.CIRCLING : Motion.THROWN;
    if (this.motion === Motion.THROWN && (steered || (changed && this.count > 0)))
      this.#startStepping();
    if (changed && this.count > 0) this.extent.lose();
    this.gravity = s.gravity;
    this.flip = s.yCoordFlipped;
  }

  /** Brings thrown particles up to the present. */
  #startStepping(): void {
    const { floats, gravity, flip, now } = this;
    for (let at = 0; at < this.length * RECORD_SIZE; at += RECORD_SIZE) {
      const lived = now - floats[at + BORN_AT];
      floats[at + X] += flown(floats[at + SPEED_X], gravity.x, lived) * flip;
      floats[at + Y] += flown(floats[at + SPEED_Y], gravity.y, lived) * flip;
      floats[at + SPEED_X] += gravity.x * lived;
      floats[at + SPEED_Y] += gravity.y * lived;
    }
    this.motion = Motion.STEPPED;
    this.version++;
  }

  #step(first: number, dt: number): void {
    const { floats } = this;
    const { x: gravityX, y: gravityY } = this.gravity;
    const travel = dt * this.flip;
    const end = this.length * RECORD_SIZE;
    for (let at = first * RECORD_SIZE; at < end; at += RECORD_SIZE) {
      const x = floats[at + X];
      const y = floats[at + Y];
      const radial = floats[at + RADIAL];
      const tangential = floats[at + TANGENTIAL];
      // At the very centre there is no outwards, and both products are 0.
      const nearness = 1 / Math.sqrt(x * x + y * y + 1e-30);
      const pullX = gravityX + (x * radial - y * tangential) * nearness;
      const pullY = gravityY + (y * radial + x * tangential) * nearness;
      floats[at + X] = x + (floats[at + SPEED_X] += pullX * dt) * travel;
      floats[at + Y] = y + (floats[at + SPEED_Y] += pullY * dt) * travel;
    }
  }

  #reserve(births: number): void {
    if (this.length + births > MAX_RECORDS) this.#compact();
    if (this.length + births <= this.#deaths.length) return;
    this.#deaths = atLeast(this.#deaths, this.length + births);
    this.words = resized(this.words, this.#deaths.length * RECORD_SIZE);
    this.floats = new Float32Array(this.words.buffer);
  }

  /** Closes the gaps that the dead have left, a stretch of the living at a time. */
  #compact(): void {
    const { words, length, now } = this;
    const deaths = this.#deaths;
    let kept = 0;
    for (let end = 0; end < length; end++) {
      const [from, to] = [end, kept];
      while (end < length && deaths[end] > now) deaths[kept++] = deaths[end++];
      if (end > from) words.copyWithin(to * RECORD_SIZE, from * RECORD_SIZE, end * RECORD_SIZE);
    }
    this.count = this.length = kept;
    this.version++;
  }

  #setClockBack(): void {
    const { floats, now } = this;
    for (let i = 0; i < this.length; i++) {
      floats[i * RECORD_SIZE + BORN_AT] -= now;
      floats[i * RECORD_SIZE + DIES_AT] = this.#deaths[i] -= now;
    }
    this.#clock = 0;
    this.version++;
  }
}

/** The distance covered along one axis. */
export function flown(speed: number, gravity: number, seconds: number): number {
  return (speed + (gravity * seconds) / 2) * seconds;
}
