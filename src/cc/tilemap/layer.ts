import * as copra from '../../index.ts';
import { type Texture2D, wrapTexture } from '../assets/texture.ts';
import { defineProperties } from '../base/class.ts';
import { p, type Point, type Size, size } from '../base/geometry.ts';
import { path } from '../base/path.ts';
import { isObject, toPoint } from '../lenient/values.ts';
import { leniently } from '../lenient/warn.ts';
import { adopt, nodeClass } from '../nodes/node.ts';
import { type Sprite, spriteClass } from '../nodes/sprite.ts';
import { asText, ORIENTATIONS, type Properties } from './properties.ts';

const layer = copra.TMXLayer.prototype;
let Tile: (new () => Sprite) | undefined;

export type Tileset = copra.TMXTilesetInfo & { sourceImage: string; _tileSize: Size };

type Cell = [cell: copra.Point] | [column: number, row: number];

function cellOf([first, second]: unknown[]): Point {
  const { x, y } = toPoint(first, second, 'A tile coordinate');
  return p(Math.floor(x), Math.floor(y));
}

/** Made by its map. A cell is a point, or its two coordinates; one outside the layer has no tile. */
export class TMXLayer extends nodeClass<Pick<copra.TMXLayer, 'getLayerName'>>(copra.TMXLayer) {
  static {
    defineProperties(this, {
      layerName: 'LayerName',
      layerOrientation: 'LayerOrientation',
      properties: 'Properties',
      tiles: 'Tiles',
      texture: 'Texture',
    });
  }

  /** That of its first tile when the map was made. */
  declare tileset: Tileset | null;

  get layerWidth(): number {
    return this.getLayerSize().width;
  }

  get layerHeight(): number {
    return this.getLayerSize().height;
  }

  get tileWidth(): number {
    return this.getMapTileSize().width;
  }

  get tileHeight(): number {
    return this.getMapTileSize().height;
  }

  getLayerSize(): Size {
    return size(layer.getLayerSize.call(this));
  }

  getMapTileSize(): Size {
    return size(layer.getMapTileSize.call(this));
  }

  getLayerOrientation(): number {
    return ORIENTATIONS[layer.getLayerOrientation.call(this)];
  }

  getTileset(): Tileset | null {
    return this.tileset;
  }

  getTexture(): Texture2D | null {
    const texture = layer.getTexture.call(this);
    return texture && wrapTexture(texture);
  }

  getProperties(): Properties {
    return asText(layer.getProperties.call(this));
  }

  getProperty(name: string): unknown {
    return this.getProperties()[name];
  }

  /** A copy of every cell's number, row by row from the top. */
  getTiles(): number[] {
    const { width, height } = this.getLayerSize();
    return Array.from({ length: width * height }, (_, i) =>
      this.getTileGIDAt(i % width, i / width),
    );
  }

  getTileGIDAt(...cell: Cell): number {
    return leniently(() => layer.getTileGIDAt.call(this, cellOf(cell))) ?? 0;
  }

  getTileFlagsAt(...cell: Cell): number {
    return leniently(() => layer.getTileFlagsAt.call(this, cellOf(cell))) ?? 0;
  }

  /** After the number come the cell and any flags. */
  setTileGID(gid: number, ...rest: [...Cell, flags?: number]): void {
    const flags = rest[isObject(rest[0]) ? 1 : 2] as number | undefined;
    leniently(() => layer.setTileGID.call(this, Number(gid), cellOf(rest), flags));
  }

  removeTileAt(...cell: Cell): void {
    leniently(() => layer.removeTileAt.call(this, cellOf(cell)));
  }

  getTileAt(...cell: Cell): Sprite | null {
    const tile = leniently(() => layer.getTileAt.call(this, cellOf(cell)));
    return tile
      ? adopt(tile, (Tile ??= spriteClass(tile.constructor as typeof copra.Sprite)))
      : null;
  }

  getPositionAt(...cell: Cell): Point {
    return p(layer.getPositionAt.call(this, cellOf(cell)));
  }

  releaseMap(): void {}
}

/** @param mapFile The tileset's image is named from where the game's own files are. */
export function adoptLayer(
  native: copra.TMXLayer,
  info: copra.TMXTilesetInfo | null,
  mapFile: string,
): TMXLayer {
  const image = info?.image?.source;
  const sourceImage = typeof image === 'string' ? path.join(path.dirname(mapFile), image) : '';
  const adopted = adopt(native, TMXLayer);
  adopted.tileset = info && {
    ...info,
    sourceImage,
    _tileSize: size(info.tileWidth, info.tileHeight),
  };
  return adopted;
}
