import { AssetError, parseBitmapFont } from 'copra';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytesOf, FONT_TEXT as PLAIN_FONT } from './fonts.js';

const FONT_TEXT = PLAIN_FONT.replace('packed=0', '$& alphaChnl=1 redChnl=0 greenChnl=3 blueChnl=4');

const parse = (text) => parseBitmapFont(bytesOf(text));

const tags = FONT_TEXT.replace(/ letter=.*/g, '')
  .split('\n')
  .map((line) => {
    const fields = [...line.matchAll(/(\w+)=(?:"(.*?)"|(\S+))/g)];
    return [
      line.split(' ')[0],
      Object.fromEntries(fields.map(([, k, text, n]) => [k, text ?? +n])),
    ];
  });
const named = (name) => tags.filter(([tag]) => tag === name).map(([, fields]) => fields);

function xml() {
  const attributes = (fields) => Object.entries(fields).map(([key, value]) => `${key}="${value}"`);
  const all = (name) => named(name).map((fields) => `<${name} ${attributes(fields).join(' ')}/>\n`);
  const list = (name) => `<${name}s>${all(name).toReversed().join('')}</${name}s>`;
  const body = [...all('info'), ...all('common'), list('page'), list('char'), list('kerning')];
  return `<?xml version="1.0"?>\n<font>${body.join('')}</font>`;
}

function json() {
  const [[info], [common]] = [named('info'), named('common')];
  const pages = named('page').map(({ file }) => file);
  return JSON.stringify({ pages, chars: named('char'), info, common, kernings: named('kerning') });
}

function binary(chars = named('char')) {
  const u16 = (...values) => values.flatMap((value) => [value & 255, (value >> 8) & 255]);
  const u32 = (value) => u16(value, value >> 16);
  const block = (type, body) => [type, ...u32(body.length), ...body];
  const char = ({ id, x, y, width, height, xoffset, yoffset, xadvance, page, chnl }) =>
    [u32(id), u16(x, y, width, height, xoffset, yoffset, xadvance), page, chnl].flat();
  const pair = ({ first, second, amount }) => [u32(first), u32(second), u16(amount)].flat();
  return Uint8Array.from([
    ...bytesOf('BMF\x03'),
    ...block(1, [...u16(-20, 0, 0, 0, 0, 0, 0), ...bytesOf('Test Face\0')]),
    ...block(2, [...u16(24, 18, 64, 32, 2), 0, 1, 0, 3, 4]),
    ...block(3, [...bytesOf('first page.png\0second.png\0')]),
    ...block(4, chars.flatMap(char)),
    ...block(5, named('kerning').flatMap(pair)),
  ]);
}

test('a text font gives its metrics, pages, glyphs and every kerning pair', async () => {
  const font = await parse(FONT_TEXT);
  expect(font).toMatchObject({
    size: 20,
    lineHeight: 24,
    base: 18,
    fallback: null,
    channels: [0, 3, 4, 1],
  });
  expect(font.pages).toEqual(['first page.png', 'second.png']);
  expect([...font.glyphs.keys()]).toEqual([32, 65, 66, 86, 0x1f600]);
  expect(font.glyphs.get(65)).toMatchObject({ x: 2, y: 3, width: 10, height: 14, page: 0 });
  expect(font.glyphs.get(65)).toMatchObject({ xOffset: -1, yOffset: 4, xAdvance: 11 });
  expect([font.kernings.get(65).get(86), font.kernings.get(86).get(65)]).toEqual([-3, -2]);
});

const SPELLINGS = {
  XML: () => bytesOf(xml()),
  'XML with unescaped letters': () => bytesOf(xml().replace('id="65"', 'id="65" letter="<"')),
  JSON: () => bytesOf(json()),
  binary,
  'a BOM and CRLF': () => bytesOf(`\ufeff${FONT_TEXT.replaceAll('\n', '\r\n\r\n')}`),
  'carriage returns alone': () => bytesOf(FONT_TEXT.replaceAll('\n', '\r')),
  'tabs and padding': () => bytesOf(FONT_TEXT.replaceAll(' y=', '\t y=  ')),
  'numbers in quotes': () => bytesOf(FONT_TEXT.replace(/=(-?\d+)/g, '="$1"')),
  'a face name that is not UTF-8': () => bytesOf(FONT_TEXT).fill(0xbb, 11, 16),
  'fields named __proto__': () => bytesOf(FONT_TEXT.replaceAll(' x=', ' __proto__=1 x=')),
};

test.each(Object.keys(SPELLINGS))('the font reads the same from %s', async (name) => {
  expect(await parseBitmapFont(SPELLINGS[name]())).toEqual(await parse(FONT_TEXT));
});

test('of two glyphs with one id the later wins, and one without a page is on the first', async () => {
  const font = await parse(`${FONT_TEXT}\nchar id=66 width=1 height=1 xadvance=99`);
  expect(font.glyphs.get(66)).toMatchObject({ xAdvance: 99, page: 0 });
});

test('the fallback glyph is no code point', async () => {
  const [, glyph] = named('char');
  for (const font of [
    await parseBitmapFont(binary([{ ...glyph, id: -1 }])),
    await parse('common lineHeight=9\nchar id=-1 xadvance=11'),
  ]) {
    expect([font.glyphs.size, font.fallback.xAdvance]).toEqual([0, 11]);
  }
});

test.each([
  [FONT_TEXT.replace('x=20', 'x=twenty'), /line 9: "x" must be a number.*"twenty"/],
  [FONT_TEXT.slice(0, FONT_TEXT.indexOf('xadvance=11')), /line 7: "char" has no "xadvance"/],
  [FONT_TEXT.slice(0, FONT_TEXT.indexOf('char id')), /no "char" tags/],
  [FONT_TEXT.replace('page=1 ', 'page=7 '), /line 8: .*page 7/],
  [xml().slice(0, 300), /line \d+: the XML is broken/],
  ['Dear diary,', /not a bitmap font/],
  ['BMF\x02', /version 2/],
  [FONT_TEXT + '\npage file=a.png'.repeat(2000), /over the limit of 1,024/],
])('bad font %# is refused with the place and the cause', async (text, message) => {
  await expect(parse(text)).rejects.toThrow(message);
});

test('a binary font that is cut short says where', async () => {
  await expect(parseBitmapFont(binary().slice(0, -3))).rejects.toThrow(/byte \d+: .*cut short/);
});

test('a damaged font gives finite numbers or an AssetError', async () => {
  const forms = fc.constantFrom(bytesOf(FONT_TEXT), bytesOf(xml()), bytesOf(json()), binary());
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.uint8Array({ maxLength: 3 })), {
    maxLength: 4,
  });
  const property = fc.asyncProperty(forms, edits, async (form, changes) => {
    const bytes = [...form];
    for (const [at, cut, added] of changes) bytes.splice(at % bytes.length, cut, ...added);
    const font = await parseBitmapFont(Uint8Array.from(bytes)).catch((error) => error);
    if (font instanceof Error) return font instanceof AssetError;
    const numbers = [font.size, font.base, ...[...font.glyphs.values()].flatMap(Object.values)];
    return font.size > 0 && numbers.every(Number.isFinite);
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});
