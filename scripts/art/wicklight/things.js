// What stands in the valley, and the pictures of the interface.
import { mirrored, noise, pictureOf, plot, rowsOf } from './pixels.js';

/** A ball lit from the top left, in shades from light to dark. Undefined outside it. */
export function ball(x, y, [middleX, middleY, across, up], shades, roughness = 0) {
  const [u, v] = [(x - middleX) / across, (y - middleY) / up];
  const grain = (noise(x >> 1, y >> 1) - 0.5) * roughness;
  const edge = Math.hypot(u, v) + grain / 4;
  if (edge > 1) return undefined;
  if (edge > 1 - 1.1 / Math.min(across, up)) return 'k';
  const shade = (Math.hypot(u + 0.35, v + 0.5) + grain) / 1.4;
  return shades[Math.max(0, Math.min(Math.floor(shade * shades.length), shades.length - 1))];
}

const tree = plot(28, 34, (x, y) => {
  const trunk = y > 22 && y < 32 && 'knnNNk'[x - 11];
  return ball(x, y, [13.5, 13, 13, 12.5], 'lgGD', 0.45) ?? (trunk || '.');
});

const slime = (width, height, shades) =>
  plot(width, height, (x, y) => {
    const middle = (width - 1) / 2;
    const isEye = Math.abs(x - middle) === (width >> 3) + 1.5 && [0, 1].includes(y - (height >> 1));
    const body = ball(x, y, [middle, height * 0.6, width / 2, height * 0.62], shades);
    return body && (isEye || y === height - 1) ? 'k' : (body ?? '.');
  });
const crowned = (rows) => [
  ...['y..yy..y', 'yyyrryyy', 'oooooooo'].map((row) =>
    row.padStart(4 + rows[0].length / 2, '.').padEnd(rows[0].length, '.'),
  ),
  ...rows,
];

const heart = `.kk. krrk krrr krrr .krr ..kr ...k`;

const PIXELS = {
  tree,
  'slime-sit': slime(14, 10, 'wvvV'),
  'slime-hop': slime(12, 13, 'wvvV'),
  'king-sit': crowned(slime(28, 18, 'wvvVV')),
  'king-hop': crowned(slime(24, 24, 'wvvVV')),
  keeper: mirrored(`
    ......k .....kb ....kbb ...kbbb .kkbyyy kBBBBBB .kkwfff ..kwfkf ..kwwff
    ..kwwww .kbkwww kbbbkww kfbbbkw .kbbbbb .kBBBBB ._kkkkk`),
  beacon: mirrored(`
    kk...... kskkkkkk ksssssss .kSSSSSS ..kkkkkk ...kssSs ...kssSs ...kSSSS ...ksSss ...ksSss
    ...kSSSS ...kssSs ...kssSs ...kSSSS ...ksSss ...ksSss ..kkkkkk .kssssss .kSSSSSS _kkkkkkk`),
  ember: rowsOf(
    `...r.... ...rr... ..ror.r. .rooorr. rooyoor. royyyoor roywwyor roywwyor .royyor. ..rrrr..`,
  ),
  key: rowsOf(`.kkk...... kyyykkkkkk kykyyyyyyk kyyykkokok .kkk..k.k. ..........`),
  berry: rowsOf(`....ll.. ...Gl... .kkGkk.. krwrrrk. krrrrRk. krrrRRk. .kRRRk.. ..kkk...`),
  heart: mirrored(`${heart} ....`),
  'heart-lost': mirrored(`${heart.replaceAll('r', 'S')} ....`),
  bag: mirrored(
    `....kkk ...kN.. ..kkkkk .knnnnn kpnnnnn kpnnnnn kNNNNNy knnnnny knnnnnn kNnnnnn .kNNNNN ..kkkkk`,
  ),
  sword: rowsOf(`
    .........kkk ........kwwk .......kwwck ......kwwck. .kk..kwwck.. .kykkwwck...
    ..kywwck.... ..kkyck..... .knkkyk..... knnk.kyk.... knk...kk.... kk..........`),
  spark: rowsOf('ww ww'),
};

export const things = Object.fromEntries(
  Object.entries(PIXELS).map(([name, rows]) => [name, pictureOf(rows)]),
);

/** Pictures that are smooth, and so worth having at several resolutions: `[SVG path, fill]` layers. */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
export const PAINTED = {
  disc: [
    [disc(20, 20, 19.5), '#fff4dc'],
    [disc(20, 20, 18), '#39406b'],
  ],
  portrait: [
    [disc(20, 20, 20), '#39406b'],
    ['M6 34Q20 22 34 34A20 20 0 0 1 6 34z', '#3a6fb0'],
    [disc(20, 20, 8.5), '#f2b98c'],
    ['M11 18Q9 32 20 39Q31 32 29 18Q28 25 20 23Q12 25 11 18z', '#fff4dc'],
    [disc(16.5, 19, 1.1) + disc(23.5, 19, 1.1) + 'M17 26q3 3 6 0z', '#1a1c33'],
    [disc(20, 22, 2), '#e0977a'],
    ['M11 14Q17 8 18 2Q25 0 29 5L24 5Q25 10 29 14z', '#3a6fb0'],
    ['M12 12Q20 9 28 12L29 15H11z', '#ffd95e'],
    ['M5 16Q20 9 35 16Q20 17.500 5 16z', '#2b4a86'],
  ],
};

export const painted = (layers, resolution) => ({
  width: 40 * resolution,
  height: 40 * resolution,
  argument: [layers, resolution],
  paint: (context, [all, scale]) => {
    context.scale(scale, scale);
    for (const [path, fill] of all) {
      context.fillStyle = fill;
      context.fill(new Path2D(path));
    }
  },
});
