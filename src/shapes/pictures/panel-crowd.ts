import { QuadRun, RUN_COLOR, RUN_QUAD_SIZE, RUN_UV } from '../../graphics/quad-run.ts';
import { FLIP_X, FLIP_Y } from '../../graphics/quad-table.ts';
import { isFlat, type ReadonlyMatrix } from '../../math/matrix.ts';
import type { SizeLike } from '../../math/size.ts';
import { Crowd } from '../../scene/crowd.ts';
import { globalZOf } from '../../scene/draw-order.ts';
import type { Node } from '../../scene/node.ts';
import type { Renderer } from '../../scene/renderer.ts';
import type { Row } from '../../scene/row.ts';
import { packedTint } from '../../scene/tint.ts';
import type { Slicing } from './slicing.ts';

/**
 * 32-bit words per panel:
 *
 * | 0-3 | 4-5 | 6 | 7 | 8-11 | 12-15 | 16-19 | 20-23 |
 * | a, b, c, d | x, y | packed colour | 1 if rotated | x of cuts | y of cuts | their sources in x | in y |
 */
const PANEL_SIZE = 24;
const ROTATED = 7;
const PLACES = 8;
const SOURCES = 16;

/** After this many panels in a row, the rest are worth a draw call of their own. */
const CROWDED = 64;
/** What fits the largest data texture. */
const MAX_PANELS = 2 ** 19;

const PLACE = `
uniform uvec2 uPaint;
vec4 place() {
  int quad = gl_VertexID >> 2, panel = quad / 9 * 6, cell = quad % 9;
  ivec2 cut = ivec2(cell % 3, cell / 3) + ivec2(corner());
  uvec4 rest = fetch(uRecords, panel + 1);
  vec2 p = vec2(floats(uRecords, panel + 2)[cut.x], floats(uRecords, panel + 3)[cut.y]);
  vec2 source = vec2(floats(uRecords, panel + 4)[cut.x], floats(uRecords, panel + 5)[cut.y]);
  vUv = rest.w == 0u ? source : source.yx;
  vColor = unpack(rest.z);
  vSurface = uPaint.y;
  return vec4(mat2(floats(uRecords, panel)) * p + uintBitsToFloat(rest.xy), 0, 1);
}`;

/** Nine-slice sprites of one texture, which the vertex shader cuts into quads. A record is a panel. */
class PanelCrowd extends Crowd {
  readonly place = PLACE;
  readonly texelsPerQuad = PANEL_SIZE / 4 / 9;

  /** @param rests Whether it would draw the same again, until its row is touched. */
  addPanel(
    renderer: Renderer,
    slicing: Slicing,
    size: SizeLike,
    m: ReadonlyMatrix,
    rests: boolean,
  ): void {
    const row = renderer.row!;
    const at = this.records * PANEL_SIZE;
    this.admit(renderer, 1, 9, rests);
    this.version++;
    this.reserve((at + PANEL_SIZE) / RUN_QUAD_SIZE);
    this.writePlacement(at, m, packedTint(row));
    const { floats } = this;
    const { frame, across, up, uvs } = slicing;
    this.words[at + ROTATED] = frame.rotated ? 1 : 0;
    across.place(floats, at + PLACES, size.width, row.has(FLIP_X));
    up.place(floats, at + PLACES + 4, size.height, row.has(FLIP_Y));
    for (let i = 0; i < 8; i++) floats[at + SOURCES + i] = uvs[i];
  }

  ownerOf(quad: number): Node {
    return this.owners[Math.floor(quad / 9)];
  }

  toQuads(): QuadRun {
    const run = new QuadRun(this.texture);
    run.count = this.count;
    run.reserve(run.count);
    for (let quad = 0; quad < run.count; quad++) {
      const at = Math.floor(quad / 9) * PANEL_SIZE;
      const [a, b, c, d, x, y] = this.floats.subarray(at);
      const [column, row] = [quad % 3, Math.floor(quad / 3) % 3];
      const [left, right] = this.floats.subarray(at + PLACES + column);
      const [bottom, top] = this.floats.subarray(at + PLACES + 4 + row);
      const [s0, s1] = this.floats.subarray(at + SOURCES + column);
      const [t0, t1] = this.floats.subarray(at + SOURCES + 4 + row);
      const across = [a * (right - left), b * (right - left)];
      const up = [c * (top - bottom), d * (top - bottom)];
      const origin = [a * left + c * bottom + x, b * left + d * bottom + y];
      const rotated = this.words[at + ROTATED] === 1;
      const to = quad * RUN_QUAD_SIZE;
      run.floats.set(rotated ? [...up, ...across, ...origin] : [...across, ...up, ...origin], to);
      run.floats.set(
        rotated ? [t0, s1, t1 - t0, s0 - s1] : [s0, t1, s1 - s0, t0 - t1],
        to + RUN_UV,
      );
      run.words[to + RUN_COLOR] = this.words[at + RUN_COLOR];
    }
    return run;
  }
}

let inARow = 0;

/**
 * A few panels are best sent as triangles, which share a draw call with the text and sprites
 * between them. Many in a row are not.
 * @param follows Whether the last thing drawn was a panel too.
 * @returns The crowd that the panel must add itself to, if it is one of many.
 */
export function joinCrowd(
  renderer: Renderer,
  row: Row,
  m: ReadonlyMatrix,
  follows: boolean,
): PanelCrowd | null {
  const last = renderer.lastItem;
  const { texture } = row.frame!;
  const alike =
    follows &&
    row === renderer.row &&
    (last!.run ?? last!.mesh)?.texture === texture &&
    last!.material === row.material &&
    last!.globalZ === globalZOf(row) &&
    isFlat(m);
  inARow = alike ? inARow + 1 : 0;
  if (inARow < CROWDED) return null;
  const { run } = last!;
  if (run instanceof PanelCrowd && run.records < MAX_PANELS) return run;
  return Crowd.open(PanelCrowd, renderer, texture);
}
