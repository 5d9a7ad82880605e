import { spline } from '../math/interpolation.ts';
import type { Point } from '../math/vec2.ts';
import { finite } from '../support/checks.ts';
import { PathAction } from './move.ts';
import { checkPoint } from './values.ts';

/** Moves through points of the parent's space, starting at the first. Each stretch takes as long. */
export class CardinalSplineTo extends PathAction {
  readonly #points: readonly Point[];
  readonly #tension: number;

  /** @param tension 0 is loose; 1 goes straight from point to point. */
  constructor(duration: number, points: readonly Point[], tension: number) {
    super(duration);
    const call = new.target.name;
    if (!Array.isArray(points) || points.length === 0) {
      throw new TypeError(`${call}: expected an array of one point or more.`);
    }
    this.#points = points.map((point: Point) => checkPoint(call, point));
    this.#tension = finite(call, tension);
  }

  getPoints(): readonly Point[] {
    return this.#points;
  }

  update(t: number): void {
    this.trace(0, 0, t);
  }

  override clone(): this {
    return this.through(this.#points);
  }

  override reverse(): this {
    return this.through(this.#points.toReversed());
  }

  /** The same kind of action, through other points. */
  protected through(points: readonly Point[]): this {
    type Same = new (duration: number, points: readonly Point[], tension: number) => this;
    return new (this.constructor as Same)(this.getDuration(), points, this.#tension);
  }

  /** The points are measured from (`x`, `y`). */
  protected trace(x: number, y: number, t: number): void {
    const points = this.#points;
    const tension = this.#tension;
    this.place(x + spline(points, 'x', tension, t), y + spline(points, 'y', tension, t));
  }
}

/** Moves through points that are measured from where the node starts. */
export class CardinalSplineBy extends CardinalSplineTo {
  override update(t: number): void {
    this.trace(this.startX, this.startY, t);
  }

  override reverse(): this {
    const points = this.getPoints();
    const [first] = points;
    const last = points.at(-1)!;
    const back = ({ x, y }: Point): Point => ({ x: x - last.x - first.x, y: y - last.y - first.y });
    return this.through(points.map(back).toReversed());
  }
}

/** A cardinal spline with a tension of 0.5, as in Cocos. */
export class CatmullRomTo extends CardinalSplineTo {
  constructor(duration: number, points: readonly Point[]) {
    super(duration, points, 0.5);
  }
}

export class CatmullRomBy extends CardinalSplineBy {
  constructor(duration: number, points: readonly Point[]) {
    super(duration, points, 0.5);
  }
}
