import type { SizeLike } from '../../math/size.ts';
import type { Point } from '../../math/vec2.ts';
import { mapValues } from '../../support/maps.ts';
import { withLayers } from './map.ts';
import type { LayerData, ObjectData, TileMapData, TMXTilesetInfo } from './model.ts';

/** The same map with every length divided by `resolution`: from its pixels to points. */
export function mapInPoints(map: TileMapData, resolution: number): TileMapData {
  if (resolution === 1) return map;
  const length = (pixels: number): number => pixels / resolution;
  const point = ({ x, y }: Point): Point => ({ x: length(x), y: length(y) });
  const size = ({ width, height }: SizeLike) => ({ width: length(width), height: length(height) });
  const cell = (owner: TileMapData | TMXTilesetInfo) => ({
    tileWidth: length(owner.tileWidth),
    tileHeight: length(owner.tileHeight),
  });

  const object = (data: ObjectData): ObjectData => ({
    ...data,
    ...point(data),
    ...size(data),
    points: data.points.map(point),
    text: data.text && { ...data.text, fontSize: length(data.text.fontSize) },
  });

  function layer(data: LayerData): LayerData {
    const offset = point(data.offset);
    if (data.kind === 'objects') return { ...data, offset, objects: data.objects.map(object) };
    if (data.kind === 'group') return { ...data, offset, children: data.children.map(layer) };
    return { ...data, offset };
  }

  const tileset = (data: TMXTilesetInfo): TMXTilesetInfo => ({
    ...data,
    ...cell(data),
    margin: length(data.margin),
    spacing: length(data.spacing),
    offset: point(data.offset),
    isometricGrid: data.isometricGrid && size(data.isometricGrid),
    tiles: mapValues(data.tiles, (tile) => ({
      ...tile,
      rect: { ...point(tile.rect), ...size(tile.rect) },
      collision: tile.collision.map(object),
    })),
  });

  return {
    ...map,
    ...cell(map),
    hexSideLength: length(map.hexSideLength),
    parallaxOrigin: point(map.parallaxOrigin),
    tilesets: map.tilesets.map(tileset),
    ...withLayers(map.children.map(layer)),
  };
}
