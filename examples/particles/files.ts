/** Particle Designer files load as they are, with their embedded images. These use radius mode, gravity and spin. */
import { assets, ParticleSystemQuad } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

export default async function ({ scene, panel }: Setup): Promise<void> {
  const files = ['vortex', 'bubbles', 'confetti'].map((name) => art(`particles/${name}.plist`));
  await assets.load(files);

  const emitters = files.map((file, i) => {
    const emitter = new ParticleSystemQuad(file);
    emitter.setPosition(190 + i * 280, i === 0 ? 320 : 160);
    emitter.prewarm(3);
    scene.addChild(emitter);
    return emitter;
  });
  panel.button('Stop', () => emitters.forEach((emitter) => emitter.stopSystem()));
  panel.button('Restart', () => emitters.forEach((emitter) => emitter.resetSystem()));
}
