import type { SizeLike } from '../../math/size.ts';
import type { ChildList } from '../../scene/child-list.ts';
import type { Row } from '../../scene/row.ts';
import { type Axis, both, innerOf, LayoutItem, type Pair, type Rules } from './item.ts';

/**
 * The size of a row or a column, kept up while children are only added. Each addition moves all of a
 * column's children, so without this a game that reads the size after each would take quadratic time.
 */
export class RunningMeasure {
  readonly #children: ChildList;
  readonly #rules: Rules;
  readonly #along: Axis;
  readonly #measure: [x: number, y: number];
  /** Whether any child is as broad as the layout. */
  #stretches: boolean;
  #measuredCount: number;
  readonly #added = new Set<Row>();

  /** @param measure Of the children that there are, at least one of which is visible. */
  constructor(children: ChildList, rules: Rules, along: Axis, measure: Pair, stretches: boolean) {
    this.#children = children;
    this.#rules = rules;
    this.#along = along;
    this.#measure = [...measure];
    this.#stretches = stretches;
    this.#measuredCount = children.count;
  }

  /** Call when a child has come, gone or changed. @returns Whether this is still of use. */
  survives(row: Row): boolean {
    const surplus = this.#children.count - this.#measuredCount - this.#added.size;
    if (surplus > 0) this.#added.add(row);
    return surplus >= 0 && this.#added.has(row);
  }

  /**
   * Takes in the new children.
   * @param size The layout's, without them.
   * @returns Null if they may change the sizes of the others.
   */
  update(size: SizeLike): Pair | null {
    const along = this.#along;
    const across = along ? 0 : 1;
    const measure = this.#measure;
    const inner = innerOf(size, this.#rules);
    for (const { node } of this.#added) {
      if (!node.isVisible()) continue;
      const item = new LayoutItem(node, along);
      const breadth = item.claim(across) + both(this.#rules.padding, across);
      this.#stretches ||= item.imposed[across];
      if (item.imposed[along] || (this.#stretches && breadth > measure[across])) return null;
      item.impose((axis) => inner[axis]);
      measure[across] = Math.max(measure[across], breadth);
      measure[along] += this.#rules.spacing + item.claim(along);
    }
    this.#measuredCount += this.#added.size;
    this.#added.clear();
    return measure;
  }
}
