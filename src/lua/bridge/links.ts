/**
 * Lifetimes across the two collectors. A link joins a Lua value to its twin in JavaScript: a table
 * to its node, or a function to the callback that runs it. Each keeps the other alive, and neither
 * collector can see through the other's heap, so alone they would never free a pair.
 *
 * So `review` finds the links that no Lua global leads to, and parks them: it copies their Lua
 * references into JavaScript, and holds their twins weakly. JavaScript's collector then sees the
 * whole graph, cycles and all, and the next review frees the Lua side of what it took. Lua can only
 * come back to a parked value through a twin, and `push` wakes all that it leads to.
 */
import { TABLE } from '../vm/c-api.ts';
import { HeapReader } from '../vm/heap-reader.ts';
import { hasSerial } from '../vm/key-order.ts';
import type { State } from '../vm/state.ts';

interface Link {
  readonly address: number;
  /** The twin, unless the link is parked. */
  held: object | null;
  weak: WeakRef<object> | null;
  /** For a table made to stand for its twin, the address of the metatable that it came with. */
  readonly firstMetatable: number | undefined;
}

/** A parked Lua object, as JavaScript's collector sees it. */
interface Shadow {
  readonly twin: object | undefined;
  readonly references: Shadow[];
}

export class Links {
  /** How many have been made since the last review. */
  made = 0;
  readonly #state: State;
  readonly #byAddress = new Map<number, Link>();
  readonly #byTwin = new WeakMap<object, Link>();
  #shadows = new WeakMap<object, Shadow>();

  constructor(state: State) {
    this.#state = state;
  }

  get size(): number {
    return this.#byAddress.size;
  }

  add(index: number, twin: object, firstMetatable?: number): void {
    const { c, L } = this.#state;
    const address = c.lua_topointer(L, index);
    c.lua_pushvalue(L, index);
    c.lua_rawsetp(L, this.#state.registry, address);
    const link = { address, held: twin, weak: null, firstMetatable };
    this.#byAddress.set(address, link);
    this.#byTwin.set(twin, link);
    this.made++;
  }

  /** Makes the new value on top of the stack stand for an object. */
  addInstance(twin: object, metatable: number): void {
    this.#state.pushKept(metatable);
    this.#state.c.lua_setmetatable(this.#state.L, -2);
    this.add(-1, twin, metatable);
  }

  twinAt(index: number): object | null | undefined {
    const { c, L } = this.#state;
    return this.#byAddress.get(c.lua_topointer(L, index))?.held;
  }

  /** @returns Whether it has a Lua value to push. */
  push(twin: object): boolean {
    const link = this.#byTwin.get(twin);
    if (!link) return false;
    if (!link.held) this.#wake(twin);
    this.#state.pushKept(link.address);
    return true;
  }

  /** Call it in a protected call, while no script runs. @returns How many objects it read. */
  review(): number {
    this.made = 0;
    for (const link of this.#byAddress.values()) {
      link.held ??= link.weak!.deref() ?? null;
      if (!link.held) this.#remove(link);
    }
    this.#shadows = new WeakMap();

    const heap = new HeapReader(this.#state);
    const rooted = new Set(this.#state.pinned);
    for (const address of rooted) for (const next of heap.referencesOf(address)) rooted.add(next);

    const shadows = new Map<number, Shadow>();
    const shadowOf = (address: number): Shadow => {
      let shadow = shadows.get(address);
      if (!shadow) {
        shadow = { twin: this.#byAddress.get(address)?.held ?? undefined, references: [] };
        shadows.set(address, shadow);
      }
      return shadow;
    };
    const loose = [...this.#byAddress.values()].filter(({ address }) => !rooted.has(address));
    for (const link of loose) if (!this.#isBlank(link)) shadowOf(link.address);
    for (const [address, { references }] of shadows) {
      for (const next of heap.referencesOf(address))
        if (!rooted.has(next)) references.push(shadowOf(next));
    }

    for (const link of loose) {
      const shadow = shadows.get(link.address);
      if (shadow) this.#park(link, shadow);
      else this.#remove(link);
    }
    return rooted.size + shadows.size;
  }

  /** Whether it is a value that no script has written to, or used as a key. Another like it can be made at any time. */
  #isBlank({ address, firstMetatable }: Link): boolean {
    const { c, L, interpreter } = this.#state;
    if (firstMetatable === undefined) return false;
    const table = c.lua_gettop(L) + 1;
    this.#state.pushKept(address);
    const metatable = c.lua_getmetatable(L, table) && c.lua_topointer(L, -1);
    c.lua_pushnil(L);
    const isUsed =
      c.lua_type(L, table) === TABLE &&
      (hasSerial(interpreter.bytes, address) || c.lua_next(L, table));
    const isBlank = metatable === firstMetatable && !isUsed;
    c.lua_settop(L, table - 1);
    return isBlank;
  }

  #park(link: Link, shadow: Shadow): void {
    link.weak ??= new WeakRef(link.held!);
    this.#shadows.set(link.held!, shadow);
    link.held = null;
  }

  #wake(first: object): void {
    const waking = [this.#shadows.get(first)!];
    for (let shadow = waking.pop(); shadow; shadow = waking.pop()) {
      const { twin, references } = shadow;
      if (twin) this.#byTwin.get(twin)!.held = twin;
      while (references.length > 0) waking.push(references.pop()!);
    }
  }

  #remove({ address, held }: Link): void {
    const { c, L, pinned } = this.#state;
    this.#byAddress.delete(address);
    if (held) this.#byTwin.delete(held);
    if (pinned.has(address)) return;
    c.lua_pushnil(L);
    c.lua_rawsetp(L, this.#state.registry, address);
  }
}
