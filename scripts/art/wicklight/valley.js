// The level, as a Tiled map, and its tiles.
import { collage, mirrored, noise, plot, rowsOf } from './pixels.js';
import { ball } from './things.js';

const CELL = 16;
const PLAN = rowsOf(`
  TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
  TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
  TT.**.*.**.TTTTT~~~~~~~~~TTT.........TTT
  T.**E**.***.TTT~~~.....~~~T...s....s..TT
  T*.****s.**..T.~~...e...~~.....T.......T
  T.***.***.*....~~.s...s.~~.*......S....T
  T**.s.**.**....~~~..:..~~~.............T
  TT.**..*....T...~~~~=~~~~...T..s....*.TT
  TTT.*..:...TT...~~~~=~~~~..TTT...:...TTT
  TTTTT..:..TT......##G##.....TTTT.:.TTTTT
  TT.....:............:.....*...T..:....TT
  T..*...:::::::::::::::::::::::::::..s..T
  T........T..........:........T...:.....T
  T...T.......*....::::::...*......:..T..T
  T~~.......T......:.B..:..........:.....T
  T~~~~..s.........:...K:....T.....:..*..T
  T~~~~~.......*...::::::.........~=~~~~~T
  T~~~~~~..T.........@......*...~~~=~~~~~T
  TT~~~~..........*..:...T.....~~~.:....TT
  TT.......*..T......:........~~~.s...s..T
  TTT..*.............:..*.T...~~....**...T
  TTTT....TT...*..T..........~~~.s..*e.s.T
  TTTTTT.TTTT....TTT...TT...TT~~~.......TT
  TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT`);

const tile = (letterAt) => plot(CELL, CELL, letterAt);
const speckled = (base, speck, share, seed) =>
  tile((x, y) => (noise(x + seed, y >> 1) < share ? speck : base));
const water = (shift) => tile((x, y) => (y % 8 === 5 && (x + y * 3 + shift) % 16 < 3 ? 'c' : 'b'));
const shore = (shift) => [
  ...['G', 'N', 'N', 'B', 'B'].map((letter) => letter.repeat(CELL)),
  ...water(shift).slice(5),
];

const TILES = {
  grass: speckled('g', 'l', 0.02, 0),
  tufts: speckled('g', 'G', 0.05, 20),
  flowers: tile((x, y) => ['.w.', 'wyw', '.w.', '.G.'][y - 5]?.[x - 6]?.replace('.', 'g') ?? 'g'),
  path: speckled('p', 'P', 0.1, 40),
  bridge: tile((x, y) => (x % 15 === 0 ? 'k' : y % 4 === 3 ? 'N' : 'n')),
  water: water(0),
  water2: water(2),
  shore: shore(0),
  shore2: shore(2),
  shadow: tile((x, y) => (Math.hypot((x - 7.5) / 8, (y - 11) / 5) < 1 ? '_' : '.')),
  bush: tile((x, y) => ball(x, y, [7.5, 8, 7.5, 7], 'yllg', 0.6) ?? '.'),
  wall: tile((x, y) =>
    y % 5 === 0 || (x + ((y / 5) | 0) * 4) % 8 === 0 ? 'k' : y < 5 ? 's' : 'S',
  ),
  gate: mirrored(`
    ........ kk.kk.kk nk.nk.kn nkknkkkn NNNNNNNN nkknkkkk nk.nkyyy nk.nkyyk
    nk.nkyyk nk.nkooo nkknkkkk NNNNNNNN nkknkkkn nk.nk.kn kk.kk.kk ________`),
};
const NAMES = Object.keys(TILES);
const idOf = (name) => NAMES.indexOf(name);

export const tilesPicture = collage(
  CELL * NAMES.length,
  CELL,
  Object.values(TILES).map((rows, i) => [rows, i * CELL]),
);

function groundAt(letter, x, y) {
  if (':G@'.includes(letter)) return 'path';
  if (letter === '=') return 'bridge';
  const chance = noise(x, y);
  return chance < 0.05 ? 'flowers' : chance < 0.3 ? 'tufts' : 'grass';
}

function wallAt(letter, x, y) {
  if (letter === '~') return PLAN[y - 1][x] === '~' ? 'water' : 'shore';
  if ('TBK'.includes(letter)) return 'shadow';
  return { '*': 'bush', E: 'bush', '#': 'wall', G: 'gate' }[letter];
}

/** The class and the name of the object that a letter stands for. */
const OBJECTS = {
  T: ['scenery', 'tree'],
  B: ['scenery', 'beacon'],
  K: ['scenery', 'keeper'],
  s: ['slime', 'slime'],
  S: ['slime', 'king'],
  e: ['item', 'ember'],
  E: ['item', 'ember'],
  G: ['place', 'gate'],
  '@': ['place', 'start'],
};

const size = { width: PLAN[0].length, height: PLAN.length };
const cells = PLAN.flatMap((row, y) => row.split('').map((letter, x) => [letter, x, y]));
const layer = (id, name, tileAt) => {
  const data = cells.map((cell) => idOf(tileAt(...cell)) + 1);
  return { id, name, type: 'tilelayer', ...size, x: 0, y: 0, opacity: 1, visible: true, data };
};
const objects = cells
  .filter(([letter]) => letter in OBJECTS)
  .map(([letter, x, y], i) => {
    const [type, name] = OBJECTS[letter];
    return { id: i + 1, type, name, point: true, x: x * CELL + 8, y: y * CELL + 13 };
  });
const rippling = (name) => ({
  id: idOf(name),
  animation: [name, `${name}2`].map((frame) => ({ tileid: idOf(frame), duration: 600 })),
});
const cell = { tilewidth: CELL, tileheight: CELL };

export const valleyMap = {
  type: 'map',
  version: '1.10',
  orientation: 'orthogonal',
  renderorder: 'right-down',
  ...size,
  ...cell,
  tilesets: [
    {
      firstgid: 1,
      name: 'valley',
      image: 'tiles.png',
      imagewidth: tilesPicture.width,
      imageheight: CELL,
      columns: NAMES.length,
      tilecount: NAMES.length,
      ...cell,
      tiles: [rippling('water'), rippling('shore'), { id: idOf('bush'), type: 'bush' }],
    },
  ],
  layers: [
    layer(1, 'ground', groundAt),
    layer(2, 'walls', wallAt),
    { id: 3, name: 'things', type: 'objectgroup', opacity: 1, visible: true, objects },
  ],
};
