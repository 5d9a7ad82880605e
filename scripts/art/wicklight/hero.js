// The hero's sheet, with the data that Aseprite would export: tags, cels' user data and a slice.
import { collage, mirrored, plot, rowsOf } from './pixels.js';

const SIDE = 48;
const BODIES = {
  down: mirrored(`...kkk ..krrr .krrrr .krrNN .krfff .krfkf .kRfff ..kRRR .kbbby kfbbbb .kBBBB`),
  up: mirrored(`...kkk ..krrr .krrrr .krrrr .krrrr .kRrrr .kRRrr ..kRRR .kbnnn kfbnnn .kBBNN`),
  side: rowsOf(`
    ...kkkkk.... ..krrrrrk... .krrrrrrrk.. krrrrrNNNk.. kRrrrffffk.. .kRrrffkfk..
    .kRRrffffk.. ..kRRRRRk... ..knbbbbk... ..knbfbbk... ..kBBBBBk...`),
};
const LEGS = [
  '..kNNkkNNk.. .__kk__kk__.',
  '..kNNkkkkk.. ._kNNk_____.',
  '..kNNkkNNk.. .__kk__kk__.',
  '..kkkkkNNk.. ._____kNNk_.',
].map(rowsOf);
/** Radians with y down, and the box that the blade sweeps. */
const SWINGS = {
  down: [Math.PI / 2, { x: 9, y: 26, w: 30, h: 20 }],
  up: [-Math.PI / 2, { x: 9, y: 4, w: 30, h: 22 }],
  side: [0, { x: 24, y: 10, w: 22, h: 30 }],
};

/** The blade at an angle, and a streak of `trail` radians behind it. */
const blade = (angle, trail) =>
  plot(SIDE, SIDE, (x, y) => {
    const [dx, dy] = [x - 23.5, y - 24.5];
    const along = dx * Math.cos(angle) + dy * Math.sin(angle);
    const behind = dx * Math.sin(angle) - dy * Math.cos(angle);
    if (Math.abs(behind) < 1 && along > 5 && along < 19) return along < 9 ? 'y' : 'w';
    const turn = Math.atan2(behind, along);
    const reach = Math.hypot(dx, dy);
    return turn > 0 && turn < trail && reach < 19 && reach > 13 + (5 * turn) / trail ? 'c' : '.';
  });

const cels = Object.entries(BODIES).flatMap(([way, body]) => {
  const figure = (step) => [
    [body, 18, 17 - (step % 2)],
    [LEGS[step], 18, 28 - (step % 2)],
  ];
  const [angle, box] = SWINGS[way];
  const swing = (turn, trail, duration, data) => {
    const layers = [[blade(angle + turn, trail)], ...figure(0)];
    return { tag: `swing-${way}`, layers, duration, data, box };
  };
  return [
    { tag: `stand-${way}`, layers: figure(0), duration: 500 },
    ...[1, 2, 3, 0].map((step) => {
      const data = step % 2 ? 'step' : undefined;
      return { tag: `walk-${way}`, layers: figure(step), duration: 110, data };
    }),
    swing(-1, 0, 50),
    swing(0.5, 1.6, 70, 'hit'),
    swing(1.1, 0.9, 110),
  ];
});

export const heroPicture = collage(
  SIDE * cels.length,
  SIDE,
  cels.flatMap(({ layers }, i) => layers.map(([rows, x = 0, y]) => [rows, x + i * SIDE, y])),
);

export const heroData = {
  frames: cels.map(({ duration }, i) => ({
    filename: `hero ${i}.aseprite`,
    frame: { x: i * SIDE, y: 0, w: SIDE, h: SIDE },
    duration,
  })),
  meta: {
    image: 'hero.png',
    frameTags: [...new Set(cels.map(({ tag }) => tag))].map((name) => ({
      name,
      from: cels.findIndex(({ tag }) => tag === name),
      to: cels.findLastIndex(({ tag }) => tag === name),
      direction: 'forward',
    })),
    layers: [
      { name: 'hero', cels: cels.flatMap(({ data }, frame) => (data ? { frame, data } : [])) },
    ],
    slices: [
      {
        name: 'blade',
        keys: cels.flatMap(({ box }, frame) => (box ? { frame, bounds: box } : [])),
      },
    ],
  },
};
