/**
 * Manifests and bundles
 *
 * A manifest gives files stable names and groups them. Two bundles load and unload in turn. Break
 * the addresses to see a failure and its retry.
 */
import {
  type AssetManifest,
  assets,
  Director,
  LoadingScene,
  Scene,
  TMXTiledMap,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 460, height: 380 } });
director.setClearColor({ r: 20, g: 24, b: 38 });

const NAMES = ['hexagonal.tmx', 'hexagons.png', 'isometric.tmx', 'diamonds.png'];

/** In a game, the Vite plugin writes this. */
function manifestOf(isBroken: boolean): AssetManifest {
  const urlOf = (name: string): string => `art/tilemap/${isBroken ? 'missing' : name}`;
  return {
    files: Object.fromEntries(NAMES.map((name) => [name, urlOf(name)])),
    bundles: { hexagonal: ['hexagonal.tmx'], isometric: ['isometric.tmx'] },
  };
}

let current = 'isometric';

function level(): Scene {
  const map = new TMXTiledMap(`${current}.tmx`);
  map.setAnchorPoint(0.5, 0.5);
  map.setPosition(230, 190);
  const scene = new Scene();
  scene.addChild(map);
  return scene;
}

function travel(): void {
  assets.unload({ bundle: current });
  current = current === 'isometric' ? 'hexagonal' : 'isometric';
  director.replaceScene(new LoadingScene([{ bundle: current }], level));
}

assets.manifest = manifestOf(false);
travel();

const panel = new ControlPanel(director);
panel.button('Next level', travel);
panel.toggle('Break the addresses', false, (on) => (assets.manifest = manifestOf(on)));
panel.text(() => `Loaded: ${[...assets.names('tile map'), ...assets.names('texture')].join(', ')}`);
