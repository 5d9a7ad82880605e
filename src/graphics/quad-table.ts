import type { Matrix } from '../math/matrix.ts';
import { atLeast, resized } from '../support/buffers.ts';
import { letGo } from '../support/ref.ts';
import { Registry } from '../support/registry.ts';
import { ChangeLog } from './change-log.ts';
import type { Material } from './material.ts';
import type { SpriteFrame } from './sprite-frame.ts';
import type { Texture2D } from './texture.ts';

/**
 * 32-bit words per record:
 *
 * | 0-3 | 4-5 | 6 | 7 |
 * | a, b, c, d | x, y | packed colour | frame index, group, flips and ROTATED |
 *
 * The matrix places the node's content box, as a unit square, in its parent's space, from its
 * position. So a record stays as it is when the node moves, and when anything above it does.
 */
export const RECORD_SIZE = 8;
export const RECORD_COLOR = 6;
export const RECORD_LOOK = 7;

export const FRAME_MASK = 0x3fffff;
export const GROUP_SHIFT = 22;
export const MAX_GROUPS = 64;
const GROUP_MASK = (MAX_GROUPS - 1) << GROUP_SHIFT;
export const FLIP_X = 1 << 28;
export const FLIP_Y = 1 << 29;
/** The frame lies on its side in the texture. */
export const ROTATED = 1 << 30;

/** Floats per frame: `box`, then `uv`. */
export const FRAME_SIZE = 8;
/** Floats per space: a, b, c, d, x, y, then a pivot that is first taken from each position. */
export const SPACE_SIZE = 8;
/** Floats per group: a, b, c, d, x, y and two unused. */
export const GROUP_SIZE = 8;

/** Points. Up to here, float32 is fine enough even for a group that is magnified a hundred times. */
const FAR = 2 ** 12;

/**
 * The single quads of a stage, kept from frame to frame. Each has a record at a stable slot, and
 * draw order is a separate list. A corner goes through its record and position, its parent's space,
 * and its group's matrix, so a change to any of them leaves the others alone.
 */
export class QuadTable {
  floats = new Float32Array(0);
  /** The same memory as `floats`. */
  words = new Int32Array(0);
  materialIndices = new Int32Array(0);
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
  /** Counts changes of `order`, and of the texture or material of anything in it. */
  orderVersion = 0;

  /** From each group's space to the world. */
  readonly groups = new Float32Array(MAX_GROUPS * GROUP_SIZE);
  groupCount = 1;

  frameData = new Float32Array(0);
  /** By frame index: the index of its texture. */
  frameTextures = new Int32Array(0);
  frameVersion = 0;

  readonly materials = new Registry<Material>();
  readonly textures = new Registry<Texture2D>((texture) => texture.retain(), letGo);
  readonly frames = new Registry<SpriteFrame>(
    (frame, index) => this.#describeFrame(frame, index),
    (_frame, index) => this.textures.release(this.frameTextures[index]),
  );

  constructor(positionChanges: ChangeLog) {
    this.positionChanges = positionChanges;
    this.groups[0] = this.groups[3] = 1;
  }

  resize(capacity: number): void {
    this.words = resized(this.words, capacity * RECORD_SIZE);
    this.floats = new Float32Array(this.words.buffer);
    this.materialIndices = resized(this.materialIndices, capacity);
    this.parents = resized(this.parents, capacity);
    this.recordChanges.reset(capacity);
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

  /** Gives a slot that has no look yet its frame and material. */
  dress(slot: number, frame: SpriteFrame, material: Material, flips: number): void {
    this.#setFrame(slot, frame, flips);
    this.materialIndices[slot] = this.materials.acquire(material);
  }

  /** Changes the look of a slot that has one. */
  redress(slot: number, frame: SpriteFrame, material: Material, flips: number): void {
    const { frames, materials } = this;
    const oldFrame = this.frameIndexAt(slot);
    const oldMaterial = this.materialIndices[slot];
    this.#setFrame(slot, frame, flips);
    if (frames.items[oldFrame]!.texture !== frame.texture) this.orderVersion++;
    frames.release(oldFrame);
    if (materials.items[oldMaterial] === material) return;
    this.materialIndices[slot] = materials.acquire(material);
    materials.release(oldMaterial);
    this.orderVersion++;
  }

  undress(slot: number): void {
    this.frames.release(this.frameIndexAt(slot));
    this.materials.release(this.materialIndices[slot]);
  }

  setGroup(slot: number, group: number): void {
    const at = slot * RECORD_SIZE + RECORD_LOOK;
    this.words[at] = (this.words[at] & ~GROUP_MASK) | (group << GROUP_SHIFT);
  }

  frameIndexAt(slot: number): number {
    return this.words[slot * RECORD_SIZE + RECORD_LOOK] & FRAME_MASK;
  }

  /** Fills the flat part of `out` with what places a record's unit square in the world, flips included. */
  worldMatrixAt(out: Matrix, slot: number): Matrix {
    const { floats, positions, spaces, groups } = this;
    const at = slot * RECORD_SIZE;
    const look = this.words[at + RECORD_LOOK];
    const space = this.parents[slot] * SPACE_SIZE;
    const group = ((look & GROUP_MASK) >> GROUP_SHIFT) * GROUP_SIZE;
    const x = positions[slot * 2] - spaces[space + 6] + floats[at + 4];
    const y = positions[slot * 2 + 1] - spaces[space + 7] + floats[at + 5];
    for (let axis = 0; axis < 2; axis++) {
      const groupX = groups[group + axis];
      const groupY = groups[group + 2 + axis];
      const fromX = groupX * spaces[space] + groupY * spaces[space + 1];
      const fromY = groupX * spaces[space + 2] + groupY * spaces[space + 3];
      const pivot = groupX * spaces[space + 4] + groupY * spaces[space + 5];
      const across = fromX * floats[at] + fromY * floats[at + 1];
      const up = fromX * floats[at + 2] + fromY * floats[at + 3];
      const origin = fromX * x + fromY * y + pivot + groups[group + 4 + axis];
      out[axis] = look & FLIP_X ? -across : across;
      out[4 + axis] = look & FLIP_Y ? -up : up;
      out[12 + axis] = origin + (look & FLIP_X ? across : 0) + (look & FLIP_Y ? up : 0);
    }
    return out;
  }

  #setFrame(slot: number, frame: SpriteFrame, flips: number): void {
    const at = slot * RECORD_SIZE + RECORD_LOOK;
    const look = this.frames.acquire(frame) | flips | (frame.rotated ? ROTATED : 0);
    this.words[at] = (this.words[at] & GROUP_MASK) | look;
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

  #describeFrame({ box, uv, texture }: SpriteFrame, index: number): void {
    this.frameTextures = atLeast(this.frameTextures, index + 1);
    this.frameTextures[index] = this.textures.acquire(texture);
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
