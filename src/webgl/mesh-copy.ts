import type { MeshData } from '../graphics/geometry-data.ts';
import { WHITE } from '../math/color.ts';
import { IDENTITY, type ReadonlyMatrix } from '../math/matrix.ts';
import type { Copy } from './copies.ts';
import { streamMesh } from './stream-triangles.ts';
import { Stream } from './stream.ts';

/** Sealed meshes on the GPU, in their node's space. Those that a node draws in a row share one. */
export class MeshCopy implements Copy {
  usedAt = 0;
  /** The seal that its first mesh had when it was last drawn. */
  seen = 0;
  readonly #gl: WebGL2RenderingContext;
  #stream: Stream | undefined;
  /** For each mesh that the stream has: its seal, and where its vertices and its indices end. */
  readonly #contents: number[] = [];
  /** How and where `stream` last wrote the mesh. */
  readonly #streamed = { fill: -1, layout: 0, vertex: 0, index: 0, color: 0, surface: 0 };

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Has `mesh` as the nth of its meshes, after those before it. @returns How many indices those have. */
  put(nth: number, mesh: MeshData): number {
    const stream = (this.#stream ??= new Stream(this.#gl));
    const contents = this.#contents;
    const at = nth * 3;
    if (contents[at] !== mesh.version) {
      stream.vertices.length = nth > 0 ? contents[at - 2] : 0;
      stream.indices.length = nth > 0 ? contents[at - 1] : 0;
      streamMesh(stream, mesh, IDENTITY, WHITE, 0);
      contents.length = at;
      contents.push(mesh.version, stream.vertices.length, stream.indexCount);
    }
    return contents[at + 2];
  }

  /** Adds a mesh that has changed to the frame's stream. If it has only moved, only that is written. */
  stream(stream: Stream, mesh: MeshData, m: ReadonlyMatrix, color: number, surface: number): void {
    const last = this.#streamed;
    const isThere =
      last.fill === stream.fills - 1 &&
      last.layout === mesh.layoutVersion &&
      last.vertex === stream.vertices.length &&
      last.index === stream.indexCount &&
      last.color === color &&
      last.surface === surface;
    last.fill = stream.fills;
    last.layout = mesh.layoutVersion || -1;
    last.vertex = stream.vertices.length;
    last.index = stream.indexCount;
    last.color = color;
    last.surface = surface;
    streamMesh(stream, mesh, m, color, surface, isThere);
  }

  bind(): void {
    this.#stream!.upload();
  }

  destroy(): void {
    this.#stream?.destroy();
  }
}
