/**
 * Pixel art
 *
 * The view has the option `pixelArt`, and the policy scales by whole numbers. Every pixel is the
 * same size, and nothing shimmers as the camera moves. Resize the window, or try another policy.
 */
import {
  Animate,
  assets,
  Camera,
  Director,
  FlipX,
  MoveBy,
  RepeatForever,
  ResolutionPolicy,
  Scene,
  Sequence,
  Sprite,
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
await assets.load(
  ['valley.tmj', 'hero.json', 'things.plist'].map((name) => `art/wicklight/${name}`),
);

const map = new TMXTiledMap('art/wicklight/valley.tmj');
scene.addChild(map);

for (let x = 114; x < 600; x += 38) {
  const tree = new Sprite('tree');
  tree.setPosition(x, x % 76 ? 158 : 232);
  if (Math.abs(x - 280) > 80) map.addChild(tree, 10); // not by the gate
}

const hero = new Sprite();
const stroll = new MoveBy(12, { x: 240, y: 0 });
hero.setPosition(270, 202);
hero.runAction(new RepeatForever(new Animate('walk-side')));
hero.runAction(
  new RepeatForever(new Sequence(new FlipX(false), stroll, new FlipX(true), stroll.reverse())),
);
map.addChild(hero, 11);

const camera = new Camera();
camera.follow(hero, { lag: 0.3 });
camera.setPosition(hero.getPosition());
map.addChild(camera);

const { INTEGER_EXPAND, INTEGER_SCALE, SHOW_ALL } = ResolutionPolicy;
const panel = new ControlPanel(director);
panel.choice('Policy', [INTEGER_EXPAND, INTEGER_SCALE, SHOW_ALL], (policy) =>
  director.setDesignResolutionSize(180, 120, policy),
);
