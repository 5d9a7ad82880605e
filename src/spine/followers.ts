import type * as spine from '@esotericsoftware/spine-core';
import { type Mat4Like, Mat4, Node, type Renderer } from '../index.ts';

const matrix = { m: Float64Array.from(Mat4.IDENTITY.m) };

/** A node that lies on a bone. */
export class BoneNode extends Node {
  readonly #bone: spine.Bone;

  constructor(bone: spine.Bone) {
    super();
    this.#bone = bone;
    this.setCascadeColorEnabled(true);
    this.setCascadeOpacityEnabled(true);
  }

  follow(): void {
    const { a, b, c, d, worldX, worldY, active } = this.#bone;
    const { m } = matrix;
    // A bone that the skin leaves out has no place, so nothing on it has a size.
    const scale = active ? 1 : 0;
    m[0] = a * scale;
    m[1] = c * scale;
    m[4] = b * scale;
    m[5] = d * scale;
    m[12] = worldX;
    m[13] = worldY;
    this.setNodeToParentTransform(matrix);
  }
}

/** A node on a slot's bone, which its skeleton draws at the slot's place in the draw order. */
export class SlotNode extends BoneNode {
  readonly #slot: spine.Slot;
  #hasTurn = false;

  constructor(slot: spine.Slot) {
    super(slot.bone);
    this.#slot = slot;
  }

  override follow(): void {
    super.follow();
    this.setOpacity(255 * this.#slot.color.a * this.#slot.bone.skeleton.color.a);
  }

  visitInTurn(renderer: Renderer, transform: Mat4Like): void {
    this.#hasTurn = true;
    this.visit(renderer, transform, true);
  }

  override visit(renderer?: Renderer, transform?: Mat4Like, updated?: boolean): void {
    if (renderer && !this.#hasTurn) return;
    this.#hasTurn = false;
    super.visit(renderer, transform, updated);
  }
}
