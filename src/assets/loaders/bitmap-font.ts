import { needsExactPixels } from '../../formats/bitmap-font/channels.ts';
import { countItems, gridFont } from '../../formats/bitmap-font/grid.ts';
import { type BitmapFontData, readBitmapFont } from '../../formats/bitmap-font/font.ts';
import { fontInPoints } from '../../formats/bitmap-font/scale.ts';
import { AssetError, inFile } from '../../formats/error.ts';
import { PlistDict } from '../../formats/plist/dict.ts';
import type { Texture2D } from '../../graphics/texture.ts';
import type { FileEntry } from '../file-entry.ts';
import { namesakeImage } from '../paths.ts';
import { withOrdinaryPages } from './font-pages.ts';

/** Its lengths are points. */
export interface LoadedBitmapFont extends BitmapFontData {
  /** One for each page. */
  readonly textures: readonly Texture2D[];
}

export async function load(file: FileEntry): Promise<LoadedBitmapFont> {
  if (file.parsed instanceof PlistDict) return loadCharMap(file, file.parsed);
  const font = fontInPoints(readBitmapFont(file.bytes), file.resolution);
  const ownImage = namesakeImage(file.name);
  const paths = font.pages.length > 0 ? font.pages.map((path) => path || ownImage) : [ownImage];
  const given = paths.length === 1 ? file.loadGivenImage() : null;
  const pages = await Promise.all(paths.map((path) => given ?? loadPage(file, font, path)));
  const ordinary = withOrdinaryPages(file.kit, font, pages);
  for (const texture of ordinary.textures) if (!pages.includes(texture)) file.own(texture);
  return { ...ordinary.font, textures: ordinary.textures };
}

async function loadPage(file: FileEntry, font: BitmapFontData, path: string): Promise<Texture2D> {
  const { resolution } = file;
  // Distances must reach the shader without being multiplied by alpha.
  if (font.distanceRange > 0) return file.loadTexture(path, { premultiplied: true, resolution });
  if (!needsExactPixels(font)) return file.loadTexture(path, { resolution });
  const bytes = await file.read(path);
  return inFile(file.resolve(path), async () =>
    file.makeTexture((await file.kit.exactPixelsOf(bytes)) ?? bytes),
  );
}

async function loadCharMap(file: FileEntry, plist: PlistDict): Promise<LoadedBitmapFont> {
  const { resolution } = file;
  const texture = await (file.loadGivenImage() ??
    file.loadTexture(plist.string('textureFilename'), { resolution }));
  const item = {
    width: plist.integer('itemWidth') / resolution,
    height: plist.integer('itemHeight') / resolution,
  };
  if (countItems(texture, item) === 0) {
    const reason = `the image holds no item of ${item.width} × ${item.height} points.`;
    throw new AssetError(reason, 'itemWidth and itemHeight');
  }
  return { ...gridFont(texture, item, plist.integer('firstChar')), textures: [texture] };
}
