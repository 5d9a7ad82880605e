/**
 * Textures that a game paints at any moment between frames. The true pixels of one are on a GPU, or
 * after `evictPainting` in its source, like any other picture's. Until then the source may hold a backup.
 */
import { DrawList } from '../../graphics/draw-list.ts';
import type { Pixels, Texture2D } from '../../graphics/texture.ts';
import type { RectLike } from '../../math/rect.ts';
import type { Painter } from '../painter.ts';
import { Plan } from '../plan.ts';
import { Surfaces } from './surface.ts';
import { Target } from './target.ts';

/** Apart from the frame's, which stays readable. */
const plans = new WeakMap<Painter, Plan>();
/** Those whose sources hold all that was painted. */
const evicted = new WeakSet<Texture2D>();
const NOTHING = /* @__PURE__ */ new DrawList();

/** @param clearColor Packed and premultiplied. Null keeps what the texture holds. */
export function paintInto(
  painter: Painter,
  texture: Texture2D,
  list: DrawList,
  clearColor: number | null,
): void {
  const { drawer } = painter;
  let plan = plans.get(painter);
  if (!plan) plans.set(painter, (plan = new Plan(drawer)));
  const surfaces = open(painter, texture);
  evicted.delete(texture);
  if (clearColor !== null) painter.clear(clearColor);
  surfaces.plan = plan;
  try {
    painter.paintList(list, plan, surfaces.oriented(list.projection));
  } finally {
    surfaces.plan = painter.plan;
    surfaces.pop();
  }
  const frame = drawer.textures.get(texture).usedAt;
  for (const idle of surfaces.originals.takeExcess(frame)) evictPainting(painter, idle);
}

/** Lets go of the nodes and textures that were painted last. */
export function releasePaintPlan(painter: Painter): void {
  plans.get(painter)?.make(NOTHING);
}

/** @param area Whole pixels from the top left. @returns Premultiplied colours. */
export function readPainting(painter: Painter, texture: Texture2D, area: RectLike): Pixels {
  const { width, height } = area;
  const data = new Uint8ClampedArray(width * height * 4);
  readInto(painter, texture, area, data);
  return { width, height, data };
}

/** @param data Null reads into the bound pixel buffer, which does not wait for the GPU. */
export function readInto(
  painter: Painter,
  texture: Texture2D,
  { x, y, width, height }: RectLike,
  data: Uint8ClampedArray | null,
): void {
  const { gl } = painter;
  const surfaces = open(painter, texture);
  if (data) gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  else gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, 0);
  surfaces.pop();
}

/** The pixels in a painting's source: clear ones, if it had none. */
export function storedPixels({ source, width, height }: Texture2D): Uint8ClampedArray {
  return ((source as { data?: Uint8ClampedArray }).data ??= new Uint8ClampedArray(
    width * height * 4,
  ));
}

/** Moves a painting's pixels to its source, if this painter has them. It waits for the GPU. */
export function evictPainting(painter: Painter, texture: Texture2D): void {
  if (!painter.drawer.textures.originals.has(texture)) return;
  const { width, height, source } = texture;
  const { data } = readPainting(painter, texture, { x: 0, y: 0, width, height });
  // A new array, which a backup that is still on its way cannot write over.
  Object.assign(source, { data });
  evicted.add(texture);
  texture.update();
  letGo(painter, texture);
}

export function isEvicted(texture: Texture2D): boolean {
  return evicted.has(texture);
}

/** Empties a painting, wherever its pixels are. */
export function discardPainting(painter: Painter | null, texture: Texture2D): void {
  delete (texture.source as { data?: unknown }).data;
  evicted.delete(texture);
  if (!painter) return;
  const surfaces = open(painter, texture);
  painter.clear(0);
  surfaces.pop();
  letGo(painter, texture);
}

/** Lets the painter free its copy like any other. */
function letGo(painter: Painter, texture: Texture2D): void {
  const { textures } = painter.drawer;
  Surfaces.of(painter).originals.delete(textures.get(texture));
  textures.originals.delete(texture);
}

function open(painter: Painter, texture: Texture2D): Surfaces {
  if (painter.drawer.list)
    throw new Error(`The ${texture.name} cannot be used from inside drawRaw.`);
  const surfaces = Surfaces.of(painter);
  const { drawer } = painter;
  drawer.forgetState();
  const target = Target.of(painter, texture, texture.width, texture.height);
  if (!drawer.textures.originals.has(texture)) {
    const copy = drawer.textures.get(texture);
    // That uploads what the source holds.
    (drawer.bound[0] = copy).bind(0);
    drawer.textures.originals.set(texture, copy);
    surfaces.originals.add(copy);
  }
  surfaces.push(target);
  surfaces.bind();
  return surfaces;
}
