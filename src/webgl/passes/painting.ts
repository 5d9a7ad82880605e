/**
 * Textures that a game paints at any moment between frames. The pixels of one are in a single place:
 * on a GPU, or after `liftPainting` in its source, like any other picture's.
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
  if (clearColor !== null) painter.clear(clearColor);
  surfaces.plan = plan;
  try {
    painter.paintList(list, plan, surfaces.oriented(list.projection));
  } finally {
    surfaces.plan = painter.plan;
    surfaces.pop();
  }
  const frame = drawer.textures.get(texture).usedAt;
  for (const idle of surfaces.originals.takeExcess(frame)) liftPainting(painter, idle);
}

/** Lets go of the nodes and textures that were painted last. */
export function restFromPainting(painter: Painter): void {
  plans.get(painter)?.make(NOTHING);
}

/** @param area Whole pixels from the top left. @returns Premultiplied colours. */
export function readPainting(painter: Painter, texture: Texture2D, area: RectLike): Pixels {
  const { gl } = painter;
  const { x, y, width, height } = area;
  const data = new Uint8ClampedArray(width * height * 4);
  const surfaces = open(painter, texture);
  gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  surfaces.pop();
  return { width, height, data };
}

/** Moves a painting's pixels to its source, if this painter has them. It waits for the GPU. */
export function liftPainting(painter: Painter, texture: Texture2D): void {
  if (!painter.drawer.textures.originals.has(texture)) return;
  const { width, height, source } = texture;
  const { data } = readPainting(painter, texture, { x: 0, y: 0, width, height });
  Object.assign(source, { data });
  texture.update();
  letGo(painter, texture);
}

export function isLifted({ source }: Texture2D): boolean {
  return 'data' in source;
}

/** Empties a painting, wherever its pixels are. */
export function discardPainting(painter: Painter | null, texture: Texture2D): void {
  emptySource(texture);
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

function emptySource({ source }: Texture2D): void {
  delete (source as { data?: unknown }).data;
}

function open(painter: Painter, texture: Texture2D): Surfaces {
  if (painter.list) throw new Error(`The ${texture.name} cannot be used from inside drawRaw.`);
  const surfaces = Surfaces.of(painter);
  const { drawer } = painter;
  drawer.forgetState();
  const target = Target.of(painter, texture, texture.width, texture.height);
  if (!drawer.textures.originals.has(texture)) {
    const copy = drawer.textures.get(texture);
    // That uploads what was lifted.
    (drawer.bound[0] = copy).bind(0);
    emptySource(texture);
    drawer.textures.originals.set(texture, copy);
    surfaces.originals.add(copy);
  }
  surfaces.push(target);
  surfaces.bind();
  return surfaces;
}
