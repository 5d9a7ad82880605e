import type { MeshData } from '../graphics/geometry-data.ts';
import { WHITE } from '../math/color.ts';
import { IDENTITY } from '../math/matrix.ts';
import type { Copy } from './copies.ts';
import { PatchedBuffer } from './patched-buffer.ts';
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

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Has `mesh` as the nth of its meshes, after those before it. @returns How many indices those have. */
  put(nth: number, mesh: MeshData): number {
    const stream = (this.#stream ??= new Stream(this.#gl, PatchedBuffer));
    const contents = this.#contents;
    const at = nth * 3;
    if (contents[at] !== mesh.version) {
      stream.vertices.length = nth > 0 ? contents[at - 2] : 0;
      stream.indices.length = nth > 0 ? contents[at - 1] : 0;
      streamMesh(stream, mesh, IDENTITY, WHITE, 0);
      contents.length = at;
      contents.push(mesh.version, stream.vertices.length, stream.indices.length);
    }
    return contents[at + 2];
  }

  bind(): void {
    this.#stream!.upload();
  }

  destroy(): void {
    this.#stream?.destroy();
  }
}
