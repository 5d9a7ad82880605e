/**
 * Makes the order of a table's keys depend on what scripts did, and on nothing else. In plain Lua it
 * also depends on addresses and on when the collector ran. Both differ between a game and its replay,
 * since JavaScript's collector decides when a node's Lua side is freed. `scripts/lua/wasm.js` has the
 * interpreter ask here.
 */

// Lua's own layouts, in bytes: of an object, of a value, and of a table's node.
const MARKS = 5;
const TAG = 8;
const KEY_TAG = 9;
/** Among an object's marks. Lua clears it in a new object, and has no use for it. */
const NUMBERED = 1 << 7;
// Tags.
const TYPE = 15;
const COLLECTABLE = 1 << 6;
const ABSENT_KEY = 32;
const DEAD_KEY = 11;

export class KeyOrder {
  /** By address. One whose object has gone is overwritten when the next object there needs it. */
  readonly #serials = new Map<number, number>();
  #count = 0;

  /** An object's hash: objects are numbered as each is first used as a key. */
  serialOf(memory: Uint8Array, address: number): number {
    if (!hasSerial(memory, address)) {
      memory[address + MARKS] |= NUMBERED;
      this.#serials.set(address, ++this.#count);
    }
    return this.#serials.get(address)!;
  }
}

export function hasSerial(memory: Uint8Array, address: number): boolean {
  return (memory[address + MARKS] & NUMBERED) !== 0;
}

/**
 * Whether an assignment adds a key. One that was set to nil keeps its node until the collector comes
 * by, so this does what the collector would have done.
 */
export function isNewKey(memory: Uint8Array, slot: number, key: number): boolean {
  const tag = memory[slot + TAG];
  if (tag === ABSENT_KEY) return true;
  if (tag & TYPE || !(memory[key + TAG] & COLLECTABLE)) return false;
  memory[slot + KEY_TAG] = DEAD_KEY;
  return true;
}
