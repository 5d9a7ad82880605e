/** A `LoadingScene` shows a bar until its files are in. This animation list brings its atlas and image with it. */
import { Animate, assets, LoadingScene, RepeatForever, Scene, Sprite } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

function treasure(): Scene {
  const scene = new Scene();
  for (let i = 0; i < 35; i++) {
    const spin = assets.get('animation', 'coin').clone();
    spin.setDelayPerUnit(0.06 + i * 0.003);
    const coin = new Sprite('coin_0.png');
    coin.setPosition(150 + (i % 7) * 110, 100 + Math.floor(i / 7) * 110);
    coin.setScale(1.5);
    coin.runAction(new RepeatForever(new Animate(spin)));
    scene.addChild(coin);
  }
  return scene;
}

export default function ({ director, panel }: Setup): Promise<void> {
  function load(): Promise<void> {
    assets.unloadAll();
    const files = ['sprites.png', 'sprites.plist', 'animations.plist'];
    const loading = new LoadingScene(files.map((file) => art(`core/${file}`)), treasure);
    director.replaceScene(loading);
    director.mainLoop(0);
    return loading.done;
  }

  panel.button('Unload and load again', load);
  return load();
}
