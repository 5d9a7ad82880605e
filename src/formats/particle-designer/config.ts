import type { BlendFunc } from '../../graphics/material.ts';
import type { Rgba } from '../../math/color.ts';
import type { Point } from '../../math/vec2.ts';

/** In one emitter. */
export const MAX_PARTICLES = 1_000_000;

/**
 * An emitter as plain data, in points, seconds, degrees and colour channels of 0-255. Each `Var` is
 * how far a particle may differ from the setting, either way.
 */
export interface ParticleConfig {
  mode: 'gravity' | 'radius';
  maxParticles: number;
  /** Particles per second. Null is `maxParticles / life`. */
  emissionRate: number | null;
  /** -1 has no end. */
  duration: number;
  /** Of the node. */
  position: Point;
  blendFunc: BlendFunc;
  /** Multiplies all motion in gravity mode, and y in radius mode. */
  yCoordFlipped: number;
  life: number;
  lifeVar: number;
  angle: number;
  angleVar: number;
  startSize: number;
  startSizeVar: number;
  /** -1 keeps the start size. */
  endSize: number;
  endSizeVar: number;
  startSpin: number;
  startSpinVar: number;
  endSpin: number;
  endSpinVar: number;
  startColor: Rgba;
  startColorVar: Rgba;
  endColor: Rgba;
  endColorVar: Rgba;

  // Gravity mode
  sourcePosition: Point;
  posVar: Point;
  gravity: Point;
  speed: number;
  speedVar: number;
  radialAccel: number;
  radialAccelVar: number;
  tangentialAccel: number;
  tangentialAccelVar: number;
  rotationIsDir: boolean;

  // Radius mode
  startRadius: number;
  startRadiusVar: number;
  /** -1 keeps the start radius. */
  endRadius: number;
  endRadiusVar: number;
  rotatePerSecond: number;
  rotatePerSecondVar: number;
}

/** What a Particle Designer file holds. */
export interface ParticleFile extends ParticleConfig {
  /** As written, folders and all. May be empty. */
  textureFileName: string;
  /** An image file, usually gzipped, as base64 or as bytes. May be empty, or broken. */
  textureImageData: string | Uint8Array;
}
