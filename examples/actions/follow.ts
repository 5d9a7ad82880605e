/** `Animate` runs a sprite through its frames, `await` sends it to and fro, and `Follow` scrolls the world after it. */
import {
  Animate,
  Animation,
  FlipX,
  Follow,
  JumpTo,
  LayerColor,
  Node,
  Rect,
  RepeatForever,
  Sequence,
  Sprite,
  SpriteFrame,
  Texture2D,
} from 'copra';
import type { Setup } from '../gallery/example.ts';

const SIZE = 96;
const WORLD = new Rect(0, 0, 2880, 640);

/** A disc that opens and shuts its mouth. */
function chomping(): Animation {
  const gapes = [0.05, 0.3, 0.6, 0.8, 0.6, 0.3];
  const canvas = Object.assign(document.createElement('canvas'), {
    width: SIZE * gapes.length,
    height: SIZE,
  });
  const context = canvas.getContext('2d')!;
  context.fillStyle = '#7fd6a4';
  gapes.forEach((gape, i) => {
    context.moveTo((i + 0.5) * SIZE, SIZE / 2);
    context.arc((i + 0.5) * SIZE, SIZE / 2, SIZE / 2 - 2, gape, -gape);
  });
  context.fill();
  const texture = new Texture2D(canvas);
  const frames = gapes.map((_, i) => new SpriteFrame(texture, new Rect(i * SIZE, 0, SIZE, SIZE)));
  return new Animation(frames, 0.07);
}

async function patrol(hero: Node): Promise<void> {
  for (let leftwards = false; ; leftwards = !leftwards) {
    const goal = { x: leftwards ? 200 : WORLD.width - 200, y: hero.y };
    const trip = hero.runAction(new Sequence(new FlipX(leftwards), new JumpTo(5, goal, 160, 7)));
    if (!(await trip.finished)) return;
  }
}

export default function ({ director, scene }: Setup): void {
  const world = new Node();
  scene.addChild(world);
  for (let x = 0; x < WORLD.width; x += 120) {
    const tower = new LayerColor({ r: 60, g: 70, b: 110 }, 100, director.random.range(200, 560));
    tower.x = x + 10;
    world.addChild(tower);
  }
  world.addChild(new LayerColor({ r: 150, g: 110, b: 80 }, WORLD.width, 100));

  const hero = new Sprite();
  hero.setPosition(200, 100 + SIZE / 2);
  world.addChild(hero);
  hero.runAction(new RepeatForever(new Animate(chomping())));
  void patrol(hero);
  world.runAction(new Follow(hero, WORLD));
}
