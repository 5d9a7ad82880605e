/** Cuts a tileset's images into frames, with borders where tiles could show seams. */
import { AssetError } from '../../formats/error.ts';
import type { ImageReference, TMXTilesetInfo } from '../../formats/tiled/model.ts';
import { type Cut, PaddedLayout } from '../../formats/tiled/padding.ts';
import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import type { Pixels, Texture2D } from '../../graphics/texture.ts';
import type { RectLike } from '../../math/rect.ts';
import type { SizeLike } from '../../math/size.ts';
import type { Kit } from '../kit.ts';

/** The pictures of one tileset. */
export interface TileFrames {
  readonly textures: readonly Texture2D[];
  /** Null if the tileset has no tile with this local id. */
  frameOf(id: number): SpriteFrame | null;
}

/** Maps that cut one image the same way share its padded copy. */
const sheets = new WeakMap<Texture2D, Map<string, TileFrames>>();

export function cutSheet(kit: Kit, image: Texture2D, tileset: TMXTilesetInfo): TileFrames {
  const { tileWidth, tileHeight, margin, spacing } = tileset;
  const key = [tileWidth, tileHeight, margin, spacing].join();
  const known = sheets.get(image) ?? new Map<string, TileFrames>();
  sheets.set(image, known);
  if (!known.has(key)) {
    const where = `tileset "${tileset.name}"`;
    const cut = inPixels({ tileWidth, tileHeight, margin, spacing }, image, where);
    const size = { width: image.getPixelsWide(), height: image.getPixelsHigh() };
    known.set(
      key,
      padded(kit, image, new PaddedLayout(size, cut, where), cut, kit.pixelsOf(image.source)),
    );
  }
  return known.get(key)!;
}

/** @param cell The map's. Parts of an image that have this size meet edge to edge, and get borders. */
export async function loadCollection(
  kit: Kit,
  { tiles, name }: TMXTilesetInfo,
  cell: SizeLike,
  textureOf: (image: ImageReference) => Promise<Texture2D>,
): Promise<TileFrames> {
  const frames = new Map<number, SpriteFrame>();
  const parts = new Map<Texture2D, Map<number, RectLike>>();
  const images = await Promise.all(
    Array.from(tiles.values(), async ({ image }) => image && textureOf(image)),
  );
  for (const [i, [id, { rect }]] of [...tiles].entries()) {
    const image = images[i];
    if (!image) continue;
    frames.set(id, new kit.SpriteFrame(image, rect.width && rect.height ? rect : undefined));
    if (isCellOf(image, rect, cell))
      parts.set(image, (parts.get(image) ?? new Map()).set(id, rect));
  }
  const where = `tileset "${name}"`;
  for (const [image, rects] of parts) {
    const { width, height } = inPixels({ width: cell.width, height: cell.height }, image, where);
    const cut = { tileWidth: width, tileHeight: height, margin: 0, spacing: 0 };
    const size = { width: rects.size * width, height };
    const sources = Array.from(rects.values(), (rect) => inPixels(rect, image, where));
    const pixels = kit.pixelsOf(image.source);
    const layout = new PaddedLayout(size, cut, where);
    const sheet = padded(kit, image, layout, cut, pixels && sideBySide(pixels, sources, size));
    [...rects.keys()].forEach((id, i) => frames.set(id, sheet.frameOf(i)!));
  }
  const textures = new Set(Array.from(frames.values(), (frame) => frame.texture));
  return { textures: [...textures], frameOf: (id) => frames.get(id) ?? null };
}

/** Lengths in points, as whole pixels of an image. */
function inPixels<T extends Record<keyof T, number>>(
  lengths: T,
  image: Texture2D,
  where: string,
): T {
  const entries = Object.entries<number>(lengths).map(([key, points]) => {
    const pixels = points * image.resolution;
    if (Math.abs(pixels - Math.round(pixels)) < 1e-6) return [key, Math.round(pixels)];
    const reason = `a ${key} of ${points} points is ${pixels} pixels of "${image.name}", and must be whole.`;
    throw new AssetError(reason, where);
  });
  return Object.fromEntries(entries) as T;
}

/** @param cut Pixels. */
function padded(
  kit: Kit,
  image: Texture2D,
  layout: PaddedLayout,
  cut: Cut,
  pixels: Pixels | null,
): TileFrames {
  const { resolution } = image;
  const textures = layout.makePages(pixels).map((page) => kit.textureLike(image, page));
  // As in Cocos. Smoothing would also show the background between diamonds and hexagons.
  for (const texture of textures) texture.setAliasTexParameters();
  const frameOf = (id: number): SpriteFrame | null => {
    if (id >= layout.count) return null;
    const { x, y } = layout.placeOf(id);
    const [width, height] = [cut.tileWidth / resolution, cut.tileHeight / resolution];
    const rect = { x: x / resolution, y: y / resolution, width, height };
    return new kit.SpriteFrame(textures[Math.floor(id / layout.tilesPerPage)], rect);
  };
  return { textures, frameOf };
}

/** Whether a rectangle has a cell's size, and is a part of the image but not all of it. */
function isCellOf(image: SizeLike, { x, y, width, height }: RectLike, cell: SizeLike): boolean {
  const isInside = x + width <= image.width && y + height <= image.height;
  const isPart = isInside && width * height < image.width * image.height;
  return isPart && width === cell.width && height === cell.height;
}

function sideBySide(image: Pixels, rects: RectLike[], size: SizeLike): Pixels {
  const data = new Uint8Array(size.width * size.height * 4);
  rects.forEach(({ x, y, width, height }, i) => {
    for (let row = 0; row < height; row++) {
      const from = ((y + row) * image.width + x) * 4;
      data.set(image.data.subarray(from, from + width * 4), (row * size.width + i * width) * 4);
    }
  });
  return { ...size, data };
}
