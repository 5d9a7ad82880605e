/**
 * Pixel art
 *
 * The view has the option `pixelArt`, and the policy scales by whole numbers. Every pixel is the
 * same size, and nothing shimmers as the camera moves. Drag to look around.
 */
import {
  assets,
  Camera,
  Director,
  EaseSineInOut,
  MoveBy,
  Rect,
  RepeatForever,
  ResolutionPolicy,
  Scene,
  Sequence,
  TMXTiledMap,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!, { pixelArt: true });
const director = new Director({
  view,
  designSize: { width: 180, height: 120 },
  resolutionPolicy: ResolutionPolicy.INTEGER_EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load('art/wicklight/valley.tmj');

const map = new TMXTiledMap('art/wicklight/valley.tmj');
const camera = new Camera();
map.addChild(camera);
scene.addChild(map);

const { width, height } = map.getContentSize();
camera.setBounds(new Rect(0, 0, width, height));
camera.setPosition(width / 2, height / 2);
const drift = new EaseSineInOut(new MoveBy(8, { x: -width / 4, y: -height / 4 }));
camera.runAction(new RepeatForever(new Sequence(drift, drift.reverse())));
scene.on('drag', ({ delta }) => {
  camera.stopAllActions();
  const seen = camera.getVisibleRect();
  camera.setPosition(seen.getMidX() - delta.x, seen.getMidY() - delta.y);
});

const { INTEGER_EXPAND, INTEGER_SCALE, SHOW_ALL } = ResolutionPolicy;
const panel = new ControlPanel(director);
panel.choice('Policy', [INTEGER_EXPAND, INTEGER_SCALE, SHOW_ALL], (policy) =>
  director.setDesignResolutionSize(180, 120, policy),
);
