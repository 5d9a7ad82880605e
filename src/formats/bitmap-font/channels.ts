/** BMFont can keep glyphs in any channel of a page. This turns them into ordinary pictures. */
import type { BitmapFontData, BitmapGlyph } from './font.ts';

/** What a channel holds, as a font's `common` tag numbers it. 0 is the glyph, and 1 its outline. */
const [GLYPH_AND_OUTLINE, ZERO] = [2, 3];
const ALPHA = 3;
/** From a glyph's `chnl` bit to the place of that channel in a pixel. */
const PACKED_CHANNELS: Record<number, number | undefined> = { 4: 0, 2: 1, 1: 2, 8: ALPHA };
/** Some browsers add a little noise to pixels that are read back. */
const NOISE = 4;

type Rgba = Uint8Array | Uint8ClampedArray;

/** The first page of a font. */
export interface PagePixels {
  readonly data: Rgba;
  readonly width: number;
  /** Pixels for each unit of the glyphs' rectangles. */
  readonly resolution: number;
}

/** A page of the font's file, read from one channel, or as it is if `channel` is undefined. */
export interface PageSource {
  readonly page: number;
  readonly channel: number | undefined;
}

/** Whether the glyphs may be anywhere but in an ordinary picture. The pixels have the last word. */
export function mayNeedUnpacking({ isPacked, channels, distanceRange }: BitmapFontData): boolean {
  return distanceRange === 0 && (isPacked || channels !== null);
}

/** Whether its pages have colour where their alpha is 0. */
export function needsExactPixels({ isPacked, channels }: BitmapFontData): boolean {
  return isPacked || channels?.[ALPHA] === ZERO;
}

/**
 * The same font on ordinary pages, and where each comes from. Null if its pages are ordinary already.
 * @param firstPage Many tools state channels that they do not use, so the pixels decide.
 */
export function unpackFont(
  font: BitmapFontData,
  firstPage: PagePixels,
): { font: BitmapFontData; sources: PageSource[]; isInverted: boolean } | null {
  const common = font.isPacked ? undefined : glyphChannelOf(font, firstPage);
  if (!font.isPacked && common === undefined) return null;
  const channelOf = (glyph: BitmapGlyph): number | undefined =>
    font.isPacked ? PACKED_CHANNELS[glyph.channel] : common;
  const sources: PageSource[] = [];
  const move = (glyph: BitmapGlyph): BitmapGlyph => {
    const channel = channelOf(glyph);
    const known = sources.findIndex((s) => s.page === glyph.page && s.channel === channel);
    const page = known < 0 ? sources.push({ page: glyph.page, channel }) - 1 : known;
    return { ...glyph, page, channel: 15 };
  };
  const glyphs = new Map(Array.from(font.glyphs, ([code, glyph]) => [code, move(glyph)]));
  const fallback = font.fallback && move(font.fallback);
  const pages = sources.map(({ page }) => font.pages[page] ?? '');
  return {
    font: { ...font, glyphs, fallback, pages, isPacked: false, channels: null },
    sources,
    isInverted: hasFullBackground(font, firstPage, channelOf),
  };
}

/** White glyphs from one channel, with a black outline if the font has one there. Premultiplied. */
export function pictureOfChannel(
  { channels }: BitmapFontData,
  page: Rgba,
  channel: number,
  isInverted: boolean,
): Rgba {
  // A page of 8 bits is the alpha channel, and a packed one is four of them.
  const holds = channels && channels[channels[ALPHA] < ZERO ? ALPHA : channel];
  const picture = new Uint8ClampedArray(page.length);
  for (let at = 0; at < page.length; at += 4) {
    const value = isInverted ? 255 - page[at + channel] : page[at + channel];
    // The lower half of the range fades the outline in, and the upper half the glyph over it.
    const white = holds === GLYPH_AND_OUTLINE ? 2 * value - 255 : value;
    picture[at] = picture[at + 1] = picture[at + 2] = white;
    picture[at + ALPHA] = holds === GLYPH_AND_OUTLINE ? 2 * value : value;
  }
  return picture;
}

/**
 * Whether the room between the glyphs is 255, as BMFont's "invert" leaves it. No file says so. Both
 * the page's last pixel and most of those just to the right of a glyph must be.
 */
function hasFullBackground(
  { glyphs }: BitmapFontData,
  { data, width, resolution }: PagePixels,
  channelOf: (glyph: BitmapGlyph) => number | undefined,
): boolean {
  let lead = 0;
  for (const glyph of glyphs.values()) {
    const channel = channelOf(glyph);
    const x = Math.round((glyph.x + glyph.width) * resolution);
    if (glyph.page !== 0 || channel === undefined || x >= width) continue;
    const beside = data[(Math.round(glyph.y * resolution) * width + x) * 4 + channel];
    const last = data[data.length - 4 + channel];
    lead += Math.min(beside, last) >= 255 - NOISE ? 1 : -1;
  }
  return lead > 0;
}

function glyphChannelOf(font: BitmapFontData, pixels: PagePixels): number | undefined {
  const [channels, page] = [font.channels!, pixels.data];
  let isFlat = true;
  let isGrey = true;
  for (let at = 0; at < page.length && isFlat; at += 4) {
    isFlat = Math.abs(page[at + ALPHA] - page[ALPHA]) <= NOISE;
    isGrey &&= Math.abs(page[at] - page[at + 1]) + Math.abs(page[at] - page[at + 2]) <= 2 * NOISE;
  }
  if (!isFlat) {
    const isEncoded =
      channels[ALPHA] === GLYPH_AND_OUTLINE || hasFullBackground(font, pixels, () => ALPHA);
    return isEncoded ? ALPHA : undefined;
  }
  if (channels[ALPHA] < ZERO) return isGrey && page[ALPHA] > NOISE ? 0 : undefined;
  const first = channels.findIndex((holds) => holds < ZERO);
  return first < 0 ? undefined : first;
}
