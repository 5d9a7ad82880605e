import { atLeast, resized } from '../support/buffers.ts';
import { letGo } from '../support/ref.ts';
import { Registry } from '../support/registry.ts';
import { ChangeLog } from './change-log.ts';
import type { Primitives } from './geometry-data.ts';
import * as internal from './internal.ts';
import type { Material } from './material.ts';
import { type Paint, paintOf } from './paint.ts';
import type { SpriteFrame } from './sprite-frame.ts';
import {
  BLOCK_LENGTH_MASK,
  FRAME_SIZE,
  GROUP_MASK,
  GROUP_SHIFT,
  GROUP_SIZE,
  INDEX_MASK,
  MAX_GROUPS,
  NO_LOOK,
  RECORD_COLOR,
  RECORD_LOOK,
  RECORD_SIZE,
  ROTATED,
  SPACE_SIZE,
} from './quad-layout.ts';

/** Points. Up to here, float32 is fine enough even for a group that is magnified a hundred times. */
const FAR = 2 ** 12;

/**
 * What a stage's nodes show, kept from frame to frame. Each node has a record at a stable slot, and
 * draw order is a separate list. A corner goes through its record and position, its parent's space,
 * and its group's matrix, so a change to any of them leaves the others alone.
 */
export class QuadTable {
  floats = new Float32Array(0);
  /** The same memory as `floats`. */
  words = new Int32Array(0);
  /** By slot: see NO_LOOK. */
  looks = new Int32Array(0);
  /** One more than the highest slot in use. */
  size = 0;
  readonly recordChanges = new ChangeLog();

  /** By slot, x and y. The stage lends them. */
  positions: Float64Array = new Float64Array(0);
  readonly positionChanges: ChangeLog;

  /** By slot: the index of its parent's space. It changes only with `orderVersion`. */
  parents: Int32Array = new Int32Array(0);
  /** From each parent's space to its group's. */
  spaces = new Float32Array(0);
  /** One more than the highest index in use. */
  spaceCount = 0;
  readonly spaceChanges = new ChangeLog();

  /** Slots in draw order. A negative entry has no quad. */
  order = new Int32Array(0);
  orderLength = 0;
  /** Counts changes of `order`, and of the material or the block length of anything in it. */
  orderVersion = 0;
  /** The slots that have had only a texture changed. */
  readonly textureChanges = new ChangeLog();

  /** From each group's space to the world. */
  readonly groups = new Float32Array(MAX_GROUPS * GROUP_SIZE);
  groupCount = 1;

  frameData = new Float32Array(0);
  frameVersion = 0;
  readonly frames = new Registry<SpriteFrame>((frame, index) => this.#describeFrame(frame, index));
  /** Made for the first block. */
  primitives: Primitives | null = null;
  /** Counts the paints that have gone out of use. */
  paintsDropped = 0;
  readonly paints = new Registry<Paint>(
    ({ texture }) => texture.retain(),
    ({ texture }) => {
      this.paintsDropped++;
      letGo(texture);
    },
  );

  constructor(positionChanges: ChangeLog) {
    this.positionChanges = positionChanges;
    this.groups[0] = this.groups[3] = 1;
  }

  resize(capacity: number): void {
    this.words = resized(this.words, capacity * RECORD_SIZE);
    this.floats = new Float32Array(this.words.buffer);
    this.looks = resized(this.looks, capacity);
    this.parents = resized(this.parents, capacity);
    this.recordChanges.reset(capacity);
    this.textureChanges.reset(capacity);
    if (capacity === 0) this.primitives = null;
  }

  resizeSpaces(capacity: number): void {
    this.spaces = resized(this.spaces, capacity * SPACE_SIZE);
    this.spaceChanges.reset(capacity);
  }

  /** Copies a, b, c, d, x and y from `matrices[from]` on. */
  setSpace(index: number, matrices: Float64Array, from: number): void {
    const { spaces } = this;
    const at = index * SPACE_SIZE;
    spaces[at] = matrices[from];
    spaces[at + 1] = matrices[from + 1];
    spaces[at + 2] = matrices[from + 2];
    spaces[at + 3] = matrices[from + 3];
    spaces[at + 4] = matrices[from + 4];
    spaces[at + 5] = matrices[from + 5];
    spaces[at + 6] = spaces[at + 7] = 0;
    if (Math.abs(matrices[from + 4]) + Math.abs(matrices[from + 5]) > FAR)
      this.#pivot(at, matrices, from);
    this.spaceChanges.add(index);
  }

  /** Has a slot show a frame's rectangle. */
  setFrame(slot: number, frame: SpriteFrame, material: Material, flips: number): void {
    const { frames, paints, looks } = this;
    if (looks[slot] < 0) this.clearLook(slot);
    const oldFrame = this.indexAt(slot);
    const oldPaint = looks[slot];
    this.setIndex(slot, frames.acquire(frame) | flips | (frame.rotated ? ROTATED : 0));
    if (oldPaint >= 0) frames.release(oldFrame);
    const old = oldPaint >= 0 ? paints.items[oldPaint]! : null;
    if (old?.texture === frame.texture && old.material === material) return;
    looks[slot] = paints.acquire(paintOf(frame.texture, material));
    this.notePaint(slot, old, material);
    if (old) paints.release(oldPaint);
  }

  /** Lets go of a slot's frame or block. */
  clearLook(slot: number): void {
    const look = this.looks[slot];
    if (look === NO_LOOK) return;
    if (look < 0) this.primitives!.free(this.indexAt(slot), this.lengthAt(slot));
    else {
      this.frames.release(this.indexAt(slot));
      this.paints.release(look);
    }
    this.looks[slot] = NO_LOOK;
    this.orderVersion++;
  }

  setGroup(slot: number, group: number): void {
    const at = slot * RECORD_SIZE + RECORD_LOOK;
    this.words[at] = (this.words[at] & ~GROUP_MASK) | (group << GROUP_SHIFT);
  }

  /** Of the slot's frame, or of its first primitive. */
  indexAt(slot: number): number {
    return this.words[slot * RECORD_SIZE + RECORD_LOOK] & INDEX_MASK;
  }

  /** How many primitives a slot has room for. With a frame, none. */
  lengthAt(slot: number): number {
    const look = this.looks[slot];
    return look < 0 ? ~look & BLOCK_LENGTH_MASK : 0;
  }

  colorAt(slot: number): number {
    return this.words[slot * RECORD_SIZE + RECORD_COLOR];
  }

  /** @param look The index, with all flags but the group. @returns Whether it is new. */
  setIndex(slot: number, look: number): boolean {
    const at = slot * RECORD_SIZE + RECORD_LOOK;
    const old = this.words[at];
    return (this.words[at] = (old & GROUP_MASK) | look) !== old;
  }

  /** Has the view bring its order up to date with a slot's new paint. */
  notePaint(slot: number, old: Paint | null, material: Material): void {
    if (old?.material === material) this.textureChanges.add(slot);
    else this.orderVersion++;
  }

  /**
   * The children of a distant parent can only be seen if they are as distant from it, and float32
   * would round both distances. So they are measured from the point that lands on the group's origin.
   */
  #pivot(at: number, matrices: Float64Array, from: number): void {
    const { spaces } = this;
    const a = matrices[from];
    const b = matrices[from + 1];
    const c = matrices[from + 2];
    const d = matrices[from + 3];
    const x = matrices[from + 4];
    const y = matrices[from + 5];
    const determinant = a * d - b * c;
    // A space that is nearly flat has no such point within reach.
    if (!(Math.abs(determinant) * 1000 > a * a + b * b + c * c + d * d)) return;
    spaces[at + 6] = (c * y - d * x) / determinant;
    spaces[at + 7] = (b * x - a * y) / determinant;
    spaces[at + 4] = a * spaces[at + 6] + c * spaces[at + 7] + x;
    spaces[at + 5] = b * spaces[at + 6] + d * spaces[at + 7] + y;
  }

  #describeFrame({ [internal.box]: box, [internal.uv]: uv }: SpriteFrame, index: number): void {
    const data = (this.frameData = atLeast(this.frameData, (index + 1) * FRAME_SIZE));
    const at = index * FRAME_SIZE;
    data[at] = box.x;
    data[at + 1] = box.y;
    data[at + 2] = box.width;
    data[at + 3] = box.height;
    data[at + 4] = uv.x;
    data[at + 5] = uv.y;
    data[at + 6] = uv.width;
    data[at + 7] = uv.height;
    this.frameVersion++;
  }
}
