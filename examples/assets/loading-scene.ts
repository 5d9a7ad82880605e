/**
 * A loading screen
 *
 * A `LoadingScene` shows a bar until its files are in. This animation list brings its atlas and
 * its image with it.
 */
import {
  Animate,
  assets,
  Director,
  LoadingScene,
  RepeatForever,
  Scene,
  Sprite,
  TransitionFade,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 540 } });
director.setClearColor({ r: 20, g: 24, b: 38 });

function treasure(): Scene {
  const view = new Sprite('art/views/night.webp');
  view.setContentSize(810, 540);
  view.setPosition(360, 270);
  const scene = new Scene();
  scene.addChild(view);
  for (let i = 0; i < 11; i++) {
    const spin = assets.get('animation', 'coin').clone();
    spin.setDelayPerUnit(0.06 + i * 0.004);
    const coin = new Sprite('coin_0.png');
    coin.setPosition(60 + i * 60, 170 + 170 * Math.sin((i * Math.PI) / 10));
    coin.runAction(new RepeatForever(new Animate(spin)));
    scene.addChild(coin);
  }
  return scene;
}

function load(): void {
  assets.unloadAll();
  const files = ['art/core/animations.plist', 'art/views/night.webp', 'art/audio/theme.wav'];
  director.replaceScene(new LoadingScene(files, () => new TransitionFade(0.4, treasure())));
}

load();
new ControlPanel(director).button('Unload and load again', load);
