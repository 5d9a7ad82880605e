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

/** The numbers after those. */
const BESIDE: readonly Placement[] = [
  ...(['left', 'center', 'right'] as const).map((align) => ({ side: 'above' as const, align })),
  ...(['top', 'center', 'bottom'] as const).map((align) => ({ side: 'left' as const, align })),
  ...(['top', 'center', 'bottom'] as const).map((align) => ({ side: 'right' as const, align })),
  ...(['left', 'center', 'right'] as const).map((align) => ({ side: 'below' as const, align })),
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

function relative({ align: number, margin, relativeName, relativeTo }: PlacementData): Placement {
  const name = relativeName || undefined;
  const beside = BESIDE[number - ALIGNS.length];
  if (beside) return relativeTo ? { name, margin, relativeTo, ...beside } : { name };
  // Only the margins at the edges that a child is pinned to count. The editor leaves others behind.
  const align = ALIGNS[number] ?? 'top-left';
  const pinned = Object.entries(margin).filter(([side]) => align.includes(side));
  return { name, align, margin: Object.fromEntries(pinned) };
}
