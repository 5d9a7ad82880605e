import type { Mat4 } from '../math/mat4.ts';
import type { Renderer } from '../scene/renderer.ts';
import { BlendingNode } from '../sprites/blending-node.ts';
import { cellAt, lineOf } from './caret.ts';
import { Ink } from './ink.ts';
import type { Passage } from './paint.ts';

/**
 * One letter of a label, as a child that actions can move, turn and tint. Its content box is as wide
 * as the letter's advance and as high as its line, and it is anchored at the centre.
 */
export class Letter extends BlendingNode {
  readonly #ink = new Ink();
  #passage: Passage | null = null;

  /** @internal Takes over what the label has at an index of its string, or hides if that is nothing. */
  follow(label: Passage, index: number): void {
    const { layout } = label;
    const cell = cellAt(layout, index);
    const line = lineOf(layout, cell);

    this.#passage = null;
    if (cell >= line.inkEnd || label.skipped!.has(cell)) return;
    label.skipped!.add(cell);
    const { shadow, isOutlined } = label;
    this.#passage = {
      layout,
      shadow,
      isOutlined,
      clip: null,
      bulk: 0,
      only: { line, cell },
      skipped: null,
    };
    this.#ink.refresh(this.#passage);
    const { scale } = layout;
    const { x, width } = layout.cells.items[cell];
    this.setContentSize(width * scale, line.height * scale);
    const anchor = this.getAnchorPointInPoints();
    this.setPosition(line.left + x * scale + anchor.x, line.top - line.height * scale + anchor.y);
  }

  override draw(renderer: Renderer, transform: Mat4): void {
    if (this.#passage) this.#ink.draw(renderer, transform, this.#passage, false);
  }
}
