import { ParticleSystemQuad, Rect, SpriteFrame, Texture2D } from 'copra';
import { expect, test } from 'vitest';
import {
  browserGame,
  countDifferences,
  countGlObjects,
  loseAndRestoreContext,
} from '../support/browser.js';

const data = Uint8Array.from({ length: 8 * 8 * 4 }, (_, i) => (i % 4 === 3 ? 255 : (i * 37) % 256));
const FRAME = new SpriteFrame(
  new Texture2D({ width: 8, height: 8, data }),
  new Rect(1, 1, 4, 6),
  true,
  { x: 1, y: -1 },
  { width: 8, height: 8 },
);

const BUSY = {
  texture: FRAME,
  maxParticles: 1500,
  life: 0.6,
  lifeVar: 0.5,
  angleVar: 180,
  startSize: 9,
  endSize: 3,
  startSpinVar: 180,
  endSpinVar: 400,
  startColorVar: { r: 200, g: 200, b: 200 },
  endColor: { r: 0, g: 255, b: 90, a: 30 },
};

/** Draws the quads that are worked out without the GPU, which the headless tests pin down. */
class PlainEmitter extends ParticleSystemQuad {
  draw(renderer, transform) {
    const drawQuads = (run, ...rest) => renderer.drawQuads(run.recipe?.toQuads() ?? run, ...rest);
    super.draw({ drawQuads, isInView: () => true }, transform);
  }
}

test.for([
  ['thrown', { speed: 70, speedVar: 50, gravity: { x: 30, y: -90 }, yCoordFlipped: -1 }],
  ['steered', { speed: 90, radialAccel: -80, tangentialAccel: 120 }],
  [
    'circling',
    {
      mode: 'radius',
      startRadius: 80,
      endRadius: 10,
      rotatePerSecond: 200,
      yCoordFlipped: -1,
      blendFunc: { src: 1, dst: 1 },
    },
  ],
])('the GPU draws %s particles where the CPU puts them, frame after frame', async ([, options]) => {
  const games = [ParticleSystemQuad, PlainEmitter].map((Emitter) => {
    const game = browserGame();
    const emitter = new Emitter({ ...BUSY, ...options, position: { x: 70, y: 100 } });
    emitter.setScale(1.2, 0.8);
    emitter.setRotation(30);
    emitter.setOpacity(200);
    game.scene.addChild(emitter);
    return { ...game, emitter };
  });
  let pictures;
  for (let frame = 0; frame < 24; frame++) {
    if (frame === 18) await loseAndRestoreContext(games[0].director);
    pictures = games.map(({ emitter, step, picture }) => {
      emitter.x += 2;
      step({ dt: 1 / 20 });
      return picture();
    });
    // An edge may fall on the other side of a pixel's centre.
    expect(countDifferences(...pictures, 8), `frame ${frame}`).toBeLessThan(40);
  }
  expect(pictures[0].data.filter((value, i) => i % 4 === 1 && value > 40).length).toBeGreaterThan(
    3000,
  );
});

test('an emitter that has finished leaves nothing on the GPU', () => {
  const { scene, step, view } = browserGame();
  const objects = countGlObjects(view.gl);
  const [first, second] = [0, 1].map(() => {
    scene.addChild(new ParticleSystemQuad({ ...BUSY, duration: 0.2, autoRemoveOnFinish: true }));
    step({ seconds: 2, dt: 0.1 });
    return objects();
  });
  expect([second.living, second.made > first.made]).toEqual([first.living, true]);
});
