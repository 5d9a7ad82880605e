// One alphabet of strokes, as a bitmap font, a distance field, a char map and a TrueType font:
// node scripts/art/text.js
import { inStudio, save } from './studio.js';
import { trueType } from './text-truetype.js';

/** Polylines on a grid 6 high, y down. Each point is two digits, x and y. */
const ALPHABET =
  'A:0602204246 0444|B:06003041423303 3344453606|C:4130100105163645|D:06003041453606|E:40000646 0333|' +
  'F:400006 0333|G:413010010516364543 2343|H:0006 4046 0343|I:0020 1016 0626|J:4045361605|K:0006 401303 1346|' +
  'L:000646|M:0600234046|N:06004640|O:100105163645413010|P:06003041423303|Q:100105163645413010 2447|' +
  'R:06003041423303 2346|S:413010010213334445361605|T:0040 2026|U:000516364540|V:002640|W:0016325660|' +
  'X:0046 4006|Y:002340 2326|Z:00400646|0:100105163645413010 2224|1:112026 0646|2:01103041420646|' +
  '3:01103041423323 334445361605|4:000444 3136|5:400002324345361605|6:30100105163645443303|7:004016|' +
  '8:130201103041423313040516364544 3344|9:16364541301001021343|!:0003 0606|?:01103041422324 2626|' +
  ".:0606|,:1607|':0001|-:0333|+:0343 2125|=:0242 0444|/:0630|(:10020416|):00121406|::0202 0505";

const letters = ALPHABET.split('|').map((entry) => {
  const lines = entry.slice(2).trim().split(' ');
  const points = lines.map((line) => line.match(/../g).map(([x, y]) => [+x, +y]));
  const segments = points.flatMap((line) => line.slice(1).map((to, i) => [...line[i], ...to]));
  const width = Math.max(...points.flat().map(([x]) => x));
  // Small letters are the capitals.
  const codes = new Set([entry[0], entry[0].toLowerCase()].map((one) => one.codePointAt(0)));
  return { codes: [...codes], segments, width };
});

/** Pixels: a step of the grid, the margin around a letter, and the square that it is painted in. */
const [STEP, MARGIN, CELL] = [5, 8, 52];
const COLUMNS = 9;
const KERNED = ['AV', 'VA', 'AT', 'TA', 'LT', 'AY', 'YA', 'LY'];
const cellOf = (i) => [(i % COLUMNS) * CELL, Math.floor(i / COLUMNS) * CELL];
const sheet = { width: COLUMNS * CELL, height: Math.ceil(letters.length / COLUMNS) * CELL };

function placed({ segments }, x, y) {
  return segments.map((ends) => ends.map((value, i) => value * STEP + MARGIN + (i % 2 ? y : x)));
}

const strokes = letters.map((letter, i) => placed(letter, ...cellOf(i)));

function describe(name, ...more) {
  const chars = letters.flatMap(({ codes, width }, i) => {
    const [x, y] = cellOf(i);
    const box = `x=${x} y=${y} width=${width * STEP + 2 * MARGIN} height=${CELL - 1}`;
    return codes.map(
      (id) => `char id=${id} ${box} xoffset=-3 yoffset=0 xadvance=${width * STEP + 10}`,
    );
  });
  const kernings = KERNED.map(
    (pair) => `kerning first=${pair.codePointAt(0)} second=${pair.codePointAt(1)} amount=-5`,
  );
  const head = [
    `info face="${name}" size=40`,
    `common lineHeight=48 base=41 scaleW=${sheet.width} scaleH=${sheet.height} pages=1`,
    `page id=0 file="${name}.png"`,
    ...more,
    'char id=32 xadvance=16',
  ];
  save(`text/${name}.fnt`, [...head, ...chars, ...kernings, ''].join('\n'));
}

const paintInlaid = (context, { strokes, colors }) => {
  context.lineCap = 'round';
  for (const segments of strokes) {
    const path = new Path2D(segments.map(([a, b, c, d]) => `M${a} ${b}L${c} ${d}`).join(''));
    const top = Math.min(...segments.map(([, y]) => y));
    const gradient = context.createLinearGradient(0, top, 0, top + 30);
    colors.forEach((color, i) => gradient.addColorStop(i, color));
    Object.assign(context, { lineWidth: 11, strokeStyle: '#2a1408' }).stroke(path);
    Object.assign(context, { lineWidth: 6, strokeStyle: gradient }).stroke(path);
  }
};

const paintDistances = (context, { segments, radius, range }) => {
  const image = context.createImageData(context.canvas.width, context.canvas.height);
  for (let i = 0; i < image.data.length / 4; i++) {
    const [x, y] = [(i % image.width) + 0.5, Math.floor(i / image.width) + 0.5];
    let least = Infinity;
    for (const [a, b, c, d] of segments) {
      const along = ((x - a) * (c - a) + (y - b) * (d - b)) / ((c - a) ** 2 + (d - b) ** 2 || 1);
      const t = Math.min(Math.max(along, 0), 1);
      least = Math.min(least, (x - a - t * (c - a)) ** 2 + (y - b - t * (d - b)) ** 2);
    }
    image.data.fill(255 * (0.5 + (radius - Math.sqrt(least)) / range), i * 4, i * 4 + 3);
    image.data[i * 4 + 3] = 255;
  }
  context.putImageData(image, 0, 0);
};

describe('arcade');
describe('arcade-field', 'distanceField fieldType=sdf distanceRange=8');
save('text/arcade.ttf', trueType('Copra Arcade', letters));

await inStudio(async ({ image }) => {
  const gold = { strokes, colors: ['#fff3b0', '#ff9a2e'] };
  await image('text/arcade.png', { ...sheet, paint: paintInlaid, argument: gold });
  const field = { segments: strokes.flat(), radius: 3, range: 8 };
  await image('text/arcade-field.png', { ...sheet, paint: paintDistances, argument: field });
  const digits = letters.filter(({ codes: [code] }) => code >= 48 && code <= 57);
  await image('text/digits.png', {
    width: 360,
    height: 46,
    paint: paintInlaid,
    argument: {
      strokes: digits.map((digit, i) => placed(digit, i * 36, 0)),
      colors: ['#d8fff0', '#2ec4a0'],
    },
  });
});
