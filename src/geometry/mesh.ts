import { VERTEX_SIZE } from '../graphics/geometry-data.ts';
import { type Texture2D, WHITE_TEXTURE } from '../graphics/texture.ts';
import { WHITE } from '../math/color.ts';
import { atLeast } from '../support/buffers.ts';
import { Ref } from '../support/ref.ts';
import { enableGeometry } from '../webgl/geometry-feed.ts';

let seals = 0;

/** Textured triangles in a node's own space. Refilling one after `clear()` allocates nothing. */
export class Mesh extends Ref {
  texture: Texture2D;
  /** x, y, z, u, v for each vertex. v runs down from the texture's top. */
  vertices = new Float32Array(0);
  /** One for each vertex, from `packPremultiplied`. */
  colors = new Int32Array(0);
  indices = new Int32Array(0);
  vertexCount = 0;
  indexCount = 0;
  #seal = 0;

  constructor(texture = WHITE_TEXTURE) {
    super();
    enableGeometry();
    this.texture = texture;
  }

  /** Tells one sealed state of any mesh from another. It is 0 while the mesh is not sealed. */
  get version(): number {
    return this.#seal;
  }

  clear(): void {
    this.vertexCount = this.indexCount = this.#seal = 0;
  }

  /**
   * Promises that the arrays will not be written before `clear`, `reserve` or an `add`. A view then
   * keeps a large mesh on the GPU, once for all the nodes that draw it, while it is held or drawn.
   */
  seal(): this {
    this.#seal ||= ++seals;
    return this;
  }

  /** Makes room for this many more, for code that fills the arrays itself. */
  reserve(vertices: number, indices: number): void {
    this.#seal = 0;
    this.colors = atLeast(this.colors, this.vertexCount + vertices);
    this.vertices = atLeast(this.vertices, (this.vertexCount + vertices) * VERTEX_SIZE);
    this.indices = atLeast(this.indices, this.indexCount + indices);
  }

  /** @returns The index to give to `addTriangle`. */
  addVertex(x: number, y: number, u = 0, v = 0, color = WHITE, z = 0): number {
    this.reserve(1, 0);
    const { vertices } = this;
    const at = this.vertexCount * VERTEX_SIZE;
    vertices[at] = x;
    vertices[at + 1] = y;
    vertices[at + 2] = z;
    vertices[at + 3] = u;
    vertices[at + 4] = v;
    this.colors[this.vertexCount] = color;
    return this.vertexCount++;
  }

  addTriangle(first: number, second: number, third: number): void {
    this.reserve(0, 3);
    this.indices[this.indexCount++] = first;
    this.indices[this.indexCount++] = second;
    this.indices[this.indexCount++] = third;
  }
}
