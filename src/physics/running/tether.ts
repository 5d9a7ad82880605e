import { RADIANS } from '../../math/scalar.ts';
import { reshape } from '../../scene/matrices.ts';
import type { Row } from '../../scene/row.ts';
import * as column from '../../scene/table.ts';
import { type Stretch, UNSTRETCHED } from '../geometry/piece.ts';
import type { Space } from './space.ts';

// What the game has done to a node.
export const CARRIED = 1;
export const PLACED = 2;
export const TURNED = 4;
export const RESIZED = 8;

const { X, Y, ROTATION_X, SCALE_X, SCALE_Y, WIDTH, HEIGHT, ANCHOR_X, ANCHOR_Y } = column;

/**
 * Converts between a node's transform and its body's pose, both ways. It remembers the node's numbers,
 * and so tells what the game changed from what physics wrote.
 */
export class Tether {
  /** The pose at which the node shows its body, in the world. */
  x = 0;
  y = 0;
  degrees = 0;
  stretch: Stretch = UNSTRETCHED;
  readonly row: Row;
  /** Of the node's parent. */
  readonly space: Space;
  /** The node's own. For the root of a world, that is the world's too. */
  readonly #inner: Space;
  /** Where the body's origin is, as a fraction of the content size. */
  readonly #middle: number;
  /** The body's origin in the parent's space. */
  #localX = 0;
  #localY = 0;
  #version = -1;
  #nodeX = 0;
  #nodeY = 0;
  #rotation = 0;
  #scaleX = 0;
  #scaleY = 0;
  #width = 0;
  #height = 0;
  #anchorX = 0;
  #anchorY = 0;
  #isCentred = false;

  constructor(row: Row, inner: Space, isCornered: boolean) {
    this.row = row;
    this.#inner = inner;
    this.space = inner.outer ?? inner;
    this.#middle = isCornered ? 0 : 0.5;
    this.read();
  }

  changes(): number {
    const { numbers } = this.row.table;
    const at = column.rowStart(this.row.slot);
    const isResized =
      numbers[at + SCALE_X] !== this.#scaleX ||
      numbers[at + SCALE_Y] !== this.#scaleY ||
      numbers[at + WIDTH] !== this.#width ||
      numbers[at + HEIGHT] !== this.#height ||
      numbers[at + ANCHOR_X] !== this.#anchorX ||
      numbers[at + ANCHOR_Y] !== this.#anchorY;
    if (this.#inner === this.space) return isResized ? RESIZED : 0;
    return (
      (this.hasParentMoved() ? CARRIED : 0) |
      (numbers[at + X] !== this.#nodeX || numbers[at + Y] !== this.#nodeY ? PLACED : 0) |
      (numbers[at + ROTATION_X] !== this.#rotation ? TURNED : 0) |
      (isResized ? RESIZED : 0)
    );
  }

  hasParentMoved(): boolean {
    return this.space.refresh().version !== this.#version;
  }

  /** Takes in the parents' move alone. */
  carry(): void {
    const { space } = this;
    this.#version = space.version;
    this.x = space.worldX(this.#localX, this.#localY);
    this.y = space.worldY(this.#localX, this.#localY);
    this.degrees = space.worldDegrees(this.#rotation);
  }

  /** Takes the pose, and the stretch, from the node. */
  read(): void {
    const { row } = this;
    const inner = this.#inner.measure();
    this.#version = this.space.version;
    this.#nodeX = row.get(X);
    this.#nodeY = row.get(Y);
    this.#rotation = row.get(ROTATION_X);
    this.#scaleX = row.get(SCALE_X);
    this.#scaleY = row.get(SCALE_Y);
    this.#width = row.get(WIDTH);
    this.#height = row.get(HEIGHT);
    this.#anchorX = row.get(ANCHOR_X);
    this.#anchorY = row.get(ANCHOR_Y);
    this.#isCentred =
      !row.has(column.IGNORES_ANCHOR | column.ELABORATE) &&
      this.#width * (this.#anchorX - this.#middle) === 0 &&
      this.#height * (this.#anchorY - this.#middle) === 0;
    this.#localX = this.#nodeX + this.#reach(column.A, column.C, column.OFFSET_X);
    this.#localY = this.#nodeY + this.#reach(column.B, column.D, column.OFFSET_Y);
    if (inner === this.space) {
      this.x = this.#width * this.#middle;
      this.y = this.#height * this.#middle;
      return;
    }
    this.carry();

    const { a, b, c, d } = inner;
    const [cos, sin] = [Math.cos(this.degrees * RADIANS), Math.sin(this.degrees * RADIANS)];
    const stretch: Stretch = [
      cos * a - sin * b,
      sin * a + cos * b,
      cos * c - sin * d,
      sin * c + cos * d,
    ];
    if (stretch.some((part, i) => Math.abs(part - this.stretch[i]) > 1e-9)) this.stretch = stretch;
  }

  /** Moves the node so that it shows its body at a pose. */
  write(x: number, y: number, degrees: number): void {
    const { space, row } = this;
    const determinant = space.a * space.d - space.b * space.c;
    if (determinant === 0 || this.#inner === space) return;
    this.#version = space.version;
    this.x = x;
    this.y = y;
    this.degrees = degrees;
    this.#localX = (space.d * (x - space.x) - space.c * (y - space.y)) / determinant + 0;
    this.#localY = (space.a * (y - space.y) - space.b * (x - space.x)) / determinant + 0;
    const rotation = (degrees - space.degrees) * space.handedness + 0;
    if (rotation !== this.#rotation) row.node.setRotation((this.#rotation = rotation));
    this.#nodeX = this.#localX - this.#reach(column.A, column.C, column.OFFSET_X);
    this.#nodeY = this.#localY - this.#reach(column.B, column.D, column.OFFSET_Y);
    row.node.setPosition(this.#nodeX, this.#nodeY);
  }

  /** From the node's position to the body's origin, along one axis of the parent. */
  #reach(across: number, up: number, offset: number): number {
    if (this.#isCentred) return 0;
    const { row } = this;
    reshape(row);
    return (
      (row.get(across) * this.#width + row.get(up) * this.#height) * this.#middle + row.get(offset)
    );
  }
}
