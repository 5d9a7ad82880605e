// Small maps written in place, and loaded through the real loader with textures made in memory.
import { Texture2D, TMXTiledMap } from 'copra';
import { kit } from '../../src/assets/kit.ts';
import { load } from '../../src/assets/loaders/tile-map.ts';

export const bytesOf = (content) =>
  new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content));

/** A tileset whose image is, by its name, a bare size. */
export function sheet(fields = {}) {
  return { firstgid: 1, name: 'sheet', image: '64x16', tilewidth: 16, tileheight: 16, ...fields };
}

export function tiles(width, data, fields = {}) {
  return { type: 'tilelayer', name: 'tiles', width, height: data.length / width, data, ...fields };
}

export function objects(list, fields = {}) {
  return { type: 'objectgroup', name: 'objects', objects: list, ...fields };
}

/** A map in Tiled's JSON: by default orthogonal, with 16-pixel cells, the size of its first layer. */
export function mapJson(layers, fields = {}) {
  const { width = 10, height = 10 } = layers[0];
  return { width, height, tilewidth: 16, tileheight: 16, tilesets: [sheet()], layers, ...fields };
}

/** @param sources Texture sources by path. */
export function loadAsset(json, sources = {}) {
  async function loadTexture(name) {
    const [width, height] = name.split('x').map(Number);
    return new Texture2D(sources[name] ?? { width, height }, { name });
  }
  return load({
    kit,
    parsed: json,
    path: '',
    resolution: 1,
    locator: { isVariant: () => false },
    loadTexture,
  });
}

export async function makeMap(layers, fields, sources) {
  return new TMXTiledMap(await loadAsset(mapJson(layers, fields), sources));
}

export const ORIENTATIONS = [
  { orientation: 'orthogonal' },
  { orientation: 'isometric' },
  ...['x', 'y'].flatMap((staggeraxis) =>
    ['odd', 'even'].flatMap((staggerindex) => [
      { orientation: 'staggered', staggeraxis, staggerindex },
      { orientation: 'hexagonal', staggeraxis, staggerindex, hexsidelength: 8 },
    ]),
  ),
];
