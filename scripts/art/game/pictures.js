// The shooter's atlas and sky: node scripts/art/game/pictures.js
// The player is ice and teal, enemies are warm, gifts are green and gold, and only what hurts is pink.
import { inStudio, plistOf, save } from '../studio.js';
import { nebula, planet, stars } from './sky.js';

const [INK, ICE, STEEL, TEAL] = ['#140f2e', '#eefcff', '#6f93cf', '#46e8e0'];
const [AMBER, CORAL, RUST, CREAM] = ['#ffb03a', '#ff6b4a', '#a8392f', '#ffe9b8'];
const [VIOLET, PLUM, PINK, LIME, GOLD] = ['#9573ff', '#4d3594', '#ff3d9a', '#8dff6a', '#ffe066'];

/** Runs in the page. The right half is shaded, which gives flat colours a ridge. */
function paint(context, { layers, spokes, shade }) {
  const { width, height } = context.canvas;
  Object.assign(context, { lineJoin: 'round', lineWidth: 5, strokeStyle: '#140f2e' });
  context.translate(width / 2, height / 2);
  const draw = ({ path, color, glow = 0, outlined }) => {
    const whole = new Path2D(spokes ? undefined : path);
    for (let spoke = 0; spoke < spokes; spoke++) {
      const turn = new DOMMatrix().rotate((spoke * 360) / spokes);
      for (const side of [1, -1]) whole.addPath(new Path2D(path), turn.scale(side, 1));
    }
    Object.assign(context, { fillStyle: color, shadowColor: color, shadowBlur: glow });
    if (outlined) context.stroke(whole);
    context.fill(whole);
  };
  layers.filter(({ glow }) => glow === undefined).forEach(draw);
  context.globalCompositeOperation = 'source-atop';
  if (shade)
    Object.assign(context, { fillStyle: '#1b0c4a40' }).fillRect(0, -height, width, 2 * height);
  context.globalCompositeOperation = 'source-over';
  layers.filter(({ glow }) => glow !== undefined).forEach(draw);
}

// Layers are SVG paths about the middle of the picture, with y down.
const plate = (path, color) => ({ path, color, outlined: true });
const trim = (path, color) => ({ path, color });
const lamp = (path, color, glow = 10) => ({ path, color, glow });

const picture =
  (spokes, shade) =>
  (width, height, ...layers) => ({ width, height, paint, argument: { layers, spokes, shade } });
const flat = picture(0, false);
/** Give the right half: it is mirrored. */
const craft = picture(1, true);

const disc = (radius, x = 0, y = 0) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
const halfDisc = (radius, y = 0) => `M0 ${y - radius}a${radius} ${radius} 0 0 1 0 ${2 * radius}z`;
const ring = (outer, inner) =>
  `${disc(outer)}M${-inner} 0a${inner} ${inner} 0 1 1 ${2 * inner} 0a${inner} ${inner} 0 1 1 ${-2 * inner} 0z`;

function polygon(radii, x = 0, y = 0) {
  const corners = radii.map((radius, i) => {
    const angle = (i / radii.length) * 2 * Math.PI;
    return `${x + Math.sin(angle) * radius} ${y - Math.cos(angle) * radius}`;
  });
  return `M${corners.join('L')}z`;
}

const hexagon = (radius) => polygon(Array(6).fill(radius));

const moth = (span) =>
  craft(
    96,
    80,
    plate(`M3 -4L${span * 0.7} -32L${span * 0.8} -12L8 6z`, CORAL),
    plate(`M4 -6L${span} -8L${span * 0.85} 16L6 16z`, AMBER),
    trim(disc(5, span * 0.66, 4), RUST),
    plate('M3 20L13 35L5 27z', CREAM),
    plate('M0 -26L8 -8L9 16L0 28z', CREAM),
    lamp(disc(3, 4, 15), RUST, 0),
  );

const rock = (size, radii) =>
  picture(0, true)(
    size,
    size,
    plate(polygon(radii.map((part) => part * size * 0.046)), '#8a6f86'),
    trim(
      polygon(
        radii.map((part) => part * size * 0.034),
        -size * 0.05,
        -size * 0.06,
      ),
      '#b394a0',
    ),
    trim(
      disc(size * 0.1, -size * 0.13, -size * 0.1) + disc(size * 0.06, size * 0.12, size * 0.1),
      '#75597a',
    ),
  );

const gift = (color, sign) =>
  flat(88, 88, lamp(hexagon(32), color, 12), lamp(hexagon(27), INK, 0), lamp(sign, color, 0));

const HEART = 'M0 17L-17 -1V-9L-9 -15L0 -8L9 -15L17 -9V-1z';

const pictures = {
  nightjar: craft(
    120,
    116,
    plate('M0 18L10 20L19 52L0 38z', STEEL),
    plate('M24 -22L29 -6V10H21V-6z', STEEL),
    plate('M0 -14L20 -8L50 16L56 44L32 22L0 26z', ICE),
    trim('M34 4L50 17L54 38L36 19z', TEAL),
    trim('M12 12L30 14L32 21L12 24z', STEEL),
    plate('M0 -54L8 -36L15 2L10 30L0 35z', ICE),
    trim('M0 -26L7 -12L9 5L0 14z', '#1d3f8a'),
    lamp(halfDisc(6), TEAL),
  ),
  'moth-open': moth(44),
  'moth-shut': moth(31),
  wasp: craft(
    104,
    108,
    plate('M6 4L47 -40L44 -10L12 20z', VIOLET),
    trim('M16 2L42 -27L40 -11z', '#d6c8ff'),
    plate('M0 -50L12 -30L14 -10L6 4L0 4z', AMBER),
    trim('M0 -32H11L13 -24H0zM0 -16H14L12 -8H0z', INK),
    plate('M0 0L15 8L13 26L0 50z', CORAL),
    lamp('M3 24L11 15L9 27L3 33z', CREAM, 6),
  ),
  beetle: craft(
    164,
    152,
    plate('M40 -36L72 -52L77 -24L46 -20zM44 -6L78 2L74 30L44 12z', PLUM),
    plate('M14 34L36 32L38 54L16 72L24 52z', CREAM),
    plate('M0 14L32 16L22 48L0 56z', PLUM),
    plate('M0 -66L30 -60L54 -30L54 4L34 28L0 22z', CORAL),
    trim('M5 -58L27 -53L46 -28L46 -14L5 -30z', AMBER),
    trim('M0 -66H2V22H0zM5 4L48 0L32 21L5 16z', RUST),
    lamp(halfDisc(8, 40), GOLD),
  ),
  urchin: picture(8, false)(
    168,
    168,
    plate('M0 -78L13 -44L0 -30z', AMBER),
    plate('M0 -46L21 -50L0 0z', VIOLET),
    plate('M0 -32L13 -31L0 0z', PLUM),
    trim(halfDisc(3, -39), CREAM),
    lamp('M0 -20L6 -14L0 0z', GOLD, 14),
  ),
  boulder: rock(132, [9, 10, 8, 10, 9, 7.5, 10, 9, 10, 8]),
  pebble: rock(68, [10, 8, 10, 9, 7, 10, 9]),
  courier: craft(
    132,
    100,
    plate('M20 -14L60 -34L54 6L24 18z', '#3fae6b'),
    trim('M34 -12L54 -24L51 0L34 6z', LIME),
    plate('M0 -44L36 -22V22L0 44z', '#d8ffe0'),
  ),
  queen: craft(
    300,
    340,
    plate('M50 10L120 30L140 104L112 150L114 96L96 60L46 52z', PLUM),
    trim('M122 44L135 104L119 134L121 94z', CREAM),
    plate('M0 -164L34 -140L62 -84L52 -30L0 -20z', AMBER),
    trim('M0 -128L41 -126L50 -108L0 -106zM0 -86L61 -88L59 -66L0 -62z', RUST),
    plate('M20 104L52 96L54 132L22 164L34 128z', CREAM),
    plate('M0 56L52 54L44 108L0 134z', CORAL),
    plate('M0 -52L50 -46L96 -66L84 -6L66 50L0 76z', VIOLET),
    trim('M10 -44L50 -38L86 -54L78 -18L46 -22z', '#d6c8ff'),
    plate('M0 -28L32 -10V30L0 50z', INK),
    lamp('M10 100L36 78L32 100L12 112z', GOLD),
  ),
  'queen-wing': flat(
    250,
    190,
    plate('M-118 50L-20 20L84 44L60 86L-40 84z', PLUM),
    plate('M-120 44L-40 -50L118 -88L92 -6L10 40z', CORAL),
    trim('M-96 30L-32 -40L100 -74L30 -20z', AMBER),
    trim('M-90 40L34 -10L96 -54L84 -12L6 32z', RUST),
    trim('M-84 54L-20 32L66 50L-20 50z', VIOLET),
  ),
  'queen-heart': flat(96, 96, lamp(hexagon(24), ICE, 20)),
  bolt: flat(
    28,
    68,
    lamp('M0 -27L6 -12L0 28L-6 -12z', TEAL, 7),
    lamp('M0 -23L3 -12L0 8L-3 -12z', ICE, 0),
  ),
  orb: flat(52, 52, lamp(disc(15), PINK), lamp(ring(16, 14), INK, 0), lamp(disc(8), '#fff', 4)),
  sting: flat(
    44,
    68,
    lamp('M0 -25L11 0L0 25L-11 0z', PINK),
    lamp('M0 -15L6 0L0 15L-6 0z', '#fff', 3),
  ),
  gem: flat(
    40,
    44,
    lamp('M0 -14L10 0L0 14L-10 0z', '#ffc233', 7),
    lamp('M0 -14V14L-10 0z', '#fff3b0', 0),
  ),
  power: gift(LIME, 'M0 -19L14 -6V2L0 -10L-14 2V-6zM0 -4L14 9V17L0 5L-14 17V9z'),
  shield: gift(TEAL, 'M0 -18L15 -11V3L0 19L-15 3V-11z'),
  repair: gift(GOLD, HEART),
  hull: flat(44, 44, plate(HEART, GOLD)),
  bubble: flat(168, 168, lamp(disc(68), '#46e8e022', 0), lamp(ring(70, 67), TEAL)),
  shockwave: flat(200, 200, lamp(ring(98, 92), '#fff', 0), lamp(ring(92, 80), '#ffffff40', 0)),
  flare: flat(
    96,
    96,
    lamp(disc(20), '#fff', 26),
    lamp(polygon([46, 9, 46, 9, 46, 9, 46, 9]), '#fff', 0),
  ),
  'nova-ring': flat(120, 120, lamp(ring(56, 46), '#fff', 0)),
  pause: flat(88, 88, plate('M-15 -17h10v34h-10zM5 -17h10v34h-10z', ICE)),
};

await inStudio(async ({ atlas, image }) => {
  await atlas('game/sprites', { ...pictures, planet }, 1024);
  await image('game/nebula.png', nebula);
  await image('game/stars.png', stars);
});

const frames = ['moth-open', 'moth-shut'].map((spriteframe) => ({ spriteframe, delayUnits: 1 }));
save(
  'game/animations.plist',
  plistOf({
    animations: { moth: { delayPerUnit: 0.11, frames } },
    properties: { format: 2, spritesheets: ['sprites.plist'] },
  }),
);
