import {
  mayNeedUnpacking,
  pictureOfChannel,
  unpackFont,
} from '../../formats/bitmap-font/channels.ts';
import type { BitmapFontData } from '../../formats/bitmap-font/font.ts';
import type { Texture2D } from '../../graphics/texture.ts';
import type { Kit } from '../kit.ts';

/**
 * A font whose glyphs are ordinary pictures, so that it needs no shader of its own.
 * @returns Its textures, and for each the index of the page that it was made from.
 */
export function withOrdinaryPages(
  kit: Pick<Kit, 'Texture2D' | 'pixelsOf'>,
  font: BitmapFontData,
  pages: readonly Texture2D[],
): { font: BitmapFontData; textures: readonly Texture2D[]; origins: number[] } {
  const first = mayNeedUnpacking(font) ? kit.pixelsOf(pages[0].source) : null;
  const unpacked =
    first &&
    unpackFont(font, { data: first.data, width: first.width, resolution: pages[0].resolution });
  if (!unpacked) return { font, textures: pages, origins: [...pages.keys()] };
  const textures = unpacked.sources.map(({ page, channel }) => {
    const original = pages[page];
    const pixels = channel !== undefined && (page === 0 ? first : kit.pixelsOf(original.source));
    if (!pixels) return original;
    const { width, height } = pixels;
    const data = pictureOfChannel(font, pixels.data, channel, unpacked.isInverted);
    const copy = new kit.Texture2D(
      { width, height, data },
      { name: original.name, premultiplied: true, resolution: original.resolution },
    );
    copy.setTexParameters(original.getTexParameters());
    return copy;
  });
  return { font: unpacked.font, textures, origins: unpacked.sources.map(({ page }) => page) };
}
