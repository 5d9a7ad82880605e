/** What a script may use of a class. `scripts/lua.js` reads these from the engine's types. */
export interface Binding {
  readonly type: Class;
  /** Absent if scripts cannot make one. */
  readonly create?: Parameters;
  /** Without those that the base class binds. */
  readonly methods: Readonly<Record<string, Parameters>>;
  readonly statics: Readonly<Record<string, Parameters>>;
  readonly constants: readonly string[];
  /** How a new value is read; empty for a field that cannot be set. */
  readonly fields: Readonly<Record<string, Parameters>>;
}

/**
 * A letter for each parameter. Arguments beyond the last are dropped.
 * `v`: a value; a table is copied. `n`: the same, and nil is null.
 * `r`: anything; a table is kept by reference. `+`: any number of values.
 * `f`: a number, or its digits. `s`: a string, or a number as Lua writes it; nil is empty.
 */
export type Parameters = string;

export type Class = abstract new (...args: never) => object;
export type Callable = (...args: unknown[]) => unknown;
