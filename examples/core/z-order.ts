/**
 * Z-order
 *
 * Local z orders siblings, and below zero puts a child behind its parent. Global z lifts one node
 * out of the tree. The star and the heart are children of the crate.
 */
import { assets, Director, type Node, Scene, Sprite, WebGLView } from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 640, height: 540 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

function add(picture: string, parent: Node, x: number, y: number, z: number): Node {
  const sprite = new Sprite(picture);
  sprite.setContentSize(240, 240);
  sprite.setPosition(x, y);
  parent.addChild(sprite, z);
  return sprite;
}

const crate = add('crate.png', scene, 280, 270, 0);
const nodes = {
  Star: add('star.png', crate, 20, 240, -1),
  Heart: add('heart.png', crate, 220, 10, 1),
  Crate: crate,
  Gem: add('gem.png', scene, 440, 290, 0),
};
let chosen = nodes.Star;

const panel = new ControlPanel(director);
panel.choice('Node', ['Star', 'Heart', 'Crate', 'Gem'], (name) => (chosen = nodes[name]));
panel.slider(
  'Local z',
  -3,
  3,
  () => chosen.getLocalZOrder(),
  (z) => chosen.setLocalZOrder(z),
  1,
);
panel.slider(
  'Global z',
  -3,
  3,
  () => chosen.getGlobalZOrder(),
  (z) => chosen.setGlobalZOrder(z),
  1,
);
