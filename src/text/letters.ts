import type { Material } from '../graphics/material.ts';
import { globalZOf } from '../scene/draw-order.ts';
import { setMaterial } from '../scene/look.ts';
import { rowOf } from '../scene/node.ts';
import type { Row } from '../scene/row.ts';
import { Letter } from './letter.ts';
import type { Passage } from './paint.ts';

/** The letters that a label has handed out as nodes. It keeps them true to the label. */
export class Letters {
  /** The cells that they paint in place of the label. */
  readonly cells = new Set<number>();
  readonly #label: Row;
  readonly #passage: Passage;
  readonly #byIndex = new Map<number, Letter>();
  // The label's, when they were last passed on.
  #material: Material;
  #globalZ: number;

  constructor(label: Row, passage: Passage) {
    this.#label = label;
    this.#passage = passage;
    this.#material = label.material;
    this.#globalZ = globalZOf(label);
  }

  /** @param index Where a cell starts in the string. */
  get(index: number): Letter | undefined {
    return this.#byIndex.get(index);
  }

  add(index: number): Letter {
    const letter = new Letter();
    const { node } = this.#label;
    this.#byIndex.set(index, letter);
    letter.setAnchorPoint(0.5, 0.5);
    letter.follow(this.#passage, index);
    this.#dress(letter);
    node.setCascadeColorEnabled(true);
    node.setCascadeOpacityEnabled(true);
    node.addChild(letter);
    return letter;
  }

  /** Puts each in its place in a new layout. */
  rearrange(): void {
    this.cells.clear();
    for (const [index, letter] of this.#byIndex) {
      // One that the game has taken away goes blank.
      const isChild = letter.getParent() === this.#label.node;
      letter.follow(this.#passage, isChild ? index : Infinity);
      if (!isChild) this.#byIndex.delete(index);
    }
  }

  /** Passes on the label's blend function, shader and global z, if they have changed. */
  redress(): void {
    const label = this.#label;
    if (label.material === this.#material && globalZOf(label) === this.#globalZ) return;
    this.#material = label.material;
    this.#globalZ = globalZOf(label);
    for (const letter of this.#byIndex.values()) this.#dress(letter);
  }

  #dress(letter: Letter): void {
    const { blend, shader } = this.#material;
    setMaterial(rowOf(letter), blend, shader);
    letter.setGlobalZOrder(this.#globalZ);
  }
}
