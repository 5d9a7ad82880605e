import type { Row } from '../../scene/row.ts';
import {
  changesSince,
  localTransform,
  pivotsAt,
  RESIZED,
  SEEN_ROTATION,
  SEEN_X,
  SEEN_Y,
  takeSnapshot,
} from '../../scene/transform-snapshot.ts';
import type { Triple } from '../box2d/rigid.ts';
import { type Stretch, UNSTRETCHED } from '../geometry/piece.ts';
import { LAST_POSE, type PoseTable, LOCAL, NODE, POSE, SHOWN } from './pose-table.ts';
import type { Space } from './space.ts';

/** One more kind of change: a parent has moved. */
export const CARRIED = 8;

/**
 * Converts between a node's transform and its body's pose, both ways. It notes the node's numbers,
 * and so tells what the game changed from what physics wrote.
 */
export class NodeLink {
  readonly row: Row;
  /** Of the node's parent. */
  readonly space: Space;
  readonly #poses: PoseTable<unknown>;
  readonly #at: number;
  /** The root of a world stands still in it, and has the world's space for its own. */
  readonly #isRoot: boolean;
  #version = -1;
  /** Whether the body's origin is the node's position. */
  #isCentred = false;
  readonly #isCornered: boolean;
  stretch: Stretch = UNSTRETCHED;

  constructor(row: Row, space: Space, isCornered: boolean, poses: PoseTable<unknown>, at: number) {
    this.row = row;
    this.space = space;
    this.#poses = poses;
    this.#at = at;
    this.#isRoot = space.row === row;
    this.#isCornered = isCornered;
    this.read();
  }

  /** The pose at which the node shows its body, in the world. */
  shown(): Triple {
    return this.#poses.poseAt(this.#at + SHOWN);
  }

  changes(): number {
    const changes = changesSince(this.row, this.#poses.numbers, this.#at + NODE);
    if (this.#isRoot) return changes & RESIZED;
    return changes | (this.hasParentMoved() ? CARRIED : 0);
  }

  hasParentMoved(): boolean {
    return this.space.refresh().version !== this.#version;
  }

  /** Takes in the parents' move alone. */
  carry(): void {
    const { space } = this;
    const [{ numbers }, at] = [this.#poses, this.#at];
    const [x, y] = [numbers[at + LOCAL], numbers[at + LOCAL + 1]];
    this.#version = space.version;
    numbers[at + SHOWN] = space.worldX(x, y);
    numbers[at + SHOWN + 1] = space.worldY(x, y);
    numbers[at + SHOWN + 2] = space.worldDegrees(numbers[at + NODE + SEEN_ROTATION]);
  }

  /** Takes the pose, and the stretch, from the node. */
  read(): void {
    const { row } = this;
    const [{ numbers }, at] = [this.#poses, this.#at];
    const space = this.space.refresh();
    const { width, height } = row;
    const middle = this.#isCornered ? 0 : 0.5;
    takeSnapshot(row, numbers, at + NODE);
    if (this.#isRoot) return numbers.set([width * middle, height * middle, 0], at + SHOWN);
    this.#isCentred = pivotsAt(row, middle);
    numbers[at + LOCAL] = row.x + this.#reach('x');
    numbers[at + LOCAL + 1] = row.y + this.#reach('y');
    this.carry();

    // The node's own skew and tilt are only for show.
    const { rotation, scaleX, scaleY } = localTransform(row);
    const stretch = space.seenFrom(rotation, scaleX, scaleY);
    if (stretch.some((part, i) => Math.abs(part - this.stretch[i]) > 1e-9)) this.stretch = stretch;
  }

  /** Moves the node so that it shows its body `share` of the way from the last pose to the present one. */
  write(share: number): void {
    const { space, row } = this;
    const determinant = space.a * space.d - space.b * space.c;
    if (determinant === 0 || this.#isRoot) return;
    const at = this.#at;
    const { numbers } = this.#poses;
    this.#version = space.version;
    for (let i = at; i < at + 3; i++) {
      numbers[i + SHOWN] =
        numbers[i + POSE] - (numbers[i + POSE] - numbers[i + LAST_POSE]) * (1 - share);
    }
    const x = numbers[at + SHOWN] - space.x;
    const y = numbers[at + SHOWN + 1] - space.y;
    // Adding 0 turns -0 into 0.
    const localX = (numbers[at + LOCAL] = (space.d * x - space.c * y) / determinant + 0);
    const localY = (numbers[at + LOCAL + 1] = (space.a * y - space.b * x) / determinant + 0);
    const rotation = (numbers[at + SHOWN + 2] - space.degrees) * space.handedness + 0;
    if (rotation !== numbers[at + NODE + SEEN_ROTATION])
      row.node.setRotation((numbers[at + NODE + SEEN_ROTATION] = rotation));
    // An override may have added bodies, and so replaced the numbers.
    const noted = this.#poses.numbers;
    noted[at + NODE + SEEN_X] = this.#isCentred ? localX : localX - this.#reach('x');
    noted[at + NODE + SEEN_Y] = this.#isCentred ? localY : localY - this.#reach('y');
    row.node.setPosition(noted[at + NODE + SEEN_X], noted[at + NODE + SEEN_Y]);
  }

  /** From the node's position to the body's origin, along one axis of the parent. */
  #reach(axis: 'x' | 'y'): number {
    if (this.#isCentred) return 0;
    const { width, height } = this.row;
    const { a, b, c, d, offsetX, offsetY } = localTransform(this.row);
    const diagonal = axis === 'x' ? a * width + c * height : b * width + d * height;
    return (this.#isCornered ? 0 : diagonal / 2) + (axis === 'x' ? offsetX : offsetY);
  }
}
