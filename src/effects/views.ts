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

/** Makes a box the view. Text finds the pixels by a view's corner, so that moves out to one. */
export function lookThrough(renderer: Renderer, box: Bounds): void {
  const { view, pixelsPerPoint } = renderer;
  const x = view?.x ?? 0;
  const y = view?.y ?? 0;
  box.x = x + Math.floor((box.x - x) * pixelsPerPoint) / pixelsPerPoint;
  box.y = y + Math.floor((box.y - y) * pixelsPerPoint) / pixelsPerPoint;
  renderer.view = box;
}

/** The view as it was before any clip or effect under the innermost camera changed it. */
export function unclippedView(renderer: Renderer): RectLike | null {
  let { view } = renderer;
  for (let depth = renderer.depth - 1; depth >= 0; depth--) {
    if (renderer.scopeAt(depth).kind === 'camera') break;
    view = renderer.outerViews[depth];
  }
  return view;
}
