import { LuaError } from '../error.ts';
import type { Callable } from './binding.ts';
import type { Values } from './values.ts';

export type Report = (error: LuaError) => void;

/**
 * All that the game's objects hold of a Lua state: its functions as callbacks, its tables as
 * handles. Closing it cuts them off, so a node that outlives the state does not keep it in memory.
 */
export class Callbacks {
  #values: Values | null;
  #stopped = new WeakSet<Callable>();
  readonly #successors = new WeakMap<Callable, Callable>();
  readonly #report: Report | undefined;

  constructor(values: Values, report?: Report) {
    this.#values = values;
    this.#report = report;
  }

  /** A callback, to be linked to a Lua function. */
  make(): Callable {
    const callback: Callable = (...args) => this.#call(callback, args);
    return callback;
  }

  /** Has whoever holds `old` call `fresh`. */
  replace(old: Callable, fresh: Callable): void {
    this.#successors.delete(fresh);
    if (old !== fresh) this.#successors.set(old, fresh);
  }

  /** Gives the functions that overran their budget another chance. */
  restart(): void {
    this.#stopped = new WeakSet();
  }

  copy(table: LuaTable): unknown {
    if (!this.#values) throw new Error('read: the Lua engine of this table is destroyed.');
    return this.#values.copy(table);
  }

  close(): void {
    this.#values = null;
  }

  #call(callback: Callable, args: unknown[]): unknown {
    const successor = this.#successors.get(callback);
    if (successor) return this.#call(successor, args);
    const values = this.#values;
    if (!values || this.#stopped.has(callback)) return undefined;
    try {
      return values.call(callback, args);
    } catch (error) {
      // Or else a looping update would spend the whole budget again in every frame.
      if (values.state.depth === 0 && values.state.budget.overrun) this.#stopped.add(callback);
      if (this.#report && error instanceof LuaError) return this.#report(error);
      throw error;
    }
  }
}

/** A Lua table that crossed by reference, as user data does. Given back, it is the same table. */
export class LuaTable {
  readonly #callbacks: Callbacks;

  /** @internal */
  constructor(callbacks: Callbacks) {
    this.#callbacks = callbacks;
  }

  /** A copy of what it holds now. */
  read(): unknown {
    return this.#callbacks.copy(this);
  }
}
