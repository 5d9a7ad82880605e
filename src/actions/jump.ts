import { between } from '../math/interpolation.ts';
import type { Point } from '../math/vec2.ts';
import { finite } from '../support/checks.ts';
import { PathAction } from './move.ts';
import { checkCount, checkPoint } from './values.ts';

abstract class Jump extends PathAction {
  /** The offset or the goal. */
  protected readonly vector: Point;
  protected readonly height: number;
  protected readonly jumps: number;

  /** @param height Of each hop, above the straight line. */
  constructor(duration: number, position: Point, height: number, jumps: number) {
    super(duration);
    const call = new.target.name;
    this.vector = checkPoint(call, position);
    this.height = finite(call, height);
    this.jumps = checkCount(call, 'jumps', jumps);
  }

  protected hop(endX: number, endY: number, t: number): void {
    const phase = (t * this.jumps) % 1;
    const lift = 4 * this.height * phase * (1 - phase);
    this.place(between(this.startX, endX, t), between(this.startY, endY, t) + lift);
  }
}

/** Hops by an offset, in parabolas. */
export class JumpBy extends Jump {
  update(t: number): void {
    this.hop(this.startX + this.vector.x, this.startY + this.vector.y, t);
  }

  override clone(): JumpBy {
    return new JumpBy(this.getDuration(), this.vector, this.height, this.jumps);
  }

  override reverse(): JumpBy {
    const { x, y } = this.vector;
    return new JumpBy(this.getDuration(), { x: -x, y: -y }, this.height, this.jumps);
  }
}

/** Hops to a position, in parabolas. */
export class JumpTo extends Jump {
  update(t: number): void {
    this.hop(this.vector.x, this.vector.y, t);
  }

  override clone(): JumpTo {
    return new JumpTo(this.getDuration(), this.vector, this.height, this.jumps);
  }
}
