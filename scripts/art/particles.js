// Writes examples/art/particles, in Particle Designer's format: node scripts/art/particles.js
import { gzipSync } from 'node:zlib';
import { plistOf, save } from './studio.js';

const SIDE = 32;

/** White, as an uncompressed TIFF with straight alpha, which is what the editor embeds. */
function tiff(opacity) {
  const place = (texel) => ((texel + 0.5) / SIDE) * 2 - 1;
  const pixels = Buffer.alloc(SIDE * SIDE * 4, 255);
  for (let i = 0; i < SIDE * SIDE; i++) {
    const alpha = opacity(place(i % SIDE), place(Math.floor(i / SIDE)));
    pixels[i * 4 + 3] = 255 * Math.min(Math.max(alpha, 0), 1);
  }
  // Width, height, bits, no compression, RGB, the strip's start, channels, its rows and bytes, alpha.
  const tags = { 256: SIDE, 257: SIDE, 258: 8, 259: 1, 262: 2, 273: 8, 277: 4, 278: SIDE, 279: pixels.length, 338: 2 }; // prettier-ignore
  const entries = Object.entries(tags).map(([tag, value]) => [Number(tag), 3, 1, 0, value, 0]);
  const words = (...values) => Buffer.from(Uint16Array.from(values.flat(2)).buffer);
  return Buffer.concat([
    words(0x4949, 42, 8 + pixels.length, 0),
    pixels,
    words(entries.length, entries, 0, 0),
  ]);
}

function color(key, channels) {
  const names = ['Red', 'Green', 'Blue', 'Alpha'];
  return Object.fromEntries(channels.map((value, i) => [key + names[i], value]));
}

function write(name, opacity, keys) {
  const textureImageData = gzipSync(tiff(opacity)).toString('base64');
  const text = plistOf({
    duration: -1,
    blendFuncSource: 770,
    blendFuncDestination: 1,
    ...keys,
    textureImageData,
  });
  save(`particles/${name}.plist`, text);
}

write('vortex', (x, y) => Math.max(1 - Math.hypot(x, y), 0) ** 1.5, {
  emitterType: 1,
  maxParticles: 600,
  particleLifespan: 2.5,
  particleLifespanVariance: 0.5,
  angleVariance: 30,
  maxRadius: 125,
  maxRadiusVariance: 20,
  minRadius: 4,
  rotatePerSecond: 260,
  rotatePerSecondVariance: 30,
  startParticleSize: 12,
  finishParticleSize: 20,
  ...color('startColor', [0.1, 0.8, 0.7, 0.8]),
  ...color('finishColor', [0.6, 0.2, 0.9, 0.5]),
});

write(
  'bubbles',
  (x, y) =>
    Math.max(1 - Math.abs(Math.hypot(x, y) - 0.82) * 8, 1.2 - Math.hypot(x + 0.3, y + 0.3) * 6),
  {
    maxParticles: 60,
    particleLifespan: 3,
    particleLifespanVariance: 1,
    angle: 90,
    angleVariance: 25,
    speed: 45,
    gravityy: 45,
    sourcePositionVariancex: 40,
    startParticleSize: 12,
    finishParticleSize: 44,
    finishParticleSizeVariance: 16,
    ...color('startColor', [0.6, 0.85, 1, 1]),
    ...color('finishColor', [0.8, 0.9, 1, 0.2]),
  },
);

write('confetti', (x, y) => Math.min(0.9 - Math.abs(x), 0.45 - Math.abs(y)) * 16, {
  blendFuncDestination: 771,
  maxParticles: 220,
  particleLifespan: 2.4,
  angle: 90,
  angleVariance: 12,
  speed: 380,
  speedVariance: 60,
  gravityy: -300,
  startParticleSize: 16,
  finishParticleSize: -1,
  rotationStartVariance: 180,
  rotationEndVariance: 900,
  ...color('startColor', [0.75, 0.65, 0.6, 1]),
  ...color('startColorVariance', [0.5, 0.5, 0.5, 0]),
  ...color('finishColor', [0.9, 0.7, 0.5, 0.3]),
});
