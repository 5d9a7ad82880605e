import * as copra from '../../index.ts';
import { getConfig } from '../app/config.ts';
import { defineProperties, make } from '../base/class.ts';
import { toNumber } from '../lenient/values.ts';
import { leniently } from '../lenient/warn.ts';
import { type Node, nodeClass } from '../nodes/node.ts';
import { addInnerChild } from '../nodes/tree.ts';
import { SoftHole } from './soft-hole.ts';

const CANVAS = 1;
const clip = copra.ClippingNode.prototype;

type Kept = Pick<copra.ClippingNode, 'isInverted' | 'getAlphaThreshold'>;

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
  #stencil: copra.Node | null = null;
  /** Holds the children while the stencil is a picture that cuts a soft hole. */
  #hole: SoftHole | null = null;

  override ctor(stencil?: copra.Node | null): void {
    if (stencil) this.setStencil(stencil);
  }

  override init(stencil?: copra.Node | null): boolean {
    if (stencil) this.setStencil(stencil);
    return true;
  }

  getStencil(): copra.Node | null {
    return this.#stencil;
  }

  setStencil(stencil: copra.Node | null): void {
    this.#stencil = stencil ?? null;
    this.#arrange();
  }

  setInverted(inverted: boolean): void {
    clip.setInverted.call(this, Boolean(inverted));
    this.#arrange();
  }

  override addChild(child: copra.Node, z?: number | null, tag?: number | string | null): void {
    if (this.#hole) this.#hole.addChild(child, z, tag);
    else super.addChild(child, z, tag);
  }

  override removeChild(child: copra.Node | null, cleanup?: boolean | null): void {
    if (this.#hole) this.#hole.removeChild(child, cleanup);
    else super.removeChild(child, cleanup);
  }

  override removeAllChildren(cleanup?: boolean | null): void {
    if (this.#hole) this.#hole.removeAllChildren(cleanup);
    else super.removeAllChildren(cleanup);
  }

  override getChildren(): Node[] {
    return this.#hole?.getChildren() ?? super.getChildren();
  }

  setAlphaThreshold(threshold: number): void {
    clip.setAlphaThreshold.call(this, copra.clamp(toNumber(threshold, 'setAlphaThreshold'), 0, 1));
  }

  /** The old canvas renderer masked by a picture's opacity, whatever the threshold. */
  #arrange(): void {
    const [stencil, former] = [this.#stencil, this.#hole];
    const isMask = stencil instanceof copra.Sprite && Number(getConfig().renderMode) === CANVAS;
    former?.releaseStencil();
    const isHole = isMask && this.isInverted() && !stencil.getParent();
    if (isMask && this.getAlphaThreshold() === 1) this.setAlphaThreshold(0.5);
    leniently(() => clip.setStencil.call(this, isHole ? null : stencil));
    if (!isHole && !former) return;

    const children = [...this.getChildren()];
    this.removeAllChildren(false);
    super.removeChild(former);
    this.#hole = isHole ? make(SoftHole, stencil) : null;
    if (this.#hole) addInnerChild(this, this.#hole);
    for (const child of children) this.addChild(child);
  }
}
