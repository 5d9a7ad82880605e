import type { BlendFunc } from '../graphics/material.ts';
import { setBlendFunc } from '../scene/look.ts';
import { Node, rowOf } from '../scene/node.ts';

/** A node that draws something, and so has a blend function. */
export class BlendingNode extends Node {
  /** Textures are premultiplied, so the default is `BlendFunc.ALPHA_PREMULTIPLIED`. */
  setBlendFunc(blend: BlendFunc): void {
    setBlendFunc(rowOf(this), blend);
  }

  getBlendFunc(): BlendFunc {
    return rowOf(this).material.blend;
  }
}
