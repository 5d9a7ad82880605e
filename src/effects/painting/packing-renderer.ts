import type { DrawItem } from '../../graphics/draw-list.ts';
import type { Mat4, Mat4Like } from '../../math/mat4.ts';
import { IDENTITY, isFlat } from '../../math/matrix.ts';
import type { RectLike } from '../../math/rect.ts';
import { Renderer } from '../../scene/renderer.ts';
import type { Row } from '../../scene/row.ts';
import { LIFTED } from '../../scene/table.ts';
import { callVisit } from '../../scene/visit.ts';
import { Crowd, paintCrowd } from '../../webgl/passes/crowd.ts';
import { MIN_TEXTURES } from '../../webgl/shaders.ts';
import { isPlainSprite, packSprites } from './pack.ts';

/** This many sprites in a row are worth a draw call of their own. */
const STREAK = 64;
/** Well within what a data texture holds. */
const MAX_CROWD = 2 ** 20;

const alone: Row[] = [];

/**
 * Packs a crowd of sprites into one run in world space, which is far less to write and to upload than
 * an item and four vertices each. The list then no longer says which node drew which quad.
 */
export class PackingRenderer extends Renderer {
  /** How many textures a draw call takes. */
  units = MIN_TEXTURES;
  readonly #crowds: Crowd[] = [];
  #crowdsUsed = 0;
  /** The item of the last sprite. While nothing has followed it, the streak and its crowd go on. */
  #last: DrawItem | undefined;
  #streak = 0;
  #crowd: Crowd | null = null;

  override begin(view: RectLike | null, pixelsPerPoint: number): void {
    super.begin(view, pixelsPerPoint);
    while (this.#crowdsUsed > 0) this.#crowds[--this.#crowdsUsed].clear();
    this.#last = undefined;
    this.#crowd = null;
    this.#streak = 0;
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
    if (!this.#openCrowd() && startsWithStreak(parent, children, from, to)) this.#submitCrowd();
    for (let i = from; i < to; i++) {
      const crowd = this.#openCrowd();
      if (crowd) {
        const end = Math.min(to, i + MAX_CROWD - crowd.count);
        i = packSprites(crowd, children, i, end, parent, m, this.view);
      }
      if (i < to && children[i].parent === parent) callVisit(children[i], this, transform, updated);
    }
  }

  override drawOwnFrame(row: Row, transform: Mat4Like): void {
    if (row.frame!.mesh || row.has(LIFTED) || !isFlat(transform.m)) {
      return super.drawOwnFrame(row, transform);
    }
    let crowd = this.#openCrowd();
    if (!crowd) {
      this.#streak = this.lastItem === this.#last ? this.#streak + 1 : 0;
      crowd = this.#crowd = this.#streak < STREAK ? null : this.#submitCrowd();
    }
    if (crowd) {
      alone[0] = row;
      packSprites(crowd, alone, 0, 1, null, transform.m, this.view);
      alone.pop();
    } else {
      super.drawOwnFrame(row, transform);
      this.#last = this.lastItem;
    }
  }

  #openCrowd(): Crowd | null {
    const crowd = this.#crowd;
    return crowd && this.lastItem === this.#last && crowd.count < MAX_CROWD ? crowd : null;
  }

  #submitCrowd(): Crowd {
    const crowds = this.#crowds;
    const index = this.#crowdsUsed++;
    if (crowds[index]?.batches.units !== this.units) crowds[index] = new Crowd(this.units);
    const { row } = this;
    this.row = null;
    const item = (this.#last = this.submit('raw', IDENTITY));
    this.row = row;
    item.raw = null;
    item.pass = paintCrowd;
    return (this.#crowd = item.run = crowds[index]);
  }
}

function startsWithStreak(parent: Row, rows: readonly Row[], from: number, to: number): boolean {
  if (to - from < STREAK) return false;
  for (let i = from; i < from + STREAK; i++) if (!isPlainSprite(rows[i], parent)) return false;
  return true;
}
