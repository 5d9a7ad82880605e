// Writes examples/art/video: node scripts/art/video.js. It needs ffmpeg.
import { execFileSync } from 'node:child_process';
import { save } from './studio.js';

const [WIDTH, HEIGHT, RATE, SECONDS] = [640, 360, 30, 2];

/** Rings that spread from two points, and come back to where they began. */
function ripples(frame) {
  const phase = (2 * Math.PI * frame) / (RATE * SECONDS);
  const pixels = Buffer.alloc(WIDTH * HEIGHT * 3);
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    const [x, y] = [i % WIDTH, Math.floor(i / WIDTH)];
    const wave = (fromX, fromY) => Math.sin(Math.hypot(x - fromX, y - fromY) / 16 - 2 * phase);
    const level = (wave(200, 130) + wave(470, 250) + 2) / 4;
    pixels.set([20 + 200 * level ** 3, 60 + 170 * level, 130 + 110 * level], i * 3);
  }
  return pixels;
}

const input = Buffer.concat(Array.from({ length: RATE * SECONDS }, (_, frame) => ripples(frame)));
const from = `-f rawvideo -pix_fmt rgb24 -s ${WIDTH}x${HEIGHT} -r ${RATE} -i -`;
const to = '-c:v libvpx -pix_fmt yuv420p -b:v 400k -bitexact -f webm -';
save('video/ripples.webm', execFileSync('ffmpeg', `-v error ${from} ${to}`.split(' '), { input }));
