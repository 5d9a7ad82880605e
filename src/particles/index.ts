export type { ParticleEffect } from '../assets/loaders/particles.ts';
export type { ParticleConfig, ParticleFile } from '../formats/particle-designer/config.ts';
export { ParticleBatchNode } from './particle-batch-node.ts';
export { ParticleSystem, ParticleSystemQuad } from './particle-system.ts';
export {
  ParticleExplosion,
  ParticleFire,
  ParticleFireworks,
  ParticleFlower,
  ParticleGalaxy,
  ParticleMeteor,
  ParticleRain,
  ParticleSmoke,
  ParticleSnow,
  ParticleSpiral,
  ParticleSun,
} from './presets.ts';
export { EmitterMode, type ParticleOptions, PositionType } from './settings.ts';
