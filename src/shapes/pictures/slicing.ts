import type { QuadRun } from '../../geometry/quad-run.ts';
import * as internal from '../../graphics/internal.ts';
import { FLIP_X, FLIP_Y } from '../../graphics/quad-layout.ts';
import { clamp } from '../../math/scalar.ts';
import type { Row } from '../../scene/row.ts';
import { Cuts, fillLattice } from './lattice.ts';

/** Points of the untrimmed picture that keep their size, at each edge. */
export interface Insets {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

const across = /* @__PURE__ */ new Cuts();
const up = /* @__PURE__ */ new Cuts();

/** Fills an empty run with the nine quads of a row's frame. */
export function fillSlices(run: QuadRun, row: Row, insets: Insets): void {
  slice(across, row, insets, false);
  slice(up, row, insets, true);
  fillLattice(run, row.frame!, across, up);
}

/** Makes the four cuts along one axis. Caps that do not fit shrink together. */
function slice(cuts: Cuts, row: Row, insets: Insets, isY: boolean): void {
  const { originalSize, [internal.box]: kept } = row.frame!;
  const natural = isY ? originalSize.height : originalSize.width;
  const size = Math.max(0, isY ? row.height : row.width);
  const start = isY ? insets.bottom : insets.left;
  const end = isY ? insets.top : insets.right;
  const keptFrom = isY ? kept.y : kept.x;
  const keptTo = keptFrom + (isY ? kept.height : kept.width);

  const fit = Math.min(1, natural / (start + end));
  const low = (start * fit) / natural;
  const high = Math.max(low, 1 - (end * fit) / natural);
  const caps = (start + end) * fit;
  const middle = Math.max(0, size - caps);
  const capScale = size < caps ? size / caps : 1;
  cuts.count = 4;
  for (let i = 0; i < 4; i++) {
    const cut = i === 0 ? 0 : i === 1 ? low : i === 2 ? high : 1;
    // No cut lies in the margin that was trimmed.
    const source = (cuts.sources[i] = clamp(cut, keptFrom, keptTo));
    // A middle of no width has one source at both of its ends.
    const isBefore = source < low || (source === low && i < 2);
    const share = isBefore ? 0 : source >= high ? 1 : (source - low) / (high - low);
    cuts.places[i] = (source - share * (high - low)) * natural * capScale + share * middle;
  }
  if (row.has(isY ? FLIP_Y : FLIP_X)) cuts.mirror(size);
}
