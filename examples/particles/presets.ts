/** The ready-made emitters. From the top left: sun, galaxy, flower, spiral, meteor; fire, smoke, fireworks, explosion. */
import {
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
  type ParticleSystem,
} from 'copra';
import type { Setup } from '../gallery/example.ts';

export default function ({ scene, panel }: Setup): void {
  function show(emitter: ParticleSystem, x: number, y: number): void {
    emitter.setPosition(x, y);
    emitter.prewarm(emitter.getDuration() < 0 ? 3 : 0);
    scene.addChild(emitter);
  }

  [ParticleSun, ParticleGalaxy, ParticleFlower, ParticleSpiral, ParticleMeteor].forEach(
    (Preset, i) => {
      const emitter = new Preset();
      emitter.setScale(0.8);
      show(emitter, 100 + i * 195, 470);
    },
  );
  show(new ParticleFire(), 110, 70);
  show(new ParticleSmoke(), 300, 70);
  show(new ParticleFireworks(), 540, 110);
  const explode = (): void => show(new ParticleExplosion({ autoRemoveOnFinish: true }), 820, 170);
  explode();
  scene.schedule(explode, { interval: 1.8 });

  for (const [name, weather] of Object.entries({
    snow: new ParticleSnow(),
    rain: new ParticleRain(),
  })) {
    weather.prewarm(15);
    weather.setVisible(name === 'snow');
    scene.addChild(weather);
    panel.toggle(name, weather.isVisible(), (shown) => weather.setVisible(shown));
  }
}
