import { execFileSync } from 'node:child_process';
import { noise } from './pixels.js';

const [WIDTH, HEIGHT, RATE, FRAMES] = [320, 180, 15, 60];

/** Curtains of light that sway over stars, and come back to where they began. */
function sky(frame) {
  const phase = (2 * Math.PI * frame) / FRAMES;
  const pixels = new Uint8ClampedArray(WIDTH * HEIGHT * 3);
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    const [x, y] = [i % WIDTH, Math.floor(i / WIDTH)];
    const above = 95 + 18 * Math.sin(x / 45 + phase) + 7 * Math.sin(x / 17 - phase) - y;
    const rays = 0.75 + 0.25 * Math.sin(x / 4 + 3 * Math.sin(x / 23 + phase));
    const glow = rays * Math.exp(above > 0 ? -above / 38 : above / 5);
    const star = noise(x, y) < 0.003 ? 130 : 0;
    const colour = [22 + glow * Math.max(above, 0) * 4, 24 + glow * 160, 52 + glow * 90];
    pixels.set(
      colour.map((level) => level + star),
      i * 3,
    );
  }
  return Buffer.from(pixels.buffer);
}

/** The bytes of a WebM file. */
export function filmAurora() {
  const input = Buffer.concat(Array.from({ length: FRAMES }, (_, frame) => sky(frame)));
  const from = `-f rawvideo -pix_fmt rgb24 -s ${WIDTH}x${HEIGHT} -r ${RATE} -i -`;
  const to = '-c:v libvpx -pix_fmt yuv420p -b:v 150k -bitexact -f webm -';
  return execFileSync('ffmpeg', `-v error ${from} ${to}`.split(' '), { input });
}
