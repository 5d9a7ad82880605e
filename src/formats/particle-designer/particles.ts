import type { Rgba } from '../../math/color.ts';
import type { Point } from '../../math/vec2.ts';
import { decodeBase64 } from '../bytes.ts';
import { AssetError } from '../error.ts';
import { inflate, isGzip } from '../inflate.ts';
import { withinLimit } from '../limits.ts';
import { MAX_PARTICLES, type ParticleFile } from './config.ts';
import { parsePlist, type PlistDict } from '../plist/plist.ts';

const MODES = ['gravity', 'radius'] as const;
/** The first byte of zlib data. No image file starts with it. */
const ZLIB = 0x78;

/** Reads a Particle Designer property list. Its image stays packed: see `embeddedImage`. */
export function readParticles(bytes: Uint8Array): ParticleFile {
  return particlesOf(parsePlist(bytes));
}

export function particlesOf(dict: PlistDict): ParticleFile {
  if (!dict.has('maxParticles')) {
    throw new AssetError('it is missing, so this is no particle file.', 'maxParticles');
  }
  const count = Math.max(dict.integer('maxParticles'), 0);
  const type = dict.integer('emitterType');
  if (!(type in MODES)) {
    throw new AssetError(`expected 0 (gravity) or 1 (radius), got ${type}.`, 'emitterType');
  }
  const point = (key: string): Point => ({ x: dict.number(`${key}x`), y: dict.number(`${key}y`) });
  const color = (key: string): Rgba => {
    const [r, g, b, a] = ['Red', 'Green', 'Blue', 'Alpha'].map((name) => {
      const channel = dict.number(key + name) * 255;
      if (Number.isFinite(channel)) return channel;
      throw new AssetError(`expected 0 to 1, got ${dict.number(key + name)}.`, key + name);
    });
    return { r, g, b, a };
  };
  const data = dict.get('textureImageData');
  return {
    mode: MODES[type],
    maxParticles: withinLimit(count, MAX_PARTICLES, 'particles', 'maxParticles'),
    emissionRate: dict.number('emissionRate') > 0 ? dict.number('emissionRate') : null,
    duration: dict.number('duration'),
    position: point('sourcePosition'),
    blendFunc: { src: dict.integer('blendFuncSource'), dst: dict.integer('blendFuncDestination') },
    yCoordFlipped: dict.integer('yCoordFlipped') || 1,
    life: dict.number('particleLifespan'),
    lifeVar: dict.number('particleLifespanVariance'),
    angle: dict.number('angle'),
    angleVar: dict.number('angleVariance'),
    startSize: dict.number('startParticleSize'),
    startSizeVar: dict.number('startParticleSizeVariance'),
    endSize: dict.number('finishParticleSize'),
    endSizeVar: dict.number('finishParticleSizeVariance'),
    startSpin: dict.number('rotationStart'),
    startSpinVar: dict.number('rotationStartVariance'),
    endSpin: dict.number('rotationEnd'),
    endSpinVar: dict.number('rotationEndVariance'),
    startColor: color('startColor'),
    startColorVar: color('startColorVariance'),
    endColor: color('finishColor'),
    endColorVar: color('finishColorVariance'),
    sourcePosition: { x: 0, y: 0 },
    posVar: point('sourcePositionVariance'),
    gravity: point('gravity'),
    speed: dict.number('speed'),
    speedVar: dict.number('speedVariance'),
    radialAccel: dict.number('radialAcceleration'),
    radialAccelVar: dict.number('radialAccelVariance'),
    tangentialAccel: dict.number('tangentialAcceleration'),
    tangentialAccelVar: dict.number('tangentialAccelVariance'),
    rotationIsDir: dict.boolean('rotationIsDir'),
    startRadius: dict.number('maxRadius'),
    startRadiusVar: dict.number('maxRadiusVariance'),
    endRadius: dict.number('minRadius'),
    endRadiusVar: dict.number('minRadiusVariance'),
    rotatePerSecond: dict.number('rotatePerSecond'),
    rotatePerSecondVar: dict.number('rotatePerSecondVariance'),
    textureFileName: dict.string('textureFileName'),
    textureImageData: data instanceof Uint8Array ? data : dict.string('textureImageData').trim(),
  };
}

/** The bytes of the image file inside a particle file. */
export function embeddedImage(data: string | Uint8Array): Uint8Array {
  const bytes = typeof data === 'string' ? decodeBase64(data, 'textureImageData') : data;
  return isGzip(bytes) || bytes[0] === ZLIB ? inflate(bytes, 'textureImageData') : bytes;
}
