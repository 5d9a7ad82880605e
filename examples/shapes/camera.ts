/**
 * Camera and parallax
 *
 * A camera follows the rocket within the bounds of the world, past parallax layers. The hearts are
 * outside the world, and stay put.
 */
import {
  assets,
  Camera,
  Color3B,
  Director,
  DrawNode,
  LayerGradient,
  Node,
  ParallaxNode,
  Rect,
  ResolutionPolicy,
  Scene,
  Sprite,
  Vec2,
  WebGLView,
} from 'copra';
import { ControlPanel } from 'copra/inspector';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 720, height: 640 },
  resolutionPolicy: ResolutionPolicy.FIXED_HEIGHT,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const LEVEL = new Rect(0, 0, 3200, 1000);
const { random } = director;

function scatter(picture: string, count: number, scale: number, low: number, high: number): Node {
  const layer = new Node();
  for (let i = 0; i < count; i++) {
    const sprite = new Sprite(picture);
    sprite.setPosition(random.range(-400, LEVEL.width), random.range(low, high));
    sprite.setScale(scale * random.range(0.6, 1.2));
    layer.addChild(sprite);
  }
  return layer;
}

function mountains(height: number, hex: number): Node {
  const range = new DrawNode();
  for (let x = -600; x < LEVEL.width; x += 190) {
    const peak = { x, y: height * random.range(0.7, 1.1) };
    range.drawSolidPoly(
      [{ x: x - 700, y: -400 }, peak, { x: x + 700, y: -400 }],
      Color3B.fromHex(hex),
    );
  }
  return range;
}

const distance = new ParallaxNode();
distance.addChild(scatter('star.png', 260, 0.2, 250, 1000), 0, { x: 0.1, y: 0.1 });
distance.addChild(mountains(370, 0x9a4a82), 1, { x: 0.25, y: 0.3 });
distance.addChild(mountains(270, 0x542c6c), 2, { x: 0.5, y: 0.5 });
distance.addChild(scatter('cloud.png', 24, 1.3, 480, 1000), 3, { x: 0.7, y: 0.7 });

const [world, rocket, camera] = [new Node(), new Sprite('ship.png'), new Camera()];
const [trees, gems] = [scatter('tree.png', 50, 1.6, 20, 50), scatter('gem.png', 30, 0.8, 250, 950)];
for (const node of [distance, trees, gems, rocket, camera]) world.addChild(node);
scene.addChild(new LayerGradient({ r: 30, g: 20, b: 84 }, { r: 255, g: 140, b: 110 }));
scene.addChild(world);

camera.setBounds(LEVEL);
camera.follow(rocket, { lag: 0.15, deadZone: { width: 120, height: 80 } });

let time = 0;
scene.schedule((dt) => {
  time += dt;
  rocket.setPosition(1600 + 1400 * Math.sin(time / 4 - 0.5), 520 - 300 * Math.cos(time / 2));
  const heading = new Vec2(350 * Math.cos(time / 4 - 0.5), 150 * Math.sin(time / 2));
  rocket.setRotation(90 - (heading.getAngle() * 180) / Math.PI);
});

for (let i = 0; i < 3; i++) {
  const heart = new Sprite('heart.png');
  heart.setPosition(50 + i * 64, 590);
  scene.addChild(heart);
}

const panel = new ControlPanel(director);
panel.slider('Zoom', 0.7, 3, 1, (zoom) => camera.setZoom(zoom));
panel.slider('Turn', -45, 45, 0, (degrees) => camera.setRotation(degrees));
panel.button('Shake', () => camera.shake(0.6, 18));
