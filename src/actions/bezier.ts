import { bezier } from '../math/interpolation.ts';
import type { Point } from '../math/vec2.ts';
import { PathAction } from './move.ts';
import { checkPoint } from './values.ts';

export interface BezierConfig {
  readonly controlPoint1: Point;
  readonly controlPoint2: Point;
  readonly endPosition: Point;
}

abstract class Bezier extends PathAction {
  protected readonly config: BezierConfig;

  constructor(duration: number, config: BezierConfig) {
    super(duration);
    const point = (key: keyof BezierConfig): Point =>
      checkPoint(`${new.target.name}'s ${key}`, config?.[key]);
    this.config = {
      controlPoint1: point('controlPoint1'),
      controlPoint2: point('controlPoint2'),
      endPosition: point('endPosition'),
    };
  }

  /** The points are measured from (`x`, `y`). */
  protected trace(x: number, y: number, t: number): void {
    const { controlPoint1: a, controlPoint2: b, endPosition: end } = this.config;
    this.place(
      x + bezier(this.startX - x, a.x, b.x, end.x, t),
      y + bezier(this.startY - y, a.y, b.y, end.y, t),
    );
  }
}

/** Moves along a cubic Bézier curve whose points are measured from where the node starts. */
export class BezierBy extends Bezier {
  update(t: number): void {
    this.trace(this.startX, this.startY, t);
  }

  override clone(): BezierBy {
    return new BezierBy(this.getDuration(), this.config);
  }

  override reverse(): BezierBy {
    const { controlPoint1, controlPoint2, endPosition: end } = this.config;
    const fromEnd = ({ x, y }: Point): Point => ({ x: x - end.x, y: y - end.y });
    return new BezierBy(this.getDuration(), {
      controlPoint1: fromEnd(controlPoint2),
      controlPoint2: fromEnd(controlPoint1),
      endPosition: fromEnd({ x: 0, y: 0 }),
    });
  }
}

/** Moves along a cubic Bézier curve whose points are in the parent's space. */
export class BezierTo extends Bezier {
  update(t: number): void {
    this.trace(0, 0, t);
  }

  override clone(): BezierTo {
    return new BezierTo(this.getDuration(), this.config);
  }
}
