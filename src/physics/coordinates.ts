/** Between a body's own space and its world's. Out of a world, its node says where the body is. */
import { RADIANS } from '../math/scalar.ts';
import { Vec2 } from '../math/vec2.ts';
import type { Node } from '../scene/node.ts';
import type { PhysicsBody } from './body.ts';
import type { Triple } from './box2d/rigid.ts';
import { type Stretch, stretchPoint, UNSTRETCHED } from './geometry/piece.ts';

export function stretchOf(body: PhysicsBody): Stretch {
  return body.member?.tether.stretch ?? UNSTRETCHED;
}

export function poseOf(body: PhysicsBody): Triple {
  if (body.member) return body.member.currentPose();
  const node = body.ownerNode;
  if (!node) return [0, 0, 0];
  const { x, y } = node.convertToWorldSpace(originIn(node, body));
  return [x, y, node.getRotation()];
}

export function toWorld(body: PhysicsBody, local: Vec2): Vec2 {
  const node = body.ownerNode;
  if (node && !body.member) return node.convertToWorldSpace(local.add(originIn(node, body)));
  const [x, y, degrees] = poseOf(body);
  return turned(stretchPoint(stretchOf(body), local), degrees).add({ x, y });
}

export function toBody(body: PhysicsBody, world: Vec2): Vec2 {
  const node = body.ownerNode;
  if (node && !body.member) return node.convertToNodeSpace(world).subtract(originIn(node, body));
  const [left, bottom, degrees] = poseOf(body);
  const { x, y } = turned(world.subtract({ x: left, y: bottom }), -degrees);
  const [a, b, c, d] = stretchOf(body);
  return new Vec2(d * x - c * y, a * y - b * x).scale(1 / (a * d - b * c));
}

/** From the centre of mass to a point of the body, in the world's axes. */
export function armOf(body: PhysicsBody, local: Vec2): Vec2 {
  const degrees = poseOf(body)[2];
  return turned(stretchPoint(stretchOf(body), local).subtract(body.distribution().center), degrees);
}

/** Clockwise, about the origin. */
export function turned(point: Vec2, degrees: number): Vec2 {
  return point.rotateByAngle(Vec2.ZERO, -degrees * RADIANS);
}

function originIn(node: Node, body: PhysicsBody): Vec2 {
  const { width, height } = node.getContentSize();
  return body.isCornered ? Vec2.ZERO : new Vec2(width / 2, height / 2);
}
