/**
 * Drawing by way of a pooled target that has the very pixels of the screen, or of the render texture
 * being painted:
 *
 *     const target = beginOffscreen(renderer);
 *     // Draw as usual.
 *     renderer.endScope();
 *     beginScreenSpace(renderer);
 *     drawOffscreen(renderer, target.texture); // Or any mesh with that texture.
 *     renderer.endScope();
 *     releaseOffscreen(renderer, target.texture);
 *
 * The texture covers `screenAreaOf(renderer)`, with v running down from its top. It calls itself
 * 1 × 1, since only the painter knows its size.
 */
import type { DrawItem, ItemList } from '../graphics/draw-list.ts';
import { type BlendFunc, DEFAULT_MATERIAL } from '../graphics/material.ts';
import type { Shader } from '../graphics/shader.ts';
import { wholeFrameOf } from '../graphics/sprite-frame.ts';
import { Texture2D } from '../graphics/texture.ts';
import { WHITE } from '../math/color.ts';
import { IDENTITY } from '../math/matrix.ts';
import type { RectLike } from '../math/rect.ts';
import { mapUnitSquare, type Renderer } from '../scene/renderer.ts';
import { paintInScreenSpace, paintOffscreen } from '../webgl/passes/offscreen.ts';
import { plugins } from '../webgl/plugins.ts';

export interface Offscreen extends DrawItem {
  readonly texture: Texture2D;
  /** What has been drawn into it. */
  readonly content: ItemList;
}

/** A margin in points for filtering, and for edges that round outwards. */
export const SLACK = 2;

/** Targets that are free. A view keeps one on the GPU for as long as each frame uses it. */
const pools = new WeakMap<Renderer, Texture2D[]>();

/**
 * What is drawn from here to `endScope` goes into a clear target, just where it would have gone on
 * the screen. The result is reused in the next frame.
 */
export function beginOffscreen(renderer: Renderer): Offscreen {
  const item = renderer.submit('target', IDENTITY);
  plugins.target = paintOffscreen;
  item.margin = Infinity;
  item.texture =
    pools.get(renderer)?.pop() ??
    new Texture2D({ width: 1, height: 1 }, { name: 'off-screen target', filter: 'linear' });
  item.content = renderer.openList(renderer.view);
  return item as Offscreen;
}

/**
 * For a scope's `close`: the target that its `open` began, if any. A node keeps none of this itself,
 * since its own subtree may paint it into a render texture in between.
 */
export function endedOffscreen({ lastItem, row }: Renderer): Offscreen | null {
  return lastItem?.kind === 'target' && lastItem.owner === row!.node
    ? (lastItem as Offscreen)
    : null;
}

/** Has a target or a screen space spare the pixels that are over `margin` points from a part of the world. */
export function keepNear(scope: DrawItem, near: RectLike, margin: number): void {
  scope.margin = margin;
  mapUnitSquare(scope.matrix, near.x, near.y, near.width, near.height);
}

/** Call after the last submission that uses the texture. The next `beginOffscreen` may reuse it. */
export function releaseOffscreen(renderer: Renderer, texture: Texture2D): void {
  const pool = pools.get(renderer);
  if (pool) pool.push(texture);
  else pools.set(renderer, [texture]);
}

/** What is drawn from here to `endScope` is placed in points of the screen, whatever camera is open. */
export function beginScreenSpace(renderer: Renderer): DrawItem {
  const item = renderer.submit('screen', IDENTITY);
  plugins.screen = paintInScreenSpace;
  item.margin = Infinity;
  item.content = renderer.openList(null);
  return item;
}

const screenArea = { x: 0, y: 0, width: 0, height: 0 };

/** The screen, or the render texture being painted, in points. The result is reused. */
export function screenAreaOf({ list: { projection } }: Renderer): RectLike {
  screenArea.width = 2 / projection[0];
  screenArea.height = 2 / projection[5];
  screenArea.x = (-1 - projection[12]) / projection[0];
  screenArea.y = (-1 - projection[13]) / projection[5];
  return screenArea;
}

/** Covers the screen with a target. Call it in screen space. */
export function drawOffscreen(
  renderer: Renderer,
  texture: Texture2D,
  shader: Shader | null = null,
  blend: BlendFunc = DEFAULT_MATERIAL.blend,
  area: RectLike = screenAreaOf(renderer),
): DrawItem {
  const item = renderer.submit('quad', IDENTITY, blend, shader);
  mapUnitSquare(item.matrix, area.x, area.y, area.width, area.height);
  item.frame = wholeFrameOf(texture);
  item.color = WHITE;
  return item;
}
