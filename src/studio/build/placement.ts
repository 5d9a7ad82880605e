/** The linear and relative layouts of Studio 1.x. */
import { type Align, type Node, type Placement, Widget } from '../../index.ts';
import type { NodeData, PlacementData } from '../format/model.ts';

/** By Cocos's `LinearGravity`. */
const GRAVITIES: readonly Align[] = [
  'top-left',
  'top-left',
  'top-left',
  'top-right',
  'bottom-left',
  'left',
  'top',
];

/** By Cocos's `RelativeAlign`. */
const ALIGNS: readonly Align[] = [
  'top-left',
  'top-left',
  'top',
  'top-right',
  'left',
  'center',
  'right',
  'bottom-left',
  'bottom',
  'bottom-right',
];

export function placeChild(child: Node, { placement }: NodeData, parent: NodeData): void {
  if (!placement || !(child instanceof Widget)) return;
  const type =
    parent.type === 'Panel' || parent.type === 'ScrollView' ? parent.layoutType : 'absolute';
  if (type === 'relative') child.setLayoutParameter(relative(placement));
  else if (type !== 'absolute') child.setLayoutParameter(linear(placement, type));
}

/** Across a row or a column, the top or the left margin moves a child whatever its gravity. */
function linear({ gravity, margin }: PlacementData, type: 'vertical' | 'horizontal'): Placement {
  const across = type === 'vertical' ? { right: -margin.left } : { bottom: -margin.top };
  return { align: GRAVITIES[gravity] ?? 'top-left', margin: { ...margin, ...across } };
}

/** Only the margins at the edges that a child is pinned to count. The editor leaves others behind. */
function relative(data: PlacementData): Placement {
  const align = ALIGNS[data.align] ?? 'top-left';
  const margin = Object.entries(data.margin).filter(([side]) => align.includes(side));
  return { align, margin: Object.fromEntries(margin) };
}
