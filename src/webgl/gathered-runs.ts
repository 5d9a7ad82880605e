import { DrawItem } from '../graphics/draw-list.ts';
import { QuadRun, RUN_COLOR, RUN_QUAD_SIZE, RUN_UV } from '../graphics/quad-run.ts';
import { multiplyPacked } from '../math/color.ts';

/**
 * Many short runs in a row, such as labels, copied into one long run in world space. That is a
 * third of the bytes of their vertices.
 */
export class GatheredRuns {
  readonly #items: DrawItem[] = [];
  #used = 0;

  clear(): void {
    this.#items.length = this.#used;
    this.#used = 0;
  }

  /** The items are flat runs of one texture and material, with `quads` quads in all. */
  gather(items: readonly DrawItem[], from: number, to: number, quads: number): DrawItem {
    const item = (this.#items[this.#used++] ??= new DrawItem());
    const all = (item.run ??= new QuadRun());
    item.material = items[from].material;
    all.texture = items[from].run!.texture;
    all.clear();
    all.reserve(quads);
    for (let i = from; i < to; i++) append(all, items[i]);
    return item;
  }
}

function append(all: QuadRun, { run, matrix: m, color }: DrawItem): void {
  const { count, floats, words } = run!;
  const { floats: out, words: outWords } = all;
  const a = m[0];
  const b = m[1];
  const c = m[4];
  const d = m[5];
  const x = m[12];
  const y = m[13];
  let to = all.count * RUN_QUAD_SIZE;
  for (let at = 0; at < count * RUN_QUAD_SIZE; at += RUN_QUAD_SIZE, to += RUN_QUAD_SIZE) {
    out[to] = a * floats[at] + c * floats[at + 1];
    out[to + 1] = b * floats[at] + d * floats[at + 1];
    out[to + 2] = a * floats[at + 2] + c * floats[at + 3];
    out[to + 3] = b * floats[at + 2] + d * floats[at + 3];
    out[to + 4] = a * floats[at + 4] + c * floats[at + 5] + x;
    out[to + 5] = b * floats[at + 4] + d * floats[at + 5] + y;
    outWords[to + RUN_COLOR] = multiplyPacked(words[at + RUN_COLOR], color);
    out[to + RUN_UV] = floats[at + RUN_UV];
    out[to + RUN_UV + 1] = floats[at + RUN_UV + 1];
    out[to + RUN_UV + 2] = floats[at + RUN_UV + 2];
    out[to + RUN_UV + 3] = floats[at + RUN_UV + 3];
  }
  all.count += count;
}
