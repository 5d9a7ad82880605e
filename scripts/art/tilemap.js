// The tiles and maps of the tile map examples: node scripts/art/tilemap.js
import { deflateSync } from 'node:zlib';
import { inStudio, save } from './studio.js';

/** A row of tiles, each a list of `[SVG path, fill]`. */
function strip(tileWidth, tileHeight, tiles) {
  const paint = (context, [step, all]) =>
    all.forEach((layers, i) => {
      context.save();
      context.translate(i * step, 0);
      context.clip(new Path2D(`M0 0H${step}V999H0z`));
      for (const [path, fill] of layers) {
        context.fillStyle = fill;
        context.fill(new Path2D(path));
      }
      context.restore();
    });
  return {
    width: tileWidth * tiles.length,
    height: tileHeight,
    paint,
    argument: [tileWidth, tiles],
  };
}

const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;
const oval = (x, y, across, up = across) =>
  `M${x - across} ${y}a${across} ${up} 0 1 0 ${2 * across} 0a${across} ${up} 0 1 0 ${-2 * across} 0z`;
const FULL = box(0, 0, 32, 32);
const SPECKS = box(5, 15, 4, 2) + box(20, 22, 5, 2) + box(11, 27, 3, 2) + box(25, 13, 3, 2);
const FOUR = [0, 1, 2, 3];

function element(name, attributes, ...children) {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  const head = `<${name}${pairs.join('')}`;
  const lines = children.flat().flatMap((child) => child.split('\n'));
  return lines.length > 0
    ? [`${head}>`, ...lines.map((line) => ` ${line}`), `</${name}>`].join('\n')
    : `${head}/>`;
}

const saveXml = (name, root) =>
  save(`tilemap/${name}`, `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`);

function saveMap(name, attributes, ...children) {
  const defaults = { version: '1.10', orientation: 'orthogonal', renderorder: 'right-down' };
  saveXml(name, element('map', { ...defaults, ...attributes }, ...children));
}

function tileset(name, [tilewidth, tileheight], count, attributes, ...tiles) {
  const image = element('image', {
    source: `${name}.png`,
    width: tilewidth * count,
    height: tileheight,
  });
  const cut = { name, tilewidth, tileheight, tilecount: count, columns: count };
  return element('tileset', { ...attributes, ...cut }, image, ...tiles);
}

function layer(name, width, height, gidAt) {
  const gids = Uint32Array.from({ length: width * height }, (_, i) =>
    gidAt(i % width, Math.floor(i / width)),
  );
  const text = deflateSync(gids, { level: 9 }).toString('base64');
  return element(
    'layer',
    { name, width, height },
    element('data', { encoding: 'base64', compression: 'zlib' }, text),
  );
}

const animated = (id, duration) =>
  element(
    'tile',
    { id },
    element(
      'animation',
      {},
      FOUR.map((i) => element('frame', { tileid: id + i, duration })),
    ),
  );
const colliding = (id, ...shape) =>
  element('tile', { id }, element('objectgroup', {}, element('object', ...shape)));

// A side-view level.

const DIRT = [
  [FULL, '#8a5a3c'],
  [SPECKS, '#70462e'],
];
const LEVEL_TILES = [
  [...DIRT, [`M0 0H32V8q-4 5-8 0t-8 0t-8 0t-8 0z`, '#62b84c'], [box(0, 0, 32, 3), '#8fdc68']],
  DIRT,
  [
    ['M0 32L32 0V32z', '#8a5a3c'],
    ['M0 32L32 0V9L9 32z', '#62b84c'],
    ['M0 32L32 0V3L3 32z', '#8fdc68'],
  ],
  [
    [FULL, '#5d6578'],
    [box(1, 1, 30, 14) + box(0, 17, 15, 14) + box(17, 17, 15, 14), '#8791a6'],
  ],
  [
    [box(0, 0, 32, 10), '#9b6a34'],
    [box(1, 1, 30, 6), '#d9a45b'],
  ],
  [
    [oval(10, 26, 9) + oval(21, 23, 10), '#3c8f4a'],
    [oval(19, 20, 2) + oval(9, 25, 2), '#f0707a'],
  ],
  [
    [FULL, '#8a5a24'],
    [box(3, 3, 26, 26), '#cf9a4e'],
    ['M3 3h4L29 25v4h-4L3 7z', '#8a5a24'],
  ],
  [
    [box(6, 0, 3, 32), '#eeeeee'],
    ['M9 1L30 8L9 16z', '#e8505b'],
  ],
  ...FOUR.map((i) => [[`M${-8 * i} 10q8-7 16 0t16 0t16 0t16 0V32H0z`, '#3f93e0d0']]),
  ...FOUR.map((i) => [
    [oval(16, 16, [10, 7, 2, 7][i], 10), '#d99a1c'],
    [oval(16, 16, [7, 4.5, 1, 4.5][i], 7), '#ffdc55'],
  ]),
];
const FLIPPED = 2 ** 31;
const LEVEL_GIDS = { G: 1, D: 2, '/': 3, '\\': 3 + FLIPPED, S: 4, '=': 5, '*': 6, '~': 9 };
const LEVEL = [
  ...Array(10).fill(''),
  '                                     ooo',
  '                   ooo              =====',
  '                  =====                        oo',
  '          oo                    ===           SSSS',
  '         ====             * o                           ',
  '                         /GGG\\                       c   F',
  '  P  *        c  *      /DDDDD\\   *     c           cc  SSSS',
  'GGGGGGGGGGGGGGGGGGG~~~GGDDDDDDDGGGGGGGGGGG~~~~~~~GGGGGGGGGGG',
  'DDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDD',
  'DDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDDD',
];

/** Its tileset is not named .tsx, which a development server would compile as TypeScript. */
function saveLevel() {
  const solid = { x: 0, y: 0, width: 32, height: 32 };
  saveXml(
    'level-tiles.xml',
    tileset(
      'level',
      [32, 32],
      LEVEL_TILES.length,
      {},
      ...[0, 1, 3, 6].map((id) => colliding(id, solid)),
      colliding(2, { x: 0, y: 32 }, element('polygon', { points: '0,0 32,-32 32,0' })),
      colliding(4, { ...solid, height: 10 }),
      animated(8, 160),
      animated(12, 120),
    ),
  );

  let id = 0;
  const object = (attributes, ...children) =>
    element('object', { id: ++id, ...attributes }, ...children);
  /** Calls `make` with the box, in pixels, of each match in the level's rows. */
  const each = (pattern, make) =>
    LEVEL.flatMap((row, y) =>
      Array.from(row.matchAll(pattern), (match) =>
        make({ x: match.index * 32, y: y * 32, width: match[0].length * 32, height: 32 }),
      ),
    );
  const tileObject = (type, gid) => (at) => object({ type, gid, ...at, y: at.y + 32 });
  const tiles = (name, letters) =>
    layer(name, 60, 20, (x, y) => (letters.includes(LEVEL[y][x]) ? LEVEL_GIDS[LEVEL[y][x]] : 0));
  const backdrop = (name, parallaxx, offsety) =>
    element(
      'imagelayer',
      { name, offsetx: 0, offsety, parallaxx, repeatx: 1 },
      element('image', { source: `${name}.png` }),
    );

  saveMap(
    'level.tmx',
    { width: 60, height: 20, tilewidth: 32, tileheight: 32, backgroundcolor: '#a5dcf5' },
    element('tileset', { firstgid: 1, source: 'level-tiles.xml' }),
    backdrop('clouds', 0.2, 50),
    backdrop('hills', 0.5, 340),
    tiles('scenery', '*~'),
    tiles('ground', 'GD/\\S='),
    element(
      'objectgroup',
      { name: 'things' },
      each(/P/g, ({ x, y }) =>
        object({ name: 'start', x: x + 16, y: y + 32 }, element('point', {})),
      ),
      each(/o/g, tileObject('coin', 13)),
      each(/c/g, tileObject('crate', 7)),
      each(/F/g, tileObject('goal', 8)),
    ),
    element(
      'objectgroup',
      { name: 'collision', visible: 0 },
      object({ type: 'solid', x: 0, y: 544, width: 608, height: 96 }),
      object({ type: 'solid', x: 608, y: 576, width: 96, height: 64 }),
      object({ type: 'solid', x: 704, y: 544, width: 640, height: 96 }),
      object({ type: 'solid', x: 1344, y: 576, width: 224, height: 64 }),
      object({ type: 'solid', x: 1568, y: 544, width: 352, height: 96 }),
      object(
        { type: 'solid', x: 768, y: 544 },
        element('polygon', { points: '0,0 64,-64 160,-64 224,0' }),
      ),
      each(/S+/g, (at) => object({ type: 'solid', ...at })),
      each(/=+/g, (at) => object({ type: 'one-way', ...at, height: 10 })),
      each(/~+/g, (at) => object({ type: 'water', ...at, y: at.y + 10, height: 22 })),
    ),
  );
}

// Land seen from above, in each orientation: water, sand, grass, rock, and a tree.

const LAND = ['#3f83d0', '#e6cf8e', '#69b552', '#8b93a1'];
const tree = (x, y) => [
  [box(x - 2, y - 9, 4, 10), '#70462e'],
  [`M${x} ${y - 34}l12 27h-24z`, '#246b3c'],
  [`M${x} ${y - 34}v27h-12z`, '#35894e'],
];
const SHAPES = {
  squares: { size: [32, 40], cell: box(0, 8, 32, 32), inner: box(1, 9, 30, 30), foot: [16, 35] },
  diamonds: {
    size: [48, 48],
    cell: 'M24 23l25 13l-25 13l-25-13z',
    inner: 'M24 25l22 11l-22 11l-22-11z',
    foot: [24, 38],
  },
  hexagons: {
    size: [36, 48],
    cell: 'M18 7l19 11v20l-19 11l-19-11v-20z',
    inner: 'M18 9l17 9.5v19l-17 9.5l-17-9.5v-19z',
    foot: [18, 36],
  },
};

function landTiles({ size, cell, inner, foot }) {
  const ground = (color) => [
    [cell, color],
    [cell, '#00000020'],
    [inner, color],
  ];
  return strip(...size, [...LAND.map(ground), [...ground(LAND[2]), ...tree(...foot)]]);
}

/** Rolling heights from about -1 to 1. */
const heightAt = (x, y) =>
  0.5 * Math.sin(x / 7.3 + 2 * Math.sin(y / 11.7)) +
  0.3 * Math.sin(y / 4.1 + x / 13.9) +
  0.35 * Math.sin((x - y) / 31);
const landAt = (height) => [-0.3, -0.1, 0.7, Infinity].findIndex((top) => height < top);

function saveIsland(name, shape, attributes) {
  const { width, height } = attributes;
  const gidAt = (x, y) => {
    const out = Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1);
    const land = landAt(1 - 1.45 * out + 0.25 * heightAt(x * 5, y * 5));
    return land === 2 && (x * 7 + y * 3) % 4 === 0 ? 5 : land + 1;
  };
  saveMap(
    `${name}.tmx`,
    attributes,
    tileset(shape, SHAPES[shape].size, 5, { firstgid: 1 }),
    layer('land', width, height, gidAt),
  );
}

const WORLD_TILES = [
  ...FOUR.map((i) => [
    [FULL, LAND[0]],
    [box(2 + 3 * i, 8, 9, 2) + box(20 - 3 * i, 23, 9, 2), '#6aa8ea'],
  ]),
  ...LAND.slice(1).map((color) => [
    [FULL, color],
    [SPECKS, '#00000018'],
  ]),
  [
    [oval(16, 19, 12), '#00000030'],
    [oval(15, 15, 12), '#246b3c'],
    [oval(12, 12, 7), '#35894e'],
  ],
];

function saveWorld() {
  const side = 1000;
  const land = (x, y) => landAt(heightAt(x, y));
  saveMap(
    'world.tmx',
    { width: side, height: side, tilewidth: 32, tileheight: 32 },
    tileset('world', [32, 32], WORLD_TILES.length, { firstgid: 1 }, animated(0, 300)),
    layer('land', side, side, (x, y) => (land(x, y) && land(x, y) + 4) || 1),
    layer('trees', side, side, (x, y) => (Math.abs(heightAt(x, y) - 0.45) < 0.08 ? 8 : 0)),
  );
}

await inStudio(async ({ image }) => {
  await image('tilemap/level.png', strip(32, 32, LEVEL_TILES));
  await image('tilemap/world.png', strip(32, 32, WORLD_TILES));
  const cloud = (x, y) =>
    oval(x, y, 60, 18) + oval(x - 14, y - 16, 28, 22) + oval(x + 22, y - 10, 22, 17);
  await image(
    'tilemap/clouds.png',
    strip(640, 200, [[[cloud(110, 60) + cloud(420, 150), '#ffffffd8']]]),
  );
  await image(
    'tilemap/hills.png',
    strip(640, 300, [
      [
        ['M0 90Q160-70 320 90T640 90V300H0z', '#8cc9bd'],
        ['M0 150Q80 210 160 150T320 150T480 150T640 150V300H0z', '#6fb596'],
      ],
    ]),
  );
  for (const [name, shape] of Object.entries(SHAPES))
    await image(`tilemap/${name}.png`, landTiles(shape));
});
saveLevel();
saveWorld();
const staggered = { staggeraxis: 'y', staggerindex: 'odd' };
saveIsland('orthogonal', 'squares', { width: 13, height: 8, tilewidth: 32, tileheight: 32 });
saveIsland('isometric', 'diamonds', {
  orientation: 'isometric',
  width: 9,
  height: 9,
  tilewidth: 48,
  tileheight: 24,
});
saveIsland('staggered', 'diamonds', {
  orientation: 'staggered',
  width: 8,
  height: 20,
  tilewidth: 48,
  tileheight: 24,
  ...staggered,
});
saveIsland('hexagonal', 'hexagons', {
  orientation: 'hexagonal',
  width: 11,
  height: 8,
  tilewidth: 36,
  tileheight: 40,
  hexsidelength: 20,
  ...staggered,
});
