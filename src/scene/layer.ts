import type { SizeLike } from '../math/size.ts';
import { currentDirector } from './directors.ts';
import { Node, rowOf } from './node.ts';
import { ANCHOR_X, FILLS_SCREEN } from './table.ts';
import { setContentSize, setIgnoresAnchor, setPair } from './transform.ts';

/** Gives a new node a centred, ignored anchor, and a size: by default the screen's, kept up to date. */
export function spreadOut(node: Node, size?: SizeLike): void {
  const row = rowOf(node);
  setPair(row, 'setAnchorPoint', ANCHOR_X, 0.5, 0.5);
  setIgnoresAnchor(row, true);
  row.toggle(FILLS_SCREEN, !size);
  // A guess, for code that builds in init(). Binding corrects it.
  size ??= currentDirector()?.getWinSize();
  if (size) setContentSize(row, size.width, size.height);
}

/** Has a node take the screen's size when it is next bound, and keep to it. */
export function fillScreen(node: Node): void {
  rowOf(node).toggle(FILLS_SCREEN, true);
}

/** A node the size of the screen, until it is given another. It turns and scales about its centre. */
export class Layer extends Node {
  constructor() {
    super();
    spreadOut(this);
  }
}
