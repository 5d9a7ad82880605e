type Methods = Record<string, (...args: unknown[]) => unknown>;

/**
 * Gives methods the names that other versions had for them.
 * @param table By each new name, the method that it calls.
 */
export function alias(Type: { prototype: object }, table: Record<string, string>): void {
  for (const [name, method] of Object.entries(table)) {
    (Type.prototype as Methods)[name] = function (this: Methods, ...args) {
      return this[method](...args);
    };
  }
}

const remembered = new WeakMap<object, Record<string, unknown>>();

/**
 * Gives a class settings that a game can read back, and that change nothing here.
 * @param table By what follows `get` (or `is`) and `set` in the names of the methods, the first value.
 */
export function remember(Type: { prototype: object }, table: Record<string, unknown>): void {
  for (const [stem, first] of Object.entries(table)) {
    function get(this: object): unknown {
      return remembered.get(this)?.[stem] ?? first;
    }
    function set(this: object, value: unknown): void {
      remembered.set(this, { ...remembered.get(this), [stem]: value });
    }
    const reader = typeof first === 'boolean' ? { [`is${stem}`]: get } : {};
    Object.assign(Type.prototype, { [`get${stem}`]: get, [`set${stem}`]: set, ...reader });
  }
}
