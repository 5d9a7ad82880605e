/** A picture cut along upright and level lines, with each cell stretched to a new place. */
import type { QuadRun } from '../../geometry/quad-run.ts';
import { RUN_COLOR, RUN_QUAD_SIZE, RUN_UV } from '../../graphics/geometry-data.ts';
import * as internal from '../../graphics/internal.ts';
import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { WHITE } from '../../math/color.ts';
import { atLeast } from '../../support/buffers.ts';

/** The lines along one axis. No cell is drawn between two whose sources run backwards. */
export class Cuts {
  count = 0;
  /** Points of the node. */
  places = new Float64Array(4);
  /** Fractions of the untrimmed picture. */
  sources = new Float64Array(4);

  /** Makes room for `count` lines, which the caller then writes. */
  resize(count: number): void {
    this.count = count;
    this.places = atLeast(this.places, count);
    this.sources = atLeast(this.sources, count);
  }

  mirror(size: number): void {
    for (let i = 0; i < this.count; i++) this.places[i] = size - this.places[i];
  }
}

/** Fills an empty run. */
export function fillLattice(run: QuadRun, frame: SpriteFrame, across: Cuts, up: Cuts): void {
  const { [internal.box]: box, [internal.uv]: uv, rotated } = frame;
  const { places: xs, sources: ss } = across;
  const { places: ys, sources: ts } = up;
  const perS = 1 / box.width;
  const perT = 1 / box.height;
  run.reserve(across.count * up.count);
  const { floats, words } = run;
  for (let j = 1; j < up.count; j++) {
    // Fractions of the trimmed picture.
    const bottom = (ts[j - 1] - box.y) * perT;
    const high = (ts[j] - ts[j - 1]) * perT;
    for (let i = 1; i < across.count && high >= 0; i++) {
      const left = (ss[i - 1] - box.x) * perS;
      const wide = (ss[i] - ss[i - 1]) * perS;
      if (wide < 0) continue;
      const at = run.count++ * RUN_QUAD_SIZE;
      // A rotated frame is stored a quarter turn clockwise, so turn the square back.
      floats[at] = rotated ? 0 : xs[i] - xs[i - 1];
      floats[at + 1] = rotated ? ys[j] - ys[j - 1] : 0;
      floats[at + 2] = rotated ? xs[i - 1] - xs[i] : 0;
      floats[at + 3] = rotated ? 0 : ys[j] - ys[j - 1];
      floats[at + 4] = xs[rotated ? i : i - 1];
      floats[at + 5] = ys[j - 1];
      words[at + RUN_COLOR] = WHITE;
      floats[at + RUN_UV] = uv.x + uv.width * (rotated ? bottom : left);
      floats[at + RUN_UV + 1] = uv.y + uv.height * (rotated ? left : 1 - bottom - high);
      floats[at + RUN_UV + 2] = uv.width * (rotated ? high : wide);
      floats[at + RUN_UV + 3] = uv.height * (rotated ? wide : high);
    }
  }
}
