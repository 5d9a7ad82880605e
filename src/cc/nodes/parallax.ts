import * as copra from '../../index.ts';
import { isObject, toNumber, toPoint } from '../lenient/values.ts';
import { nodeClass } from './node.ts';
import { stateOf } from './state.ts';

export class ParallaxNode extends nodeClass(copra.ParallaxNode) {
  /** @param ratio How far the child moves for each point that this node does. */
  override addChild(
    child: copra.Node,
    z?: number | null,
    ratio?: unknown,
    offset?: copra.Point,
  ): void {
    if (!isObject(ratio)) return super.addChild(child, z, ratio as number);
    const [factor, shift] = [ratio, offset ?? copra.Vec2.ZERO].map((each) =>
      toPoint(each, 0, 'addChild'),
    );
    stateOf(this).children?.push(child);
    copra.ParallaxNode.prototype.addChild.call(
      this,
      child,
      toNumber(z ?? 0, 'addChild'),
      factor,
      shift,
    );
  }
}
