import type { DrawItem } from '../graphics/draw-list.ts';
import type { Material } from '../graphics/material.ts';
import type { QuadRecipe } from '../graphics/quad-recipe.ts';
import { QuadRun, RUN_COLOR } from '../graphics/quad-run.ts';
import type { Shader } from '../graphics/shader.ts';
import type { Texture2D } from '../graphics/texture.ts';
import { WHITE } from '../math/color.ts';
import { IDENTITY, type ReadonlyMatrix } from '../math/matrix.ts';
import { Rect } from '../math/rect.ts';
import { atLeast } from '../support/buffers.ts';
import type { Node } from './node.ts';
import type { Renderer } from './renderer.ts';
import type { Row } from './row.ts';
import { callOfStop, DRAW, slotOfStop } from './stage/orderer.ts';
import type { Stage } from './stage/stage.ts';
import { LIFTED, SETTLED, UPDATED } from './table.ts';

// Numbers for each member: its slot if the stage may step over it, and where its share ends.
const SLOT = 0;
const RECORDS = 1;
const QUADS = 2;
const SEAT_SIZE = 3;
const RESTLESS = -1;

/**
 * Many nodes in a row as one run in world space. Each has records, which start as a run's quads do:
 * with a matrix and a colour. They stay from frame to frame, so a member that has not changed, and
 * comes at the same turn, is not even called.
 */
export abstract class Crowd extends QuadRun implements QuadRecipe {
  /** Opens a crowd for the node being drawn: the one that had this place in the list, if it can. */
  static open<T extends Crowd>(
    Kind: new () => T,
    renderer: Renderer,
    texture: Texture2D,
    shader?: Shader,
  ): T {
    const item = renderer.submit('run', IDENTITY, undefined, shader);
    const crowd = item.run instanceof Kind && item.run.texture === texture ? item.run : new Kind();
    crowd.texture = texture;
    crowd.#begin(renderer, item);
    item.color = WHITE;
    return (item.run = crowd);
  }

  readonly recipe: QuadRecipe = this;
  readonly uniforms = new Float32Array(4);
  abstract readonly place: string;
  abstract readonly texelsPerQuad: number;
  records = 0;
  /** By record. */
  protected readonly owners: Node[] = [];

  #seats = new Int32Array(0);
  #members = 0;
  /** How many of the seats hold what the last frame left in them. */
  #known = 0;
  // What they were filled for.
  #item: DrawItem | null = null;
  #material: Material | null = null;
  #view: Rect | null = null;
  #pixelsPerPoint = 0;

  abstract toQuads(): QuadRun;

  /**
   * Takes the last frame's word for the stage's next stops, while they are the members that came
   * next then and have not changed.
   * @returns How many of the pieces from `from` on it has taken.
   */
  keep(
    stage: Stage,
    pieces: readonly number[],
    from: number,
    to: number,
    renderer: Renderer,
  ): number {
    const seats = this.#seats;
    const first = this.#members;
    const most = Math.min(this.#known - first, to - from);
    if (most <= 0 || renderer.lastItem !== this.#item) return 0;
    const { flags } = stage.table;
    const { parents } = stage.quads;
    let kept = 0;
    for (let stillParent = -1; kept < most; kept++) {
      const piece = pieces[from + kept];
      const slot = slotOfStop(piece);
      if (
        piece >= 0 ||
        callOfStop(piece) !== DRAW ||
        seats[(first + kept) * SEAT_SIZE + SLOT] !== slot
      )
        break;
      if ((flags[slot] & (SETTLED | UPDATED | LIFTED)) !== SETTLED || !stage.rowAt(slot)) break;
      if (parents[slot] !== stillParent && stage.isCarried(slot)) break;
      stillParent = parents[slot];
    }
    if (kept === 0) return 0;
    const last = ((this.#members += kept) - 1) * SEAT_SIZE;
    this.records = seats[last + RECORDS];
    renderer.list.quadCount += seats[last + QUADS] - this.count;
    this.count = seats[last + QUADS];
    return kept;
  }

  /**
   * Counts in the node being drawn, whose records the caller then writes.
   * @param rests Whether it would draw the same again, until its row is touched.
   * @returns Whether its share is still just where the last frame left one.
   */
  protected admit(renderer: Renderer, records: number, quads: number, rests: boolean): boolean {
    const row = renderer.row!;
    const at = this.#members++ * SEAT_SIZE;
    if (at + SEAT_SIZE > this.#seats.length) this.#seats = atLeast(this.#seats, at + SEAT_SIZE);
    const seats = this.#seats;
    for (let i = 0; i < records; i++) this.owners[this.records++] = row.node;
    this.count += quads;
    renderer.list.quadCount += quads;
    if (seats[at + RECORDS] !== this.records || seats[at + QUADS] !== this.count) this.#known = 0;
    seats[at + SLOT] = rests && this.#settle(row) ? row.slot : RESTLESS;
    seats[at + RECORDS] = this.records;
    seats[at + QUADS] = this.count;
    return this.#members <= this.#known;
  }

  /** Starts the record at a word. */
  protected writePlacement(at: number, m: ReadonlyMatrix, color: number): void {
    const { floats } = this;
    floats[at] = m[0];
    floats[at + 1] = m[1];
    floats[at + 2] = m[4];
    floats[at + 3] = m[5];
    floats[at + 4] = m[12];
    floats[at + 5] = m[13];
    this.words[at + RUN_COLOR] = color;
  }

  /** Only what the stage itself asked for can stand in for its next call. */
  #settle(row: Row): boolean {
    const { stage } = row;
    if (stage === null || stage.calling !== row.slot || row.has(LIFTED)) return false;
    stage.crowd = this;
    row.toggle(SETTLED, true);
    return true;
  }

  #begin({ view, pixelsPerPoint }: Renderer, item: DrawItem): void {
    const sameView = view ? this.#view?.equals(view) : !this.#view;
    const same = sameView && pixelsPerPoint === this.#pixelsPerPoint;
    this.#known = same && item.material === this.#material ? this.#members : 0;
    this.owners.length = this.records;
    this.#members = this.records = this.count = 0;
    this.#item = item;
    this.#material = item.material;
    this.#pixelsPerPoint = pixelsPerPoint;
    if (!sameView) this.#view = view && Rect.from(view);
  }
}
