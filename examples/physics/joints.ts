/**
 * Joints
 *
 * The nine joints, each between a post and a plank. The world's debug drawing shows them. Drag any
 * plank.
 */
import {
  assets,
  Director,
  Label,
  Node,
  type Point,
  Rect,
  Scale9Sprite,
  Scene,
  Sprite,
  Vec2,
  WebGLView,
} from 'copra';
import {
  PhysicsBody,
  type PhysicsJoint,
  PhysicsJointDistance,
  PhysicsJointFixed,
  PhysicsJointGroove,
  PhysicsJointLimit,
  PhysicsJointMotor,
  PhysicsJointPin,
  PhysicsJointRotaryLimit,
  PhysicsJointRotarySpring,
  PhysicsJointSpring,
  PhysicsWorld,
} from 'copra/physics';

const { ZERO } = Vec2;
const END = new Vec2(-45, 0);

const pin = (post: PhysicsBody, plank: PhysicsBody): PhysicsJoint =>
  new PhysicsJointPin(post, plank, ZERO, END);

/** Each joins a post to a plank that starts to the right of it. */
const JOINTS: Record<string, (post: PhysicsBody, plank: PhysicsBody) => PhysicsJoint[]> = {
  Pin: (post, plank) => [pin(post, plank)],
  Fixed: (post, plank) => [new PhysicsJointFixed(post, plank, post.getPosition())],
  Distance: (post, plank) => [new PhysicsJointDistance(post, plank, new Vec2(-40, 20), END)],
  Limit: (post, plank) => [new PhysicsJointLimit(post, plank, ZERO, END, 0, 40)],
  Spring: (post, plank) => [new PhysicsJointSpring(post, plank, new Vec2(45, 30), ZERO, 2500, 60)],
  Groove: (post, plank) => [
    new PhysicsJointGroove(post, plank, new Vec2(45, 0), new Vec2(-70, -50), ZERO),
  ],
  'Rotary limit': (post, plank) => [
    pin(post, plank),
    new PhysicsJointRotaryLimit(post, plank, -30, 30),
  ],
  'Rotary spring': (post, plank) => [
    pin(post, plank),
    new PhysicsJointRotarySpring(post, plank, 12e6, 1e5),
  ],
  Motor: (post, plank) => {
    const motor = new PhysicsJointMotor(post, plank, 120);
    motor.setMaxForce(2e7);
    return [new PhysicsJointPin(post, plank, ZERO, new Vec2(-25, 0)), motor];
  },
};

const view = new WebGLView(document.querySelector('canvas')!);
const director = new Director({ view, designSize: { width: 720, height: 680 } });
director.setClearColor({ r: 20, g: 24, b: 38 });
const scene = new Scene();
director.runWithScene(scene);
await assets.load({ name: 'art/core/sprites@3x.plist', resolution: 3 });

const world = PhysicsWorld.of(scene);
world.setGravity({ x: 0, y: -600 });
world.setDebugDrawMask(PhysicsWorld.DEBUGDRAW_JOINT);

function add(node: Node, body: PhysicsBody, position: Point): PhysicsBody {
  node.setPosition(position);
  node.setPhysicsBody(body);
  scene.addChild(node);
  return body;
}

Object.entries(JOINTS).forEach(([name, join], i) => {
  const place = new Vec2(125 + (i % 3) * 230, 570 - Math.floor(i / 3) * 225);
  const [knob, board] = [
    new Sprite('ball.png'),
    new Scale9Sprite('button.png', new Rect(12, 10, 72, 28)),
  ];
  knob.setContentSize(22, 22);
  board.setContentSize(100, 22);

  const plank = add(board, PhysicsBody.createBox({ width: 100, height: 20 }), place.subtract(END));
  plank.setLinearDamping(0.2);
  const post = add(knob, PhysicsBody.createCircle(8), place);
  post.setDynamic(false);
  post.setCollisionBitmask(0);
  for (const joint of join(post, plank)) world.addJoint(joint);

  const caption = new Label(name, 'sans-serif', 22);
  caption.setPosition(place.add({ x: 0, y: 70 }));
  scene.addChild(caption);

  // A drag is a spring, from a body with no shape that follows the finger.
  const hand = new Node();
  add(hand, new PhysicsBody(), place).setDynamic(false);
  let grip: PhysicsJoint | undefined;
  board.hitTest = (location) => board.getPosition().distance(location) < 60; // wide enough for a finger
  board.on('press', ({ location }) => {
    hand.setPosition(location);
    const [mass, held] = [plank.getMass(), plank.world2Local(location)];
    grip = world.addJoint(
      new PhysicsJointSpring(hand.getPhysicsBody()!, plank, ZERO, held, mass * 200, mass * 20),
    );
  });
  board.on('move', ({ location }) => hand.setPosition(location));
  board.on('release', () => grip?.removeFromWorld());
  board.on('cancel', () => grip?.removeFromWorld());
});
