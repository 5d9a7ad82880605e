/**
 * Knocking over a stack
 *
 * Give a sprite a body, and the scene's world moves it. Tap anywhere to shoot a ball at that spot.
 */
import { assets, Color3B, Director, Node, Scene, Sprite, Vec2, WebGLView } from 'copra';
import { ControlPanel } from 'copra/inspector';
import { PhysicsBody, PhysicsMaterial, PhysicsWorld } from 'copra/physics';

const WOOD = new PhysicsMaterial(0.1, 0.2, 0.8);
const IRON = new PhysicsMaterial(1, 0.6, 0.5);
const [ROWS, SIDE] = [9, 40];
const CANNON = new Vec2(40, 160);

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 480 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load([{ name: 'art/core/sprites@3x.plist', resolution: 3 }, 'art/views/noon.webp']);

const backdrop = new Sprite('art/views/noon.webp');
backdrop.setContentSize(720, 480);
backdrop.setPosition(360, 240);
const bodies = new Node();
scene.addChild(backdrop);
scene.addChild(bodies);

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
  bodies.addChild(sprite);
  return sprite;
}

function shoot(target: Vec2): void {
  const body = PhysicsBody.createCircle(SIDE / 2, IRON);
  body.setBullet(true);
  body.setVelocity(target.subtract(CANNON).getNormalized().scale(1200));
  const ball = add('ball.png', body, CANNON);
  ball.setColor(Color3B.fromHex(0xff6a70));
  ball.scheduleOnce(() => ball.removeFromParent(), 10);
}

function build(): void {
  bodies.removeAllChildren();
  for (let row = 0; row < ROWS; row++) {
    for (let i = 0; i < ROWS - row; i++) {
      const place = new Vec2(270 + (i + row / 2) * (SIDE + 4), 1 + (row + 0.5) * SIDE);
      add('crate.png', PhysicsBody.createBox({ width: SIDE, height: SIDE }, WOOD), place);
    }
  }
}

build();
scene.scheduleOnce(() => shoot(new Vec2(440, 290)), 0.4);
scene.on('press', ({ location }) => shoot(location));

const panel = new ControlPanel(director);
panel.slider('Speed', 0, 2, 1, (speed) => world.setSpeed(speed));
panel.button('Build again', build);
panel.toggle('Debug drawing', false, (on) =>
  world.setDebugDrawMask(on ? PhysicsWorld.DEBUGDRAW_ALL : 0),
);
