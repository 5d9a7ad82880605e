import type { RectLike } from '../math/rect.ts';
import type { Geometry } from '../scene/geometry.ts';
import { contentBoxOf } from '../scene/look.ts';
import { rowOf } from '../scene/node.ts';
import { invalidateDraw } from '../scene/row.ts';
import { GeometryNode } from '../sprites/geometry-node.ts';
import { cellAt, lineOf } from './caret.ts';
import type { Passage } from './paint.ts';
import { PassageFit } from './passage-fit.ts';

/** @internal Has a letter take over what its label has at an index, or hide if that is nothing. */
export let follow: (letter: Letter, index: number) => void;

/**
 * One letter of a label, as a child that actions can move, turn and tint. Its content box is as wide
 * as the letter's advance and as high as its line, and it is anchored at the centre.
 */
export class Letter extends GeometryNode {
  static {
    follow = (letter, index) => letter.#follow(index);
  }

  readonly #label: Passage;
  /** The label's, but for `only`, which is null while the letter shows nothing. */
  readonly #passage: Passage;

  /** @internal */
  constructor(label: Passage) {
    super();
    this.#label = label;
    const rest = { version: 0, clip: null, bulk: 0, only: null, skipped: null };
    const { layout, shadow, isOutlined, overhang } = label;
    this.#passage = { layout, shadow, isOutlined, overhang, ...rest };
  }

  override getDrawBounds(): RectLike {
    return contentBoxOf(rowOf(this), this.#label.overhang);
  }

  override buildDraw(geometry: Geometry): void {
    if (this.#passage.only) geometry.fitBy(PassageFit, this.#passage).paint(geometry);
  }

  #follow(index: number): void {
    const passage = this.#passage;
    const { layout, shadow, isOutlined, skipped } = this.#label;
    const cell = cellAt(layout, index);
    const line = lineOf(layout, cell);
    invalidateDraw(rowOf(this));
    passage.only = null;
    if (cell >= line.inkEnd || skipped!.has(cell)) return;
    skipped!.add(cell);
    Object.assign(passage, { shadow, isOutlined, only: { line, cell } }).version++;
    const { scale } = layout;
    const { x, width } = layout.cells.items[cell];
    this.setContentSize(width * scale, line.height * scale);
    const anchor = this.getAnchorPointInPoints();
    this.setPosition(line.left + x * scale + anchor.x, line.top - line.height * scale + anchor.y);
  }
}
