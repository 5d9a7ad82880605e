import {
  FRAME_MASK,
  FRAME_SIZE,
  type QuadTable,
  RECORD_LOOK,
  RECORD_SIZE,
  SPACE_SIZE,
} from '../graphics/quad-table.ts';
import { atLeast } from '../support/buffers.ts';
import { type Batch, Batches, NO_ROOM } from './batch.ts';
import { SwappingTexture } from './data-texture.ts';
import { Mirror } from './mirror.ts';
import { Scatter } from './scatter.ts';
import {
  FRAMES_UNIT,
  ORDER_UNIT,
  pictureUnitsOf,
  POSITIONS_UNIT,
  RECORDS_UNIT,
  SPACES_UNIT,
  SURFACE_SHIFT,
} from './shaders.ts';

/** A quad table on the GPU, with its order cut into draw calls. */
export class TableCopy {
  /** In order. None crosses a negative entry. */
  readonly batches: Batches;
  readonly #records: Mirror;
  readonly #positions: Mirror;
  readonly #spaces: Mirror;
  readonly #order: SwappingTexture;
  readonly #frames: SwappingTexture;
  readonly #textures: SwappingTexture[];
  readonly #scatter: Scatter;
  #entries = new Int32Array(0);
  /** By texture index: the batch and material it was last admitted with, and the surface it got. */
  #admitted = new Int32Array(0);
  #orderVersion = -1;
  #frameVersion = -1;
  #shaderVersion = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.batches = new Batches(pictureUnitsOf(gl));
    const scatter = (this.#scatter = new Scatter(gl));
    this.#records = new Mirror(gl, RECORDS_UNIT, RECORD_SIZE / 4, scatter);
    this.#positions = new Mirror(gl, POSITIONS_UNIT, 1, scatter);
    this.#spaces = new Mirror(gl, SPACES_UNIT, SPACE_SIZE / 4, scatter);
    this.#order = new SwappingTexture(gl, ORDER_UNIT);
    this.#frames = new SwappingTexture(gl, FRAMES_UNIT);
    this.#textures = [this.#records, this.#positions, this.#spaces, this.#order, this.#frames];
  }

  /** Uploads what has changed. It may change any GL state. */
  sync(quads: QuadTable): void {
    this.#records.sync(quads.words, quads.size, quads.recordChanges);
    this.#positions.sync(quads.positions, quads.size, quads.positionChanges);
    this.#spaces.sync(quads.spaces, quads.spaceCount, quads.spaceChanges);

    if (this.#frameVersion !== quads.frameVersion) {
      this.#frameVersion = quads.frameVersion;
      this.#frames.upload(quads.frameData, (quads.frames.items.length * FRAME_SIZE) / 4);
    }
    let shaderVersion = 0;
    const materials = quads.materials.items;
    for (let i = 0; i < materials.length; i++) shaderVersion += materials[i]?.shader?.version ?? 0;
    if (this.#orderVersion !== quads.orderVersion || this.#shaderVersion !== shaderVersion) {
      this.#shaderVersion = shaderVersion;
      this.#orderVersion = quads.orderVersion;
      this.#cutIntoBatches(quads);
      this.#order.upload(this.#entries, Math.ceil(quads.orderLength / 2));
    }
  }

  bind(): void {
    for (let i = 0; i < this.#textures.length; i++) this.#textures[i].front.bind();
  }

  /** The index of the batch that holds an entry of the order. */
  batchAt(entry: number): number {
    let low = 0;
    for (let high = this.batches.length; low < high;) {
      const middle = (low + high) >> 1;
      const { first, count } = this.batches.items[middle];
      if (first + count <= entry) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  destroy(): void {
    for (const part of [...this.#textures, this.#scatter]) part.destroy();
  }

  #cutIntoBatches(quads: QuadTable): void {
    const {
      order,
      orderLength,
      words,
      parents,
      frameTextures,
      materialIndices,
      textures,
      materials,
    } = quads;
    const entries = (this.#entries = atLeast(this.#entries, orderLength * 2 + 2));
    const admitted = (this.#admitted = atLeast(this.#admitted, textures.items.length * 3).fill(0));
    const { batches } = this;
    // With one texture and one material there is nothing to look up, in records that are far apart.
    const uniform = textures.size === 1 && materials.size === 1;
    batches.clear();
    let batch: Batch | null = null;
    let surface = 0;
    for (let i = 0; i < orderLength; i++) {
      const slot = order[i];
      if (slot < 0) {
        batch = null;
        continue;
      }
      if (!uniform || !batch) {
        const textureIndex = frameTextures[words[slot * RECORD_SIZE + RECORD_LOOK] & FRAME_MASK];
        const materialIndex = materialIndices[slot];
        const memo = textureIndex * 3;
        if (!batch || admitted[memo] !== batches.length || admitted[memo + 1] !== materialIndex) {
          const texture = textures.items[textureIndex]!;
          const material = materials.items[materialIndex]!;
          surface = batch ? batch.admit(texture, material) : NO_ROOM;
          if (surface === NO_ROOM) surface = (batch = batches.open(i)).admit(texture, material);
          admitted[memo] = batches.length;
          admitted[memo + 1] = materialIndex;
          admitted[memo + 2] = surface;
        }
        surface = admitted[memo + 2];
      }
      entries[i * 2] = slot | (surface << SURFACE_SHIFT);
      entries[i * 2 + 1] = parents[slot];
      batch!.count++;
    }
  }
}
