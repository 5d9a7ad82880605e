import { between } from '../math/interpolation.ts';
import type { Point, Point3 } from '../math/vec2.ts';
import type { Node } from '../scene/node.ts';
import { finite } from '../support/checks.ts';
import * as internal from '../support/internal.ts';
import { EASED, OWN } from '../timing/action-table.ts';
import type { TweenBuilder } from '../timing/tween-builder.ts';
import { lacks } from './action.ts';
import { ActionInterval } from './interval.ts';
import { checkPoint } from './values.ts';

// A straight move's columns as a tween: for x and then y.
const FROM = OWN;
const SPAN = OWN + 2;
const LAST = OWN + 4;

/** What `place` does, without reading the action. */
function tweenStraight(node: Node, numbers: Float64Array, at: number): void {
  const t = numbers[at + EASED];
  const fromX = (numbers[at + FROM] += node.getPositionX() - numbers[at + LAST]);
  const fromY = (numbers[at + FROM + 1] += node.getPositionY() - numbers[at + LAST + 1]);
  node.setPosition(
    (numbers[at + LAST] = fromX + numbers[at + SPAN] * t),
    (numbers[at + LAST + 1] = fromY + numbers[at + SPAN + 1] * t),
  );
}

/** Moves a node along a path, on top of whatever else moves it meanwhile. */
export abstract class PathAction extends ActionInterval {
  /** Where the node was when the action started. */
  protected startX = 0;
  protected startY = 0;
  /** Where the action last put it. */
  #lastX = 0;
  #lastY = 0;
  /** How far others have moved it since the start. Most paths are left alone, and have none. */
  #drift: { x: number; y: number } | null = null;

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.#lastX = this.startX = target.getPositionX();
    this.#lastY = this.startY = target.getPositionY();
    if (this.#drift) this.#drift.x = this.#drift.y = 0;
  }

  /** Puts the node at a point of the path, in its parent's space. */
  protected place(x: number, y: number): void {
    const node = this.target!;
    const pushX = node.getPositionX() - this.#lastX;
    const pushY = node.getPositionY() - this.#lastY;
    if (this.#drift !== null || pushX !== 0 || pushY !== 0) {
      const drift = (this.#drift ??= { x: 0, y: 0 });
      x += drift.x += pushX;
      y += drift.y += pushY;
    }
    node.setPosition((this.#lastX = x), (this.#lastY = y));
  }

  /** @internal */
  protected [internal.addStraightTween](tweens: TweenBuilder, endX: number, endY: number): void {
    tweens.put(FROM, this.startX + (this.#drift?.x ?? 0));
    tweens.put(FROM + 1, this.startY + (this.#drift?.y ?? 0));
    tweens.put(SPAN, endX - this.startX);
    tweens.put(SPAN + 1, endY - this.startY);
    tweens.put(LAST, this.#lastX);
    tweens.put(LAST + 1, this.#lastY);
    tweens.add(tweenStraight, this.target!, this);
  }

  /** @internal Pushes that the tween took in are left for the next `place` to find. */
  [internal.readTween](numbers: Float64Array, at: number): void {
    const pushX = numbers[at + FROM] - (this.startX + (this.#drift?.x ?? 0));
    const pushY = numbers[at + FROM + 1] - (this.startY + (this.#drift?.y ?? 0));
    this.#lastX = numbers[at + LAST] - pushX;
    this.#lastY = numbers[at + LAST + 1] - pushY;
  }
}

/** Moves in a straight line, by an offset. With a `z` it moves in depth too. */
export class MoveBy extends PathAction {
  #endX = 0;
  #endY = 0;
  #depth: { start: number; end: number; last: number } | null = null;
  /** The offset or, for `MoveTo`, the goal. */
  protected readonly vector: Point & { z?: number };

  constructor(duration: number, offset: Point | Point3) {
    super(duration);
    const call = new.target.name;
    const { x, y } = checkPoint(call, offset);
    const { z } = offset as Partial<Point3>;
    this.vector = z === undefined ? { x, y } : { x, y, z: finite(call, z) };
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    const { x, y, z } = this.vector;
    this.#endX = this[internal.endOf](this.startX, x);
    this.#endY = this[internal.endOf](this.startY, y);
    if (z === undefined) return;
    const start = target.getPositionZ();
    this.#depth = { start, end: this[internal.endOf](start, z), last: start };
  }

  update(t: number): void {
    if (this.#depth !== null) this.#moveInDepth(t);
    else this.place(between(this.startX, this.#endX, t), between(this.startY, this.#endY, t));
  }

  override clone(): MoveBy {
    return new MoveBy(this.getDuration(), this.vector);
  }

  override reverse(): MoveBy {
    const { x, y, z } = this.vector;
    return new MoveBy(this.getDuration(), { x: -x, y: -y, z: z && -z });
  }

  /** @internal */
  override [internal.addTween](tweens: TweenBuilder): void {
    const own = MoveBy.prototype;
    if (this.#depth || this.update !== own.update || this.place !== own.place)
      super[internal.addTween](tweens);
    else this[internal.addStraightTween](tweens, this.#endX, this.#endY);
  }

  /** @internal */
  protected [internal.endOf](start: number, given: number): number {
    return start + given;
  }

  #moveInDepth(t: number): void {
    const node = this.target!;
    const depth = this.#depth!;
    const push = node.getPositionZ() - depth.last;
    this.place(between(this.startX, this.#endX, t), between(this.startY, this.#endY, t));
    node.setPositionZ((depth.last = between((depth.start += push), (depth.end += push), t)));
  }
}

/** Moves in a straight line to a position. Without a `z` it leaves the depth alone. */
export class MoveTo extends MoveBy {
  override clone(): MoveTo {
    return new MoveTo(this.getDuration(), this.vector);
  }

  override reverse(): never {
    throw lacks(this, 'reverse');
  }

  /** @internal */
  protected override [internal.endOf](_start: number, given: number): number {
    return given;
  }
}
