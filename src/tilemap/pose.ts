import { TMXTileFlags } from '../formats/tiled/gid.ts';
import type { AffineTransform } from '../math/mat4.ts';
import { RADIANS } from '../math/scalar.ts';
import type { SizeLike } from '../math/size.ts';
import type { Grid } from './grid.ts';
import type { Tile } from './tiles.ts';

/** How a tile's picture lies, from the bottom left of its cell or of its object. */
export interface Pose extends SizeLike {
  readonly centerX: number;
  readonly centerY: number;
  /** Clockwise about the centre, after the flips. */
  readonly degrees: number;
  readonly flipX: boolean;
  readonly flipY: boolean;
}

/** @param box The size that the tile is stretched to. By default, what a tile layer gives it. */
export function poseOf({ tileset, frame }: Tile, gid: number, grid: Grid, box?: SizeLike): Pose {
  const natural = frame.originalSize;
  box ??= tileset.fitsGrid ? { width: grid.tileWidth, height: grid.tileHeight } : natural;
  let [scaleX, scaleY] = [box.width / natural.width, box.height / natural.height];
  if (tileset.keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);
  const has = (flag: keyof typeof TMXTileFlags): boolean => (gid & TMXTileFlags[flag]) !== 0;
  const swapsAxes = has('DIAGONAL') && !grid.isHexagonal;
  const hexagonTurn = (has('DIAGONAL') ? 60 : 0) + (has('HEXAGONAL_120') ? 120 : 0);
  return {
    width: natural.width * scaleX,
    height: natural.height * scaleY,
    centerX: (swapsAxes ? box.height : box.width) / 2 + tileset.offset.x * scaleX,
    centerY: (swapsAxes ? box.width : box.height) / 2 - tileset.offset.y * scaleY,
    degrees: grid.isHexagonal ? hexagonTurn : swapsAxes ? 90 : 0,
    flipX: has(swapsAxes ? 'VERTICAL' : 'HORIZONTAL'),
    flipY: swapsAxes ? !has('HORIZONTAL') : has('VERTICAL'),
  };
}

/** Places the unit square where the pose puts the picture. */
export function matrixOf(pose: Pose): AffineTransform {
  const { centerX, centerY, degrees } = pose;
  // Exact at right angles, so that neighbours share their edges to the last bit.
  const exact = degrees % 90 === 0 ? Math.round : Number;
  const [cos, sin] = [exact(Math.cos(degrees * RADIANS)), exact(Math.sin(degrees * RADIANS))];
  const width = pose.flipX ? -pose.width : pose.width;
  const height = pose.flipY ? -pose.height : pose.height;
  const [a, b, c, d] = [width * cos, -width * sin, height * sin, height * cos];
  return { a, b, c, d, tx: centerX - (a + c) / 2, ty: centerY - (b + d) / 2 };
}
