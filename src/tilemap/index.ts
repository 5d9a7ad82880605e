export type { TileMapAsset } from '../assets/loaders/tile-map.ts';
export { TMXTileFlags } from '../formats/tiled/gid.ts';
export type {
  TMXOrientation,
  TMXProperties,
  TMXShapeKind,
  TMXText,
  TMXTilesetInfo,
  TMXValue,
} from '../formats/tiled/model.ts';
export {
  type BoxMove,
  TileCollider,
  type TileColliderOptions,
  type TileFilter,
  type TileTraits,
} from './collider.ts';
export { TMXImageLayer } from './image-layer.ts';
export { TMXLayer } from './layer.ts';
export { TMXMapLayer } from './map-layer.ts';
export { TMXObjectGroup } from './object-group.ts';
export type { TMXObject, TMXShape } from './shapes.ts';
export { TMXGroupLayer, TMXTiledMap } from './tiled-map.ts';
