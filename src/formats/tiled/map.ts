import { CellReader } from './cells.ts';
import { openDocument } from './document.ts';
import type { Fields } from './fields.ts';
import type { LayerBase, LayerData, ObjectData, TileMapData } from './model.ts';
import { readObject } from './object.ts';
import { readProperties } from './properties.ts';
import { type ReadRelative, References } from './references.ts';
import { readImage } from './tileset.ts';

/**
 * Reads a TMX or JSON map, with the tilesets and templates that it names.
 * @param parsed The file's JSON value, if the caller has it already.
 */
export async function readTileMap(
  bytes: Uint8Array,
  readRelative: ReadRelative,
  parsed?: unknown,
): Promise<TileMapData> {
  const map = openDocument('map', bytes, '', parsed);
  const header = readHeader(map);
  const references = new References(readRelative);
  await references.follow(map);
  const children = readLayers(map, header.infinite, references.templates);
  return { ...header, tilesets: references.tilesets, ...withLayers(children) };
}

/** The fields of a map that list its layers. */
export function withLayers(children: readonly LayerData[]) {
  const all = flatten(children);
  return {
    children,
    layers: all.filter((layer) => layer.kind === 'tiles'),
    objectGroups: all.filter((layer) => layer.kind === 'objects'),
    imageLayers: all.filter((layer) => layer.kind === 'image'),
  };
}

function readHeader(map: Fields) {
  const orientation = map.choice(
    'orientation',
    'orthogonal',
    'isometric',
    'staggered',
    'hexagonal',
  );
  const tileWidth = map.integer('tilewidth', 1);
  // Before Tiled 0.11 a hexagonal map stated no layout. Cocos gives those flat tops.
  const flatTopped = orientation === 'hexagonal' && !map.has('staggeraxis');
  return {
    orientation,
    renderOrder: map.choice('renderorder', 'right-down', 'right-up', 'left-down', 'left-up'),
    width: map.integer('width', 0),
    height: map.integer('height', 0),
    tileWidth,
    tileHeight: map.integer('tileheight', 1),
    infinite: map.boolean('infinite'),
    staggerAxis: flatTopped ? 'x' : map.choice('staggeraxis', 'y', 'x'),
    staggerIndex: map.choice('staggerindex', 'odd', 'even'),
    hexSideLength: map.integer('hexsidelength', 0, flatTopped ? tileWidth >> 1 : 0),
    parallaxOrigin: map.point('parallaxoriginx', 'parallaxoriginy'),
    backgroundColor: map.color('backgroundcolor'),
    properties: readProperties(map),
  } as const;
}

function readLayers(
  map: Fields,
  infinite: boolean,
  templates: ReadonlyMap<string, ObjectData>,
): LayerData[] {
  const cells = new CellReader();

  function readLayer(layer: Fields): LayerData {
    const base = readBase(layer);
    switch (layer.choice('type', 'tilelayer', 'objectgroup', 'imagelayer', 'group')) {
      case 'tilelayer':
        return { kind: 'tiles', ...base, ...cells.read(layer, infinite) };
      case 'objectgroup':
        return {
          kind: 'objects',
          ...base,
          sortsByY: layer.string('draworder') !== 'index',
          objects: layer
            .list('objects')
            .map((object) => readObject(object, templates.get(object.path('template')))),
        };
      case 'imagelayer':
        return {
          kind: 'image',
          ...base,
          // Before Tiled 0.15 an image's offset was its x and y.
          offset:
            layer.has('offsetx') || layer.has('offsety') ? base.offset : layer.point('x', 'y'),
          image: readImage(layer),
          repeatsX: layer.boolean('repeatx'),
          repeatsY: layer.boolean('repeaty'),
        };
      case 'group':
        return { kind: 'group', ...base, children: layer.list('layers').map(readLayer) };
    }
  }

  return map.list('layers').map(readLayer);
}

function readBase(layer: Fields): LayerBase {
  const visible = layer.boolean('visible', true);
  return {
    name: layer.string('name'),
    type: layer.string('class'),
    visible,
    opacity: layer.number('opacity', 1),
    tint: layer.color('tintcolor'),
    // A hidden layer is often the designer's own guide, and may blend as it likes.
    blendMode: visible
      ? layer.choice('mode', 'normal', 'add', 'multiply', 'screen')
      : layer.string('mode', 'normal'),
    offset: layer.point('offsetx', 'offsety'),
    parallax: layer.point('parallaxx', 'parallaxy', 1),
    properties: readProperties(layer),
  };
}

function flatten(layers: readonly LayerData[]): LayerData[] {
  return layers.flatMap((layer) => (layer.kind === 'group' ? flatten(layer.children) : layer));
}
