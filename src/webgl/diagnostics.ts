/** What a painter did in its last frame, worked out only when someone asks. */
import { shownKindOf } from '../graphics/draw-list.ts';
import * as internal from '../graphics/internal.ts';
import type { Material } from '../graphics/material.ts';
import type { Texture2D } from '../graphics/texture.ts';
import type { Painter } from './painter.ts';
import type { Step } from './plan.ts';
import type { Feed } from './shaders.ts';

/**
 * Why a draw call could not join the one before.
 * - `shader`, `blend`: they differ.
 * - `textures`: the call before had no room for another.
 * - `feed`: many quads, or a long run, go to the GPU in a way of their own.
 * - `clip`, `target`, `camera`, `raw`: such a scope begins or ends between them.
 */
export type BatchBreak =
  | 'first'
  | 'shader'
  | 'blend'
  | 'textures'
  | 'feed'
  | 'clip'
  | 'target'
  | 'camera'
  | 'raw';

export interface DrawCall extends Material {
  readonly reason: BatchBreak;
  readonly feed: Feed;
  readonly triangles: number;
  readonly textures: readonly Texture2D[];
}

export interface TextureMemory {
  readonly texture: Texture2D;
  /** In pixels, as the GPU has it. */
  readonly width: number;
  readonly height: number;
  /** With its mipmaps, and its stencil if it is drawn into. */
  readonly bytes: number;
}

/** In order. A stencil's are listed once, though they are drawn again to erase it. */
export function drawCallsOf({ plan: { steps, length } }: Painter): DrawCall[] {
  const calls: DrawCall[] = [];
  let boundary: BatchBreak | null = 'first';
  let previous: Step | undefined;
  const read = (from: number, to: number): void => {
    for (let i = from; i < to; i = steps[i].end) {
      const step = steps[i];
      if (step.kind !== 'item') {
        calls.push(callOf(step, step.kind, boundary ?? breakBetween(previous!, step)));
        previous = step;
        boundary = null;
        continue;
      }
      const kind = shownKindOf(step.item!.kind);
      for (const [start, end] of [
        [step.stencil, step.content],
        [step.content, step.end],
      ]) {
        boundary ??= kind;
        read(start, end);
      }
      boundary ??= kind;
    }
  };
  read(0, length);
  return calls;
}

function callOf(step: Step, feed: Feed, reason: BatchBreak): DrawCall {
  const { material, textures, textureCount } = step.batch!;
  const { count } = feed === 'table' ? step : step.batch!;
  const triangles = feed === 'stream' || feed === 'mesh' ? count / 3 : count * 2;
  return {
    ...material,
    reason,
    feed,
    triangles,
    textures: textures.slice(0, textureCount).filter((texture) => texture !== null),
  };
}

function breakBetween(before: Step, after: Step): BatchBreak {
  const [old, next] = [before.batch!.material, after.batch!.material];
  if (next.shader !== old.shader && !(old.shader && next.shader?.[internal.equals]?.(old.shader)))
    return 'shader';
  if (next.blend.src !== old.blend.src || next.blend.dst !== old.blend.dst) return 'blend';
  return before.batch!.isFull && after.kind === before.kind ? 'textures' : 'feed';
}

/** Largest first. */
export function textureMemoryOf({ drawer, surfaces }: Painter): TextureMemory[] {
  const { textures } = drawer;
  const painted = surfaces?.originals
    .items()
    .filter(({ texture }) => textures.originals.has(texture));
  const copies = new Set([...textures.items.values(), ...(painted ?? [])]);
  const all = Array.from(copies, ({ texture, target }) => {
    const { width, height } = target ?? {
      width: texture.getPixelsWide(),
      height: texture.getPixelsHigh(),
    };
    const bytesEach = (texture.hasMipmaps() ? 16 / 3 : 4) + (target ? 1 : 0);
    return { texture, width, height, bytes: Math.round(width * height * bytesEach) };
  });
  return all.sort((a, b) => b.bytes - a.bytes);
}
