// The sprites that most examples share: node scripts/art/core.js
import { inStudio, plistOf, save } from './studio.js';

/** Layers of `[SVG path, fill, outline]`. A fill of two colours runs from top to bottom. */
function shapes(width, height, ...layers) {
  const paint = (context, argument) => {
    context.lineJoin = context.lineCap = 'round';
    context.lineWidth = 3;
    for (const [path, fill, outline] of argument) {
      const gradient = context.createLinearGradient(
        0,
        0,
        0,
        context.canvas.height / context.getTransform().d,
      );
      [fill].flat().forEach((color, i) => gradient.addColorStop(i, color));
      context.fillStyle = gradient;
      context.fill(new Path2D(path));
      context.strokeStyle = outline ?? 'transparent';
      context.stroke(new Path2D(path));
    }
  };
  return { width, height, paint, argument: layers };
}

const oval = (x, y, across, up = across) =>
  `M${x - across} ${y}a${across} ${up} 0 1 0 ${2 * across} 0a${across} ${up} 0 1 0 ${-2 * across} 0z`;

function box(x, y, width, height, radius) {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const turn = (dx, dy) => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  return `M${x + radius} ${y}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
}

function star(x, y, radius, squeeze = 1) {
  const corners = Array.from({ length: 10 }, (_, i) => {
    const [reach, angle] = [i % 2 ? radius * 0.48 : radius, (i * Math.PI) / 5];
    return `${x + Math.sin(angle) * reach * squeeze} ${y - Math.cos(angle) * reach}`;
  });
  return `M${corners.join('L')}z`;
}

function coin(turn) {
  const squeeze = Math.max(0.12, Math.abs(Math.cos(turn)));
  const edge = 3 * Math.sin(turn) * Math.sign(Math.cos(turn));
  return shapes(
    48,
    48,
    [oval(24 + edge, 24, 19 * squeeze, 19), '#b9770e', '#8a5608'],
    [oval(24 - edge / 3, 24, 19 * squeeze, 19), ['#ffe680', '#f5a623'], '#b9770e'],
    [star(24 - edge / 3, 25, 12, squeeze), '#d18a12'],
  );
}

const coins = Array.from({ length: 8 }, (_, i) => [`coin_${i}.png`, coin((i * Math.PI) / 8)]);

const pictures = {
  'ship.png': shapes(
    96,
    96,
    ['M40 72Q48 104 56 72z', ['#fff3a0', '#ff7a30']],
    ['M36 44L16 68v12l22-8h20l22 8V68L60 44z', ['#ff8a7a', '#d63c50'], '#7c2035'],
    ['M48 5C66 22 66 52 59 75H37C30 52 30 22 48 5z', ['#ffffff', '#aebbd6'], '#4a5678'],
    [oval(48, 36, 7, 10), ['#b5f0ff', '#1670d8'], '#4a5678'],
  ),
  'enemy.png': shapes(
    80,
    64,
    ['M23 32a17 20 0 0 1 34 0z', ['#d8fff0', '#3fc99a'], '#1e6e5c'],
    [oval(40, 39, 34, 12), ['#d2aaff', '#6b3fc9'], '#3d2478'],
    [oval(22, 40, 3) + oval(40, 43, 3) + oval(58, 40, 3), '#ffe680'],
  ),
  'hero.png': shapes(
    64,
    64,
    [box(18, 50, 11, 11, 4) + box(35, 50, 11, 11, 4), '#2f8f5b', '#1c5638'],
    [box(12, 7, 40, 47, 17), ['#9af0a8', '#3cb873'], '#1c5638'],
    [oval(29, 26, 6, 7) + oval(43, 26, 6, 7), '#ffffff'],
    [oval(31, 27, 3) + oval(45, 27, 3) + 'M30 39q6 8 13 0z', '#1c2a3a'],
  ),
  'star.png': shapes(64, 64, [star(32, 34, 28), ['#fff3a0', '#ffb020'], '#c77800']),
  'heart.png': shapes(
    64,
    64,
    ['M32 55C-8 28 16 -2 32 19C48 -2 72 28 32 55z', ['#ff9aa8', '#e02a50'], '#8f1633'],
    [oval(20, 22, 4, 3), '#ffffffaa'],
  ),
  'gem.png': shapes(
    64,
    64,
    ['M19 11h26l13 15L32 56L6 26z', ['#9eeaff', '#1f7fe8'], '#14508f'],
    ['M21 26h22L32 53zM21 26l11-13l11 13z', '#ffffff66'],
  ),
  'ball.png': shapes(
    64,
    64,
    [oval(32, 32, 30.5), ['#ffffff', '#aab3c8'], '#6c7690'],
    [oval(22, 19, 8, 6), '#ffffff'],
  ),
  'block.png': shapes(
    64,
    64,
    [box(1.5, 1.5, 61, 61, 6), ['#ffffff', '#b4bccf'], '#6c7690'],
    [box(11, 11, 42, 42, 4), ['#cfd5e3', '#eef1f8']],
  ),
  'crate.png': shapes(
    64,
    64,
    [box(1.5, 1.5, 61, 61, 3), ['#e8b26a', '#c0803a'], '#6e4218'],
    ['M11 11h42v42H11z', '#a86c2c', '#6e4218'],
    ['M11 46L46 11h7v7L18 53h-7z', '#dca25a', '#6e4218'],
  ),
  'bullet.png': shapes(16, 32, [box(4, 3, 8, 26, 4), ['#ffffff', '#40c8ff']]),
  'arrow.png': shapes(64, 64, [
    'M7 25h26V11l25 21l-25 21V39H7z',
    ['#ffffff', '#c5cde0'],
    '#6c7690',
  ]),
  'cloud.png': shapes(128, 80, [
    'M30 66a19 19 0 0 1-2-38a27 27 0 0 1 50-6a17 17 0 0 1 24 12a16 16 0 0 1-2 32z',
    ['#ffffff', '#cfe0f8'],
  ]),
  'tree.png': shapes(
    96,
    128,
    [oval(48, 117, 30, 8), '#00000030'],
    [box(41, 84, 14, 35, 4), '#96602f', '#5c3818'],
    [
      'M30 95a22 22 0 0 1-13-39a22 22 0 0 1 9-31a23 23 0 0 1 44 0a22 22 0 0 1 9 31a22 22 0 0 1-13 39z',
      ['#7fdc7a', '#0f6a48'],
      '#14503a',
    ],
    [oval(35, 42, 4) + oval(62, 54, 4) + oval(40, 72, 4), '#ff8a7a'],
  ),
  'panel.png': shapes(96, 96, [box(1.5, 1.5, 93, 93, 18), ['#46557e', '#323d5e'], '#8fa5dd']),
  'button.png': shapes(96, 48, [box(1.5, 1.5, 93, 45, 12), ['#6cb4ff', '#2f74e0'], '#1d4a96']),
  'glow.png': {
    width: 64,
    height: 64,
    paint: (context) => {
      context.fillStyle = context.createRadialGradient(32, 32, 0, 32, 32, 32);
      for (let t = 0; t <= 1; t += 0.125) {
        context.fillStyle.addColorStop(t, `rgb(255 255 255 / ${(1 - t) ** 2})`);
      }
      context.fillRect(0, 0, 64, 64);
    },
  },
  ...Object.fromEntries(coins),
};

await inStudio(async ({ atlas, image }) => {
  await atlas('core/sprites', pictures);
  await atlas('core/sprites@3x', pictures, 512, { resolution: 3, format: 'webp' });
  await image('core/rocket.webp', pictures['ship.png'], 6);
});

const frames = coins.map(([spriteframe]) => ({ spriteframe, delayUnits: 1 }));
save(
  'core/animations.plist',
  plistOf({
    animations: { coin: { delayPerUnit: 0.08, frames } },
    properties: { format: 2, spritesheets: ['sprites.plist'] },
  }),
);
