import { LayerColor, ParticleSystemQuad } from 'copra';
import { test } from 'vitest';
import { browserGame, expectColor, solidTexture } from '../support/browser.js';

const BACKGROUND = [40, 60, 80];
const TEXEL = [200, 100, 50, 128];
const TINT = [255, 128, 255, 128];

const light = (i) => (TEXEL[i] * TINT[i]) / 255;
const [texelAlpha, alpha] = [TEXEL[3] / 255, light(3) / 255];

// One particle is streamed, and a hundred are pulled from a run.
test.for([
  [770, 1, (i) => light(i) * alpha + BACKGROUND[i]],
  [770, 771, (i) => light(i) * alpha + BACKGROUND[i] * (1 - alpha)],
  [1, 771, (i) => light(i) * alpha + BACKGROUND[i] * (1 - alpha)],
  [1, 1, (i) => light(i) * texelAlpha + BACKGROUND[i]],
  [1, 772, (i) => light(i) * texelAlpha + BACKGROUND[i]],
  [775, 1, (i) => light(i) * texelAlpha * (1 - BACKGROUND[i] / 255) + BACKGROUND[i]],
])('the blend function (%i, %i) gives the colour that its file means', ([src, dst, expected]) => {
  const { scene, picture } = browserGame();
  const [r, g, b] = BACKGROUND;
  scene.addChild(new LayerColor({ r, g, b }));
  const emitters = [0, 99].map((unseen, i) => {
    const emitter = new ParticleSystemQuad({
      texture: solidTexture(TEXEL),
      blendFunc: { src, dst },
      position: { x: 50 + i * 100, y: 100 },
      startColor: { r: TINT[0], g: TINT[1], b: TINT[2], a: TINT[3] },
    });
    scene.addChild(emitter);
    emitter.addParticles(1);
    emitter.setStartSize(0);
    emitter.addParticles(unseen);
    return emitter;
  });
  const { at } = picture();
  for (const { x, y } of emitters) expectColor(at(x, y), [0, 1, 2].map(expected));
});
