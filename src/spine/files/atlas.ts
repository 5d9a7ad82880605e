import * as spine from '@esotericsoftware/spine-core';
import {
  AssetError,
  type AssetFile,
  type AssetLoader,
  type Texture2D,
  type TextureFilter,
  type TextureWrap,
} from '../../index.ts';
import { looksPremultiplied } from './premultiplied.ts';

/** Loads a `.atlas` file with its pages. The `texture` of each region is a `Texture2D`. */
export const spineAtlas: AssetLoader<spine.TextureAtlas> = {
  kind: 'Spine atlas',
  extensions: ['.atlas', '.atlas.txt'],
  async load(file) {
    const text = file.text().replace(/[ \t]+$/gm, '');
    const atlas = new spine.TextureAtlas(text.trimStart());
    const unplaced = atlas.regions.find(
      ({ x, y, width, height, offsetX, offsetY, originalWidth, originalHeight, degrees }) =>
        !(width > 0 && height > 0) ||
        Number.isNaN(x + y + offsetX + offsetY + originalWidth + originalHeight + degrees),
    );
    if (/^\s*[{[<]/.test(text) || atlas.pages.length === 0) {
      throw new AssetError('it is not a Spine atlas.');
    }
    if (unplaced) {
      throw new AssetError('its position or size is missing or broken.', `region ${unplaced.name}`);
    }
    // Until 4.0, which brought `bounds`, an atlas did not say whether it was premultiplied.
    const isSilent = !/^\s*(pma|bounds)\s*:/m.test(text);
    await Promise.all(
      atlas.pages.map(async (page) =>
        dress(page, await loadPage(file, page, isSilent), file.resolution),
      ),
    );
    return atlas;
  },
};

async function loadPage(
  file: AssetFile,
  { name, pma }: spine.TextureAtlasPage,
  isSilent: boolean,
): Promise<Texture2D> {
  const load = (premultiplied: boolean): Promise<Texture2D> =>
    file.loadTexture(name, { premultiplied, where: `page ${name}` });
  const texture = await load(pma);
  return isSilent && looksPremultiplied(texture) ? load(true) : texture;
}

/** @param resolution The atlas's pixels for each point. */
function dress(page: spine.TextureAtlasPage, texture: Texture2D, resolution: number): void {
  const { Nearest, Linear } = spine.TextureFilter;
  const filterOf = (filter: spine.TextureFilter): TextureFilter =>
    filter === Nearest ? 'nearest' : 'linear';
  const wrapOf = (wrap: spine.TextureWrap): TextureWrap =>
    wrap === spine.TextureWrap.Repeat ? 'repeat' : 'clamp';
  texture.setTexParameters({
    minFilter: filterOf(page.minFilter),
    magFilter: filterOf(page.magFilter),
    wrapS: wrapOf(page.uWrap),
    wrapT: wrapOf(page.vWrap),
  });
  if (page.minFilter > Linear) texture.generateMipmap();

  // Old atlases give no size. One that is given holds, so that the image may be scaled afterwards.
  page.width ||= texture.width * resolution;
  page.height ||= texture.height * resolution;
  for (const region of page.regions) {
    const { x, y, width, height, degrees, name } = region;
    if (x >= page.width || y >= page.height) {
      throw new AssetError(`it starts outside ${page.name}.`, `region ${name}`);
    }
    region.texture = texture;
    region.u = x / page.width;
    region.v = y / page.height;
    region.u2 = (x + (degrees === 90 ? height : width)) / page.width;
    region.v2 = (y + (degrees === 90 ? width : height)) / page.height;
  }
}
