/** A manifest gives files stable names and groups them. Two bundles load and unload in turn; break an address to see the retry. */
import { type AssetManifest, AssetStore, LoadingScene, Scene, TMXTiledMap } from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

const NAMES = ['hexagonal.tmx', 'hexagons.png', 'isometric.tmx', 'diamonds.png'];

/** In a game, the Vite plugin writes this. */
function manifestOf(isBroken: boolean): AssetManifest {
  const urlOf = (name: string): string => art(isBroken && name.endsWith('.png') ? 'missing.png' : `tilemap/${name}`);
  return {
    files: Object.fromEntries(NAMES.map((name) => [name, urlOf(name)])),
    bundles: { hexagonal: ['hexagonal.tmx'], isometric: ['isometric.tmx'] },
  };
}

export default function ({ director, panel }: Setup): Promise<void> {
  const store = new AssetStore();
  const say = panel.text();
  let current = 'isometric';

  function level(): Scene {
    const [scene, map] = [new Scene(), new TMXTiledMap(store.get('tile map', `${current}.tmx`))];
    map.setAnchorPoint(0.5, 0.5);
    map.setPosition(480, 320);
    map.setScale(2);
    scene.addChild(map);
    say(`In the store: ${[...store.names('tile map'), ...store.names('texture')].join(', ')}`);
    return scene;
  }

  function travel(): LoadingScene {
    store.unload({ bundle: current });
    current = current === 'isometric' ? 'hexagonal' : 'isometric';
    const loading = new LoadingScene([{ bundle: current }], level, { store });
    director.replaceScene(loading);
    return loading;
  }

  store.manifest = manifestOf(false);
  panel.button('Next level', travel);
  panel.toggle('break the addresses of images', false, (isBroken) => (store.manifest = manifestOf(isBroken)));
  const first = travel();
  director.mainLoop(0);
  return first.done;
}
