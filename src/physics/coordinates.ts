/** Between a body's own space and its world's. Out of a world, its node says where the body is. */
import { RADIANS } from '../math/scalar.ts';
import { Vec2 } from '../math/vec2.ts';
import { rowOf } from '../scene/node.ts';
import type { Row } from '../scene/row.ts';
import { Scene } from '../scene/scene.ts';
import * as internal from '../support/internal.ts';
import type { PhysicsBody } from './body.ts';
import type { Triple } from './box2d/rigid.ts';
import { type Stretch, stretchPoint, UNSTRETCHED } from './geometry/piece.ts';
import { worlds } from './roots.ts';
import { PoseTable } from './running/pose-table.ts';
import { Space } from './running/space.ts';
import { NodeLink } from './running/node-link.ts';

/** What its mass is spread by. */
export function stretchOf(body: PhysicsBody): Stretch {
  return body[internal.member]?.link.stretch ?? UNSTRETCHED;
}

export function poseOf(body: PhysicsBody): Triple {
  return placeOf(body)[0];
}

export function toWorld(body: PhysicsBody, local: Vec2): Vec2 {
  const [[x, y, degrees], stretch] = placeOf(body);
  return turned(stretchPoint(stretch, local), degrees).add({ x, y });
}

export function toBody(body: PhysicsBody, world: Vec2): Vec2 {
  const [[left, bottom, degrees], [a, b, c, d]] = placeOf(body);
  const { x, y } = turned(world.subtract({ x: left, y: bottom }), -degrees);
  return new Vec2(d * x - c * y, a * y - b * x).scale(1 / (a * d - b * c));
}

/** From the centre of mass to a point of the body, in the world's axes. */
export function armOf(body: PhysicsBody, local: Vec2): Vec2 {
  const degrees = poseOf(body)[2];
  return turned(
    stretchPoint(stretchOf(body), local).subtract(body[internal.massData]().center),
    degrees,
  );
}

/** Clockwise, about the origin. */
export function turned(point: Vec2, degrees: number): Vec2 {
  return point.rotateByAngle(Vec2.ZERO, -degrees * RADIANS);
}

function placeOf({
  [internal.member]: member,
  [internal.owner]: ownerNode,
  [internal.hasCornerOrigin]: isCornered,
}: PhysicsBody): [Triple, Stretch] {
  if (member) return [member.currentPose(), member.link.stretch];
  if (!ownerNode) return [[0, 0, 0], UNSTRETCHED];
  const row = rowOf(ownerNode);
  const poses = new PoseTable();
  const space = spaceOf(isRoot(row) ? row : row.parent);
  const link = new NodeLink(row, space, isCornered, poses, poses.open(null));
  return [link.shown(), link.stretch];
}

function spaceOf(row: Row | null): Space {
  return new Space(row, row && !isRoot(row) ? spaceOf(row.parent) : null, { looks: 0 });
}

function isRoot({ node }: Row): boolean {
  return worlds.has(node) || node instanceof Scene;
}
