import { countItems, gridFont } from '../../formats/bitmap-font/grid.ts';
import { type BitmapFontData, readBitmapFont } from '../../formats/bitmap-font/font.ts';
import { AssetError } from '../../formats/error.ts';
import { PlistDict } from '../../formats/plist/dict.ts';
import type { Texture2D } from '../../graphics/texture.ts';
import type { Entry } from '../entry.ts';
import { namesakeImage } from '../paths.ts';

export interface LoadedBitmapFont extends BitmapFontData {
  /** One for each page. */
  readonly textures: readonly Texture2D[];
}

export async function load(file: Entry): Promise<LoadedBitmapFont> {
  if (file.parsed instanceof PlistDict) return loadCharMap(file, file.parsed);
  const font = readBitmapFont(file.bytes);
  const ownImage = namesakeImage(file.name);
  const paths = font.pages.length > 0 ? font.pages.map((path) => path || ownImage) : [ownImage];
  // Channels that are not colours must reach the shader without being multiplied by alpha.
  const holdsData = font.isPacked || font.distanceRange > 0;
  const given = paths.length === 1 ? file.loadGivenImage() : null;
  const textures = paths.map(
    (path) => given ?? file.loadTexture(path, { premultiplied: holdsData }),
  );
  return { ...font, textures: await Promise.all(textures) };
}

async function loadCharMap(file: Entry, plist: PlistDict): Promise<LoadedBitmapFont> {
  const texture = await (file.loadGivenImage() ??
    file.loadTexture(plist.string('textureFilename')));
  const item = { width: plist.integer('itemWidth'), height: plist.integer('itemHeight') };
  if (countItems(texture, item) === 0) {
    const reason = `the image holds no item of ${item.width} × ${item.height} pixels.`;
    throw new AssetError(reason, 'itemWidth and itemHeight');
  }
  return { ...gridFont(texture, item, plist.integer('firstChar')), textures: [texture] };
}
