import { readTileMap } from '../../formats/tiled/map.ts';
import type {
  ImageLayerData,
  ImageReference,
  TileMapData,
  TMXTilesetInfo,
} from '../../formats/tiled/model.ts';
import { PaddedLayout } from '../../formats/tiled/padding.ts';
import { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { Texture2D } from '../../graphics/texture.ts';
import type { AssetFile } from '../asset-file.ts';
import { pixelsOf, withColorKey } from '../images.ts';

/** The pictures of one tileset. */
export interface TileFrames {
  readonly textures: readonly Texture2D[];
  /** Null if the tileset has no tile with this local id. */
  frameOf(id: number): SpriteFrame | null;
}

/** A map with its images. Any number of nodes can be made from one. */
export interface TileMapAsset {
  readonly data: TileMapData;
  /** One for each of `data.tilesets`. */
  readonly frames: readonly TileFrames[];
  readonly images: ReadonlyMap<ImageLayerData, Texture2D | null>;
  /** As the store has them. A running map holds these, which tells the store that it is in use. */
  readonly originals: readonly Texture2D[];
}

/** Maps that cut one image the same way share its padded copy. */
const sheets = new WeakMap<Texture2D, Map<string, TileFrames>>();

export async function load(file: AssetFile): Promise<TileMapAsset> {
  const data = await readTileMap(file.bytes, (path) => file.read(path), file.parsed);
  const originals = new Set<Texture2D>();
  async function textureOf({ source, colorKey }: ImageReference): Promise<Texture2D> {
    const isFile = typeof source === 'string';
    const texture = await (isFile ? file.loadTexture(source, colorKey) : file.makeTexture(source));
    originals.add(texture);
    return isFile || colorKey === undefined ? texture : withColorKey(texture, colorKey);
  }
  const [frames, images] = await Promise.all([
    Promise.all(
      data.tilesets.map(async (tileset) =>
        tileset.image
          ? cutSheet(await textureOf(tileset.image), tileset)
          : loadCollection(tileset, textureOf),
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

function cutSheet(image: Texture2D, tileset: TMXTilesetInfo): TileFrames {
  const { tileWidth: width, tileHeight: height, margin, spacing } = tileset;
  const key = [width, height, margin, spacing].join();
  const known = sheets.get(image) ?? new Map<string, TileFrames>();
  sheets.set(image, known);
  if (known.has(key)) return known.get(key)!;

  const layout = new PaddedLayout(image, tileset, `tileset "${tileset.name}"`);
  const { source, name, sourceIsPremultiplied } = image;
  const options = { name, premultiplied: 'data' in source && sourceIsPremultiplied };
  const textures = layout.makePages(pixelsOf(source)).map((page) => new Texture2D(page, options));
  // As in Cocos. Smoothing would also show the background between diamonds and hexagons.
  for (const texture of textures) texture.setAliasTexParameters();
  const frameOf = (id: number): SpriteFrame | null => {
    if (id >= layout.count) return null;
    const texture = textures[Math.floor(id / layout.tilesPerPage)];
    return new SpriteFrame(texture, { ...layout.placeOf(id), width, height });
  };
  return known.set(key, { textures, frameOf }).get(key)!;
}

async function loadCollection(
  { tiles }: TMXTilesetInfo,
  textureOf: (image: ImageReference) => Promise<Texture2D>,
): Promise<TileFrames> {
  const frames = new Map<number, SpriteFrame>();
  const loads = Array.from(tiles, async ([id, { image, rect }]) => {
    if (!image) return;
    const texture = await textureOf(image);
    frames.set(id, new SpriteFrame(texture, rect.width && rect.height ? rect : undefined));
  });
  await Promise.all(loads);
  const textures = new Set(Array.from(frames.values(), (frame) => frame.texture));
  return { textures: [...textures], frameOf: (id) => frames.get(id) ?? null };
}
