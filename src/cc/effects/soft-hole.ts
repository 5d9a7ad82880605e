import * as copra from '../../index.ts';
import { nodeClass } from '../nodes/node.ts';
import { addInnerChild } from '../nodes/tree.ts';

const ERASE = { src: copra.BlendFactor.ZERO, dst: copra.BlendFactor.ONE_MINUS_SRC_ALPHA };

/** Shows its children less a stencil, which erases as much of them as it is opaque. */
export class SoftHole extends nodeClass<Pick<copra.EffectNode, 'setEffects'>>(copra.EffectNode) {
  /** It passes its blend function on to all of the stencil. */
  readonly #eraser = new copra.SpriteBatchNode();

  override ctor(stencil: copra.Node): void {
    // An effect that changes nothing, so that the children are drawn apart from what is behind them.
    this.setEffects(new copra.ColorMatrixEffect());
    this.#eraser.setBlendFunc(ERASE);
    this.#eraser.addChild(stencil);
    addInnerChild(this, this.#eraser, Number.MAX_SAFE_INTEGER);
  }

  releaseStencil(): void {
    this.#eraser.removeAllChildrenWithCleanup(false);
  }
}
