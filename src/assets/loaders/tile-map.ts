import { readTileMap } from '../../formats/tiled/map.ts';
import type { ImageLayerData, ImageReference, TileMapData } from '../../formats/tiled/model.ts';
import { mapInPoints } from '../../formats/tiled/scale.ts';
import type { Texture2D } from '../../graphics/texture.ts';
import type { FileEntry } from '../file-entry.ts';
import { resolve } from '../paths.ts';
import { cutSheet, loadCollection, type TileFrames } from './tile-frames.ts';

/** A map with its images. Any number of nodes can be made from one. */
export interface TileMapAsset {
  readonly data: TileMapData;
  /** One for each of `data.tilesets`. */
  readonly frames: readonly TileFrames[];
  readonly images: ReadonlyMap<ImageLayerData, Texture2D | null>;
  /** As the store has them. A running map holds these, which tells the store that it is in use. */
  readonly originals: readonly Texture2D[];
}

export async function load(file: FileEntry): Promise<TileMapAsset> {
  const inPixels = await readTileMap(file.bytes, (path) => file.read(path), file.parsed);
  const data = mapInPoints(inPixels, file.resolution);
  const cell = { width: data.tileWidth, height: data.tileHeight };
  const originals = new Set<Texture2D>();
  async function textureOf({ source, colorKey }: ImageReference): Promise<Texture2D> {
    const isFile = typeof source === 'string';
    const texture = await (isFile ? loadImage(file, source, colorKey) : file.makeTexture(source));
    originals.add(texture);
    return isFile || colorKey === undefined ? texture : file.kit.withColorKey(texture, colorKey);
  }
  const [frames, images] = await Promise.all([
    Promise.all(
      data.tilesets.map(async (tileset) =>
        tileset.image
          ? cutSheet(file.kit, await textureOf(tileset.image), tileset)
          : loadCollection(file.kit, tileset, cell, textureOf),
      ),
    ),
    Promise.all(
      data.imageLayers.map(
        async (layer) => [layer, layer.image && (await textureOf(layer.image))] as const,
      ),
    ),
  ]);
  return { data, frames, images: new Map(images), originals: [...originals] };
}

/** A plain map suits every variant of its images. Any other was measured on the very ones it names. */
function loadImage(file: FileEntry, path: string, colorKey?: number): Promise<Texture2D> {
  const isPlain = file.resolution === 1 && !file.locator.isVariant(resolve(file.path, path));
  return file.loadTexture(path, { colorKey, resolution: isPlain ? undefined : file.resolution });
}
