import { QuadRun } from '../../geometry/quad-run.ts';
import type { Mat4 } from '../../math/mat4.ts';
import { IDENTITY, isFlat } from '../../math/matrix.ts';
import type { RectLike } from '../../math/rect.ts';
import { Renderer } from '../../scene/renderer.ts';
import type { Row } from '../../scene/row.ts';
import { isPlainSprite, type MixedRun, packSprites } from '../../scene/sprite-packer.ts';
import { Snapshots } from './snapshots.ts';

/** This many sprites in a row are worth a draw call of their own. */
const STREAK = 64;

/**
 * A render texture's renderer. It packs sibling sprites into one run, which is far less to write and
 * to upload than an item and four vertices each. Its list then does not say which node drew which.
 */
export class PaintingRenderer extends Renderer {
  readonly #runs: MixedRun[] = [];
  #runsUsed = 0;
  readonly #snapshots = new Snapshots();
  /** The first item that is yet to have its snapshot, or -1 if none are taken. */
  #snapshotFrom = -1;

  override begin(view: RectLike | null, pixelsPerPoint: number): void {
    super.begin(view, pixelsPerPoint);
    this.#runs.length = view ? this.#runsUsed : 0;
    this.#runsUsed = 0;
    this.#snapshotFrom = -1;
  }

  /** Call after `begin`, if the game's code is to run between visits. */
  snapshotEachVisit(): void {
    this.#snapshots.clear();
    this.#snapshotFrom = 0;
  }

  override returnMatrix(): number {
    const borrowed = super.returnMatrix();
    if (borrowed > 0 || this.#snapshotFrom < 0) return borrowed;
    this.#snapshots.take(this.list.root, this.#snapshotFrom);
    this.#snapshotFrom = this.list.root.length;
    return 0;
  }

  override visitChildren(
    parent: Row,
    children: readonly Row[],
    from: number,
    to: number,
    transform: Mat4,
    updated: boolean,
  ): void {
    while (to - from >= STREAK && isFlat(transform.m)) {
      const { material } = children[from];
      let end = from;
      const isAlike = (row: Row): boolean =>
        row.material === material && isPlainSprite(row, parent);
      while (end < from + STREAK && isAlike(children[end])) end++;
      if (end < from + STREAK) {
        end = Math.max(end, from + 1);
        super.visitChildren(parent, children, from, end, transform, updated);
      } else {
        const run = this.#emptyRun();
        end = packSprites(run, material, parent, children, from, to, transform.m, this.view);
        this.row = null;
        Object.assign(this.submit('run', IDENTITY), { run, material });
      }
      from = end;
    }
    super.visitChildren(parent, children, from, to, transform, updated);
  }

  #emptyRun(): MixedRun {
    const run = (this.#runs[this.#runsUsed++] ??= Object.assign(new QuadRun(), { textures: [] }));
    run.clear();
    run.textures.length = 0;
    return run;
  }
}
