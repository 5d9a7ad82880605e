import * as copra from '../../index.ts';
import { getConfig } from '../app/config.ts';
import { defineProperties } from '../base/class.ts';
import { toNumber } from '../lenient/values.ts';
import { leniently } from '../lenient/warn.ts';
import { nodeClass } from '../nodes/node.ts';

const CANVAS = 1;
const clip = copra.ClippingNode.prototype;

type Kept = Pick<copra.ClippingNode, 'getStencil' | 'isInverted' | 'getAlphaThreshold'>;

export class ClippingNode extends nodeClass<Kept>(copra.ClippingNode) {
  static {
    defineProperties(this, {
      stencil: 'Stencil',
      inverted: 'Inverted',
      alphaThreshold: 'AlphaThreshold',
    });
  }

  declare stencil: copra.Node | null;
  declare inverted: boolean;
  declare alphaThreshold: number;

  override ctor(stencil?: copra.Node | null): void {
    if (stencil) this.setStencil(stencil);
  }

  override init(stencil?: copra.Node | null): boolean {
    if (stencil) this.setStencil(stencil);
    return true;
  }

  setStencil(stencil: copra.Node | null): void {
    // The old canvas renderer cut along a picture's outline, whatever the threshold. A hole that
    // was only partly clear there looks better filled than open.
    const isCutOut = stencil instanceof copra.Sprite && Number(getConfig().renderMode) === CANVAS;
    if (isCutOut && this.getAlphaThreshold() === 1)
      this.setAlphaThreshold(this.isInverted() ? 0.9 : 0.5);
    leniently(() => clip.setStencil.call(this, stencil ?? null));
  }

  setInverted(inverted: boolean): void {
    clip.setInverted.call(this, Boolean(inverted));
  }

  setAlphaThreshold(threshold: number): void {
    clip.setAlphaThreshold.call(this, copra.clamp(toNumber(threshold, 'setAlphaThreshold'), 0, 1));
  }
}
