// One atlas and one tile sheet for all the games.
export const CELL = 32;
export const PANEL_CAP = 8;
export const POSES = 4;
export const TILE_KINDS = 8;

function canvasOf(width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return [canvas, canvas.getContext('2d')];
}

function fill(context, color, shape, ...numbers) {
  context.fillStyle = color;
  context.beginPath();
  context[shape](...numbers);
  context.fill();
}

const oval = (context, color, x, y, across, down = across) =>
  fill(context, color, 'ellipse', x, y, across, down, 0, 0, 2 * Math.PI);

const soldier = (hue) => (context, pose) => {
  fill(context, '#ccc', 'rect', 3 + pose, 17, 3, 7);
  fill(context, '#ccc', 'rect', 10 - pose, 17, 3, 7);
  fill(context, `hsl(${hue} 70% 55%)`, 'roundRect', 2, 8, 12, 11, 3);
  oval(context, '#fdb', 9, 5, 4);
};

/** Each picture has a width, a height, a number of frames and a function that paints one. */
const PICTURES = {
  red: [16, 24, POSES, soldier(0)],
  blue: [16, 24, POSES, soldier(215)],
  coin: [12, 12, POSES, (context, i) => oval(context, '#fc3', 6, 6, 5 - i, 5)],
  shadow: [18, 8, 1, (context) => oval(context, '#0008', 9, 4, 8, 3)],
  bar: [20, 3, 1, (context) => fill(context, '#fff', 'rect', 0, 0, 20, 3)],
  bullet: [12, 6, 4, (context, i) => oval(context, `hsl(${i * 80} 90% 65%)`, 6, 3, 5, 2)],
  icon: [32, 32, 8, (context, i) => oval(context, `hsl(${i * 45} 70% 60%)`, 16, 16, 15, 8 + i)],
  disc: [32, 32, 1, (context) => oval(context, '#fff', 16, 16, 16)],
  panel: [
    32,
    32,
    1,
    (context) => {
      fill(context, '#9cf', 'roundRect', 0, 0, 32, 32, PANEL_CAP);
      fill(context, '#246', 'roundRect', 2, 2, 28, 28, PANEL_CAP - 2);
    },
  ],
};

/** Paints the atlas. `cutter(canvas)` returns a function that makes an engine's frame from a box. */
export function atlas(cutter) {
  const pitch = CELL + 4;
  const [canvas, context] = canvasOf(512, 512);
  const boxes = Object.entries(PICTURES).map(([name, [width, height, count, paint]], row) => [
    name,
    Array.from({ length: count }, (_, i) => {
      const [x, y] = [2 + i * pitch, 2 + row * pitch];
      context.setTransform(1, 0, 0, 1, x, y);
      paint(context, i);
      return [x, y, width, height];
    }),
  ]);
  const cut = cutter(canvas);
  return Object.fromEntries(boxes.map(([name, list]) => [name, list.map((box) => cut(...box))]));
}

/** A row of tiles: the first half are dark walls, and the rest ground. */
export function tileSheet() {
  const [canvas, context] = canvasOf(CELL * TILE_KINDS, CELL);
  for (let i = 0; i < TILE_KINDS; i++) {
    const [hue, light] = i < TILE_KINDS / 2 ? [230, 16 + i] : [25, 24 + 2 * i];
    fill(context, `hsl(${hue} 35% ${light - 4}%)`, 'rect', i * CELL, 0, CELL, CELL);
    fill(context, `hsl(${hue} 35% ${light}%)`, 'rect', i * CELL + 2, 2, CELL - 4, CELL - 8);
  }
  return canvas;
}

/** A Tiled map of the tile sheet. A layer is a list of cells: 0 for none, or a tile counted from 1. */
export function tiledMap(width, layers) {
  const size = { width, height: layers[0].length / width };
  const cut = { tilewidth: CELL, tileheight: CELL };
  const image = { image: 'tiles.png', imagewidth: CELL * TILE_KINDS, imageheight: CELL };
  const shared = { type: 'tilelayer', x: 0, y: 0, opacity: 1, visible: true, ...size };
  return {
    orientation: 'orthogonal',
    ...size,
    ...cut,
    layers: layers.map((data, i) => ({ ...shared, name: `layer${i}`, data })),
    tilesets: [{ firstgid: 1, name: 'tiles', margin: 0, spacing: 0, ...image, ...cut }],
  };
}

/** The rim of a sector that grows clockwise from the top, with y down: x and y in turn. */
export function sectorRim(fraction) {
  const sides = Math.max(1, Math.ceil(fraction * 16));
  const rim = [];
  for (let i = 0; i <= sides; i++) {
    const angle = (2 * Math.PI * fraction * i) / sides;
    rim.push((Math.sin(angle) * CELL) / 2, (-Math.cos(angle) * CELL) / 2);
  }
  return rim;
}
