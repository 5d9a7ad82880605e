/** A stack to knock over. Tap anywhere to shoot a ball at that spot. */
import { assets, Color3B, Sprite, Vec2 } from 'copra';
import { PhysicsBody, PhysicsMaterial, PhysicsWorld } from 'copra/physics';
import { art } from '../gallery/art.ts';
import type { Setup } from '../gallery/example.ts';

const WOOD = new PhysicsMaterial(0.1, 0.2, 0.8);
const IRON = new PhysicsMaterial(1, 0.6, 0.5);
const [ROWS, SIDE] = [11, 40];
const CANNON = new Vec2(60, 200);

export default async function ({ scene, panel }: Setup): Promise<void> {
  await assets.load(art('core/sprites.plist'));
  const world = PhysicsWorld.of(scene);
  world.setGravity({ x: 0, y: -900 });
  scene.setPhysicsBody(
    PhysicsBody.createEdgeBox(scene.getContentSize(), new PhysicsMaterial(0, 0.6, 1)),
  );

  function add(picture: string, body: PhysicsBody, position: Vec2): Sprite {
    const sprite = new Sprite(picture);
    sprite.setContentSize(SIDE, SIDE);
    sprite.setPosition(position);
    sprite.setPhysicsBody(body);
    scene.addChild(sprite);
    return sprite;
  }

  function shoot(target: Vec2): void {
    const body = PhysicsBody.createCircle(SIDE / 2, IRON);
    body.setBullet(true);
    body.setVelocity(target.subtract(CANNON).getNormalized().scale(1300));
    const ball = add('ball.png', body, CANNON);
    ball.setColor(Color3B.fromHex(0x6ec6ff));
    ball.scheduleOnce(() => ball.removeFromParent(), 10);
  }

  function build(): void {
    scene.removeAllChildren();
    for (let row = 0; row < ROWS; row++) {
      for (let i = 0; i < ROWS - row; i++) {
        const place = new Vec2(420 + (i + row / 2) * (SIDE + 4), 1 + (row + 0.5) * SIDE);
        add('crate.png', PhysicsBody.createBox({ width: SIDE, height: SIDE }, WOOD), place);
      }
    }
  }

  build();
  scene.scheduleOnce(() => shoot(new Vec2(600, 390)), 0.3);
  scene.on('press', ({ location }) => shoot(location));
  panel.button('build again', build);
  panel.slider('speed', 0, 2, 1, (speed) => world.setSpeed(speed));
  panel.toggle('debug draw', false, (on) =>
    world.setDebugDrawMask(on ? PhysicsWorld.DEBUGDRAW_ALL : 0),
  );
}
