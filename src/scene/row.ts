import type { EventDispatcher } from '../events/dispatcher.ts';
import type { ListenerList } from '../events/listener-list.ts';
import { DEFAULT_MATERIAL, type Material } from '../graphics/material.ts';
import type { SpriteFrame } from '../graphics/sprite-frame.ts';
import type { Ref } from '../support/ref.ts';
import type { ActionList } from '../timing/action-list.ts';
import type { ActionManager } from '../timing/action-manager.ts';
import type { Schedule } from '../timing/schedule.ts';
import type { Scheduler } from '../timing/scheduler.ts';
import type { ChildIndex } from './child-index.ts';
import type { ChildList } from './child-list.ts';
import type { Components } from './components.ts';
import type { GestureListener } from './gesture-listener.ts';
import type { Drawable } from './drawable.ts';
import type { Node } from './node.ts';
import { leavePage, page, takePageSlot } from './pages.ts';
import type { NodeScope } from './scope.ts';
import type { ScriptHandler } from './script.ts';
import type { Shape } from './shape.ts';
import type { Stage } from './stage/stage.ts';
import * as column from './table.ts';
import { LISTED, rowStart, Table } from './table.ts';

/** What few nodes have, kept apart so that the many stay small. */
export class Extras {
  shape: Shape | null = null;
  globalZ = 0;
  scope: NodeScope | null = null;
  drawable: Drawable | null = null;
  childIndex: ChildIndex | null = null;
  /** Called before a child is added anywhere below the node, unless a nearer ancestor has one too. */
  adopt: ((row: Row) => void) | null = null;
  userData: unknown = null;
  userObject: Ref | null = null;
  /** Retained while the node is bound. */
  held: Ref[] | null = null;
  components: Components | null = null;
  script: ScriptHandler | null = null;
  schedule: Schedule | null = null;
  actions: ActionList | null = null;
  listeners: ListenerList | null = null;
  /** What `node.on` made. */
  gestures: GestureListener | null = null;
  /** Set by the game, for this node's subtree. */
  scheduler: Scheduler | null = null;
  actionManager: ActionManager | null = null;
  /** Holds the work of this node's subtree: see `tree-pause.ts`. */
  pausesTree = false;
  /** They take work until the node is first bound. */
  standInScheduler: Scheduler | null = null;
  standInActionManager: ActionManager | null = null;
  standInDispatcher: EventDispatcher | null = null;
}

/** One row, as a new node has it. */
const DEFAULTS = /* @__PURE__ */ defaultRow();

function defaultRow(): Table {
  const table = new Table(1);
  for (const one of [column.A, column.D, column.SCALE_X, column.SCALE_Y, column.SCALE_Z])
    table.numbers[one] = 1;
  table.numbers[column.OPACITY] = 255;
  table.numbers[column.COLOR] = 0xffffff;
  return table;
}

/** A node as the engine sees it: one class for every kind of node, and so quick to read. */
export class Row {
  slot = takePageSlot();
  table = page;
  readonly node: Node;
  parent: Row | null = null;
  children: ChildList | null = null;
  /** That of the parent's list, kept here so that a setter need not look for it. */
  watcher: (() => void) | null = null;
  /** Its place in the parent's list. */
  index = 0;
  localZ = 0;
  /** Counts up with each addition or reordering among its siblings. */
  arrival = 0;
  /** The stage it is bound to, or was last. */
  lastStage: Stage | null = null;
  /** Which hooks it has had: see `lifecycle.ts`. */
  life = 0;
  /** The picture stretched over its content box. */
  frame: SpriteFrame | null = null;
  material: Material = DEFAULT_MATERIAL;
  tag = -1;
  name = '';
  extras: Extras | null = null;

  constructor(node: Node) {
    this.node = node;
    page.copyRow(this.slot, DEFAULTS, 0);
    page.flags[this.slot] = LISTED | column.UPDATED;
  }

  /** The stage it is bound to. */
  get stage(): Stage | null {
    return this.table === this.lastStage?.table ? this.lastStage : null;
  }

  get x(): number {
    return this.table.positions[this.slot * 2];
  }

  get y(): number {
    return this.table.positions[this.slot * 2 + 1];
  }

  get width(): number {
    return this.get(column.WIDTH);
  }

  get height(): number {
    return this.get(column.HEIGHT);
  }

  get isHidden(): boolean {
    return this.has(column.HIDDEN);
  }

  /** On stage: whether it shows anything but a frame. */
  get drawsItself(): boolean {
    return this.has(column.OVERRIDES_DRAW | column.GEOMETRY);
  }

  get(field: number): number {
    return this.table.numbers[rowStart(this.slot) + field];
  }

  /** @returns Whether the value is new. */
  put(field: number, value: number): boolean {
    const { numbers } = this.table;
    const at = rowStart(this.slot) + field;
    if (numbers[at] === value) return false;
    numbers[at] = value;
    return true;
  }

  has(flag: number): boolean {
    return (this.table.flags[this.slot] & flag) !== 0;
  }

  /** @returns Whether the state is new. */
  toggle(flag: number, on: boolean): boolean {
    const { flags } = this.table;
    const old = flags[this.slot];
    return (flags[this.slot] = on ? old | flag : old & ~flag) !== old;
  }

  touch(changes: number): void {
    this.table.touch(this.slot, changes);
  }

  /** Sets a flag that decides how, or whether, the row takes part in the draw order. */
  toggleOrdering(flag: number, on: boolean): boolean {
    const changed = this.toggle(flag, on);
    if (!changed) return false;
    this.stage?.reorder(this);
    this.watcher?.();
    return true;
  }

  needExtras(): Extras {
    return (this.extras ??= new Extras());
  }

  /** The caller sets the flags in the stage's table. */
  moveOnStage(table: Table, slot: number): void {
    leavePage(this.table, this.slot);
    moveTo(this, table, slot);
  }

  moveOffStage(): void {
    const slot = takePageSlot();
    page.flags[slot] = (this.table.flags[this.slot] & ~column.STAGED) | LISTED;
    moveTo(this, page, slot);
  }
}

function moveTo(row: Row, table: Table, slot: number): void {
  table.copyRow(slot, row.table, row.slot);
  row.table = table;
  row.slot = slot;
}

/** Visits a subtree, parents first. `visit` must not edit the tree. */
export function forEachRow(root: Row, visit: (row: Row) => void): void {
  visit(root);
  if (root.children) for (const child of root.children.rows) if (child) forEachRow(child, visit);
}

export function invalidateDraw(row: Row): void {
  if (row.has(column.GEOMETRY)) row.extras!.drawable!.invalidate();
}

/** Has a node hold `next` in place of `previous` for as long as it is bound. */
export function swapHeld(row: Row, previous: Ref | null, next: Ref | null): void {
  const held = (row.needExtras().held ??= []);
  if (next) held.push(row.stage ? next.retain() : next);
  const index = previous ? held.indexOf(previous) : -1;
  if (index < 0) return;
  held.splice(index, 1);
  if (row.stage) previous!.release();
  row.extras!.drawable?.noteRelease();
}
