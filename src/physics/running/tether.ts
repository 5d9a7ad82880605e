import { reshape } from '../../scene/matrices.ts';
import type { Row } from '../../scene/row.ts';
import * as column from '../../scene/table.ts';
import type { Triple } from '../box2d/rigid.ts';
import { type Stretch, UNSTRETCHED } from '../geometry/piece.ts';
import { CARRIED, LAST_POSE, type Ledger, LOCAL, NODE, POSE, RESIZED, SHOWN } from './ledger.ts';
import type { Space } from './space.ts';

const { A, B, C, D, OFFSET_X, OFFSET_Y, WIDTH, HEIGHT } = column;

/**
 * Converts between a node's transform and its body's pose, both ways. It notes the node's numbers,
 * and so tells what the game changed from what physics wrote.
 */
export class Tether {
  readonly row: Row;
  /** Of the node's parent. */
  readonly space: Space;
  readonly #ledger: Ledger<unknown>;
  readonly #at: number;
  /** The root of a world stands still in it, and has the world's space for its own. */
  readonly #isRoot: boolean;
  #version = -1;
  /** Whether the body's origin is the node's position. */
  #isCentred = false;
  readonly #isCornered: boolean;
  stretch: Stretch = UNSTRETCHED;

  constructor(row: Row, space: Space, isCornered: boolean, ledger: Ledger<unknown>, at: number) {
    this.row = row;
    this.space = space;
    this.#ledger = ledger;
    this.#at = at;
    this.#isRoot = space.row === row;
    this.#isCornered = isCornered;
    this.read();
  }

  /** The pose at which the node shows its body, in the world. */
  shown(): Triple {
    return this.#ledger.poseAt(this.#at + SHOWN);
  }

  changes(): number {
    const changes = this.#ledger.changes(this.#at, this.row.table);
    if (this.#isRoot) return changes & RESIZED;
    return changes | (this.hasParentMoved() ? CARRIED : 0);
  }

  hasParentMoved(): boolean {
    return this.space.refresh().version !== this.#version;
  }

  /** Takes in the parents' move alone. */
  carry(): void {
    const { space } = this;
    const [{ numbers }, at] = [this.#ledger, this.#at];
    const [x, y] = [numbers[at + LOCAL], numbers[at + LOCAL + 1]];
    this.#version = space.version;
    numbers[at + SHOWN] = space.worldX(x, y);
    numbers[at + SHOWN + 1] = space.worldY(x, y);
    numbers[at + SHOWN + 2] = space.worldDegrees(numbers[at + NODE + 2]);
  }

  /** Takes the pose, and the stretch, from the node. */
  read(): void {
    const { row } = this;
    const [{ numbers }, at] = [this.#ledger, this.#at];
    const space = this.space.refresh();
    const [width, height] = [row.get(WIDTH), row.get(HEIGHT)];
    const middle = this.#isCornered ? 0 : 0.5;
    this.#ledger.note(at, row.table);
    if (this.#isRoot) return numbers.set([width * middle, height * middle, 0], at + SHOWN);
    this.#isCentred =
      !row.has(column.IGNORES_ANCHOR | column.ELABORATE) &&
      width * (row.get(column.ANCHOR_X) - middle) === 0 &&
      height * (row.get(column.ANCHOR_Y) - middle) === 0;
    numbers[at + LOCAL] = row.x + this.#reach(A, C, OFFSET_X);
    numbers[at + LOCAL + 1] = row.y + this.#reach(B, D, OFFSET_Y);
    this.carry();

    // The node's own skew and tilt are only for show.
    const stretch = space.seenFrom(
      row.get(column.ROTATION_X),
      row.get(column.SCALE_X),
      row.get(column.SCALE_Y),
    );
    if (stretch.some((part, i) => Math.abs(part - this.stretch[i]) > 1e-9)) this.stretch = stretch;
  }

  /** Moves the node so that it shows its body `share` of the way from the last pose to the present one. */
  write(share: number): void {
    const { space, row } = this;
    const determinant = space.a * space.d - space.b * space.c;
    if (determinant === 0 || this.#isRoot) return;
    const at = this.#at;
    const { numbers } = this.#ledger;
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
    if (rotation !== numbers[at + NODE + 2])
      row.node.setRotation((numbers[at + NODE + 2] = rotation));
    // An override may have added bodies, and so replaced the numbers.
    const noted = this.#ledger.numbers;
    noted[at + NODE] = this.#isCentred ? localX : localX - this.#reach(A, C, OFFSET_X);
    noted[at + NODE + 1] = this.#isCentred ? localY : localY - this.#reach(B, D, OFFSET_Y);
    row.node.setPosition(noted[at + NODE], noted[at + NODE + 1]);
  }

  /** From the node's position to the body's origin, along one axis of the parent. */
  #reach(across: number, up: number, offset: number): number {
    if (this.#isCentred) return 0;
    const { row } = this;
    reshape(row);
    const diagonal = row.get(across) * row.get(WIDTH) + row.get(up) * row.get(HEIGHT);
    return (this.#isCornered ? 0 : diagonal / 2) + row.get(offset);
  }
}
