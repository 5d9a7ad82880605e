import type { Director } from '../director/director.ts';
import type { Mat4 } from '../math/mat4.ts';
import { isFlat } from '../math/matrix.ts';
import type { Renderer } from '../scene/renderer.ts';
import { Patch, type PatchSource } from './patch.ts';
import { Sight } from '../scene/sight.ts';

/** Cells a side that are drawn where nothing tells what can be seen. */
const BLIND_CELLS = 512;
/** Frames for which a spare patch is kept. */
const KEPT_FRAMES = 120;

const sight = /* @__PURE__ */ new Sight();

/** Draws a layer. It keeps a patch for each view, since one frame may show it in a minimap as well. */
export class Patches {
  readonly #source: PatchSource;
  readonly #all: Patch[] = [];

  constructor(source: PatchSource) {
    this.#source = source;
  }

  touch(x: number, y: number): void {
    for (const patch of this.#all) patch.touch(x, y);
  }

  /** Call when the layer's bounds, or the reach of its tiles, have changed. */
  forget(): void {
    for (const patch of this.#all) patch.forget();
  }

  release(): void {
    this.#all.length = 0;
  }

  draw(renderer: Renderer, transform: Mat4, director: Director | null, time: number): void {
    const { m } = transform;
    if (isFlat(m) && m[0] * m[5] === m[1] * m[4]) return;
    if (!sight.lookThrough(m, renderer.view)) this.#guessSight(transform, director);
    // Off stage there is no telling when a patch's quads have been read, so none is used twice.
    const patch = director ? this.#choose(director.getTotalFrames()) : new Patch(this.#source);
    if (!patch.serves(sight)) patch.moveTo(sight);
    patch.draw(renderer, transform, time);
  }

  #choose(frame: number): Patch {
    const all = this.#all;
    let chosen: Patch | null = null;
    for (let i = 0; i < all.length; i++) {
      if (all[i].serves(sight)) {
        chosen = all[i];
        break;
      }
      if (all[i].drawnAt !== frame) chosen ??= all[i];
    }
    if (!chosen) all.push((chosen = new Patch(this.#source)));
    chosen.drawnAt = frame;
    if (frame - all[all.length - 1].drawnAt > KEPT_FRAMES) all.pop();
    return chosen;
  }

  /** All of a small layer; of a large one, what lies around the middle of the screen. */
  #guessSight(transform: Mat4, director: Director | null): void {
    const { grid, cells } = this.#source;
    const { x, y, width, height } = cells;
    const middle = grid.cornerOf({ x: x + (width >> 1), y: y + (height >> 1) });
    const [across, up] = [(BLIND_CELLS / 2) * grid.tileWidth, (BLIND_CELLS / 2) * grid.tileHeight];
    sight.set(middle.x, middle.y, across, up);
    if (!director || Math.max(width, height) <= BLIND_CELLS) return;
    const screen = director.getWinSize();
    const seen = transform
      .getInversed()
      .transformPoint({ x: screen.width / 2, y: screen.height / 2 });
    if (Number.isFinite(seen.x + seen.y)) sight.set(seen.x, seen.y, across, up);
  }
}
