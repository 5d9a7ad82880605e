/**
 * Particle Designer files
 *
 * Particle Designer files load as they are, with their embedded images. These use radius mode,
 * gravity and spin.
 */
import { assets, Director, Label, ParticleSystemQuad, Scene, WebGLView } from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 840, height: 600 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);

const NAMES = ['vortex', 'bubbles', 'confetti'];
const fileOf = (name: string): string => `art/particles/${name}.plist`;
await assets.load(NAMES.map(fileOf));

const emitters = NAMES.map((name, i) => {
  const emitter = new ParticleSystemQuad(fileOf(name));
  emitter.setPosition(170 + i * 250, i === 0 ? 310 : 130);
  emitter.prewarm(3);
  const caption = new Label(`${name}.plist`, 'sans-serif', 26);
  caption.setPosition(emitter.x, 45);
  scene.addChild(emitter);
  scene.addChild(caption, 1);
  return emitter;
});

const panel = new ControlPanel(director);
panel.button('Stop', () => emitters.forEach((emitter) => emitter.stopSystem()));
panel.button('Restart', () => emitters.forEach((emitter) => emitter.resetSystem()));
