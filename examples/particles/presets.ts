/**
 * Ready-made emitters
 *
 * Eleven emitters that need no files, such as `new ParticleFire()`.
 */
import {
  Director,
  Label,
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
  Scene,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 660 } });
director.setClearColor({ r: 10, g: 12, b: 26 });
const scene = new Scene();
director.runWithScene(scene);

const PRESETS = {
  Sun: ParticleSun,
  Galaxy: ParticleGalaxy,
  Flower: ParticleFlower,
  Spiral: ParticleSpiral,
  Meteor: ParticleMeteor,
  Explosion: ParticleExplosion,
  Fire: ParticleFire,
  Smoke: ParticleSmoke,
  Fireworks: ParticleFireworks,
};

Object.entries(PRESETS).forEach(([name, Preset], i) => {
  const caption = new Label(name, 'sans-serif', 22);
  caption.setPosition(125 + (i % 3) * 235, 460 - Math.floor(i / 3) * 215);
  scene.addChild(caption, 1);

  const emitter = new Preset();
  emitter.setScale(0.7);
  emitter.setPosition(caption.x, caption.y + (i < 6 ? 100 : 35));
  scene.addChild(emitter);
  // An explosion ends. The others go on, and can start as if they had been running.
  if (emitter.getDuration() < 0) emitter.prewarm(3);
  else emitter.schedule(() => emitter.resetSystem(), 1.8);
});

const panel = new ControlPanel(director);
for (const [name, weather] of Object.entries({
  Snow: new ParticleSnow(),
  Rain: new ParticleRain(),
})) {
  weather.prewarm(15);
  weather.setVisible(name === 'Snow');
  scene.addChild(weather);
  panel.toggle(name, weather.isVisible(), (shown) => weather.setVisible(shown));
}
