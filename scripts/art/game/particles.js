// The shooter's effects, in Particle Designer's format: node scripts/art/game/particles.js
import { inStudio, plistOf, save } from '../studio.js';

function write(name, colors, keys) {
  const channels = Object.entries(colors).flatMap(([key, values]) =>
    ['Red', 'Green', 'Blue', 'Alpha'].map((channel, i) => [`${key}Color${channel}`, values[i]]),
  );
  const additive = { blendFuncSource: 770, blendFuncDestination: 1 };
  const effect = {
    textureFileName: 'ember.png',
    ...additive,
    ...Object.fromEntries(channels),
    ...keys,
  };
  save(`game/${name}.plist`, plistOf(effect));
}

const burst = { duration: 0.03, emissionRate: 10_000, angleVariance: 180 };

write(
  'fireball',
  { start: [1, 0.72, 0.28, 1], finish: [0.9, 0.15, 0.1, 0] },
  {
    ...burst,
    maxParticles: 18,
    particleLifespan: 0.42,
    particleLifespanVariance: 0.14,
    speed: 100,
    speedVariance: 80,
    startParticleSize: 76,
    startParticleSizeVariance: 24,
    finishParticleSize: 26,
  },
);

write(
  'sparks',
  { start: [1, 0.95, 0.7, 1], finish: [1, 0.5, 0.2, 0.4] },
  {
    ...burst,
    maxParticles: 20,
    particleLifespan: 0.45,
    particleLifespanVariance: 0.2,
    speed: 330,
    speedVariance: 190,
    startParticleSize: 17,
    finishParticleSize: 2,
  },
);

write(
  'exhaust',
  { start: [0.4, 0.95, 1, 0.8], finish: [0.3, 0.2, 1, 0] },
  {
    duration: -1,
    maxParticles: 44,
    particleLifespan: 0.3,
    angle: 270,
    angleVariance: 5,
    speed: 400,
    speedVariance: 40,
    startParticleSize: 38,
    finishParticleSize: 10,
  },
);

await inStudio(({ image }) =>
  image('game/ember.png', {
    width: 32,
    height: 32,
    paint: (context) => {
      context.fillStyle = context.createRadialGradient(16, 16, 0, 16, 16, 16);
      ['#fff', '#fffa', '#fff3', '#fff0'].forEach((color, i) =>
        context.fillStyle.addColorStop(i / 3, color),
      );
      context.fillRect(0, 0, 32, 32);
    },
  }),
);
