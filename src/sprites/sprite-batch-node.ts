import type { BlendFunc } from '../graphics/material.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { type Node, rowOf } from '../scene/node.ts';
import { BlendingNode } from './blending-node.ts';
import { frameOf, type Picture } from './picture.ts';

/**
 * For code from Cocos: here everything batches, so this is a plain parent that takes any node. Once
 * it is given a blend function, it passes that on to its subtree, and to each node that joins it.
 */
export class SpriteBatchNode extends BlendingNode {
  readonly #texture: Texture2D | null;

  static createWithTexture(texture: Texture2D, capacity?: number): SpriteBatchNode {
    return this.create(texture, capacity);
  }

  constructor(picture?: Picture, _capacity?: number) {
    super();
    this.#texture = picture === undefined ? null : frameOf(picture).texture;
  }

  getTexture(): Texture2D | null {
    return this.#texture;
  }

  override setBlendFunc(blend: BlendFunc): void {
    super.setBlendFunc(blend);
    rowOf(this).needExtras().adopt = ({ node }) => blendSubtree(node, this.getBlendFunc());
    for (const child of this.children) blendSubtree(child, blend);
  }
}

function blendSubtree(node: Node, blend: BlendFunc): void {
  if (node instanceof BlendingNode) node.setBlendFunc(blend);
  for (const child of node.children) blendSubtree(child, blend);
}
