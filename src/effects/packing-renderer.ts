import type { Material } from '../graphics/material.ts';
import { QuadRun, RUN_QUAD_SIZE } from '../graphics/quad-run.ts';
import { FLIP_X, FLIP_Y } from '../graphics/quad-table.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { WHITE } from '../math/color.ts';
import type { Mat4Like } from '../math/mat4.ts';
import { IDENTITY, type ReadonlyMatrix } from '../math/matrix.ts';
import type { RectLike } from '../math/rect.ts';
import { globalZOf } from '../scene/draw-order.ts';
import { Renderer } from '../scene/renderer.ts';
import type { Row } from '../scene/row.ts';
import { HEIGHT, WIDTH } from '../scene/table.ts';
import { packedTint } from '../scene/tint.ts';

/** After this many sprites alike, more are likely enough to follow. */
const STREAK = 16;

/**
 * Packs a crowd of sprites into one run in world space, which is far less to write and to upload than
 * an item and four vertices each. The list then no longer says which node drew which quad.
 */
export class PackingRenderer extends Renderer {
  readonly #runs: QuadRun[] = [];
  #runsUsed = 0;
  #run: QuadRun | null = null;
  #texture: Texture2D | null = null;
  #material: Material | null = null;
  #streak = 0;

  override begin(view: RectLike | null, pixelsPerPoint: number): void {
    super.begin(view, pixelsPerPoint);
    this.#run = this.#texture = this.#material = null;
    this.#runsUsed = 0;
  }

  override drawOwnFrame(row: Row, transform: Mat4Like): void {
    const { m } = transform;
    const frame = row.frame!;
    const plain = !frame.mesh && m[2] === 0 && m[6] === 0 && m[14] === 0 && globalZOf(row) === 0;
    const interrupted = this.#run !== null && this.lastItem?.run !== this.#run;
    if (
      !plain ||
      interrupted ||
      frame.texture !== this.#texture ||
      row.material !== this.#material
    ) {
      this.#texture = frame.texture;
      this.#material = row.material;
      this.#run = null;
      this.#streak = 0;
    }
    if (++this.#streak < STREAK) return super.drawOwnFrame(row, transform);

    const run = (this.#run ??= this.#submitRun(row));
    const width = row.get(WIDTH);
    const height = row.get(HEIGHT);
    const x = row.has(FLIP_X) ? width : 0;
    const y = row.has(FLIP_Y) ? height : 0;
    run.addFrame(frame, x, y, width - 2 * x, height - 2 * y, packedTint(row));
    if (!placeQuad(run.floats, (run.count - 1) * RUN_QUAD_SIZE, m, this.view)) run.count--;
  }

  #submitRun(row: Row): QuadRun {
    const run = (this.#runs[this.#runsUsed++] ??= new QuadRun());
    run.clear();
    run.texture = row.frame!.texture;
    const outer = this.row;
    this.row = row;
    const item = this.submit('run', IDENTITY);
    this.row = outer;
    item.color = WHITE;
    return (item.run = run);
  }
}

/** Moves a run's quad into the world. @returns Whether it touches the view. */
function placeQuad(
  quad: Float32Array,
  at: number,
  m: ReadonlyMatrix,
  view: RectLike | null,
): boolean {
  const { 0: xx, 1: xy, 4: yx, 5: yy } = m;
  const a = xx * quad[at] + yx * quad[at + 1];
  const b = xy * quad[at] + yy * quad[at + 1];
  const c = xx * quad[at + 2] + yx * quad[at + 3];
  const d = xy * quad[at + 2] + yy * quad[at + 3];
  const x = xx * quad[at + 4] + yx * quad[at + 5] + m[12];
  const y = xy * quad[at + 4] + yy * quad[at + 5] + m[13];
  quad[at] = a;
  quad[at + 1] = b;
  quad[at + 2] = c;
  quad[at + 3] = d;
  quad[at + 4] = x;
  quad[at + 5] = y;
  return (
    !view || (overlaps(x - view.x, a, c, view.width) && overlaps(y - view.y, b, d, view.height))
  );
}

/** Along one axis, whether a quad's corner and two sides reach into the range from 0 to `length`. */
function overlaps(corner: number, across: number, up: number, length: number): boolean {
  return Math.abs(2 * corner + across + up - length) <= length + Math.abs(across) + Math.abs(up);
}
