import { PRIMITIVE_SIZE } from '../graphics/geometry-data.ts';
import { FRAME_SIZE, RECORD_SIZE, SPACE_SIZE } from '../graphics/quad-layout.ts';
import type { QuadTable } from '../graphics/quad-table.ts';
import { SwappingTexture } from './data-texture.ts';
import { GpuArray } from './gpu-array.ts';
import { Scatter } from './scatter.ts';
import {
  FRAMES_UNIT,
  ORDER_UNIT,
  pictureUnitsOf,
  POSITIONS_UNIT,
  PRIMITIVES_UNIT,
  RECORDS_UNIT,
  SPACES_UNIT,
} from './units.ts';
import { TableOrder } from './table-order.ts';

/** A quad table on the GPU. */
export class TableCopy {
  readonly order: TableOrder;
  readonly #records: GpuArray;
  readonly #positions: GpuArray;
  readonly #spaces: GpuArray;
  readonly #primitives: GpuArray;
  readonly #entries: GpuArray;
  readonly #frames: SwappingTexture;
  readonly #textures: SwappingTexture[];
  readonly scatter: Scatter;
  #frameVersion = -1;

  constructor(gl: WebGL2RenderingContext) {
    this.order = new TableOrder(pictureUnitsOf(gl));
    const scatter = (this.scatter = new Scatter(gl));
    this.#textures = [
      (this.#records = new GpuArray(gl, RECORDS_UNIT, RECORD_SIZE / 4, scatter)),
      (this.#positions = new GpuArray(gl, POSITIONS_UNIT, 1, scatter)),
      (this.#spaces = new GpuArray(gl, SPACES_UNIT, SPACE_SIZE / 4, scatter)),
      (this.#primitives = new GpuArray(gl, PRIMITIVES_UNIT, PRIMITIVE_SIZE / 4, scatter)),
      (this.#entries = new GpuArray(gl, ORDER_UNIT, 1, scatter)),
      (this.#frames = new SwappingTexture(gl, FRAMES_UNIT)),
    ];
    // A sampler of integers must have a texture of them, even if no vertex reads it.
    for (const texture of this.#textures) texture.upload(new Int32Array(4), 1);
  }

  /** Uploads what has changed. If that takes the scatter, it may change any GL state. */
  sync(quads: QuadTable): void {
    const { order } = this;
    const { primitives } = quads;
    order.update(quads);
    this.#records.sync(quads.words, quads.size, quads.recordChanges);
    this.#positions.sync(quads.positions, quads.size, quads.positionChanges);
    this.#spaces.sync(quads.spaces, quads.spaceCount, quads.spaceChanges);
    if (primitives) this.#primitives.sync(primitives.words, primitives.size, primitives.changes);
    this.#entries.sync(order.entries, (order.length + 1) >> 1, order.changes);
    if (this.#frameVersion === quads.frameVersion) return;
    this.#frameVersion = quads.frameVersion;
    this.#frames.upload(quads.frameData, (quads.frames.items.length * FRAME_SIZE) / 4);
  }

  /** An upload leaves each texture on a unit of its own, so only a game's raw GL calls for this. */
  bind(): void {
    for (let i = 0; i < this.#textures.length; i++) this.#textures[i].front.bind();
  }

  destroy(): void {
    for (const part of [...this.#textures, this.scatter]) part.destroy();
  }
}
