import type { Rgba } from '../math/color.ts';
import type { Vec2 } from '../math/vec2.ts';
import type { Node } from '../scene/node.ts';
import { DrawNode } from '../shapes/draw-node.ts';
import * as internal from '../support/internal.ts';
import type { PhysicsBody } from './body.ts';
import { turned } from './coordinates.ts';
import { type Piece, stretchPiece, stretchPoint } from './geometry/piece.ts';
import type { WorldState } from './running/world-state.ts';

export const DRAWS_SHAPES = 1;
export const DRAWS_JOINTS = 2;
export const DRAWS_CONTACTS = 4;

const COLORS = {
  static: { r: 90, g: 220, b: 120 },
  kinematic: { r: 90, g: 170, b: 255 },
  dynamic: { r: 255, g: 90, b: 90 },
  resting: { r: 170, g: 170, b: 180 },
  sensor: { r: 255, g: 220, b: 70 },
  joint: { r: 120, g: 240, b: 240 },
  contact: { r: 255, g: 255, b: 255 },
};

/** Shows what a world holds, at the poses that the nodes are drawn at. */
export class DebugDraw extends DrawNode {
  readonly mask: number;

  constructor(mask: number) {
    super(1.5);
    this.mask = mask;
  }

  redraw(root: Node, { members, joints, contacts }: WorldState): void {
    if (!this.getParent()) root.addChild(this, Number.MAX_SAFE_INTEGER, 'physics debug draw');
    this.clear();
    if (this.mask & DRAWS_SHAPES) for (const { body } of members.toArray()) this.#drawBody(body);
    for (const joint of this.mask & DRAWS_JOINTS ? joints : []) {
      const [a, b] = [joint.getBodyA(), joint.getBodyB()];
      if (!joint[internal.constraint] || !a[internal.member] || !b[internal.member]) continue;
      const ends = [
        shown(a, stretchPoint(a[internal.member].link.stretch, joint[internal.anchorA])),
        shown(b, stretchPoint(b[internal.member].link.stretch, joint[internal.anchorB])),
      ];
      this.drawLine(ends[0], ends[1], COLORS.joint);
      for (const end of ends) this.drawDot(end, 3, COLORS.joint);
    }
    for (const { data } of this.mask & DRAWS_CONTACTS ? contacts.pairs : []) {
      for (const point of data.points) {
        this.drawDot(point, 2.5, COLORS.contact);
        this.drawLine(point, point.add(data.normal.scale(12)), COLORS.contact);
      }
    }
  }

  #drawBody(body: PhysicsBody): void {
    const { stretch } = body[internal.member]!.link;
    const state = body.isDynamic() && body.isResting() ? 'resting' : body.getType();
    for (const shape of body[internal.shapes]) {
      const color = COLORS[shape.isSensor() ? 'sensor' : state];
      for (const piece of shape[internal.pieces].flatMap((whole) => stretchPiece(stretch, whole))) {
        this.#drawPiece(body, piece, color);
      }
    }
  }

  #drawPiece(body: PhysicsBody, { points, radius }: Piece, color: Rgba): void {
    const corners = points.map((point) => shown(body, point));
    const [start, end] = corners;
    const fill = { ...color, a: 60 };
    if (!end) {
      this.drawDot(start, radius, fill);
      this.drawCircle(start, radius, color);
      this.drawLine(start, shown(body, points[0].add({ x: radius, y: 0 })), color);
      return;
    }
    if (corners.length > 2) this.drawSolidPoly(corners, fill);
    this.drawPoly(corners, corners.length > 2, color);
    if (radius === 0) return;
    for (let i = corners.length > 2 ? 0 : 1; i < corners.length; i++) {
      this.drawSegment(corners.at(i - 1)!, corners[i], radius, fill);
    }
  }
}

/** Where a point of a body, already stretched, is drawn. */
function shown(body: PhysicsBody, point: Vec2): Vec2 {
  const [x, y, degrees] = body[internal.member]!.link.shown();
  return turned(point, degrees).add({ x, y });
}
