import * as copra from '../../index.ts';
import { textureOf, type TextureLike } from '../assets/texture-cache.ts';
import type { Texture2D } from '../assets/texture.ts';
import { Node } from '../nodes/node.ts';
import { ParticleSystem, preset } from './particle-system.ts';

export { ParticleSystem };

export class ParticleSystemQuad extends ParticleSystem {}

/** Here everything batches, so this is a plain parent. */
export class ParticleBatchNode extends Node {
  texture: Texture2D | null = null;

  override ctor(texture?: TextureLike): void {
    if (texture) this.texture = textureOf(texture);
  }

  getTexture(): Texture2D | null {
    return this.texture;
  }
}

export const ParticleExplosion = preset(copra.ParticleExplosion);
export const ParticleFire = preset(copra.ParticleFire);
export const ParticleFireworks = preset(copra.ParticleFireworks);
export const ParticleFlower = preset(copra.ParticleFlower);
export const ParticleGalaxy = preset(copra.ParticleGalaxy);
export const ParticleMeteor = preset(copra.ParticleMeteor);
export const ParticleSmoke = preset(copra.ParticleSmoke);
export const ParticleSpiral = preset(copra.ParticleSpiral);
export const ParticleSun = preset(copra.ParticleSun);
export const ParticleRain = preset(copra.ParticleRain, 1);
export const ParticleSnow = preset(copra.ParticleSnow, 1);
