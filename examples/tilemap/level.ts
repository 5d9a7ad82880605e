/**
 * A level from Tiled
 *
 * Repeating image layers with parallax, animated tiles, tile objects, and a hidden layer of
 * collision shapes.
 */
import { assets, Director, DrawNode, ResolutionPolicy, Scene, TMXTiledMap, WebGLView } from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 720, height: 560 },
  resolutionPolicy: ResolutionPolicy.FIXED_HEIGHT,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load('art/tilemap/level.tmx');

const map = new TMXTiledMap('art/tilemap/level.tmx');
scene.addChild(map);

const outlines = new DrawNode(2);
for (const { outline } of map.getObjectGroup('collision')!.getObjects())
  outlines.drawPoly(outline, true, { r: 255, g: 40, b: 90 });
outlines.setVisible(false);
map.addChild(outlines, 10);

let seconds = 3;
scene.schedule((dt) => {
  seconds += dt;
  const range = map.getContentSize().width - scene.getContentSize().width;
  map.setPositionX((range * (Math.cos(seconds / 3) - 1)) / 2);
});

new ControlPanel(director).toggle('Collision shapes', false, (on) => outlines.setVisible(on));
