import type { Material } from '../graphics/material.ts';
import { paintOf } from '../graphics/paint.ts';
import type { QuadTable } from '../graphics/quad-table.ts';
import type { FrameMesh } from '../graphics/sprite-frame.ts';
import type { Texture2D } from '../graphics/texture.ts';
import type { SizeLike } from '../math/size.ts';
import { Mesh } from './mesh.ts';
import { PrimitivePool } from './primitive-pool.ts';

class PolygonMesh extends Mesh implements FrameMesh {
  showAt(table: QuadTable, slot: number, material: Material, flips: number): boolean {
    const pool = PrimitivePool.of(table);
    const count = this.indexCount / 3;
    if (!pool.reserve(slot, count, flips)) return false;
    const first = table.indexAt(slot);
    const end = first + table.lengthAt(slot);
    pool.writeTriangles(first, this);
    pool.writeEmpty(first + count, end);
    pool.setPaint(slot, first, end, paintOf(this.texture, material));
    return true;
  }
}

/** Pairs are x, y in points, y down. */
export interface FramePolygon {
  /** From the top left of the untrimmed picture. */
  readonly vertices: ArrayLike<number>;
  /** From the top left of the texture. */
  readonly verticesUV: ArrayLike<number>;
  readonly triangles: ArrayLike<number>;
}

/** An outline that is drawn instead of a frame's rectangle. */
export class PolygonInfo {
  readonly #polygon: FramePolygon;

  constructor(polygon: FramePolygon) {
    this.#polygon = polygon;
  }

  /** Its triangles in a texture, in fractions of the untrimmed picture's size, y up. */
  toMesh(texture: Texture2D, { width, height }: SizeLike): FrameMesh {
    const { vertices, verticesUV, triangles } = this.#polygon;
    const mesh = new PolygonMesh(texture);
    for (let i = 0; i < vertices.length; i += 2) {
      const [u, v] = [verticesUV[i] / texture.width, verticesUV[i + 1] / texture.height];
      mesh.addVertex(vertices[i] / width, 1 - vertices[i + 1] / height, u, v);
    }
    for (let i = 0; i < triangles.length; i += 3) {
      mesh.addTriangle(triangles[i], triangles[i + 1], triangles[i + 2]);
    }
    return mesh.seal();
  }
}
