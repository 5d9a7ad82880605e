import type { DrawList, ItemList } from './draw-list.ts';
import { QUAD, TRIANGLE } from './geometry-data.ts';

/** How much a list draws. Call it before the scene is changed again. */
export function countDrawn({ root, quads: table }: DrawList): { quads: number; triangles: number } {
  let quads = 0;
  let triangles = 0;
  const countSpan = (from: number, to: number): void => {
    const { order, looks, primitives } = table!;
    if (!primitives) return void (quads += to - from);
    for (let i = from; i < to; i++) {
      const look = looks[order[i]];
      if (look >= 0) quads++;
      for (let nth = 0; nth < table!.lengthAt(order[i]); nth++) {
        const kind = primitives.kindAt(table!.indexAt(order[i]) + nth);
        if (kind === QUAD) quads++;
        if (kind === TRIANGLE) triangles++;
      }
    }
  };
  const count = (list: ItemList | null): void => {
    for (let i = 0; list && i < list.length; i++) {
      const { kind, from, to, run, mesh, stencil, content } = list.items[i];
      if (kind === 'span') countSpan(from, to);
      if (kind === 'quad') quads++;
      if (kind === 'run') quads += run!.count;
      if (kind === 'mesh') triangles += mesh!.indexCount / 3;
      count(stencil);
      count(content);
    }
  };
  count(root);
  return { quads, triangles };
}
