import type { SizeLike } from '../../math/size.ts';
import type { Node } from '../../scene/node.ts';
import {
  type Arrangement,
  type Axis,
  before,
  both,
  innerOf,
  LayoutItem,
  type Pair,
  pairOf,
  type Rules,
} from './item.ts';
import { fractionsOf, SIDES } from './placement.ts';

/** Where an item's room starts, from that of the item that its chain of siblings starts at. */
interface Offset {
  readonly root: LayoutItem;
  readonly corner: Pair;
}

/** Each child against the layout's edges, or beside a sibling. */
export class RelativeArrangement implements Arrangement {
  readonly #rules: Rules;
  /** Hidden children too: they keep their places, and so do those beside them. */
  readonly #items: readonly LayoutItem[];
  readonly #siblings = new Map<LayoutItem, LayoutItem>();

  constructor(children: readonly Node[], rules: Rules) {
    this.#rules = rules;
    const items = (this.#items = children.map((child) => new LayoutItem(child)));
    const followers = items.filter(({ placement }) => placement.relativeTo);
    if (followers.length === 0) return;
    const byKey = new Map<Node | string | undefined, LayoutItem>();
    for (const item of items) byKey.set(item.node, item).set(item.node.getName(), item);
    for (const item of items) byKey.set(item.placement.name, item);
    for (const item of followers) {
      const sibling = byKey.get(item.placement.relativeTo);
      if (sibling) this.#siblings.set(item, sibling);
    }
  }

  measure(): Pair {
    const shown = [...this.#offsets()].filter(([{ node }]) => node.isVisible());
    return pairOf((axis) => {
      const spans = new Map<LayoutItem, Pair>();
      let most = 0;
      for (const [item, { root, corner }] of shown) {
        const [start, end] = spans.get(root) ?? [Infinity, -Infinity];
        const span: Pair = [
          Math.min(start, corner[axis]),
          Math.max(end, corner[axis] + item.claim(axis)),
        ];
        spans.set(root, span);
        most = Math.max(most, span[1] - span[0]);
      }
      return most + both(this.#rules.padding, axis);
    });
  }

  resize(size: SizeLike): boolean {
    const inner = innerOf(size, this.#rules);
    return this.#items.filter((item) => item.impose((axis) => inner[axis])).length > 0;
  }

  place(size: SizeLike): void {
    const { padding } = this.#rules;
    const inner = innerOf(size, this.#rules);
    for (const [item, { root, corner }] of this.#offsets()) {
      // A child with no place of its own keeps its position, as does one whose sibling is not there.
      const { align, stretch, margin, relativeTo } = root.placement;
      const isPinned = (align || stretch) && !relativeTo;
      if (!isPinned && item === root) continue;
      const fractions = fractionsOf('Layout', align ?? this.#rules.align);
      const box = isPinned ? null : root.node.getBoundingBox();
      const rootStart = (axis: Axis): number =>
        box
          ? (axis ? box.y : box.x) - before(margin, axis)
          : before(padding, axis) + (inner[axis] - root.room[axis]) * fractions[axis];
      const startOn = (axis: Axis): number =>
        item.imposed[axis] ? before(padding, axis) : rootStart(axis) + corner[axis];
      item.putAt(startOn(0), startOn(1));
    }
  }

  #offsets(): Map<LayoutItem, Offset> {
    const offsets = new Map<LayoutItem, Offset>();
    for (const item of this.#items) {
      const chain = new Set<LayoutItem>();
      for (
        let next: LayoutItem | undefined = item;
        next && !offsets.has(next);
        next = this.#siblings.get(next)
      ) {
        if (chain.has(next)) throw circleError([...chain, next]);
        chain.add(next);
      }
      for (const link of [...chain].reverse()) {
        const sibling = this.#siblings.get(link);
        offsets.set(
          link,
          sibling
            ? offsetBeside(link, sibling, offsets.get(sibling)!)
            : { root: link, corner: [0, 0] },
        );
      }
    }
    return offsets;
  }
}

/** Only the item's own margins part it from its sibling, and none count where their middles line up. */
function offsetBeside(item: LayoutItem, sibling: LayoutItem, { root, corner }: Offset): Offset {
  const { side, align = 'center', margin } = item.placement;
  const [along, isAfter] = SIDES[side!];
  const fractions = fractionsOf('Layout', align);
  const cornerOn = (axis: Axis): number => {
    const start = corner[axis] + before(sibling.placement.margin, axis);
    const length = sibling.room[axis] - both(sibling.placement.margin, axis);
    if (axis === along) return isAfter ? start + length : start - item.room[axis];
    const lean = fractions[axis] === 0.5 ? both(margin, axis) / 2 - before(margin, axis) : 0;
    return start + (length - item.room[axis]) * fractions[axis] + lean;
  };
  return { root, corner: pairOf(cornerOn) };
}

function circleError(chain: readonly LayoutItem[]): Error {
  const names = chain.slice(-8).map(({ node }) => node.getDescription());
  return new Error(
    `Layout: these are each placed relative to the next, in a circle: ${names.join(', ')}. Pin one to the layout.`,
  );
}
