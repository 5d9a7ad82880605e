import { MAX_PARTICLES, type ParticleConfig } from '../formats/particle-designer/config.ts';
import { Color4B, type Rgba } from '../math/color.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import type { Picture } from '../sprites/picture.ts';
import { finite, nonNegative, show } from '../support/checks.ts';

/** What the particles that have been emitted stay put in. */
export const PositionType = {
  /** The world: they are left behind, whatever moves. */
  FREE: 'free',
  /** The emitter's parent: they are left behind by the emitter, and move with its parent. */
  RELATIVE: 'relative',
  /** The emitter: they move with it. */
  GROUPED: 'grouped',
} as const;
export type PositionType = (typeof PositionType)[keyof typeof PositionType];

export const EmitterMode = { GRAVITY: 'gravity', RADIUS: 'radius' } as const;
export type EmitterMode = ParticleConfig['mode'];

/** An emitter, in code. What `parseParticles` returns will do. */
export interface ParticleOptions extends Partial<ParticleConfig> {
  /** By default, a soft white dot. */
  texture?: Picture;
  positionType?: PositionType;
  autoRemoveOnFinish?: boolean;
}

/** The settings that the simulation reads. */
export interface Settings extends Omit<ParticleConfig, 'position' | 'blendFunc'> {
  gravity: Vec2;
  posVar: Vec2;
  sourcePosition: Vec2;
  startColor: Color4B;
  startColorVar: Color4B;
  endColor: Color4B;
  endColorVar: Color4B;
}

/** As a duration it means no end; as an end size or radius, the same as at the start. */
export const UNSET = -1;

export function defaultSettings(): Settings {
  const steady = new Color4B(0, 0, 0, 0);
  const white = new Color4B(255, 255, 255);
  // prettier-ignore
  return {
    mode: 'gravity', maxParticles: 150, emissionRate: null, duration: UNSET, yCoordFlipped: 1,
    life: 1, lifeVar: 0,
    sourcePosition: Vec2.ZERO, posVar: Vec2.ZERO,
    angle: 0, angleVar: 0,
    startSize: 16, startSizeVar: 0, endSize: UNSET, endSizeVar: 0,
    startSpin: 0, startSpinVar: 0, endSpin: 0, endSpinVar: 0,
    startColor: white, startColorVar: steady, endColor: white, endColorVar: steady,
    gravity: Vec2.ZERO, rotationIsDir: false,
    speed: 0, speedVar: 0,
    radialAccel: 0, radialAccelVar: 0, tangentialAccel: 0, tangentialAccelVar: 0,
    startRadius: 0, startRadiusVar: 0, endRadius: 0, endRadiusVar: 0,
    rotatePerSecond: 0, rotatePerSecondVar: 0,
  };
}

/** Particles per second. */
export function rateOf({ emissionRate, maxParticles, life }: Settings): number {
  return emissionRate ?? (life > 0 ? maxParticles / life : Infinity);
}

/** A setting's value in the form that is kept, or an error that names `call`. */
export function checked(call: string, settings: Settings, key: string, value: unknown): unknown {
  if (!Object.hasOwn(settings, key)) {
    throw new TypeError(`${call}: an emitter has no setting called ${show(key)}.`);
  }
  const what = `${call}: ${key}`;
  const old = settings[key as keyof Settings];
  if (old instanceof Vec2) {
    return new Vec2(
      finite(`${what}.x`, (value as Point)?.x),
      finite(`${what}.y`, (value as Point).y),
    );
  }
  if (old instanceof Color4B) {
    const { r, g, b, a = key.endsWith('Var') ? 0 : 255 } = { ...(value as Rgba) };
    return new Color4B(...[r, g, b, a].map((channel) => finite(what, channel)));
  }
  switch (key) {
    case 'mode':
      return oneOf(call, EmitterMode, value);
    case 'rotationIsDir':
      return Boolean(value);
    case 'emissionRate':
      return value === null || value === Infinity ? value : nonNegative(call, key, value as number);
    case 'maxParticles':
      if (nonNegative(call, key, value as number) <= MAX_PARTICLES)
        return Math.trunc(value as number);
      throw new RangeError(
        `${call}: an emitter holds ${MAX_PARTICLES} particles at most, not ${show(value)}.`,
      );
    default:
      return finite(what, value as number);
  }
}

export function oneOf<T>(call: string, choices: Record<string, T>, value: unknown): T {
  const allowed = Object.values(choices);
  if (allowed.includes(value as T)) return value as T;
  throw new TypeError(`${call}: expected ${allowed.map(show).join(' or ')}, got ${show(value)}.`);
}
