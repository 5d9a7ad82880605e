import * as copra from '../../index.ts';
import { SpriteBatchNode } from '../nodes/sprite.ts';
import { ParticleSystem, preset } from './particle-system.ts';

export { ParticleSystem };

export class ParticleSystemQuad extends ParticleSystem {}
export class ParticleBatchNode extends SpriteBatchNode {}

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
