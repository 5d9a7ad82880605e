import { RUN_QUAD_SIZE } from '../../graphics/quad-run.ts';
import { IDENTITY, type ReadonlyMatrix } from '../../math/matrix.ts';
import type { Row } from '../../scene/row.ts';
import {
  CASCADES_COLOR,
  CASCADES_OPACITY,
  REBUILT,
  REDRESSED,
  SETTLED,
  type Table,
  TINTED,
  TURNED,
} from '../../scene/table.ts';
import { SpritePack } from '../../webgl/passes/sprite-pack.ts';
import { MAX_PACK, NOT_PLAIN, packSprites } from './pack.ts';

/** Setters note these off stage too, where nothing else reads or clears them. */
const RESTYLED = TURNED | TINTED | REDRESSED | REBUILT;
/** Points. Past this, float32 is coarser than a hundredth of one. */
const FAR = 2 ** 16;

/** By a child list's snapshot, which any edit of the list replaces. Null once it has proved unfit. */
const kept = new WeakMap<readonly Row[], KeptPack | null>();

/**
 * The children of a node that is off stage and is painted again and again, in that node's space.
 * While they only move, a painting reads their positions and touches neither rows nor nodes.
 */
export class KeptPack {
  readonly pack: SpritePack;
  /** Whether a painting that is still open shows it. */
  inUse = false;
  readonly #tables: Table[] = [];
  #slots = new Int32Array(0);
  /** From each sprite's position to its quad's corner. */
  #corners = new Float32Array(0);

  /** @returns The pack of all of a parent's children, up to date, if they can have one. */
  static of(
    parent: Row,
    children: readonly Row[],
    m: ReadonlyMatrix,
    units: number,
  ): KeptPack | null {
    const fits =
      parent.stage === null &&
      parent.children!.height === 1 &&
      parent.children!.snapshot() === children &&
      children.length <= MAX_PACK &&
      !parent.has(CASCADES_COLOR | CASCADES_OPACITY) &&
      Math.abs(m[12]) + Math.abs(m[13]) < FAR;
    const known = fits ? kept.get(children) : null;
    if (known === null || known?.inUse) return null;
    // What is painted only once is not worth keeping.
    if (known?.pack.batches.units !== units) {
      kept.set(children, new KeptPack(units));
      return null;
    }
    if (known.#move(parent) || known.#fill(parent, children)) return known;
    kept.set(children, null);
    return null;
  }

  constructor(units: number) {
    this.pack = new SpritePack(units);
  }

  /** @returns False if more has changed than positions. */
  #move(parent: Row): boolean {
    // A spell on stage gives the children other slots. Binding sets REBUILT, and a frame clears both.
    if (this.pack.count === 0 || parent.has(REBUILT) || !parent.has(SETTLED)) return false;
    const tables = this.#tables;
    const slots = this.#slots;
    const corners = this.#corners;
    const { floats } = this.pack;
    for (let i = 0; i < slots.length; i++) {
      const { flags, positions } = tables[i];
      const at = slots[i];
      if (flags[at] & (RESTYLED | NOT_PLAIN)) return false;
      floats[i * RUN_QUAD_SIZE + 4] = positions[at * 2] + corners[i * 2];
      floats[i * RUN_QUAD_SIZE + 5] = positions[at * 2 + 1] + corners[i * 2 + 1];
    }
    this.pack.version++;
    return true;
  }

  /** @returns False unless every child is a plain sprite, near enough, with no shader. */
  #fill(parent: Row, children: readonly Row[]): boolean {
    const { pack } = this;
    const { length } = children;
    pack.clear();
    packSprites(pack, children, 0, length, parent, IDENTITY, null);
    if (pack.count < length || pack.hasShader()) return false;
    if (this.#slots.length < length) {
      this.#slots = new Int32Array(length);
      this.#corners = new Float32Array(length * 2);
    }
    const { floats } = pack;
    for (let i = 0; i < length; i++) {
      const { table, slot, x, y } = children[i];
      if (Math.abs(x) + Math.abs(y) > FAR) return false;
      table.flags[slot] &= ~RESTYLED;
      this.#tables[i] = table;
      this.#slots[i] = slot;
      this.#corners[i * 2] = floats[i * RUN_QUAD_SIZE + 4] - x;
      this.#corners[i * 2 + 1] = floats[i * RUN_QUAD_SIZE + 5] - y;
    }
    parent.toggle(REBUILT, false);
    parent.toggle(SETTLED, true);
    return true;
  }
}
