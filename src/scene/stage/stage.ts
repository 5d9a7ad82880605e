import type { Director } from '../../director/director.ts';
import type { QuadTable } from '../../graphics/quad-table.ts';
import { Mat4, type Mat4Like, writable } from '../../math/mat4.ts';
import { copyMatrix, IDENTITY } from '../../math/matrix.ts';
import type { RectLike } from '../../math/rect.ts';
import { letGo, type Ref } from '../../support/ref.ts';
import { HOLE } from '../child-list.ts';
import { globalZOf } from '../draw-order.ts';
import { NO_SPELL } from '../matrices.ts';
import { planeToWorld } from '../matrices.ts';
import { Node } from '../node.ts';
import type { Renderer } from '../renderer.ts';
import { forEachRow, type Row } from '../row.ts';
import {
  BRANCH,
  CULLED,
  FILLS_SCREEN,
  GEOMETRY,
  LISTED,
  OVERRIDES_DRAW,
  OVERRIDES_VISIT,
  REBUILT,
  REDRESSED,
  type Table,
  UPDATED,
} from '../table.ts';
import { setContentSize } from '../transform.ts';
import { callDraw, callVisit, closeScope, openScope } from '../visit.ts';
import { mergeStandIns } from '../work.ts';
import type { Branch } from './branches.ts';
import { Cutter } from './cutter.ts';
import {
  callOfStop,
  CLOSE_SCOPE,
  DRAW,
  OPEN_SCOPE,
  Orderer,
  slotOfStop,
  VISIT,
} from './orderer.ts';
import { Refresher } from './refresher.ts';
import { Slots } from './slots.ts';

/** Two texels a record, in the 2,048 × 2,048 texture that every GPU allows. */
const MAX_ROWS = 2 ** 21;

/**
 * A director's running nodes, laid out so that a frame costs what changed and not what exists.
 * A subtree is bound as a whole before its first hook, and unbound after its last.
 */
export class Stage {
  readonly director: Director;
  readonly table: Table;
  readonly quads: QuadTable;
  /** Counts changes that may alter which node is drawn above which. */
  version = 0;
  readonly slots = new Slots();
  /** What the row that is being called is given. */
  readonly #transform = new Mat4();
  readonly #refresher = new Refresher(this.slots);
  readonly #orderer = new Orderer(this.slots);
  readonly #cutter = new Cutter(this.slots);
  /** Slots vacated while the frame is drawn. The order still names them, so they wait. */
  readonly #vacated: number[] = [];
  /** What a subtree held. Releasing it may run a game's code, so that waits until all of it is unbound. */
  readonly #unheld: Ref[] = [];
  readonly #scopeDepths: number[] = [];
  /** Where in the order the frame has got to. HOLE unless it is being drawn. */
  #entry = HOLE;
  /** The slot whose `draw` is being called. */
  #calling = HOLE;
  /** Whether the order has changed since the builder last saw it. */
  #isNewOrder = false;

  constructor(director: Director) {
    this.director = director;
    this.table = this.slots.table;
    this.quads = this.slots.quads;
  }

  get nodeCount(): number {
    return this.slots.count - this.#vacated.length;
  }

  /** Throws if a subtree would not fit, and otherwise makes room for all of it at once. */
  checkRoom(root: Row): void {
    let count = 1;
    if (root.children) forEachRow(root, (row) => (count += row.children?.count ?? 0));
    if (this.slots.count + count > MAX_ROWS) {
      const who = root.node.getDescription();
      throw new RangeError(`${who} would make more than ${MAX_ROWS} running nodes. Remove some.`);
    }
    this.slots.reserve(count);
  }

  /** Binds a scene, or a subtree that has just been given a bound parent. */
  bind(row: Row): void {
    const slots = this.slots;
    const { parent } = row;
    if (!parent) slots.branches.top.children.add(row);
    else if (!parent.has(BRANCH)) parent.touch(REBUILT);
    this.#bind(row, parent ? slots.needBranch(parent) : slots.branches.top);
    this.reorder(row);
  }

  unbind(row: Row): void {
    this.reorder(row);
    const { top } = this.slots.branches;
    if (this.slots.parentOf(row.slot) === top) top.children.remove(row);
    this.#unbind(row);
    while (this.#unheld.length > 0) letGo(this.#unheld.pop()!);
  }

  /** Notes that a row has a new place among its siblings. Its own entries are as they were. */
  resort({ slot }: Row): void {
    this.version++;
    this.slots.branches.markReordered(this.quads.parents[slot]);
  }

  /** Notes that a row takes part in the order in another way. */
  reorder({ slot }: Row): void {
    this.version++;
    this.slots.markReordered(slot);
  }

  /** Gives the nodes that fill the screen its present size. */
  fitToScreen(): void {
    for (const row of this.slots.rows) if (row) this.#fit(row);
  }

  /** Brings the quad table up to date, and submits what `root` shows. */
  draw(root: Row | null, renderer: Renderer, view: RectLike): void {
    while (this.#vacated.length > 0) this.slots.release(this.#vacated.pop()!);
    this.slots.trim();
    this.slots.builder?.measure(renderer);
    this.#refresher.run(view);
    this.#order(root);
    const isNewOrder = this.#isNewOrder;
    this.#isNewOrder = false;
    this.slots.builder?.build(renderer, this.#cutter.geometries, isNewOrder);
    // Building runs a game's code, and may find geometry too large for the table.
    this.#refresher.applyChanges();
    this.#order(root);

    const { pieces, ends, zs, count } = this.#cutter;
    for (let i = 0, from = 0; i < count; from = ends[i++]) {
      this.#entry = from;
      if (pieces[i] < 0) this.#call(pieces[i], renderer);
      else renderer.drawSpan(from, ends[i], zs[i]);
    }
    this.#entry = this.#calling = HOLE;
    this.slots.builder?.rest(renderer);
  }

  /** Draws what the stage keeps of a row, if that is just what its `draw` asks for. */
  drawRecord(row: Row, renderer: Renderer, transform: Mat4Like): boolean {
    const entry = this.#entry;
    const isAsCalled = transform === this.#transform && renderer.list.quads === this.quads;
    if (!isAsCalled || row.slot !== this.#calling || row.has(LISTED | CULLED)) return false;
    const drawable = row.has(GEOMETRY) ? row.extras!.drawable : null;
    if (drawable?.kept) this.slots.builder!.drawKept(drawable, renderer, transform.m);
    else if (drawable?.isStale || this.quads.order[entry] !== row.slot) return false;
    else renderer.drawSpan(entry, entry + 1, globalZOf(row));
    return true;
  }

  #order(root: Row | null): void {
    const orderer = this.#orderer;
    if (!orderer.run(root?.slot ?? HOLE)) return;
    this.#cutter.run(orderer.entries, orderer.length);
    this.#isNewOrder = true;
  }

  #call(entry: number, renderer: Renderer): void {
    const slot = slotOfStop(entry);
    const call = callOfStop(entry);
    const row = this.slots.rows[slot];
    const depths = this.#scopeDepths;
    if (call === OPEN_SCOPE) depths.push(renderer.depth);
    const depth = call === CLOSE_SCOPE ? depths.pop()! : renderer.depth;
    if (!row) {
      // An earlier `draw` has removed it. The spans in its scope go to a list that nothing paints.
      if (call === OPEN_SCOPE) renderer.openList(null);
      else renderer.endScopesTo(depth);
      return;
    }

    const flags = this.table.flags[slot];
    this.#calling = call === DRAW ? slot : HOLE;
    const transform = this.#transform;
    const located = call === VISIT ? row.parent : row;
    copyMatrix(writable(transform), located ? planeToWorld(located) : IDENTITY);
    // If an earlier `draw` has changed anything, that may have been an ancestor.
    const carried =
      this.table.dirtyCount > 0 ||
      this.slots.branches.movedAt(this.slots.parentOf(slot)) === this.#refresher.frame;
    if (call === DRAW) {
      this.table.flags[slot] = flags & ~UPDATED;
      callDraw(row, renderer, transform, carried || (flags & UPDATED) !== 0);
    } else if (call === VISIT) callVisit(row, renderer, transform, carried);
    else if (call === CLOSE_SCOPE) closeScope(row, renderer, transform, depth);
    else openScope(row, renderer, transform);
  }

  #bind(row: Row, parent: Branch): void {
    const { table } = this;
    const { node, extras, children } = row;
    const slot = this.slots.take(row, parent);
    let flags = row.table.flags[row.slot] & ~LISTED;
    if (node.draw !== Node.prototype.draw && typeof node.draw === 'function')
      flags |= OVERRIDES_DRAW;
    if (node.visit !== Node.prototype.visit) flags |= OVERRIDES_VISIT;
    row.moveOnStage(table, slot);
    row.lastStage = this;
    table.flags[slot] = (table.flags[slot] & LISTED) | flags;
    table.touch(slot, REDRESSED | REBUILT | UPDATED);
    parent.children.slots[row.index] = slot;
    if (extras) {
      for (const ref of extras.held ?? []) ref.retain();
      extras.drawable?.enterStage(this);
      mergeStandIns(row);
    }
    if (children) {
      const branch = this.slots.needBranch(row);
      children.spell = NO_SPELL;
      for (const child of children.rows) if (child) this.#bind(child, branch);
    }
    this.#fit(row);
  }

  #unbind(row: Row): void {
    const { slot, extras, children } = row;
    if (children) for (const child of children.rows) if (child) this.#unbind(child);
    if (extras?.held) this.#unheld.push(...extras.held);
    extras?.drawable?.leaveStage();
    row.moveOffStage();
    this.slots.vacate(slot);
    if (this.#entry === HOLE) this.slots.release(slot);
    else this.#vacated.push(slot);
  }

  #fit(row: Row): void {
    if (!row.has(FILLS_SCREEN)) return;
    const { width, height } = this.director.getWinSize();
    setContentSize(row, width, height);
  }
}
