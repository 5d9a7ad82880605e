// Three landscapes, for the examples that need a whole picture: node scripts/art/views.js
import { inStudio } from './studio.js';

/** Runs in the page. From the back: sky, stars, sun, ridges with pines on the nearest, and a lake. */
function paint(context, { sky, sun, ridges, stars, shore, seed }) {
  const [width, height] = [720, 480];
  const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const shade = (gradient, colors) => {
    colors.forEach((color, i) => gradient.addColorStop(i / (colors.length - 1), color));
    context.fillStyle = gradient;
  };
  const down = (top, bottom, colors) =>
    shade(context.createLinearGradient(0, top, 0, bottom), colors);
  const disc = (x, y, radius) => {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  };

  down(0, 320, sky);
  context.fillRect(0, 0, width, height);
  for (let i = 0; i < stars; i++) {
    const y = random() ** 1.6 * 240;
    context.fillStyle = `rgb(255 255 255 / ${1 - y / 240})`;
    disc(random() * width, y, 0.4 + random() ** 4 * 1.3);
  }
  shade(context.createRadialGradient(sun.x, sun.y, sun.radius, sun.x, sun.y, 200), [
    `${sun.color}70`,
    `${sun.color}20`,
    `${sun.color}00`,
  ]);
  disc(sun.x, sun.y, 200);
  context.fillStyle = sun.color;
  disc(sun.x, sun.y, sun.radius);

  ridges.forEach(([base, rise, ...colors], layer) => {
    const phases = [random(), random(), random()];
    const peak = (x, length, phase) => Math.abs((((x / length + phase) % 1) - 0.5) * 2);
    const top = (x) =>
      base -
      rise *
        (peak(x, 330, phases[0]) + 0.4 * peak(x, 127, phases[1]) + 0.12 * peak(x, 43, phases[2]));
    down(base - 1.5 * rise, base + 30, colors);
    const outline = Array.from({ length: width + 1 }, (_, x) => `${x} ${top(x)}`);
    context.fill(new Path2D(`M0 ${height}L${outline.join('L')}V${height}z`));
    if (layer < ridges.length - 1) return;
    for (let x = 0; x < width; x += 4 + random() * 16) {
      const tall = 16 + random() * 26;
      for (const tier of [0, 0.25, 0.5]) {
        const [y, half] = [top(x) + 4 - tier * tall, tall * (0.24 - tier / 4.5)];
        context.fill(new Path2D(`M${x - half} ${y}h${2 * half}L${x} ${y - tall / 2}z`));
      }
    }
  });

  // The lake shows what is above it, a row at a time, shifted by ripples.
  const scale = context.getTransform().a;
  const above = context.getImageData(0, 0, width * scale, shore * scale);
  const copy = new OffscreenCanvas(above.width, above.height);
  copy.getContext('2d').putImageData(above, 0, 0);
  for (let depth = 0; depth < height - shore; depth += 1 / scale) {
    const shift = (Math.sin(Math.sqrt(depth) * 9) * depth) / 22;
    const row = Math.max(0, (shore - 1 - depth * 1.9) * scale);
    context.drawImage(copy, 0, row, copy.width, 1, shift - 8, shore + depth, width + 16, 1);
  }
  down(shore, height, [`${sky[1]}40`, `${sky[0]}90`]);
  context.fillRect(0, shore, width, height);
}

const VIEWS = {
  dusk: {
    sky: ['#2a1a5e', '#b8437e', '#ff9a5a', '#ffd98a'],
    sun: { x: 440, y: 175, radius: 50, color: '#fff1c2' },
    ridges: [
      [290, 80, '#b8507e', '#f08a70'],
      [325, 55, '#6e3078', '#b8507e'],
      [350, 18, '#241548', '#3a1e5c'],
    ],
    stars: 50,
    shore: 356,
    seed: 11,
  },
  noon: {
    sky: ['#2a7de0', '#6fc0f5', '#dff5ff'],
    sun: { x: 150, y: 95, radius: 34, color: '#fffbe0' },
    ridges: [
      [275, 115, '#ffffff', '#8fb4e6', '#9fd0ee'],
      [322, 50, '#3c9aa8', '#7fd0b8'],
      [350, 20, '#12604c', '#2a9460'],
    ],
    stars: 0,
    shore: 356,
    seed: 4242,
  },
  night: {
    sky: ['#070b2a', '#16306e', '#2a9aa8'],
    sun: { x: 540, y: 110, radius: 30, color: '#e4f4ff' },
    ridges: [
      [285, 95, '#35589c', '#236e94'],
      [325, 52, '#14285c', '#184a78'],
      [350, 18, '#060c26', '#0a1838'],
    ],
    stars: 320,
    shore: 356,
    seed: 90210,
  },
};

await inStudio(async ({ image }) => {
  for (const [name, argument] of Object.entries(VIEWS))
    await image(`views/${name}.webp`, { width: 720, height: 480, paint, argument }, 2);
});
