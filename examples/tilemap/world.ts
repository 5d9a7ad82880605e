/**
 * A million tiles
 *
 * A flight over 1,000 × 1,000 cells. A frame costs what is in view, and no zoom or angle shows a
 * seam.
 */
import {
  assets,
  Camera,
  Director,
  ResolutionPolicy,
  Scene,
  Sprite,
  TMXTiledMap,
  Vec2,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 640, height: 640 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load(['art/tilemap/world.tmx', { name: 'art/core/sprites@3x.plist', resolution: 3 }]);

const map = new TMXTiledMap('art/tilemap/world.tmx');
const [rocket, camera] = [new Sprite('ship.png'), new Camera()];
rocket.setScale(2);
camera.setZoom(0.5);
camera.follow(rocket);
map.addChild(rocket, 10);
map.addChild(camera);
scene.addChild(map);

const [MIDDLE, RADIUS] = [new Vec2(16_000, 16_000), 12_000];
let [speed, angle] = [300, 0];
scene.schedule((dt) => {
  angle += (speed * dt) / RADIUS;
  rocket.setPosition(Vec2.forAngle(angle).scale(RADIUS).add(MIDDLE));
  rocket.setRotation((-angle * 180) / Math.PI);
});

const panel = new ControlPanel(director);
panel.slider('Speed', 0, 5000, speed, (value) => (speed = value));
panel.slider('Zoom', 0.1, 4, 0.5, (zoom) => camera.setZoom(zoom));
panel.slider('Angle', -180, 180, 0, (degrees) => camera.setRotation(degrees));
panel.toggle('Smooth', false, (smooth) => {
  const filter = smooth ? 'linear' : 'nearest';
  for (const texture of map.getTextures())
    texture.setTexParameters({ minFilter: filter, magFilter: filter });
});
