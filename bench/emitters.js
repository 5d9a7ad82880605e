// Phaser has an emitter. PixiJS has only the container, so its entrant simulates in a bare loop over
// typed arrays, and uploads only the properties that change. Each engine rolls its own dice.
import { BlendFunc, ParticleSystemQuad, Random } from 'copra';
import * as PIXI from 'pixi.js';
import { DT } from './engines.js';
import { FRAME_SIZE, kits, RADIANS, sheet } from './kits.js';

const LIFE = 2;
const END_SCALE = 0.25;

function copra(
  game,
  { places, gravity, each, slowest, fastest, spin, radialAccel = 0 },
  parent = game.scene,
) {
  const [texture] = kits.copra(game).frames(sheet());
  for (const position of places) {
    const emitter = new ParticleSystemQuad({
      texture,
      position,
      maxParticles: each,
      life: LIFE,
      angleVar: 180,
      speed: (slowest + fastest) / 2,
      speedVar: (fastest - slowest) / 2,
      gravity: { x: 0, y: gravity },
      startSize: FRAME_SIZE,
      endSize: FRAME_SIZE * END_SCALE,
      radialAccel,
      endSpin: spin,
      endColor: { r: 255, g: 255, b: 255, a: 0 },
      blendFunc: BlendFunc.ALPHA_PREMULTIPLIED,
    });
    parent.addChild(emitter);
    emitter.prewarm(LIFE);
  }
  return () => {};
}

function phaser(game, { places, gravity, each, slowest, fastest, spin }) {
  const [frame] = kits.phaser(game).frames(sheet());
  const frames = Math.round(LIFE / DT);
  for (const { x, y } of places) {
    const emitter = game.scene.add.particles(x, y, frame.texture.key, {
      frame: frame.name,
      lifespan: LIFE * 1000,
      frequency: 0,
      quantity: Math.round(each / frames),
      speed: { min: slowest, max: fastest },
      gravityY: gravity,
      scale: { start: 1, end: END_SCALE },
      alpha: { start: 1, end: 0 },
      ...(spin && { rotate: { start: 0, end: -spin } }),
    });
    emitter.fastForward(LIFE * 1000, DT * 1000);
  }
  return () => {};
}

function pixi(game, { places, gravity, each, slowest, fastest, spin }, parent = game.stage) {
  const [texture] = kits.pixi(game).frames(sheet());
  const random = new Random(1);
  const steps = places.map((position) => {
    const dynamicProperties = { position: true, vertex: true, color: true, rotation: spin !== 0 };
    const container = parent.addChild(new PIXI.ParticleContainer({ dynamicProperties }));
    container.position.copyFrom(position);
    const [ages, speedsX, speedsY] = [0, 0, 0].map(() => new Float32Array(each));
    const particles = container.particleChildren;
    function launch(i) {
      const [angle, speed] = [random.range(0, 2 * Math.PI), random.range(slowest, fastest)];
      speedsX[i] = Math.cos(angle) * speed;
      speedsY[i] = Math.sin(angle) * speed;
      particles[i].x = particles[i].y = 0;
    }
    for (let i = 0; i < each; i++) {
      container.addParticle(new PIXI.Particle({ texture, anchorX: 0.5, anchorY: 0.5 }));
      ages[i] = i / each;
      launch(i);
    }
    return () => {
      for (let i = 0; i < each; i++) {
        const particle = particles[i];
        if ((ages[i] += DT / LIFE) >= 1) {
          ages[i] -= 1;
          launch(i);
        }
        const age = ages[i];
        particle.x += speedsX[i] * DT;
        particle.y += (speedsY[i] += gravity * DT) * DT;
        particle.scaleX = particle.scaleY = 1 + (END_SCALE - 1) * age;
        particle.alpha = 1 - age;
        if (spin) particle.rotation = -spin * RADIANS * age;
      }
    };
  });
  const step = () => steps.forEach((advance) => advance());
  for (let time = 0; time < LIFE; time += DT) step();
  return step;
}

/** Each adds an emitter at every place, in its engine's own axes, and returns a step to call each frame. */
export const addEmitters = { copra, pixi, phaser };
