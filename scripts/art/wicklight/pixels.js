// Pixel art as rows of letters, each a colour of the palette. Any other letter is clear.
const PALETTE = {
  k: '#1a1c33',
  w: '#fff4dc',
  f: '#f2b98c',
  r: '#d9484f',
  R: '#96304a',
  o: '#f58a38',
  y: '#ffd95e',
  n: '#9a6544',
  N: '#623f38',
  p: '#b5956a',
  P: '#9c7d5b',
  g: '#4b8a55',
  l: '#68a85c',
  G: '#2f6650',
  D: '#214a46',
  b: '#3a6fb0',
  B: '#2b4a86',
  c: '#8fd3e8',
  s: '#9aa3b8',
  S: '#636b8a',
  v: '#a86be0',
  V: '#6f42ad',
  _: '#10142a48',
};

/** Rows from text in which they are separated by white space. */
export const rowsOf = (text) => text.trim().split(/\s+/);

/** Rows from their left halves. */
export const mirrored = (text) => rowsOf(text).map((row) => row + row.split('').reverse().join(''));

/** Rows from a function of x and y. */
export const plot = (width, height, letterAt) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => letterAt(x, y)).join(''),
  );

/** From 0 to 1, and always the same for a place. */
export const noise = (x, y) => Math.abs(Math.sin(x * 127.1 + y * 311.7) * 43_758.5453) % 1;

/** A picture for the studio, of `[rows, x, y]` layers. */
export function collage(width, height, layers) {
  const paint = (context, [palette, all]) => {
    for (const [rows, left = 0, top = 0] of all) {
      rows.forEach((row, y) =>
        row.split('').forEach((letter, x) => {
          context.fillStyle = palette[letter] ?? 'transparent';
          context.fillRect(left + x, top + y, 1, 1);
        }),
      );
    }
  };
  return { width, height, paint, argument: [PALETTE, layers] };
}

export const pictureOf = (rows) => collage(rows[0].length, rows.length, [[rows]]);
