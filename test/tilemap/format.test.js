import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import { AssetError, parseTileMap, Random } from 'copra';
import { expect, test } from 'vitest';
import { bytesOf, mapJson, objects, sheet, tiles } from './maps.js';

function parse(map, files = {}) {
  return parseTileMap(map instanceof Uint8Array ? map : bytesOf(map), (path) => {
    if (!Object.hasOwn(files, path)) throw new Error('no such file');
    return bytesOf(files[path]);
  });
}

const tmx = (body, attributes = '') =>
  `<?xml version="1.0"?>\n<map width="2" height="2" tilewidth="16" tileheight="16" ${attributes}>\n${body}\n</map>`;
const layerXml = (attributes, data, size = 'width="2" height="2"') =>
  `<layer name="tiles" ${size}><data ${attributes}>${data}</data></layer>`;

const GIDS = [1, 0, 0x80000002, 0xf0000003];
const RAW = Buffer.from(Uint32Array.from(GIDS).buffer);
/** One frame with one uncompressed block. */
const zstdOf = (raw) =>
  Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 32, raw.length, raw.length * 8 + 1, 0, 0, ...raw]);
const PACKED = { '': RAW, zlib: deflateSync(RAW), gzip: gzipSync(RAW), zstd: zstdOf(RAW) };

const ENCODED = {
  elements: tmx(
    layerXml('', GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')),
  ),
  'CSV with a BOM and CRLF': `\ufeff${tmx(layerXml('encoding="csv"', `\r\n${GIDS.join(',\r\n')}\r\n`))}`,
  'a JSON list': mapJson([tiles(2, GIDS)]),
  'signed numbers': mapJson([
    tiles(
      2,
      GIDS.map((gid) => gid | 0),
    ),
  ]),
  'numbers as strings': mapJson([tiles(2, GIDS.map(String), { width: '2' })]),
};
for (const [compression, bytes] of Object.entries(PACKED)) {
  const data = bytes.toString('base64');
  const attributes = `encoding="base64" compression="${compression}"`;
  ENCODED[`TMX base64 ${compression}`] = tmx(layerXml(attributes, `\n  ${data}\n`));
  ENCODED[`JSON base64 ${compression}`] = mapJson([
    tiles(2, GIDS, { encoding: 'base64', compression, data }),
  ]);
}

test.for(Object.keys(ENCODED))('tiles are read from %s', async (name) => {
  expect((await parse(ENCODED[name])).layers[0].gids).toEqual(Uint32Array.from(GIDS));
});

const RICH_TMX = tmx(`
  <properties>
    <property name="lives" type="int" value="3"/><property name="dark" type="bool" value="false"/>
    <property name="note">two\nlines</property><property name="__proto__" value="plain"/>
    <property name="door" type="class"><properties><property name="to" type="float" value="1.5"/></properties></property>
  </properties>
  <tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" margin="1" spacing="2">
    <tileoffset x="3" y="-4"/><image source="art\\sheet.png" trans="ff00ff"/>
    <tile id="1" class="lava">
      <animation><frame tileid="2" duration="50"/></animation>
      <objectgroup><object id="1" x="1" y="2"><polygon points="0,0 4,-1.5 2,3"/></object></objectgroup>
    </tile>
  </tileset>
  <group name="all" offsetx="5" parallaxy="0.5" tintcolor="#80ff0000" visible="0">
    ${layerXml('encoding="csv"', '1,2,3,4')}
    <imagelayer name="sky" repeatx="1" opacity="0.25"><image source="sky.png"/></imagelayer>
  </group>
  <objectgroup name="objects" draworder="index">
    <object id="2" name="pond" x="1" y="2" width="3" height="4" rotation="30"><ellipse/></object>
    <object id="3" x="0" y="0"><text wrap="1" color="#00ff00">Hi &amp; bye</text></object>
  </objectgroup>`);

const RICH_JSON = mapJson(
  [
    {
      type: 'group',
      name: 'all',
      offsetx: 5,
      parallaxy: 0.5,
      tintcolor: '#80ff0000',
      visible: false,
      layers: [
        tiles(2, [1, 2, 3, 4]),
        { type: 'imagelayer', name: 'sky', repeatx: true, opacity: 0.25, image: 'sky.png' },
      ],
    },
    objects(
      [
        { id: 2, name: 'pond', x: 1, y: 2, width: 3, height: 4, rotation: 30, ellipse: true },
        { id: 3, x: 0, y: 0, text: { wrap: true, color: '#00ff00', text: 'Hi & bye' } },
      ],
      { draworder: 'index' },
    ),
  ],
  {
    width: 2,
    height: 2,
    properties: [
      { name: 'lives', type: 'int', value: 3 },
      { name: 'dark', type: 'bool', value: false },
      { name: 'note', type: 'string', value: 'two\nlines' },
      { name: '__proto__', type: 'string', value: 'plain' },
      { name: 'door', type: 'class', value: { to: 1.5 } },
    ],
    tilesets: [
      sheet({
        image: 'art/sheet.png',
        transparentcolor: '#ff00ff',
        margin: 1,
        spacing: 2,
        tileoffset: { x: 3, y: -4 },
        tiles: [
          {
            id: 1,
            type: 'lava',
            animation: [{ tileid: 2, duration: 50 }],
            objectgroup: {
              objects: [
                {
                  id: 1,
                  x: 1,
                  y: 2,
                  polygon: [
                    { x: 0, y: 0 },
                    { x: 4, y: -1.5 },
                    { x: 2, y: 3 },
                  ],
                },
              ],
            },
          },
        ],
      }),
    ],
  },
);

test('a map reads the same from TMX and from JSON', async () => {
  const map = await parse(RICH_TMX);
  expect(map).toEqual(await parse(RICH_JSON));
  expect(map.tilesets[0].image).toEqual({ source: 'art/sheet.png', colorKey: 0xff00ff });
  expect(map.children[0]).toMatchObject({ tint: { r: 255, g: 0, b: 0, a: 128 }, visible: false });
  expect([map.layers, map.imageLayers, map.objectGroups].map(([{ name }]) => name)).toEqual([
    'tiles',
    'sky',
    'objects',
  ]);
});

test('properties have their types, and any name is just a name', async () => {
  const { properties } = await parse(RICH_TMX);
  expect(Object.entries(properties)).toEqual([
    ['lives', 3],
    ['dark', false],
    ['note', 'two\nlines'],
    ['__proto__', 'plain'],
    ['door', { to: 1.5 }],
  ]);
  expect(properties.constructor).toBeUndefined();
});

test('JSON from before Tiled 1.2 keeps its properties and its animations', async () => {
  const old = {
    tiles: { 1: { animation: [{ tileid: 0, duration: 9 }] } },
    tileproperties: { 2: { hot: true } },
  };
  const map = await parse(
    mapJson([tiles(1, [1])], { properties: { lives: 3 }, tilesets: [sheet(old)] }),
  );
  expect(map.properties.lives).toBe(3);
  expect(map.tilesets[0].tiles.get(1).animation).toEqual([{ id: 0, milliseconds: 9 }]);
  expect(map.tilesets[0].tiles.get(2).properties.hot).toBe(true);
});

test('an infinite layer covers its chunks, also below zero, and may have none', async () => {
  const chunk = (x, y, data) => `<chunk x="${x}" y="${y}" width="2" height="1">${data}</chunk>`;
  const body =
    layerXml('encoding="csv"', chunk(0, 0, '1,2') + chunk(-2, -1, '3,4')) +
    layerXml('encoding="csv"', '\n');
  const [full, empty] = (await parse(tmx(body, 'infinite="1"'))).layers;
  expect(full).toMatchObject({ x: -2, y: -1, width: 4, height: 2 });
  expect([...full.gids]).toEqual([3, 4, 0, 0, 0, 0, 1, 2]);
  expect(empty.gids).toHaveLength(0);
});

const COIN = `<template><tileset firstgid="1" source="../sets/b.tsx"/>
  <object name="coin" gid="2147483650" width="8" height="8">
    <properties><property name="worth" type="int" value="1"/><property name="sound" type="file" value="ding.wav"/></properties>
  </object></template>`;
const FILES = {
  'kinds/coin.tx': COIN,
  'sets/b.tsx':
    '<tileset firstgid="99" tilewidth="8" tileheight="8"><image source="../../b.png"/></tileset>',
};
const COINS = objects([
  {
    template: 'kinds\\coin.tx',
    x: 5,
    width: 20,
    properties: [{ name: 'worth', type: 'int', value: 9 }],
  },
]);

test('an object takes what it does not state from its template, and paths start at their own file', async () => {
  const map = await parse(
    mapJson([COINS], { tilesets: [sheet(), { firstgid: 10, source: './sets/b.tsx' }] }),
    FILES,
  );
  expect(map.tilesets[1]).toMatchObject({ firstGid: 10, image: { source: '../b.png' } });
  expect(map.objectGroups[0].objects[0]).toMatchObject({
    name: 'coin',
    x: 5,
    width: 20,
    height: 8,
    gid: 0x80000000 + 11,
    properties: { worth: 9, sound: 'kinds/ding.wav' },
  });
});

test('a tileset that only a template names joins the map', async () => {
  const { tilesets, objectGroups } = await parse(mapJson([COINS]), FILES);
  expect(objectGroups[0].objects[0].gid).toBe(0x80000000 + tilesets[1].firstGid + 1);
});

const packed = (compression, bytes) =>
  tmx(layerXml(`encoding="base64" compression="${compression}"`, bytes.toString('base64')));
const nested = (depth) => (depth ? { type: 'group', layers: [nested(depth - 1)] } : objects([]));
const farChunks = [0, 1e6].map((x) => ({ x, y: x, width: 1, height: 1, data: [1] }));

test.for([
  ['a truncated file', RICH_TMX.slice(0, 300), /^line \d+: the XML is broken/],
  ['another kind of file', '<plist/>', /expected a Tiled <map>, got <plist>/],
  [
    'a mistyped number',
    tmx('').replace('"16"', '"wide"'),
    /^tilewidth: expected a number, got "wide"/,
  ],
  [
    'an unknown orientation',
    tmx('', 'orientation="round"'),
    /^orientation: expected one of orthogonal/,
  ],
  [
    'too few tiles',
    tmx(layerXml('encoding="csv"', '1,2,3')),
    /^layers\[0\].data: expected 4 tiles, got 3/,
  ],
  [
    'a gid that is no number',
    tmx(layerXml('encoding="csv"', '1,2x,3,4')),
    /tile number 2 is not a gid/,
  ],
  ['an unknown compression', packed('lzma', RAW), /^layers\[0\].compression: .*"lzma"/],
  [
    'a missing tileset',
    tmx('<tileset firstgid="1" source="gone.tsx"/>'),
    /^gone.tsx: .*no such file/,
  ],
  [
    'too many cells',
    tmx(layerXml('', '', 'width="100000" height="100000"')),
    /cells is over the limit/,
  ],
  ['chunks far apart', mapJson([{ chunks: farChunks }]), /cells is over the limit/],
  [
    'data that inflates past the layer',
    packed('zlib', deflateSync(Buffer.alloc(1e6))),
    /inflates past 16 bytes/,
  ],
  [
    'a huge Zstandard window',
    packed('zstd', Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 160, 1, 0, 0])),
    /window is over/,
  ],
  ['groups nested too deep', mapJson([nested(200)]), /nests deeper/],
])('%s is refused with the place and the cause', async ([, file, message]) => {
  const error = await parse(file).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(AssetError);
  expect(error.message).toMatch(message);
});

test('a mutated map is read or refused with an AssetError', async () => {
  const random = new Random(4);
  const art = (name) =>
    readFileSync(new URL(`../../examples/art/tilemap/${name}`, import.meta.url), 'utf8');
  const files = { 'level-tiles.xml': art('level-tiles.xml') };
  const samples = [RICH_TMX, RICH_JSON, art('level.tmx'), ...Object.values(ENCODED)].map(bytesOf);
  const values = [
    '',
    '-1',
    '1e99',
    '4294967295',
    '__proto__',
    'null',
    '[]',
    '{}',
    '[null]',
    'true',
    '0.5',
  ];
  const outcomes = { read: 0, refused: 0 };
  for (let round = 0; round < 1500; round++) {
    let bytes = random.pick(round % 2 ? samples : samples.slice(0, 2)).slice();
    if (round % 3 === 0) bytes[random.integer(0, bytes.length - 1)] = random.integer(32, 126);
    else {
      const text = new TextDecoder().decode(bytes);
      const { 0: old, index } = random.pick([
        ...text.matchAll(/(?<==")[^"]*|(?<=":)("[^"]*"|[\w.-]+)/g),
      ]);
      bytes = bytesOf(text.slice(0, index) + random.pick(values) + text.slice(index + old.length));
    }
    const error = await parse(bytes, files).then(
      () => null,
      (thrown) => thrown,
    );
    if (error) expect(error, new TextDecoder().decode(bytes)).toBeInstanceOf(AssetError);
    outcomes[error ? 'refused' : 'read']++;
  }
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(300);
});

test.for([
  [{ error: 'not found' }, 'a.tsj: expected a Tiled tileset, got JSON with no tiles and no image.'],
  [{ type: 'map', tilewidth: 16 }, 'a.tsj, type: expected "tileset", got "map".'],
])('other JSON is not taken for an empty tileset: %j', async ([tileset, message]) => {
  const map = mapJson([tiles(1, [1])], { tilesets: [{ firstgid: 1, source: 'a.tsj' }] });
  await expect(parse(map, { 'a.tsj': tileset })).rejects.toThrow(message);
});

test('a blend mode that cannot be drawn is refused, unless its layer is hidden', async () => {
  await expect(parse(mapJson([tiles(1, [1], { mode: 'overlay' })]))).rejects.toThrow(
    'layers[0].mode: expected one of normal, add, multiply, screen, got "overlay".',
  );
  const map = await parse(mapJson([tiles(1, [1], { mode: 'overlay', visible: false })]));
  expect(map.layers[0].blendMode).toBe('overlay');
});

test('a tileset that a map lists twice is read once', async () => {
  const tilesets = [1, 100].map((firstgid) => ({ firstgid, source: 'a.tsj' }));
  const asked = [];
  const map = await parseTileMap(bytesOf(mapJson([tiles(1, [1])], { tilesets })), (path) => {
    asked.push(path);
    return bytesOf(sheet());
  });
  expect([asked, map.tilesets.map(({ firstGid }) => firstGid)]).toEqual([['a.tsj'], [1, 100]]);
});

test("a template's tileset for which no gids are left is refused", async () => {
  const tilesets = [sheet({ firstgid: 2 ** 28 - 10 })];
  const template = { tileset: { firstgid: 1, source: 'a.tsj' }, object: { gid: 1 } };
  const map = mapJson([objects([{ template: 'a.tj' }])], { tilesets });
  await expect(parse(map, { 'a.tj': template, 'a.tsj': sheet() })).rejects.toThrow(
    'no gids are left for "a.tsj".',
  );
});
