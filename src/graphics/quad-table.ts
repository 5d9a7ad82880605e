import type { Matrix } from '../math/matrix.ts';
import { atLeast, resized } from '../support/buffers.ts';
import { Registry } from '../support/registry.ts';
import type { Material } from './material.ts';
import type { SpriteFrame } from './sprite-frame.ts';
import type { Texture2D } from './texture.ts';

/**
 * 32-bit words per record:
 *
 * | 0-3 | 4-5 | 6 | 7 |
 * | a, b, c, d | x, y | packed colour | frame index, group and flips |
 *
 * The matrix places the node's content box, as a unit square, in its group's space.
 */
export const RECORD_SIZE = 8;
export const RECORD_COLOR = 6;
export const RECORD_LOOK = 7;

export const FRAME_MASK = 0x3fffff;
export const GROUP_SHIFT = 22;
export const MAX_GROUPS = 64;
export const GROUP_MASK = (MAX_GROUPS - 1) << GROUP_SHIFT;
export const FLIP_X = 1 << 28;
export const FLIP_Y = 1 << 29;

/** Floats per frame: `box`, `uv`, then 1 if it is rotated. */
export const FRAME_SIZE = 12;
/** Floats per group: a, b, c, d, x, y and two unused. */
export const GROUP_SIZE = 8;

/**
 * The single quads of a stage, kept from frame to frame. Each has a record at a stable slot, and
 * draw order is a separate list, so a sort or a removal moves four bytes a quad.
 */
export class QuadTable {
  floats = new Float32Array(0);
  /** The same memory as `floats`. */
  words = new Int32Array(0);
  materialIndices = new Int32Array(0);
  /** One more than the highest slot in use. */
  size = 0;

  /** Slots written since a view last looked. Once there are too many to list, only counted. */
  changed = new Int32Array(0);
  changeCount = 0;

  /** Slots in draw order. A negative entry marks a place where something else is drawn. */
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
  readonly textures = new Registry<Texture2D>(
    (texture) => texture.retain(),
    (texture) => texture.release(),
  );
  readonly frames = new Registry<SpriteFrame>(
    (frame, index) => this.#describeFrame(frame, index),
    (_frame, index) => this.textures.release(this.frameTextures[index]),
  );

  resize(capacity: number): void {
    this.words = resized(this.words, capacity * RECORD_SIZE);
    this.floats = new Float32Array(this.words.buffer);
    this.materialIndices = resized(this.materialIndices, capacity);
    // Past a quarter of the records, sending all of them is the cheaper way.
    this.changed = new Int32Array(capacity >> 2);
    this.changeCount = capacity;
  }

  /** Gives a slot that has no look yet its frame and material. */
  dress(slot: number, frame: SpriteFrame, material: Material, flips: number): void {
    const at = slot * RECORD_SIZE + RECORD_LOOK;
    this.words[at] = (this.words[at] & GROUP_MASK) | this.frames.acquire(frame) | flips;
    this.materialIndices[slot] = this.materials.acquire(material);
  }

  /** Changes the look of a slot that has one. */
  redress(slot: number, frame: SpriteFrame, material: Material, flips: number): void {
    const oldFrame = this.frameIndexAt(slot);
    const oldMaterial = this.materialIndices[slot];
    this.dress(slot, frame, material, flips);
    const sameTexture = this.frames.items[oldFrame]!.texture === frame.texture;
    if (!sameTexture || oldMaterial !== this.materialIndices[slot]) this.orderVersion++;
    this.frames.release(oldFrame);
    this.materials.release(oldMaterial);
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
    const { floats, groups } = this;
    const at = slot * RECORD_SIZE;
    const look = this.words[at + RECORD_LOOK];
    const group = ((look & GROUP_MASK) >> GROUP_SHIFT) * GROUP_SIZE;
    for (let axis = 0; axis < 2; axis++) {
      const fromX = groups[group + axis];
      const fromY = groups[group + 2 + axis];
      const across = fromX * floats[at] + fromY * floats[at + 1];
      const up = fromX * floats[at + 2] + fromY * floats[at + 3];
      const origin = fromX * floats[at + 4] + fromY * floats[at + 5] + groups[group + 4 + axis];
      out[axis] = look & FLIP_X ? -across : across;
      out[4 + axis] = look & FLIP_Y ? -up : up;
      out[12 + axis] = origin + (look & FLIP_X ? across : 0) + (look & FLIP_Y ? up : 0);
    }
    return out;
  }

  noteChange(slot: number): void {
    if (this.changeCount < this.changed.length) this.changed[this.changeCount] = slot;
    this.changeCount++;
  }

  #describeFrame({ box, uv, rotated, texture }: SpriteFrame, index: number): void {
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
    data[at + 8] = rotated ? 1 : 0;
    this.frameVersion++;
  }
}
