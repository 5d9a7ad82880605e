/** Whether a stencil covers a point, worked out from what it draws. It needs no GPU. */
import { type DrawItem, DrawList, type ItemList } from '../../graphics/draw-list.ts';
import { QuadRun } from '../../geometry/quad-run.ts';
import {
  type MeshData,
  RUN_COLOR,
  RUN_QUAD_SIZE,
  RUN_UV,
  type RunData,
  VERTEX_SIZE,
} from '../../graphics/geometry-data.ts';
import type { Texture2D, TextureWrap } from '../../graphics/texture.ts';
import { Mat4 } from '../../math/mat4.ts';
import { clamp } from '../../math/scalar.ts';
import type { Point } from '../../math/vec2.ts';
import type { Node } from '../../scene/node.ts';
import { Renderer } from '../../scene/renderer.ts';

/** @param point In the space that the stencil is placed in. */
export function covers(stencil: Node, point: Point, alphaThreshold: number): boolean {
  if (Number.isNaN(point.x)) return false;
  const renderer = new Renderer(new DrawList());
  renderer.begin({ x: point.x, y: point.y, width: 0, height: 0 }, 1);
  renderer.drawsStencil = true;
  stencil.visit(renderer, Mat4.IDENTITY);
  renderer.end();
  return listCovers(renderer.list.root, point, alphaThreshold);
}

function listCovers({ items, length }: ItemList, point: Point, threshold: number): boolean {
  return items.slice(0, length).some((item) => itemCovers(item, point, threshold));
}

function itemCovers(item: DrawItem, point: Point, threshold: number): boolean {
  const { kind, matrix: m, content, stencil, frame } = item;
  const local = within(point, m[0], m[1], m[4], m[5], m[12], m[13]);
  if (kind === 'clip' || kind === 'rectangle') {
    const inside = stencil ? listCovers(stencil, point, item.alphaThreshold) : inUnitSquare(local);
    return inside !== item.inverted && listCovers(content!, point, threshold);
  }
  // An effect is taken to cover what it was given, and raw GL to cover nothing.
  if (kind === 'target') return listCovers(content!, point, threshold);
  if (kind === 'camera') return listCovers(content!, local, threshold);
  if (kind === 'raw' || kind === 'screen') return false;

  const counts: Counts = (texture, u, v, alpha) =>
    threshold === 1 || alphaOf(item.color) * alpha * alphaAt(texture, u, v) > threshold;
  if (kind === 'mesh') return meshCovers(item.mesh!, local, counts);
  if (kind === 'run') return runCovers(item.run!.recipe?.toQuads() ?? item.run!, local, counts);
  const run = new QuadRun(frame!.texture);
  run.addFrame(frame!, 0, 0, 1, 1);
  return runCovers(run, local, counts);
}

type Counts = (texture: Texture2D, u: number, v: number, alpha: number) => boolean;

function runCovers(
  { floats, words, count, texture }: RunData,
  point: Point,
  counts: Counts,
): boolean {
  for (let at = 0; at < count * RUN_QUAD_SIZE; at += RUN_QUAD_SIZE) {
    const [a, b, c, d, x, y] = floats.subarray(at);
    const corner = within(point, a, b, c, d, x, y);
    if (!inUnitSquare(corner)) continue;
    const [u, v, width, height] = floats.subarray(at + RUN_UV);
    const alpha = alphaOf(words[at + RUN_COLOR]);
    if (counts(texture, u + corner.x * width, v + (1 - corner.y) * height, alpha)) return true;
  }
  return false;
}

function meshCovers(mesh: MeshData, point: Point, counts: Counts): boolean {
  const { vertices, colors, indices, indexCount, texture } = mesh;
  const field = (index: number, offset: number): number => vertices[index * VERTEX_SIZE + offset];
  for (let i = 0; i < indexCount; i += 3) {
    const [first, second, third] = indices.subarray(i);
    const [x, y] = [field(first, 0), field(first, 1)];
    const [a, b] = [field(second, 0) - x, field(second, 1) - y];
    const weights = within(point, a, b, field(third, 0) - x, field(third, 1) - y, x, y);
    const rest = 1 - weights.x - weights.y;
    if (!(weights.x >= 0 && weights.y >= 0 && rest >= 0)) continue;
    const mix = (of: (index: number) => number): number =>
      of(first) * rest + of(second) * weights.x + of(third) * weights.y;
    const [u, v] = [3, 4].map((offset) => mix((index) => field(index, offset)));
    const alpha = mix((index) => alphaOf(colors[index]));
    if (counts(texture, u, v, alpha)) return true;
  }
  return false;
}

/** A point in the space whose axes are (a, b) and (c, d), and whose origin is (x, y). */
function within(
  point: Point,
  a: number,
  b: number,
  c: number,
  d: number,
  x: number,
  y: number,
): Point {
  const [across, up, area] = [point.x - x, point.y - y, a * d - b * c];
  return { x: (d * across - c * up) / area, y: (a * up - b * across) / area };
}

function inUnitSquare({ x, y }: Point): boolean {
  return x >= 0 && x <= 1 && y >= 0 && y <= 1;
}

function alphaOf(packed: number): number {
  return (packed >>> 24) / 255;
}

let probe: OffscreenCanvasRenderingContext2D | undefined;

/** 0-1. A texture whose pixels cannot be read here, being only a size, counts as solid. */
function alphaAt(texture: Texture2D, u: number, v: number): number {
  const { source } = texture;
  const [width, height] = [texture.getPixelsWide(), texture.getPixelsHigh()];
  const { wrapS, wrapT } = texture.getTexParameters();
  const [x, y] = [texelAt(u, width, wrapS), texelAt(v, height, wrapT)];
  if ('data' in source) return source.data[(y * width + x) * 4 + 3] / 255;
  if (Object.getPrototypeOf(source) === Object.prototype || !globalThis.OffscreenCanvas) return 1;
  probe ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  probe.clearRect(0, 0, 1, 1);
  probe.drawImage(source as CanvasImageSource, x, y, 1, 1, 0, 0, 1, 1);
  return probe.getImageData(0, 0, 1, 1).data[3] / 255;
}

function texelAt(fraction: number, size: number, wrap: TextureWrap): number {
  if (wrap === 'repeat') fraction -= Math.floor(fraction);
  if (wrap === 'mirror') fraction = Math.abs(fraction - 2 * Math.round(fraction / 2));
  return clamp(Math.floor(fraction * size), 0, size - 1);
}
