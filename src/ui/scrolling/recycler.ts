import { clamp } from '../../math/scalar.ts';
import { Size } from '../../math/size.ts';
import type { Insets } from '../../platform/overlay.ts';
import { Node, rowOf } from '../../scene/node.ts';
import { show } from '../../support/checks.ts';
import { attempt } from '../../support/faults.ts';
import * as internal from '../../support/internal.ts';
import { putCornerAt } from '../layout/item.ts';
import { controlOf, isWithin } from '../parts/control.ts';
import { ChangeDetector } from '../parts/change-detector.ts';
import type { Scroller } from './scroller.ts';

/**
 * The items of a list that has nodes only for what it shows. There are up to 10,000,000. A press on
 * a row is cancelled when its node is given another item. `bind` may call `reloadItems`, to load
 * more as the end comes near.
 */
export interface ListSource<Item extends Node = Node> {
  readonly count: number;
  /** Points along the list, for all items or for each. By default the length of the view. */
  readonly itemLength?: number | ((index: number) => number);
  /** Called about as often as items fit in the view. */
  create(): Item;
  /** Makes a node show an item. It has that item's size already, and may have shown another. */
  bind(item: Item, index: number): void;
}

const MOST_ITEMS = 10_000_000;

/** Lends a few nodes to whichever items are in view, and to one more on each side for the focus to move to. */
export class Recycler {
  /** The nodes in use, by index. */
  readonly items = new Map<number, Node>();
  readonly source: ListSource;
  count = 0;
  margin = 0;
  padding: Insets;
  readonly #scroller: Scroller;
  readonly #spare: Node[] = [];
  /** The total length of the items before each, if they differ. */
  #sums: Float64Array | null = null;
  /** What the nodes were placed for. */
  readonly #shape = new ChangeDetector();
  #first = 0;
  #last = -1;

  constructor(scroller: Scroller, source: ListSource, padding: Insets) {
    const { itemLength, count } = source;
    if (typeof source.create !== 'function' || typeof source.bind !== 'function')
      throw new TypeError('setSource: expected a source with the functions create and bind.');
    if (typeof itemLength !== 'function') checkLength(itemLength ?? 1);
    this.#scroller = scroller;
    this.source = source;
    this.padding = padding;
    this.reload('setSource', count);
  }

  /** Asks for every length again, and binds what is in view again. */
  reload(call: string, count: number): void {
    if (!Number.isInteger(count) || count < 0 || count > MOST_ITEMS)
      throw new RangeError(
        `${call}: expected a count from 0 to ${MOST_ITEMS}, got ${show(count)}.`,
      );
    const { itemLength } = this.source;
    if (typeof itemLength === 'function') {
      const sums = new Float64Array(count + 1);
      for (let i = 0; i < count; i++) sums[i + 1] = sums[i] + checkLength(itemLength(i));
      this.#sums = sums;
    }
    this.count = count;
    this.#shape.forget();
  }

  /** Points from the start of the list. */
  startOf(index: number): number {
    const before = this.#sums?.[index] ?? index * this.lengthOf(index);
    return (
      (this.#isVertical() ? this.padding.top : this.padding.left) + before + index * this.margin
    );
  }

  lengthOf(index: number): number {
    if (this.#sums) return this.#sums[index + 1] - this.#sums[index];
    return (this.source.itemLength as number | undefined) ?? this.#scroller.viewLength();
  }

  /** Sizes the content for all the items. */
  prepare(): void {
    const isVertical = this.#isVertical();
    const after = isVertical ? this.padding.bottom : this.padding.right;
    const length = Math.max(0, this.startOf(this.count) - this.margin) + after;
    const { width, height } = this.#scroller.innerSize;
    if (isVertical ? width === 0 && height === length : width === length && height === 0) return;
    this.#scroller.innerSize = isVertical ? new Size(0, length) : new Size(length, 0);
  }

  follow(): void {
    const { offset, length } = this.#scroller.mainTrack();
    const first = Math.max(0, this.#indexAt(offset) - 1);
    const last = length > 0 ? Math.min(this.count - 1, this.#indexAt(offset + length) + 1) : -1;
    const isReshaped = this.#noteShape();
    if (!isReshaped && first === this.#first && last === this.#last) return;
    [this.#first, this.#last] = [first, last];
    this.#recycle(first, last);
    // A game's `bind` may shorten the list.
    try {
      for (const [index, item] of isReshaped ? this.items : [])
        if (index < this.count) this.#bind(item, index);
      for (let index = first; index <= last && index < this.count; index++)
        if (!this.items.has(index)) this.#bind(this.#take(), index);
    } finally {
      for (const item of this.#spare) item.setVisible(false);
    }
  }

  /** @returns Whether the nodes were placed for another. */
  #noteShape(): boolean {
    const content = rowOf(this.#scroller.inner);
    const shape = this.#shape;
    shape.begin();
    shape.number(content.width);
    shape.number(content.height);
    shape.number(this.margin);
    shape.thing(this.padding);
    shape.thing(this.#isVertical());
    return shape.end();
  }

  #recycle(first: number, last: number): void {
    const { inner } = this.#scroller;
    const { manager } = controlOf(inner);
    const focused = manager?.focus.current?.widget;
    for (const [index, item] of this.items) {
      const isChild = item.getParent() === inner;
      if (isChild && index >= first && index <= last) continue;
      // The item with the focus keeps its node, or Enter would act on another item.
      if (isChild && focused && isWithin(focused, item)) {
        if (index < this.count) continue;
        attempt((widget) => widget.setFocused(false), focused);
      }
      this.items.delete(index);
      // A row that the game has taken out is the game's.
      if (!isChild) continue;
      manager?.director.input[internal.gestures].cancelAll((node) => isWithin(node, item));
      this.#spare.push(item);
    }
  }

  #take(): Node {
    const spare = this.#spare.pop();
    if (spare) return spare;
    const item = this.source.create();
    if (!(item instanceof Node))
      throw new TypeError(`setSource: create must return a Node, but gave ${show(item)}.`);
    this.#scroller.inner.addChild(item);
    return item;
  }

  #bind(item: Node, index: number): void {
    const content = this.#scroller.inner.getContentSize();
    const [start, length] = [this.startOf(index), this.lengthOf(index)];
    const isVertical = this.#isVertical();
    const { left, right, bottom, top } = this.padding;
    const size = isVertical
      ? new Size(Math.max(0, content.width - left - right), length)
      : new Size(length, Math.max(0, content.height - bottom - top));
    this.items.set(index, item);
    item.setVisible(true);
    // Tab and screen readers follow the order of the children.
    item.setLocalZOrder(index);
    if (!size.equals(item.getContentSize())) item.setContentSize(size);
    if (isVertical) putCornerAt(item, left, content.height - start - length);
    else putCornerAt(item, start, bottom);
    attempt((at) => this.source.bind(item, at), index);
  }

  /** The last item that starts at or before an offset. */
  #indexAt(offset: number): number {
    const last = Math.max(0, this.count - 1);
    if (!this.#sums) {
      const pitch = this.lengthOf(0) + this.margin || 1;
      return clamp(Math.floor((offset - this.startOf(0)) / pitch), 0, last);
    }
    let low = 0;
    let high = last;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.startOf(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  #isVertical(): boolean {
    return this.#scroller.tracks[1].enabled;
  }
}

function checkLength(length: number): number {
  if (Number.isFinite(length) && length >= 1) return length;
  throw new RangeError(`setSource: an item's length must be 1 point or more; got ${show(length)}.`);
}
