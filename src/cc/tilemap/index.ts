import { GID_BITS, ORIENTATIONS } from './properties.ts';

export { TMXLayer } from './layer.ts';
export { TMXObjectGroup } from './object-group.ts';
export { TMXTiledMap } from './tiled-map.ts';

export const {
  orthogonal: TMX_ORIENTATION_ORTHO,
  hexagonal: TMX_ORIENTATION_HEX,
  isometric: TMX_ORIENTATION_ISO,
} = ORIENTATIONS;

export const TMX_TILE_HORIZONTAL_FLAG = 0x80000000;
export const TMX_TILE_VERTICAL_FLAG = 0x40000000;
export const TMX_TILE_DIAGONAL_FLAG = 0x20000000;
export const TMX_TILE_FLIPPED_ALL = 0xe0000000;
export const TMX_TILE_FLIPPED_MASK = GID_BITS;
