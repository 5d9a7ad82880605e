// Files as editors, old tools and people leave them. Each gives what the clean file gives.
import { gzipSync } from 'node:zlib';
import { AssetStore, parseAtlas, parseBitmapFont, parseTileMap } from 'copra';
import { describe, expect, test } from 'vitest';
import { asFiles, bytesOf, image, sheet, storeOf, xmlPlist } from './files.js';

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';
const MAP = '<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">';
const layer = (data) => `${MAP}<layer name="a" width="2" height="1">${data}</layer></map>`;
const gidsOf = async (text) => [...(await parseTileMap(bytesOf(text))).layers[0].gids];

const XML = [
  ['atlas', parseAtlas, xmlPlist(sheet(['a'])).replace(/^<\?xml.*\n/, '')],
  ['map', parseTileMap, layer('<data encoding="csv">1,2</data>')],
  [
    'font',
    parseBitmapFont,
    '<font><common lineHeight="8" base="6"/><chars><char id="65" xadvance="4"/></chars></font>',
  ],
];
const inRoot = (xml, attributes) => xml.replace(/<(plist|map|font)\b/, `$& ${attributes}`);
const HABITS = {
  'a licence above the declaration': (xml) => `<!-- MIT -->\n${DECLARATION}${xml}`,
  'two declarations': (xml) => DECLARATION + DECLARATION + xml,
  'a declaration without a version': (xml) => `<?xml encoding="utf-8"?>${xml}`,
  'two byte order marks': (xml) => `\ufeff\ufeff${DECLARATION}${xml}`,
  'a rule of dashes in a comment': (xml) => `${DECLARATION}<!------ R&D ------>${xml}`,
  'NUL bytes at the end': (xml) => `${xml}\n\0\0`,
  'an end-of-file mark': (xml) => `${xml}\x1a`,
  'a bare ampersand': (xml) => inRoot(xml, 'by="R&D &copy;"'),
  'a bare < in an attribute': (xml) => inRoot(xml, 'when="hp<3"'),
  'attributes with no space between': (xml) => inRoot(xml, 'a="1"b="2"'),
  'a control character': (xml) => inRoot(xml, 'a="\x03&#x1;&#0;"'),
};

describe.for(XML)('an XML %s', ([, parse, clean]) => {
  test.for(Object.keys(HABITS))('with %s reads the same', async (habit) => {
    expect(await parse(bytesOf(HABITS[habit](clean)))).toEqual(await parse(bytesOf(clean)));
  });
});

test('what strict XML forbids in a value is kept as it was written', async () => {
  const properties = `<property name="a" value="hp<3 && R&D &amp; '&#10;'"/>
    <property name="b"><![CDATA[<!-- & --> a="<"]]> "x"y="z"</property>`;
  const map = await parseTileMap(bytesOf(`${MAP}<properties>${properties}</properties></map>`));
  expect({ ...map.properties }).toEqual({
    a: "hp<3 && R&D & '\n'",
    b: '<!-- & --> a="<" "x"y="z"',
  });
});

test('an error in forgiven XML names the line of the file', async () => {
  const text = `<!-- a\n--- b -->\n${DECLARATION}${MAP}\n<layer></map>`;
  await expect(parseTileMap(bytesOf(text))).rejects.toThrow(/^line 5: /);
});

test('a file that is not XML at all is refused with how it starts', async () => {
  await expect(parseAtlas(bytesOf('// ships\n{}'))).rejects.toThrow('it starts with "// ships');
  await expect(parseAtlas(bytesOf(' '))).rejects.toThrow('it is empty');
});

const LEGACY = {
  'a.tmx': layer('').replace('name="a"', '\nname="café"'),
  'a.json': '{\n"café": 1}',
  'a.plist': '<plist>\n<string>café</string></plist>',
  'a.txt': 'un\ncafé',
};

test.for(Object.keys(LEGACY))('%s in another encoding is refused, not garbled', async (name) => {
  const read = async (bytes) => (await storeOf({ [name]: bytes })).find('text', name);
  await expect(read(Buffer.from(LEGACY[name], 'latin1'))).rejects.toThrow(
    `${name}, line 2: the text is not UTF-8.`,
  );
  await expect(read(Buffer.from(`\ufeff${LEGACY[name]}`, 'utf16le'))).rejects.toThrow('not UTF-8');
});

test("a font's face and a particle file's image may be named in any code page", async () => {
  const font = 'info face="Café"\ncommon lineHeight=8\nchar id=65 xadvance=4';
  expect((await parseBitmapFont(Buffer.from(font, 'latin1'))).lineHeight).toBe(8);
  await expect(parseBitmapFont(Buffer.from(`\ufeff${font}`, 'utf16le'))).rejects.toThrow(
    'not UTF-8',
  );
  const effect = xmlPlist({ maxParticles: 5, textureFileName: 'é.png', textureImageData: image() });
  const store = await storeOf({ 'a.plist': Buffer.from(effect, 'latin1') });
  expect(store.get('particle effect', 'a.plist').texture.width).toBe(64);
});

test('an atlas beside a smaller image than its own is refused, but may overshoot an edge', async () => {
  const load = (width) =>
    storeOf({ 'a.plist': xmlPlist(sheet(['a', 'b'])), 'a.png': image(width, 8) });
  await expect(load(8)).rejects.toThrow(
    'a.plist, frame "b": (8, 0) is outside its image, which measures 8 × 8.',
  );
  await expect(load(13)).rejects.toThrow('"b": its far corner, (16, 8), is outside its image');
  expect((await load(15)).names('frame')).toEqual(['a', 'b']);
});

test('compressed data may be followed by padding', async () => {
  const packed = gzipSync(new Uint8Array(Uint32Array.of(1, 2).buffer));
  for (const padding of [1, 4, 64]) {
    const data = Buffer.concat([packed, Buffer.alloc(padding)]).toString('base64');
    expect(
      await gidsOf(layer(`<data encoding="base64" compression="gzip">${data}</data>`)),
    ).toEqual([1, 2]);
  }
});

test('base64 may have too much padding or too little', async () => {
  for (const data of ['AQAAAAIAAAA', 'AQAAAAIAAAA==', 'AQAAAAIAAAA=\n==='])
    expect(await gidsOf(layer(`<data encoding="base64">${data}</data>`))).toEqual([1, 2]);
});

test('a layer that lists no tiles is empty', async () => {
  for (const data of ['', '<data/>', '<data encoding="csv">\n</data>'])
    expect(await gidsOf(layer(data))).toEqual([0, 0]);
});

const jsonMap = (layer) =>
  parseTileMap(
    bytesOf(JSON.stringify({ width: 1, height: 1, tilewidth: 8, tileheight: 8, layers: [layer] })),
  );

test('an image layer may state one of its offsets only', async () => {
  const map = await jsonMap({ type: 'imagelayer', offsety: 5 });
  expect(map.imageLayers[0].offset).toEqual({ x: 0, y: 5 });
});

test('null is no number in a map, since JSON writes NaN that way, but it is an empty list', async () => {
  await expect(jsonMap({ type: 'objectgroup', objects: [{ x: NaN }] })).rejects.toThrow(
    'layers[0].objects[0].x: expected a number, got null.',
  );
  const map = await jsonMap({ type: 'objectgroup', objects: null, properties: null });
  expect(map.objectGroups[0].objects).toEqual([]);
});

test('the keys of a frame tell its format when the metadata does not', async () => {
  const frames = {
    a: { textureRect: '{{1,2},{4,3}}', spriteSize: '{3,4}', textureRotated: true },
    b: { frame: '{{1,2},{3,4}}', rotated: true },
  };
  for (const metadata of [{}, { format: 2 }, { format: 3 }]) {
    for (const frame of (await parseAtlas(bytesOf(xmlPlist({ frames, metadata })))).frames.values())
      expect(frame).toMatchObject({ rect: { x: 1, y: 2, width: 3, height: 4 }, rotated: true });
  }
});

test('an -hd atlas takes the -hd image, though it names the plain one for the device to extend', async () => {
  const atlas = sheet(['a'], 'ships.png');
  atlas.metadata.realTextureFileName = 'ships-hd.png';
  const files = { 'ships.png': image(32, 32), 'ships-hd.png': image(64, 64) };
  const widthWith = async () =>
    (await storeOf({ ...files, 'x.plist': xmlPlist(atlas) })).getSpriteFrame('a').texture.width;
  expect(await widthWith()).toBe(64);

  // A name changed by hand wins.
  files['night.png'] = image(16, 16);
  atlas.metadata.textureFileName = 'night.png';
  expect(await widthWith()).toBe(16);
});

test('a font or a particle file can be given another image, as an atlas can', async () => {
  const files = {
    'a.fnt': 'common lineHeight=8\npage id=0 file="gone.png"\nchar id=65 xadvance=4',
    'a.plist': xmlPlist({ maxParticles: 5, textureFileName: 'gone.png' }),
  };
  const store = new AssetStore();
  const sources = asFiles(files).map((file) => Object.assign(file, { image: 'other.png' }));
  await store.load([...sources, ...asFiles({ 'other.png': image() })]);
  const other = store.getTexture('other.png');
  expect(store.get('bitmap font', 'a.fnt').textures[0]).toBe(other);
  expect(store.get('particle effect', 'a.plist').texture).toBe(other);
});

/** 2 × 2 pixels. */
const tga = (type, bits, flags, pixels) =>
  Uint8Array.of(1, 0, type, ...new Uint8Array(9), 2, 0, 2, 0, bits, flags, 99, ...pixels);
const [RED, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [3, 2, 1, 4],
];

test.for([
  [
    'BGRA from the bottom',
    tga(2, 32, 8, [...RED, ...RED, ...BLUE, 1, 2, 3, 4]),
    [RED, CLEAR, BLUE, BLUE],
  ],
  ['BGR in runs', tga(10, 24, 32, [0x82, 0, 0, 255, 0, 255, 0, 0]), [RED, RED, RED, BLUE]],
  ['grey from the right', tga(11, 8, 48, [3, 1, 2, 3, 4]), [2, 1, 4, 3].map((v) => [v, v, v, 255])],
])('a TGA image loads, and is refused if it is cut short: %s', async ([, bytes, pixels]) => {
  const { source } = (await storeOf({ 'a.tga': bytes })).getTexture('a.tga');
  expect([...source.data]).toEqual(pixels.flat());
  await expect(storeOf({ 'a.tga': bytes.slice(0, -1) })).rejects.toThrow(/^a.tga: .* cut short/);
  expect((await storeOf({ 'level.bin': bytes })).names('texture')).toEqual([]);
});
