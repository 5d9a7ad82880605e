import type { DrawItem } from '../../graphics/draw-list.ts';
import type { Mat4, Mat4Like } from '../../math/mat4.ts';
import { IDENTITY, isFlat, type ReadonlyMatrix } from '../../math/matrix.ts';
import type { RectLike } from '../../math/rect.ts';
import { Renderer } from '../../scene/renderer.ts';
import type { Row } from '../../scene/row.ts';
import { LIFTED } from '../../scene/table.ts';
import { callVisit } from '../../scene/visit.ts';
import { SpritePack, paintSpritePack } from '../../webgl/passes/sprite-pack.ts';
import { MIN_TEXTURES } from '../../webgl/shaders.ts';
import { KeptPack } from './kept-pack.ts';
import { isPlainSprite, MAX_PACK, packSprites } from './pack.ts';
import { Snapshots } from './snapshots.ts';

/** This many sprites in a row are worth a draw call of their own. */
const STREAK = 64;

const alone: Row[] = [];

/**
 * Packs a crowd of sprites into one run, which is far less to write and to upload than
 * an item and four vertices each. The list then no longer says which node drew which quad.
 */
export class PackingRenderer extends Renderer {
  /** How many textures a draw call takes. */
  units = MIN_TEXTURES;
  readonly #packs: SpritePack[] = [];
  #packsUsed = 0;
  readonly #kept: KeptPack[] = [];
  /** The item of the last sprite. While nothing has followed it, the streak and its pack go on. */
  #last: DrawItem | undefined;
  #streak = 0;
  readonly #snapshots = new Snapshots();
  /** The first item that is yet to have its snapshot, or -1 if none are taken. */
  #snapshotFrom = -1;
  #pack: SpritePack | null = null;

  override begin(view: RectLike | null, pixelsPerPoint: number): void {
    super.begin(view, pixelsPerPoint);
    while (this.#packsUsed > 0) this.#packs[--this.#packsUsed].clear();
    this.#last = undefined;
    this.#pack = null;
    this.#streak = 0;
    this.#snapshotFrom = -1;
  }

  override end(): void {
    super.end();
    for (let kept = this.#kept.pop(); kept; kept = this.#kept.pop()) kept.inUse = false;
  }

  /** Call after `begin`, if the game's code is to run between visits. */
  snapshotEachVisit(): void {
    this.#snapshots.clear();
    this.#snapshotFrom = 0;
  }

  override returnMatrix(): number {
    const borrowed = super.returnMatrix();
    if (borrowed > 0 || this.#snapshotFrom < 0) return borrowed;
    const { root } = this.list;
    // A pack that goes on is looked at again, unless its shaders have had their turn.
    if (this.#pack?.hasShader()) {
      this.#pack = null;
      this.#streak = 0;
    }
    this.#snapshots.take(root, this.#snapshotFrom);
    this.#snapshotFrom = root.length - (this.#openPack() ? 1 : 0);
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
    const { m } = transform;
    if (from === to || !isFlat(m)) {
      return super.visitChildren(parent, children, from, to, transform, updated);
    }
    if (to - from === children.length && to >= STREAK) {
      const kept = KeptPack.of(parent, children, m, this.units);
      if (kept) return this.#submitKept(kept, m);
    }
    if (!this.#openPack() && startsWithStreak(parent, children, from, to)) this.#submitPack();
    for (let i = from; i < to; i++) {
      const pack = this.#openPack();
      if (pack) {
        const end = Math.min(to, i + MAX_PACK - pack.count);
        i = packSprites(pack, children, i, end, parent, m, this.view);
      }
      if (i < to && children[i].parent === parent) callVisit(children[i], this, transform, updated);
    }
  }

  override drawOwnFrame(row: Row, transform: Mat4Like): void {
    if (row.frame!.mesh || row.has(LIFTED) || !isFlat(transform.m)) {
      return super.drawOwnFrame(row, transform);
    }
    let pack = this.#openPack();
    if (!pack) {
      this.#streak = this.lastItem === this.#last ? this.#streak + 1 : 0;
      pack = this.#pack = this.#streak < STREAK ? null : this.#submitPack();
    }
    if (pack) {
      alone[0] = row;
      packSprites(pack, alone, 0, 1, null, transform.m, this.view);
      alone.pop();
    } else {
      super.drawOwnFrame(row, transform);
      this.#last = this.lastItem;
    }
  }

  #openPack(): SpritePack | null {
    const pack = this.#pack;
    return pack && this.lastItem === this.#last && pack.count < MAX_PACK ? pack : null;
  }

  #submitPack(): SpritePack {
    const packs = this.#packs;
    const index = this.#packsUsed++;
    if (packs[index]?.batches.units !== this.units) packs[index] = new SpritePack(this.units);
    this.#last = this.#submit(packs[index], IDENTITY);
    return (this.#pack = packs[index]);
  }

  #submitKept(kept: KeptPack, m: ReadonlyMatrix): void {
    kept.inUse = true;
    this.#kept.push(kept);
    this.#submit(kept.pack, m);
  }

  #submit(pack: SpritePack, m: ReadonlyMatrix): DrawItem {
    const { row } = this;
    this.row = null;
    const item = this.submit('raw', m);
    this.row = row;
    item.raw = null;
    item.run = pack;
    item.pass = paintSpritePack;
    return item;
  }
}

function startsWithStreak(parent: Row, rows: readonly Row[], from: number, to: number): boolean {
  if (to - from < STREAK) return false;
  for (let i = from; i < from + STREAK; i++) if (!isPlainSprite(rows[i], parent)) return false;
  return true;
}
