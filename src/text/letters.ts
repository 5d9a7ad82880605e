import { globalZOf } from '../scene/draw-order.ts';
import { setMaterial } from '../scene/look.ts';
import { rowOf } from '../scene/node.ts';
import type { Row } from '../scene/row.ts';
import { follow, Letter } from './letter.ts';
import type { Passage } from './paint.ts';

/** The letters that a label has handed out as nodes. It keeps them true to the label. */
export class Letters {
  /** The cells that they paint in place of the label. */
  readonly cells = new Set<number>();
  readonly #label: Row;
  readonly #passage: Passage;
  readonly #byIndex = new Map<number, Letter>();

  constructor(label: Row, passage: Passage) {
    this.#label = label;
    this.#passage = passage;
  }

  /** @param index Where a cell starts in the string. */
  get(index: number): Letter | undefined {
    return this.#byIndex.get(index);
  }

  add(index: number): Letter {
    const letter = new Letter(this.#passage);
    const { node } = this.#label;
    this.#byIndex.set(index, letter);
    letter.setAnchorPoint(0.5, 0.5);
    follow(letter, index);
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
      follow(letter, isChild ? index : Infinity);
      if (!isChild) this.#byIndex.delete(index);
    }
  }

  /** Passes on the label's blend function, shader and global z. */
  redress(): void {
    for (const letter of this.#byIndex.values()) this.#dress(letter);
  }

  #dress(letter: Letter): void {
    const { blend, shader } = this.#label.material;
    setMaterial(rowOf(letter), blend, shader);
    letter.setGlobalZOrder(globalZOf(this.#label));
  }
}
