import { QuadRun } from '../geometry/quad-run.ts';
import { RUN_COLOR, RUN_QUAD_SIZE, RUN_UV } from '../graphics/geometry-data.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { WHITE } from '../math/color.ts';
import type { TileQuad } from './palette.ts';

/** The quads of a few neighbouring lines, in the order in which they are drawn. */
export class Band {
  /** Only the first `runCount` are in use; the rest wait for reuse. */
  readonly runs: QuadRun[] = [];
  runCount = 0;
  /** The time, in milliseconds, from which it is out of date. */
  staleAt = -Infinity;
  #run: QuadRun | null = null;
  /** Runs before this one take no more tiles. */
  #firstOpen = 0;
  #time = 0;

  begin(time: number): void {
    this.runCount = this.#firstOpen = 0;
    this.staleAt = Infinity;
    this.#run = null;
    this.#time = time;
  }

  /** Tiles of one texture share a run, whatever lies between them, but never across this call. */
  separate(): void {
    if (this.runCount === 0) return;
    this.#firstOpen = this.runCount - 1;
    this.#run = this.runs[this.#firstOpen];
  }

  add({ tile, quads }: TileQuad, x: number, y: number): void {
    let index = 0;
    if (tile.frames.length > 1) {
      index = tile.indexAt(this.#time);
      this.staleAt = Math.min(this.staleAt, tile.nextChange(this.#time));
    }
    const { texture } = tile.frames[index];
    let run = this.#run;
    if (run === null || run.texture !== texture) run = this.#run = this.#runFor(texture);
    const from = index * RUN_QUAD_SIZE;
    const to = run.count++ * RUN_QUAD_SIZE;
    if (to + RUN_QUAD_SIZE > run.floats.length) run.reserve(run.count);
    const { floats } = run;
    floats[to] = quads[from];
    floats[to + 1] = quads[from + 1];
    floats[to + 2] = quads[from + 2];
    floats[to + 3] = quads[from + 3];
    floats[to + 4] = quads[from + 4] + x;
    floats[to + 5] = quads[from + 5] + y;
    run.words[to + RUN_COLOR] = WHITE;
    floats[to + RUN_UV] = quads[from + RUN_UV];
    floats[to + RUN_UV + 1] = quads[from + RUN_UV + 1];
    floats[to + RUN_UV + 2] = quads[from + RUN_UV + 2];
    floats[to + RUN_UV + 3] = quads[from + RUN_UV + 3];
  }

  #runFor(texture: Texture2D): QuadRun {
    const { runs } = this;
    for (let i = this.#firstOpen; i < this.runCount; i++) {
      if (runs[i].texture === texture) return runs[i];
    }
    const run = (runs[this.runCount++] ??= new QuadRun());
    run.texture = texture;
    run.clear();
    return run;
  }
}
