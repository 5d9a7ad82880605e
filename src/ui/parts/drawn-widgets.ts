import type { Director } from '../../director/director.ts';
import type { ItemList } from '../../graphics/draw-list.ts';
import { type Node, rowOf } from '../../scene/node.ts';
import type { Row } from '../../scene/row.ts';
import * as internal from '../../support/internal.ts';
import { type Control, controlOf } from './control.ts';

/** The widgets of which the last frame drew some part. It costs what is in view, not what exists. */
export function drawnWidgets({
  [internal.stage]: stage,
  [internal.drawList]: drawList,
}: Director): Set<Control> {
  const found = new Set<Control>();
  const passed = new Set<Row>();
  // A widget draws nothing itself: its parts do.
  const climb = (part: Row | null): void => {
    for (let row = part?.parent; row && !passed.has(row); row = row.parent) {
      passed.add(row);
      const control = controlOf(row.node);
      if (control) found.add(control);
    }
  };
  const read = (list: ItemList | null): void => {
    for (const { kind, from, to, owner, content } of list?.items.slice(0, list.length) ?? []) {
      if (kind === 'span')
        for (let at = from; at < to; at++) climb(stage.slots.rows[stage.quads.order[at]]);
      else if (owner) climb(rowOf(owner as Node));
      if (kind !== 'span' && kind !== 'quad' && kind !== 'run' && kind !== 'mesh') read(content);
    }
  };
  read(drawList.root);
  return found;
}
