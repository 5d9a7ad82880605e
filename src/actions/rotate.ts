import type { Point3 } from '../math/vec2.ts';
import type { Node } from '../scene/node.ts';
import { type Axes, AxesAction } from './axes.ts';

/** Where to stop so as to face `goal` by the short way. Like Cocos, it takes off one turn at most. */
function shortWay(start: number, goal: number): number {
  const turn = goal - start;
  return turn > 180 ? goal - 360 : turn < -180 ? goal + 360 : goal;
}

/** Turns by an angle. */
export class RotateBy extends AxesAction {
  /** Reused for each frame of a turn in 3D. */
  readonly #angles: { x: number; y: number; z: number } | null;

  /**
   * @param degrees Clockwise; or about each of the three axes.
   * @param skewY If given, the two angles are those of `setRotationSkewX` and `setRotationSkewY`.
   */
  constructor(duration: number, degrees: number | Point3, skewY?: number) {
    const inDepth = typeof degrees === 'object' && degrees !== null;
    const { x, y, z } = inDepth ? degrees : { x: degrees, y: skewY ?? degrees, z: 0 };
    super(duration, x, y, z);
    this.#angles = inDepth ? { x, y, z } : null;
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    if (!this.#angles) return this.begin(target.getRotationSkewX(), target.getRotationSkewY());
    const { x, y, z } = target.getRotation3D();
    this.begin(x, y, z);
  }

  override clone(): RotateBy {
    return new RotateBy(...this.argumentsFor(this.given));
  }

  override reverse(): RotateBy {
    return new RotateBy(...this.argumentsFor(this.negated()));
  }

  protected argumentsFor([x, y, z]: Axes): [number, number | Point3, number] {
    return [this.getDuration(), this.#angles ? { x, y, z } : x, y];
  }

  protected override endOf(start: number, turn: number): number {
    return start + turn;
  }

  protected apply(node: Node, x: number, y: number, z: number): void {
    const angles = this.#angles;
    if (angles) {
      angles.x = x;
      angles.y = y;
      angles.z = z;
      node.setRotation3D(angles);
    } else if (x === y) node.setRotation(x);
    else {
      node.setRotationSkewX(x);
      node.setRotationSkewY(y);
    }
  }
}

/** Turns to an angle by the short way: from 10 to 350 it ends at -10. */
export class RotateTo extends RotateBy {
  override clone(): RotateTo {
    return new RotateTo(...this.argumentsFor(this.given));
  }

  override reverse(): never {
    throw this.lacks('reverse');
  }

  protected override begin(x: number, y: number, z = 0): void {
    super.begin(x % 360, y % 360, z % 360);
  }

  protected override endOf(start: number, goal: number): number {
    return shortWay(start, goal);
  }
}

/** Leans to a pair of angles, in degrees. */
export class SkewTo extends AxesAction {
  constructor(duration: number, x: number, y: number) {
    super(duration, x, y);
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.begin(target.getSkewX() % 180, target.getSkewY() % 360);
  }

  override clone(): SkewTo {
    return new SkewTo(this.getDuration(), this.given[0], this.given[1]);
  }

  protected override endOf(start: number, goal: number): number {
    return shortWay(start, goal);
  }

  protected apply(node: Node, x: number, y: number): void {
    node.setSkewX(x);
    node.setSkewY(y);
  }
}

/** Leans by a pair of angles, in degrees. */
export class SkewBy extends SkewTo {
  override clone(): SkewBy {
    return new SkewBy(this.getDuration(), this.given[0], this.given[1]);
  }

  override reverse(): SkewBy {
    return new SkewBy(this.getDuration(), -this.given[0], -this.given[1]);
  }

  protected override endOf(start: number, lean: number): number {
    return start + lean;
  }
}
