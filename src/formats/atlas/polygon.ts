import type { FramePolygon } from '../../geometry/polygon-info.ts';
import { AssetError } from '../error.ts';

/** The outline of a frame, once its three lists are known to agree. */
export function polygonOf(
  name: string,
  [vertices, verticesUV, triangles]: number[][],
): FramePolygon {
  const corners = vertices.length / 2;
  const fits =
    Number.isInteger(corners) &&
    verticesUV.length === vertices.length &&
    [vertices, verticesUV].every((list) => list.every(Number.isFinite)) &&
    triangles.length % 3 === 0 &&
    triangles.every((index) => Number.isInteger(index) && index >= 0 && index < corners);
  if (fits) return { vertices, verticesUV, triangles };
  throw new AssetError(
    'vertices, verticesUV and triangles do not fit together.',
    `frame "${name}"`,
  );
}

export const POLYGON_FIELDS = ['vertices', 'verticesUV', 'triangles'];
