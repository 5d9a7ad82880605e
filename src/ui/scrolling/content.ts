import { Node, rowOf } from '../../scene/node.ts';
import { Layout } from '../layout/layout.ts';

/**
 * The inner container of a scroll view. A list's also keeps its children by index, so that an edit
 * visits no other item: the children follow that order when they are next sorted.
 */
export class Content extends Layout {
  /** @internal Null unless it is a list's. */
  items: Node[] | null = null;
  /** The first item that may be out of order among the children. */
  #firstMoved = Infinity;
  /** The children that `items` was last copied from. */
  #copied: readonly Node[] = [];

  /** @internal -1 for a node that is no child. */
  indexOf(item: Node): number {
    return item?.getParent() === this ? this.#find(item) : -1;
  }

  /** @internal Does nothing with a node that is no child. */
  moveTo(item: Node, index: number): void {
    if (item.getParent() !== this) return;
    this.#drop(item);
    this.items!.splice(index, 0, item);
    this.#firstMoved = Math.min(this.#firstMoved, index);
  }

  /** @internal */
  copyLayout(model: this): void {
    this.copySpecialProperties(model);
  }

  override addChild(child: Node, z?: number, tagOrName?: number | string): void {
    if (!this.items || !(child instanceof Node) || child.getParent())
      return super.addChild(child, z, tagOrName);
    // First, so that its own hooks find it.
    this.items.push(child);
    try {
      super.addChild(child, z, tagOrName);
    } finally {
      if (child.getParent() !== this) this.#drop(child);
    }
  }

  override removeChild(child: Node | null, cleanup?: boolean): void {
    try {
      super.removeChild(child, cleanup);
    } finally {
      if (this.items && child && child.getParent() !== this) this.#drop(child);
    }
  }

  override sortAllChildren(): void {
    for (const item of this.items?.slice(this.#firstMoved) ?? [])
      this.reorderChild(item, item.getLocalZOrder());
    this.#firstMoved = Infinity;
    super.sortAllChildren();
    // A z that the game gave an item has the last word.
    if (this.items && this.getChildren() !== this.#copied)
      this.items = [...(this.#copied = this.getChildren())];
  }

  #find(item: Node): number {
    const items = this.items!;
    // Right unless others have come or gone before it since the last sort. Row 0 is the face.
    const guess = Math.min(rowOf(item).index, items.length) - 1;
    return items[guess] === item ? guess : items.indexOf(item);
  }

  #drop(item: Node): void {
    const index = this.#find(item);
    if (index < 0) return;
    this.items!.splice(index, 1);
    if (index < this.#firstMoved) this.#firstMoved--;
  }
}
