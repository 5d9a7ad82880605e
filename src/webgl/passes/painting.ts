/** Textures that a game paints at any moment between frames. Their only copy is the GPU's. */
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
  if (!plan) plans.set(painter, (plan = new Plan(drawer.stream, drawer.table)));
  const surfaces = open(painter, texture);
  if (clearColor !== null) painter.clear(clearColor);
  surfaces.plan = plan;
  try {
    painter.paintList(list, plan, surfaces.oriented(list.projection));
  } finally {
    surfaces.plan = painter.plan;
    surfaces.pop();
    // Or the plan would keep the painted nodes and textures until the next painting.
    plan.make(NOTHING);
  }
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

/** Clears a painting, and lets the painter free it like any other copy. */
export function discardPainting(painter: Painter, texture: Texture2D): void {
  const surfaces = open(painter, texture);
  painter.clear(0);
  surfaces.pop();
  painter.drawer.textures.originals.delete(texture);
}

function open(painter: Painter, texture: Texture2D): Surfaces {
  if (painter.list) throw new Error(`The ${texture.name} cannot be used from inside drawRaw.`);
  const surfaces = Surfaces.of(painter);
  const { textures } = painter.drawer;
  painter.drawer.forgetState();
  const target = Target.of(painter, texture, texture.width, texture.height);
  if (!textures.originals.has(texture)) {
    textures.originals.set(texture, textures.get(texture));
    surfaces.originals.add(textures.get(texture));
  }
  surfaces.push(target);
  surfaces.bind();
  return surfaces;
}
