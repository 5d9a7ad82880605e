/** What the nodes inside a scope are told that they can be seen through. */
import type { ItemList } from '../graphics/draw-list.ts';
import { Bounds } from '../math/bounds.ts';
import type { RectLike } from '../math/rect.ts';
import type { Renderer } from '../scene/renderer.ts';

const views = new WeakMap<ItemList, Bounds>();

/** An empty box for a scope's content. Lists are reused from frame to frame, and so is this. */
export function viewFor(content: ItemList): Bounds {
  let view = views.get(content);
  if (!view) views.set(content, (view = new Bounds()));
  return view.clear();
}

/** The view as it was before any clip or effect under the innermost camera changed it. */
export function unclippedView(renderer: Renderer): RectLike | null {
  let { view } = renderer;
  for (let depth = renderer.depth - 1; depth >= 0; depth--) {
    const { kind } = renderer.scopeAt(depth);
    if (kind === 'camera' || kind === 'screen') break;
    view = renderer.outerViews[depth];
  }
  return view;
}
