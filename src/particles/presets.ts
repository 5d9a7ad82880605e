/** Ready-made emitters. Each takes a number of particles, or options that override its own. */
import { BlendFunc } from '../graphics/material.ts';
import type { Rgba } from '../math/color.ts';
import { type Overrides, Preset } from './preset.ts';
import { starTexture, streakTexture } from './textures.ts';

function rgba(r: number, g: number, b: number, a: number): Rgba {
  return { r, g, b, a };
}

/** Flames that rise from a short hearth. */
export class ParticleFire extends Preset {
  constructor(overrides: Overrides = {}) {
    super('middle', overrides, {
      maxParticles: 260,
      blendFunc: BlendFunc.ADDITIVE,
      life: 1.4,
      lifeVar: 0.4,
      posVar: { x: 26, y: 6 },
      angle: 90,
      angleVar: 12,
      speed: 55,
      speedVar: 20,
      gravity: { x: 0, y: 110 },
      startSize: 72,
      startSizeVar: 14,
      endSize: 14,
      startColor: rgba(235, 100, 30, 150),
      endColor: rgba(190, 25, 5, 0),
    });
  }
}

/** A fountain of coloured sparks. */
export class ParticleFireworks extends Preset {
  constructor(overrides: Overrides = {}) {
    super('middle', overrides, {
      texture: starTexture(),
      maxParticles: 700,
      blendFunc: BlendFunc.ADDITIVE,
      life: 2.2,
      lifeVar: 0.6,
      angle: 90,
      angleVar: 17,
      speed: 230,
      speedVar: 45,
      gravity: { x: 0, y: -170 },
      startSize: 20,
      startSizeVar: 6,
      endSize: 9,
      endSpinVar: 240,
      startColor: rgba(180, 170, 170, 255),
      startColorVar: rgba(130, 130, 130, 0),
      endColor: rgba(200, 90, 50, 0),
    });
  }
}

/** A boiling ball of light. */
export class ParticleSun extends Preset {
  constructor(overrides: Overrides = {}) {
    super('middle', overrides, {
      maxParticles: 220,
      blendFunc: BlendFunc.ADDITIVE,
      life: 1.3,
      lifeVar: 0.4,
      angleVar: 180,
      speed: 42,
      speedVar: 12,
      startSize: 70,
      startSizeVar: 12,
      endSize: 44,
      startColor: rgba(240, 130, 35, 110),
      endColor: rgba(220, 50, 10, 0),
    });
  }
}

/** A slow blue whirl. */
export class ParticleGalaxy extends Preset {
  constructor(overrides: Overrides = {}) {
    super('middle', overrides, {
      maxParticles: 420,
      blendFunc: BlendFunc.ADDITIVE,
      life: 3.2,
      lifeVar: 0.8,
      angleVar: 180,
      speed: 115,
      speedVar: 25,
      radialAccel: -95,
      tangentialAccel: 38,
      startSize: 30,
      startSizeVar: 16,
      endSize: 10,
      startColor: rgba(70, 105, 235, 150),
      startColorVar: rgba(40, 25, 20, 0),
      endColor: rgba(150, 70, 220, 0),
    });
  }
}

/** Coloured petals that open and curl back. */
export class ParticleFlower extends Preset {
  constructor(overrides: Overrides = {}) {
    super('middle', overrides, {
      texture: starTexture(),
      maxParticles: 300,
      blendFunc: BlendFunc.ADDITIVE,
      life: 3,
      lifeVar: 0.5,
      angleVar: 180,
      speed: 105,
      speedVar: 8,
      radialAccel: -64,
      tangentialAccel: 12,
      startSize: 24,
      endSize: 40,
      endSizeVar: 8,
      endSpinVar: 180,
      startColor: rgba(220, 120, 170, 255),
      startColorVar: rgba(60, 100, 90, 0),
      endColor: rgba(240, 160, 70, 0),
    });
  }
}

/** A blue head with a tail that streams up and to the left. */
export class ParticleMeteor extends Preset {
  constructor(overrides: Overrides = {}) {
    super('middle', overrides, {
      maxParticles: 200,
      blendFunc: BlendFunc.ADDITIVE,
      life: 1.2,
      lifeVar: 0.4,
      angleVar: 180,
      speed: 18,
      speedVar: 8,
      gravity: { x: -190, y: 170 },
      startSize: 62,
      startSizeVar: 8,
      endSize: 14,
      startColor: rgba(70, 135, 220, 170),
      endColor: rgba(50, 50, 200, 0),
    });
  }
}

/** A coloured arm that winds outwards. */
export class ParticleSpiral extends Preset {
  constructor(overrides: Overrides = {}) {
    super('middle', overrides, {
      mode: 'radius',
      maxParticles: 360,
      life: 3,
      endRadius: 115,
      endRadiusVar: 4,
      rotatePerSecond: 320,
      startSize: 10,
      endSize: 24,
      startColor: rgba(170, 190, 200, 255),
      startColorVar: rgba(110, 100, 100, 0),
      endColor: rgba(150, 130, 230, 30),
      endColorVar: rgba(100, 100, 60, 0),
    });
  }
}

/** One burst of embers. */
export class ParticleExplosion extends Preset {
  constructor(overrides: Overrides = {}) {
    super('middle', overrides, {
      maxParticles: 420,
      emissionRate: Infinity,
      duration: 0,
      blendFunc: BlendFunc.ADDITIVE,
      life: 1.3,
      lifeVar: 0.5,
      angleVar: 180,
      speed: 85,
      speedVar: 80,
      gravity: { x: 0, y: -30 },
      startSize: 30,
      startSizeVar: 14,
      endSize: 6,
      startColor: rgba(255, 180, 80, 255),
      startColorVar: rgba(0, 60, 50, 0),
      endColor: rgba(220, 50, 20, 0),
    });
  }
}

/** A grey plume. */
export class ParticleSmoke extends Preset {
  constructor(overrides: Overrides = {}) {
    super('middle', overrides, {
      maxParticles: 130,
      life: 3.4,
      lifeVar: 0.8,
      posVar: { x: 12, y: 0 },
      angle: 90,
      angleVar: 11,
      speed: 52,
      speedVar: 12,
      gravity: { x: 7, y: 3 },
      startSize: 36,
      startSizeVar: 10,
      endSize: 120,
      endSizeVar: 24,
      startColor: rgba(185, 185, 190, 110),
      endColor: rgba(110, 110, 120, 0),
    });
  }
}

/** Flakes that drift down from the top of the screen. */
export class ParticleSnow extends Preset {
  constructor(overrides: Overrides = {}) {
    super('top', overrides, {
      maxParticles: 600,
      angle: -90,
      angleVar: 14,
      speed: 60,
      speedVar: 18,
      startSize: 11,
      startSizeVar: 6,
      startColor: rgba(255, 255, 255, 235),
      endColor: rgba(225, 235, 255, 150),
    });
  }
}

/** Streaks that fall from the top of the screen. */
export class ParticleRain extends Preset {
  constructor(overrides: Overrides = {}) {
    super('top', overrides, {
      texture: streakTexture(),
      maxParticles: 500,
      angle: -94,
      speed: 700,
      speedVar: 120,
      startSize: 34,
      startSizeVar: 10,
      startSpin: 94,
      endSpin: 94,
      startColor: rgba(175, 200, 255, 200),
      endColor: rgba(175, 200, 255, 130),
    });
  }
}
