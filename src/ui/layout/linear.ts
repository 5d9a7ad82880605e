import type { SizeLike } from '../../math/size.ts';
import type { Node } from '../../scene/node.ts';
import {
  type Arrangement,
  type Axis,
  both,
  innerOf,
  LayoutItem,
  type Pair,
  pairOf,
  type Rules,
} from './item.ts';
import { fractionsOf } from './placement.ts';

/** A row from the left, or a column from the top. */
export class LinearArrangement implements Arrangement {
  readonly #items: readonly LayoutItem[];
  readonly #rules: Rules;
  readonly #along: Axis;

  constructor(children: readonly Node[], rules: Rules, along: Axis) {
    this.#items = children
      .filter((child) => child.isVisible())
      .map((child) => new LayoutItem(child, along));
    this.#rules = rules;
    this.#along = along;
  }

  measure(): Pair {
    const { padding, spacing } = this.#rules;
    return pairOf((axis) => {
      const isAlong = axis === this.#along;
      let room = isAlong ? spacing * Math.max(0, this.#items.length - 1) : 0;
      for (const item of this.#items)
        room = isAlong ? room + item.claim(axis) : Math.max(room, item.claim(axis));
      return room + both(padding, axis);
    });
  }

  resize(size: SizeLike): boolean {
    const along = this.#along;
    const { spacing } = this.#rules;
    const inner = innerOf(size, this.#rules);
    let [shares, free] = [0, inner[along] + spacing];
    for (const { placement, room } of this.#items) {
      shares += placement.grow ?? 0;
      free -= spacing + (placement.grow ? both(placement.margin, along) : room[along]);
    }
    let hasChanged = false;
    for (const item of this.#items) {
      const { grow = 0, margin } = item.placement;
      const roomOn = (axis: Axis): number =>
        axis === along ? (free * grow) / shares + both(margin, axis) : inner[axis];
      hasChanged = item.impose(roomOn) || hasChanged;
    }
    return hasChanged;
  }

  place(size: SizeLike): void {
    const along = this.#along;
    const { padding, spacing, align } = this.#rules;
    const inner = innerOf(size, this.#rules);
    // What is left over goes where the layout's alignment says.
    const taken = this.#items.reduce((sum, { room }) => sum + room[along] + spacing, -spacing);
    const [toRight, toTop] = fractionsOf('Layout', align);
    let used = Math.max(0, inner[along] - taken) * (along ? 1 - toTop : toRight);
    for (const item of this.#items) {
      const { room } = item;
      const fractions = fractionsOf('Layout', item.placement.align ?? align);
      const offsetOn = (axis: Axis): number => {
        if (axis !== along) return (inner[axis] - room[axis]) * fractions[axis];
        return axis ? inner[axis] - used - room[axis] : used;
      };
      item.putAt(padding.left + offsetOn(0), padding.bottom + offsetOn(1));
      used += room[along] + spacing;
    }
  }
}
