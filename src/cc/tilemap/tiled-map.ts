import * as copra from '../../index.ts';
import { withAsset } from '../assets/files.ts';
import { type Size, size } from '../base/geometry.ts';
import { unsupported } from '../lenient/warn.ts';
import { Node } from '../nodes/node.ts';
import { adoptLayer, TMXLayer } from './layer.ts';
import { describeObject, TMXObjectGroup } from './object-group.ts';
import { asText, GID_BITS, ORIENTATIONS, type Properties } from './properties.ts';

/** A map whose children are its visible tile layers. They are copra's, taken from a map of its own. */
export class TMXTiledMap extends Node {
  properties: Properties = {};
  objectGroups: TMXObjectGroup[] = [];
  mapOrientation = 0;
  mapWidth = 0;
  mapHeight = 0;
  tileWidth = 0;
  tileHeight = 0;
  #source: copra.TMXTiledMap | null = null;

  override ctor(file?: string): void {
    if (file?.trimStart().startsWith('<')) unsupported('A map that is given as XML text');
    else if (file) this.initWithTMXFile(file);
  }

  initWithTMXFile(file: string): boolean {
    withAsset('tile map', file, (asset) => this.#build(asset, file));
    return true;
  }

  getMapSize(): Size {
    return size(this.mapWidth, this.mapHeight);
  }

  getTileSize(): Size {
    return size(this.tileWidth, this.tileHeight);
  }

  setMapSize({ width, height }: copra.SizeLike): void {
    [this.mapWidth, this.mapHeight] = [width, height];
  }

  setTileSize({ width, height }: copra.SizeLike): void {
    [this.tileWidth, this.tileHeight] = [width, height];
  }

  getMapOrientation(): number {
    return this.mapOrientation;
  }

  allLayers(): TMXLayer[] {
    return this.getChildren().filter((child) => child instanceof TMXLayer);
  }

  getLayer(name: string): TMXLayer | null {
    return this.allLayers().find((layer) => layer.getLayerName() === name) ?? null;
  }

  getObjectGroups(): TMXObjectGroup[] {
    return this.objectGroups;
  }

  getObjectGroup(name: string): TMXObjectGroup | null {
    return this.objectGroups.find((group) => group.groupName === name) ?? null;
  }

  getProperties(): Properties {
    return this.properties;
  }

  getProperty(name: string): unknown {
    return this.properties[name];
  }

  getPropertiesForGID(gid: number): Properties | undefined {
    const properties = gid > 0 && this.#source?.getPropertiesForGID(gid);
    return properties ? asText(properties) : undefined;
  }

  propertiesForGID(gid: number): Properties | undefined {
    return this.getPropertiesForGID(gid);
  }

  #build(asset: copra.TileMapAsset, file: string): void {
    const { data } = asset;
    const source = (this.#source = new copra.TMXTiledMap(asset));
    this.properties = asText(data.properties);
    this.mapOrientation = ORIENTATIONS[data.orientation];
    [this.mapWidth, this.mapHeight] = [data.width, data.height];
    [this.tileWidth, this.tileHeight] = [data.tileWidth, data.tileHeight];
    this.objectGroups = data.objectGroups.map(({ name, properties, objects }) => {
      const group = Object.assign(new TMXObjectGroup(), {
        groupName: name,
        properties: asText(properties),
      });
      for (const object of objects)
        group.setObjects({ ...describeObject(object, data), ...asText(object.properties) });
      return group;
    });

    for (const layer of this.allLayers()) this.removeChild(layer);
    const layers = source.getLayers().filter((layer) => layer.isVisible());
    layers.forEach((layer, index) => {
      layer.removeFromParentAndCleanup(false);
      Node.prototype.addChild.call(
        this,
        adoptLayer(layer, tilesetOf(layer, data), file),
        index,
        index,
      );
    });
    this.setContentSize(source.getContentSize());
  }
}

/** That of the layer's first tile, even if its image is too small to hold the tile. */
function tilesetOf(layer: copra.TMXLayer, map: copra.TileMapData): copra.TMXTilesetInfo | null {
  const { gids } = map.layers.find(({ name }) => name === layer.getLayerName())!;
  const gid = (gids.find(Boolean) ?? 0) & GID_BITS;
  return map.tilesets.findLast(({ firstGid }) => firstGid <= gid) ?? null;
}
