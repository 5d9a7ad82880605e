/**
 * Spine skeletons
 *
 * A skeleton with a weighted tail, a lure on physics, a clipped eyelid and two skins. The coin
 * sits in a slot, and the shoal shares its poses. Tap to bite. A project needs Spine's runtime
 * too: `npm install @esotericsoftware/spine-core@4.2`.
 */
import {
  assets,
  Director,
  LayerGradient,
  Node,
  ResolutionPolicy,
  Scene,
  Sprite,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';
import { SkeletonAnimation } from 'copra/spine';

const [SKELETON, ATLAS] = ['art/spine/angler.json', 'art/spine/angler.atlas'];

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 720, height: 600 },
  resolutionPolicy: ResolutionPolicy.EXPAND,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load([
  ...SkeletonAnimation.files(SKELETON, ATLAS),
  { name: 'art/core/sprites@3x.plist', resolution: 3 },
]);

const sea = new Node();
sea.setPositionNormalized({ x: 0.5, y: 0.5 });
scene.addChild(new LayerGradient({ r: 16, g: 100, b: 150 }, { r: 6, g: 12, b: 40 }));
scene.addChild(sea);

const { random } = director;
for (let i = 0; i < 60; i++) {
  const small = new SkeletonAnimation(SKELETON, ATLAS);
  small.setPoseSharing(30);
  small.setSkin('deep');
  small.setAnimation(0, 'swim', true).trackTime = random.range(0, 1);
  small.setScale(random.range(0.12, 0.3));
  small.setColor({ r: 110, g: 150, b: 190 });
  small.setPosition(random.range(-800, 800), random.range(-460, 460));
  const speed = 200 * small.getScale();
  small.schedule((dt) => (small.x = ((small.x + 800 + speed * dt) % 1600) - 800));
  sea.addChild(small);
}

const fish = new SkeletonAnimation(SKELETON, ATLAS);
fish.setSkin('reef');
fish.setAnimation(0, 'swim', true);
fish.setPosition(30, -30);
fish.setScale(1.4);
sea.addChild(fish);

// Behind the lower teeth, and in front of the body.
const coin = new Sprite('coin_0.png');
coin.setPosition(72, 8);
fish.getSlotNode('mouth').addChild(coin);

fish.schedule(() => fish.setAnimation(2, 'blink'), 2.5);
fish.setEventListener(() => coin.setVisible(!coin.isVisible()));
scene.on('tap', () => {
  fish.setEmptyAnimation(1);
  fish.addAnimation(1, 'bite').mixDuration = 0.1;
  fish.addEmptyAnimation(1, 0.2);
});

const panel = new ControlPanel(director);
panel.choice('Skin', ['reef', 'deep'], (name) => fish.setSkin(name));
panel.slider('Speed', 0, 2, 1, (scale) => fish.setTimeScale(scale));
