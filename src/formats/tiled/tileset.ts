import { decodeBase64 } from '../bytes.ts';
import type { Fields } from './fields.ts';
import type { ImageReference, TileData, TMXTilesetInfo } from './model.ts';
import { classOf, readObject } from './object.ts';
import { readProperties } from './properties.ts';

/** All but `firstGid`, which is the map's to give. */
export function readTileset(tileset: Fields): Omit<TMXTilesetInfo, 'firstGid'> {
  const image = readImage(tileset);
  const side = (key: string): number =>
    image ? tileset.integer(key, 1) : tileset.integer(key, 0, 0);
  const grid = tileset.child('grid');
  return {
    name: tileset.string('name'),
    source: tileset.file,
    tileWidth: side('tilewidth'),
    tileHeight: side('tileheight'),
    margin: tileset.integer('margin', 0, 0),
    spacing: tileset.integer('spacing', 0, 0),
    offset: tileset.child('tileoffset').point('x', 'y'),
    image,
    objectAlignment: tileset.string('objectalignment', 'unspecified'),
    fitsGrid: tileset.string('tilerendersize') === 'grid',
    keepsAspect: tileset.string('fillmode') === 'preserve-aspect-fit',
    isometricGrid:
      grid.string('orientation') === 'isometric'
        ? { width: grid.integer('width', 1), height: grid.integer('height', 1) }
        : null,
    tiles: new Map(tilesOf(tileset).map((tile) => [tile.integer('id', 0), readTile(tile)])),
    properties: readProperties(tileset),
  };
}

export function readImage(owner: Fields): ImageReference | null {
  const path = owner.path('image');
  const embedded = owner.string('imagedata') || /^data:[^,]*;base64,([^]*)/.exec(path)?.[1];
  const source = embedded ? decodeBase64(embedded, owner.placeOf('image')) : path;
  const key = owner.color('transparentcolor');
  return source
    ? { source, colorKey: key ? (key.r << 16) | (key.g << 8) | key.b : undefined }
    : null;
}

/** JSON before Tiled 1.2 has two records keyed by id in place of the list. */
function tilesOf(tileset: Fields): Fields[] {
  if (Array.isArray(tileset.get('tiles'))) return tileset.list('tiles');
  const [tiles, properties] = [tileset.child('tiles'), tileset.child('tileproperties')];
  return Object.keys({ ...tiles.values, ...properties.values }).map((id) =>
    tiles.inner({ ...tiles.child(id).values, id, properties: properties.get(id) }, id),
  );
}

function readTile(tile: Fields): TileData {
  return {
    type: classOf(tile),
    properties: readProperties(tile),
    image: readImage(tile),
    rect: {
      x: tile.integer('x', 0, 0),
      y: tile.integer('y', 0, 0),
      width: tile.integer('width', 0, 0),
      height: tile.integer('height', 0, 0),
    },
    animation: tile.list('animation').map((frame) => ({
      id: frame.integer('tileid', 0),
      milliseconds: frame.integer('duration', 0),
    })),
    collision: tile
      .child('objectgroup')
      .list('objects')
      .map((object) => readObject(object)),
  };
}
