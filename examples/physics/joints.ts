/** The nine joints, shown by the world's debug drawing. Drag any body. */
import { Label, Node, type Point, Vec2 } from 'copra';
import * as physics from 'copra/physics';
import { PhysicsBody, type PhysicsJoint, PhysicsWorld } from 'copra/physics';
import type { Setup } from '../gallery/example.ts';

const { ZERO } = Vec2;
const END = new Vec2(-45, 0);

/** Each joins a post to a plank that starts to the right of it. */
const JOINTS: Record<string, (post: PhysicsBody, plank: PhysicsBody) => PhysicsJoint[]> = {
  pin: (post, plank) => [pin(post, plank)],
  fixed: (post, plank) => [new physics.PhysicsJointFixed(post, plank, post.getPosition())],
  distance: (post, plank) => [
    new physics.PhysicsJointDistance(post, plank, new Vec2(-40, 20), END),
  ],
  limit: (post, plank) => [new physics.PhysicsJointLimit(post, plank, ZERO, END, 0, 40)],
  spring: (post, plank) => [
    new physics.PhysicsJointSpring(post, plank, new Vec2(45, 30), ZERO, 2500, 60),
  ],
  groove: (post, plank) => [
    new physics.PhysicsJointGroove(post, plank, new Vec2(45, 0), new Vec2(-70, -50), ZERO),
  ],
  'rotary limit': (post, plank) => [
    pin(post, plank),
    new physics.PhysicsJointRotaryLimit(post, plank, -30, 30),
  ],
  'rotary spring': (post, plank) => [
    pin(post, plank),
    new physics.PhysicsJointRotarySpring(post, plank, 12e6, 1e5),
  ],
  motor: (post, plank) => {
    const motor = new physics.PhysicsJointMotor(post, plank, 120);
    motor.setMaxForce(2e7);
    return [new physics.PhysicsJointPin(post, plank, ZERO, new Vec2(-25, 0)), motor];
  },
};

function pin(post: PhysicsBody, plank: PhysicsBody): PhysicsJoint {
  return new physics.PhysicsJointPin(post, plank, ZERO, END);
}

export default function ({ scene }: Setup): void {
  const world = PhysicsWorld.of(scene);
  world.setGravity({ x: 0, y: -600 });
  world.setDebugDrawMask(PhysicsWorld.DEBUGDRAW_ALL);

  function add(body: PhysicsBody, position: Point): PhysicsBody {
    const node = new Node();
    node.setPosition(position);
    node.setPhysicsBody(body);
    scene.addChild(node);
    return body;
  }

  Object.entries(JOINTS).forEach(([name, join], i) => {
    const place = new Vec2(170 + (i % 3) * 310, 560 - Math.floor(i / 3) * 205);
    const post = add(PhysicsBody.createCircle(8), place);
    post.setDynamic(false);
    post.setCollisionBitmask(0);
    const plank = add(PhysicsBody.createBox({ width: 100, height: 20 }), place.subtract(END));
    plank.setLinearDamping(0.2);
    for (const joint of join(post, plank)) world.addJoint(joint);
    const label = Label.createWithSystemFont(name, 'sans-serif', 18);
    label.setPosition(place.add({ x: 0, y: 55 }));
    scene.addChild(label);
  });

  // A drag is a spring, from a body with no shape that follows the finger.
  const hand = add(new PhysicsBody(), ZERO);
  hand.setDynamic(false);
  let grip: PhysicsJoint | undefined;
  scene.on('press', ({ location }) => {
    const body = world.getShape(location)?.getBody();
    if (!body) return;
    hand.getNode()!.setPosition(location);
    const mass = body.getMass();
    grip = world.addJoint(
      new physics.PhysicsJointSpring(
        hand,
        body,
        ZERO,
        body.world2Local(location),
        mass * 200,
        mass * 20,
      ),
    );
  });
  scene.on('move', ({ location }) => hand.getNode()!.setPosition(location));
  scene.on('release', () => grip?.removeFromWorld());
  scene.on('cancel', () => grip?.removeFromWorld());
}
