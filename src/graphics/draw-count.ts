import type { DrawList, ItemList } from './draw-list.ts';
import type { DrawCounts } from './geometry-data.ts';

/** How much a list draws. Call it before the scene is changed again. */
export function countDrawn({ root, quads: table }: DrawList): DrawCounts {
  const counts = { quads: 0, triangles: 0 };
  const countSpan = (from: number, to: number): void => {
    if (table!.primitives) table!.primitives.count(from, to, counts);
    else counts.quads += to - from;
  };
  const count = (list: ItemList | null): void => {
    for (let i = 0; list && i < list.length; i++) {
      const { kind, from, to, run, mesh, stencil, content } = list.items[i];
      if (kind === 'span') countSpan(from, to);
      if (kind === 'quad') counts.quads++;
      if (kind === 'run') counts.quads += run!.count;
      if (kind === 'mesh') counts.triangles += mesh!.indexCount / 3;
      count(stencil);
      count(content);
    }
  };
  count(root);
  return counts;
}
