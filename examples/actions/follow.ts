/**
 * Animate, await and follow
 *
 * `Animate` spins the coins, `await` sends the hero to and fro, and `Follow` scrolls the world
 * after it.
 */
import {
  Animate,
  Animation,
  assets,
  Director,
  FlipX,
  Follow,
  JumpTo,
  LayerColor,
  LayerGradient,
  Node,
  Rect,
  RepeatForever,
  ResolutionPolicy,
  Scene,
  Sequence,
  Sprite,
  WebGLView,
} from 'copra';

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({
  view,
  designSize: { width: 720, height: 480 },
  resolutionPolicy: ResolutionPolicy.FIXED_HEIGHT,
});
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const WORLD = new Rect(0, 0, 2880, 480);
const world = new Node();
scene.addChild(new LayerGradient({ r: 80, g: 160, b: 240 }, { r: 225, g: 245, b: 255 }));
scene.addChild(world);

function add(picture: string, x: number, y: number, scale: number): Sprite {
  const sprite = new Sprite(picture);
  sprite.setAnchorPoint(0.5, 0.08);
  sprite.setPosition(x, y);
  sprite.setScale(scale);
  world.addChild(sprite);
  return sprite;
}

const frames = Array.from({ length: 8 }, (_, i) => assets.getSpriteFrame(`coin_${i}.png`));
const spin = new Animation(frames, 0.08);
const { random } = director;
world.addChild(new LayerColor({ r: 110, g: 190, b: 100 }, WORLD.width, 100));
for (let x = 60; x < WORLD.width; x += 180) {
  add('cloud.png', x, random.range(320, 420), random.range(0.6, 1.2));
  add('tree.png', x + random.range(-50, 50), 90, random.range(0.9, 1.5));
  add('coin_0.png', x, 280, 1).runAction(new RepeatForever(new Animate(spin)));
}

const hero = add('hero.png', 200, 50, 1.5);
world.runAction(new Follow(hero, WORLD));

async function patrol(): Promise<void> {
  for (let leftwards = false; ; leftwards = !leftwards) {
    const goal = { x: leftwards ? 200 : WORLD.width - 200, y: 50 };
    const trip = hero.runAction(new Sequence(new FlipX(leftwards), new JumpTo(9, goal, 130, 12)));
    if (!(await trip.finished)) return; // it was stopped
  }
}
void patrol();
