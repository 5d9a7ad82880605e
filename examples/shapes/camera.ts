/** A camera follows the ship within the bounds of the world, past parallax layers. The hearts are outside the world, and stay put. */
import {
  assets,
  Camera,
  DrawNode,
  Color3B,
  Node,
  ParallaxNode,
  Rect,
  Sprite,
  TilingSprite,
  Vec2,
} from 'copra';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

const LEVEL = new Rect(0, 0, 3200, 1000);

export default async function ({ director, scene, panel }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));
  const { random } = director;
  const world = new Node();
  scene.addChild(world);

  function scatter(picture: string, count: number, scale: number): Node {
    const layer = new Node();
    for (let i = 0; i < count; i++) {
      const sprite = new Sprite(picture);
      sprite.setPosition(random.range(0, LEVEL.width), random.range(250, LEVEL.height));
      sprite.setScale(scale);
      layer.addChild(sprite);
    }
    return layer;
  }

  const hills = new DrawNode();
  for (let x = 0; x < LEVEL.width; x += 260) {
    hills.drawDot(new Vec2(x, 0), random.range(180, 330), Color3B.fromHex(0x2f4a5e));
  }
  const distance = new ParallaxNode();
  distance.addChild(scatter('star.png', 160, 0.25), 0, new Vec2(0.1, 0.1));
  distance.addChild(hills, 1, new Vec2(0.4, 0.6));
  distance.addChild(scatter('cloud.png', 24, 1.2), 2, new Vec2(0.7, 0.7));

  const ground = new TilingSprite('crate.png', { width: LEVEL.width, height: 128 });
  ground.setAnchorPoint(0, 0);
  const ship = new Sprite('ship.png');
  const camera = new Camera();
  for (const node of [distance, ground, scatter('gem.png', 30, 0.7), ship, camera])
    world.addChild(node);
  camera.setBounds(LEVEL);
  camera.follow(ship, { lag: 0.15, deadZone: { width: 120, height: 80 } });

  let time = 0;
  scene.schedule((dt) => {
    time += dt;
    ship.setPosition(1600 + 1400 * Math.sin(time / 4 - 0.5), 520 - 300 * Math.cos(time / 2));
    const heading = new Vec2(350 * Math.cos(time / 4 - 0.5), 150 * Math.sin(time / 2));
    ship.setRotation(90 - (heading.getAngle() * 180) / Math.PI);
  });

  for (let i = 0; i < 3; i++) {
    const heart = new Sprite('heart.png');
    heart.setPosition(50 + i * 64, 590);
    scene.addChild(heart);
  }

  panel.slider('zoom', 0.7, 3, 1, (zoom) => camera.setZoom(zoom));
  panel.slider('turn', -45, 45, 0, (degrees) => camera.setRotation(degrees));
  panel.button('shake', () => camera.shake(0.6, 18));
}
