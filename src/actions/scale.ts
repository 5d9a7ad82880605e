import type { SizeLike } from '../math/size.ts';
import type { Node } from '../scene/node.ts';
import { AxesAction, property } from './axes.ts';

const SCALE = /* @__PURE__ */ property((node, x, y, z) => {
  if (x === y && x === z) return node.setScale(x);
  node.setScale(x, y);
  node.setScaleZ(z);
});

const SIZE = /* @__PURE__ */ property((node, width, height) => node.setContentSize(width, height));

/** Scales to a factor. One factor counts for z too. */
export class ScaleTo extends AxesAction {
  constructor(duration: number, x: number, y?: number, z = y === undefined ? x : 1) {
    super(duration, SCALE, x, y ?? x, z);
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    this.begin(target.getScaleX(), target.getScaleY(), target.getScaleZ());
  }

  override clone(): ScaleTo {
    return new ScaleTo(this.getDuration(), ...this.given);
  }
}

/** Multiplies the scale. */
export class ScaleBy extends ScaleTo {
  override clone(): ScaleBy {
    return new ScaleBy(this.getDuration(), ...this.given);
  }

  override reverse(): ScaleBy {
    const [x, y, z] = this.given;
    if (x * y * z === 0)
      throw new RangeError('reverse: no ScaleBy undoes a factor of 0. Use ScaleTo.');
    return new ScaleBy(this.getDuration(), 1 / x, 1 / y, 1 / z);
  }

  protected override endOf(start: number, factor: number): number {
    return start * factor;
  }
}

/** Changes the content size to a size. */
export class ResizeTo extends AxesAction {
  constructor(duration: number, size: SizeLike) {
    super(duration, SIZE, size?.width, size?.height, 0);
  }

  override startWithTarget(target: Node): void {
    super.startWithTarget(target);
    const { width, height } = target.getContentSize();
    this.begin(width, height);
  }

  override clone(): ResizeTo {
    const [width, height] = this.given;
    return new ResizeTo(this.getDuration(), { width, height });
  }
}

/** Adds to the content size. */
export class ResizeBy extends ResizeTo {
  override clone(): ResizeBy {
    const [width, height] = this.given;
    return new ResizeBy(this.getDuration(), { width, height });
  }

  override reverse(): ResizeBy {
    const [width, height] = this.negated();
    return new ResizeBy(this.getDuration(), { width, height });
  }

  protected override endOf(start: number, growth: number): number {
    return start + growth;
  }
}
