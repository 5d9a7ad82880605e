import type { Point3 } from '../math/vec2.ts';
import type { Node } from '../scene/node.ts';
import { lacks } from './action.ts';
import { type Axes, AxesAction, property } from './axes.ts';

const ROTATION = /* @__PURE__ */ property((node, x, y) => {
  if (x === y) return node.setRotation(x);
  node.setRotationSkewX(x);
  node.setRotationSkewY(y);
});

const angles = { x: 0, y: 0, z: 0 };
const ROTATION_3D = /* @__PURE__ */ property((node, x, y, z) => {
  angles.x = x;
  angles.y = y;
  angles.z = z;
  node.setRotation3D(angles);
});

const SKEW = /* @__PURE__ */ property((node, x, y) => {
  node.setSkewX(x);
  node.setSkewY(y);
});

/** Where to stop so as to face `goal` by the short way. Like Cocos, it takes off one turn at most. */
function shortWay(start: number, goal: number): number {
  const turn = goal - start;
  return turn > 180 ? goal - 360 : turn < -180 ? goal + 360 : goal;
}

/** Turns by an angle. */
export class RotateBy extends AxesAction {
  readonly #inDepth: boolean;

  /**
   * @param degrees Clockwise; or about each of the three axes.
   * @param skewY If given, the two angles are those of `setRotationSkewX` and `setRotationSkewY`.
   */
  constructor(duration: number, degrees: number | Point3, skewY?: number) {
    const inDepth = typeof degrees === 'object' && degrees !== null;
    const { x, y, z } = inDepth ? degrees : { x: degrees, y: skewY ?? degrees, z: 0 };
    super(duration, inDepth ? ROTATION_3D : ROTATION, x, y, z);
    this.#inDepth = inDepth;
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    if (!this.#inDepth) return this.begin(target.getRotationSkewX(), target.getRotationSkewY());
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
    return [this.getDuration(), this.#inDepth ? { x, y, z } : x, y];
  }

  protected override endOf(start: number, turn: number): number {
    return start + turn;
  }
}

/** Turns to an angle by the short way: from 10 to 350 it ends at -10. */
export class RotateTo extends RotateBy {
  override clone(): RotateTo {
    return new RotateTo(...this.argumentsFor(this.given));
  }

  override reverse(): never {
    throw lacks(this, 'reverse');
  }

  protected override begin(x: number, y = 0, z = 0): void {
    super.begin(x % 360, y % 360, z % 360);
  }

  protected override endOf(start: number, goal: number): number {
    return shortWay(start, goal);
  }
}

/** Leans to a pair of angles, in degrees. */
export class SkewTo extends AxesAction {
  constructor(duration: number, x: number, y: number) {
    super(duration, SKEW, x, y, 0);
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
