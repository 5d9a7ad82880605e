/** AngelCode's BMFont, in its text, XML, JSON and binary forms. Each is read as the same tags. */
import { binaryTags } from './binary.ts';
import { jsonTags, type Tag, textTags, xmlTags } from './tags.ts';
import { hasMagic, roughTextOf, textOf } from '../bytes.ts';
import { AssetError } from '../error.ts';
import { withinLimit } from '../limits.ts';

/** Lengths are pixels, y down. */
export interface BitmapGlyph {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** From the pen, at the top of the line, to the picture's top left. */
  readonly xOffset: number;
  readonly yOffset: number;
  readonly xAdvance: number;
  /** An index of `pages`. */
  readonly page: number;
  /** In a packed font, the one channel that holds it: 1 blue, 2 green, 4 red, 8 alpha. */
  readonly channel: number;
}

/** Lengths are pixels. */
export interface BitmapFontData {
  readonly size: number;
  readonly lineHeight: number;
  /** From the top of a line down to its baseline. */
  readonly base: number;
  /** The paths of the images, as written. */
  readonly pages: readonly string[];
  /** By code point. */
  readonly glyphs: ReadonlyMap<number, BitmapGlyph>;
  /** Stands in for the letters that the font lacks. */
  readonly fallback: BitmapGlyph | null;
  /** By the first code point, then the second. */
  readonly kernings: ReadonlyMap<number, ReadonlyMap<number, number>>;
  readonly isPacked: boolean;
  /**
   * What red, green, blue and alpha hold, if the file says: 0 the glyph, 1 its outline, 2 both,
   * 3 nothing and 4 all ones.
   */
  readonly channels: readonly number[] | null;
  /** In a distance field, the texels from the least distance to the greatest. Otherwise 0. */
  readonly distanceRange: number;
}

const MAX_FILE_BYTES = 64 * 2 ** 20;
const MAX_PAGES = 1024;
const MAX_NUMBER = 2 ** 32;
const FALLBACK_IDS = [-1, 0xffffffff];

export function readBitmapFont(bytes: Uint8Array): BitmapFontData {
  withinLimit(bytes.length, MAX_FILE_BYTES, 'bytes of bitmap font');
  let size = 0;
  let common: Tag | undefined;
  let distanceRange = 0;
  const files = new Map<number, string>();
  const chars = new Map<number, Tag>();
  const kernings = new Map<number, Map<number, number>>();

  for (const tag of tagsOf(bytes)) {
    if (tag.name === 'char') chars.set(numberIn(tag, 'id'), tag);
    else if (tag.name === 'kerning') addKerning(kernings, tag);
    else if (tag.name === 'common') common = tag;
    // A negative size is that of the letters, and a positive one that of the line.
    else if (tag.name === 'info') size = Math.abs(Number(tag.fields.size)) || 0;
    else if (tag.name === 'distanceField') distanceRange = distanceRangeOf(tag);
    else if (tag.name === 'page') {
      files.set(numberIn(tag, 'id', files.size), fileOf(tag));
      withinLimit(files.size, MAX_PAGES, 'pages', tag.where);
    }
  }
  if (!common) throw new AssetError('it is not a bitmap font: it has no "common" tag.');
  if (chars.size === 0) throw new AssetError('the font has no "char" tags. Is it cut short?');

  const pageIds = [...files.keys()].toSorted((a, b) => a - b);
  const glyphs = new Map<number, BitmapGlyph>();
  let fallback: BitmapGlyph | null = null;
  for (const [id, tag] of chars) {
    if (FALLBACK_IDS.includes(id)) fallback = glyphOf(tag, pageIds);
    else glyphs.set(id, glyphOf(tag, pageIds));
  }
  const lineHeight = numberIn(common, 'lineHeight');
  return {
    size: size > 0 && size < MAX_NUMBER ? size : Math.abs(lineHeight) || 1,
    lineHeight,
    base: numberIn(common, 'base', lineHeight),
    pages: pageIds.map((id) => files.get(id)!),
    glyphs,
    fallback,
    kernings,
    isPacked: Number(common.fields.packed) === 1,
    channels: channelsOf(common),
    distanceRange,
  };
}

function tagsOf(bytes: Uint8Array): Iterable<Tag> {
  if (hasMagic(bytes, 'BMF')) return binaryTags(bytes);
  // Generators write the face's name and each glyph's letter in the code page of their machine.
  const rough = roughTextOf(bytes);
  const text = rough.includes('common') ? rough : textOf(bytes);
  const first = text.trimStart()[0];
  return first === '<' ? xmlTags(text) : first === '{' ? jsonTags(text) : textTags(text);
}

function numberIn({ name, fields, where }: Tag, key: string, missing?: number): number {
  const value = fields[key] ?? '';
  if (value === '' && missing !== undefined) return missing;
  if (value === '') throw new AssetError(`"${name}" has no "${key}".`, where);
  const number = Number(value);
  if (Math.abs(number) <= MAX_NUMBER) return number;
  const shown = typeof value === 'string' ? `, not "${value.slice(0, 40)}"` : '';
  throw new AssetError(`"${key}" must be a number of 32 bits at most${shown}.`, where);
}

function channelsOf(common: Tag): number[] | null {
  if (common.fields.alphaChnl === undefined) return null;
  return ['red', 'green', 'blue', 'alpha'].map((name) => Number(common.fields[`${name}Chnl`]) || 0);
}

function fileOf({ fields: { file }, where }: Tag): string {
  if (typeof file !== 'string') throw new AssetError('"page" has no "file".', where);
  return file;
}

function glyphOf(tag: Tag, pageIds: readonly number[]): BitmapGlyph {
  const width = numberIn(tag, 'width', 0);
  const height = numberIn(tag, 'height', 0);
  const id = numberIn(tag, 'page', 0);
  const page = pageIds.indexOf(id);
  if (page < 0 && id !== 0 && width > 0 && height > 0) {
    throw new AssetError(`the glyph is on page ${id}, which the font does not list.`, tag.where);
  }
  return {
    x: numberIn(tag, 'x', 0),
    y: numberIn(tag, 'y', 0),
    width,
    height,
    xOffset: numberIn(tag, 'xoffset', 0),
    yOffset: numberIn(tag, 'yoffset', 0),
    xAdvance: numberIn(tag, 'xadvance'),
    page: Math.max(page, 0),
    channel: Number(tag.fields.chnl) || 15,
  };
}

function addKerning(kernings: Map<number, Map<number, number>>, tag: Tag): void {
  const first = numberIn(tag, 'first');
  if (!kernings.has(first)) kernings.set(first, new Map());
  kernings.get(first)!.set(numberIn(tag, 'second'), numberIn(tag, 'amount'));
}

function distanceRangeOf(tag: Tag): number {
  return tag.fields.fieldType === 'none' ? 0 : numberIn(tag, 'distanceRange');
}
