import { Table } from './table.ts';

const PAGE_ROWS = 32;

/** Nodes off stage share small tables. Each is collected when the last of its nodes is. */
export let page = new Table(0);
let used = PAGE_ROWS;
/** Pages whose rows have all gone on stage. They serve again until the collector takes them. */
let emptied = new WeakRef<Table[]>([]);

/** @returns A slot of `page`, which may be another one afterwards. */
export function takePageSlot(): number {
  if (used === PAGE_ROWS) {
    page = emptied.deref()?.pop() ?? new Table(PAGE_ROWS);
    used = 0;
  }
  page.tenants++;
  return used++;
}

export function leavePage(left: Table, slot: number): void {
  left.tenants--;
  if (left === page) {
    // Most nodes are added as soon as they are made, and can give their place back.
    if (slot === used - 1) used--;
  } else if (left.tenants === 0) {
    if (!emptied.deref()?.push(left)) emptied = new WeakRef([left]);
  }
}
