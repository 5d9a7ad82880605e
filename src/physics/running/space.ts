import { RADIANS } from '../../math/scalar.ts';
import type { Row } from '../../scene/row.ts';
import { localTransform } from '../../scene/transform-snapshot.ts';
import type { Stretch } from '../geometry/piece.ts';

/** Counts the times that nodes may have moved. */
interface Observer {
  readonly looks: number;
}

/** A node's space as its world sees it. The bodies under one parent share one, and check only that. */
export class Space {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  x = 0;
  y = 0;
  /** The sum of the rotations on the way, which a matrix cannot tell from a flip. */
  degrees = 0;
  /** -1 if it is mirrored. */
  handedness = 1;
  /** Counts its changes. */
  version = 0;
  readonly depth: number;
  /** Null for the world's own space. */
  readonly outer: Space | null;
  /** Null around a tree that is in no scene. */
  readonly row: Row | null;
  readonly #observer: Observer;
  #look = -1;

  constructor(row: Row | null, outer: Space | null, observer: Observer) {
    this.#observer = observer;
    this.row = row;
    this.outer = outer;
    this.depth = outer ? outer.depth + 1 : 0;
  }

  refresh(): this {
    if (this.#look === this.#observer.looks) return this;
    this.#look = this.#observer.looks;
    if (!this.outer) return this;
    const outer = this.outer.refresh();
    const row = this.row!;
    const local = localTransform(row);
    const a = outer.a * local.a + outer.c * local.b;
    const b = outer.b * local.a + outer.d * local.b;
    const c = outer.a * local.c + outer.c * local.d;
    const d = outer.b * local.c + outer.d * local.d;
    const localX = row.x + local.offsetX;
    const localY = row.y + local.offsetY;
    const x = outer.worldX(localX, localY);
    const y = outer.worldY(localX, localY);
    const degrees = outer.worldDegrees(local.rotation);
    const isSameShape = a === this.a && b === this.b && c === this.c && d === this.d;
    if (isSameShape && x === this.x && y === this.y && degrees === this.degrees) return this;
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.x = x;
    this.y = y;
    this.degrees = degrees;
    this.handedness = a * d < b * c ? -1 : 1;
    this.version++;
    return this;
  }

  worldX(x: number, y: number): number {
    return this.a * x + this.c * y + this.x;
  }

  worldY(x: number, y: number): number {
    return this.b * x + this.d * y + this.y;
  }

  /** What is left of the matrix of a node in this space, once its angle in the world is taken out. */
  seenFrom(degrees: number, scaleX: number, scaleY: number): Stretch {
    const [cos, sin] = [Math.cos(degrees * RADIANS), Math.sin(degrees * RADIANS)];
    const a = (this.a * cos - this.c * sin) * scaleX;
    const b = (this.b * cos - this.d * sin) * scaleX;
    const c = (this.a * sin + this.c * cos) * scaleY;
    const d = (this.b * sin + this.d * cos) * scaleY;
    const back = this.worldDegrees(degrees) * RADIANS;
    const [along, across] = [Math.cos(back), Math.sin(back)];
    return [
      along * a - across * b,
      across * a + along * b,
      along * c - across * d,
      across * c + along * d,
    ];
  }

  worldDegrees(degrees: number): number {
    return this.degrees + this.handedness * degrees;
  }
}
