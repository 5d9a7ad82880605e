import { type FrameSample, LOGGED_FRAMES } from '../frame-log.ts';
import type { Session } from '../session.ts';
import { box, count, figures, make, type Part } from './dom.ts';
import { COLORS } from './style.ts';

/** Milliseconds in a frame at 60 Hz. */
const BUDGET = 1000 / 60;

/** The time of each recent frame, and what the last one drew. */
export function framesTab({ director, frames }: Session): Part {
  const [times, showTimes] = figures('frames a second', 'ms, mean', 'ms, worst');
  const [sizes, showSizes] = figures('nodes', 'quads', 'mesh triangles', 'draw calls');
  const work = make('canvas', { role: 'img', ariaLabel: 'Time spent in each frame' });
  const pace = make('canvas', { role: 'img', ariaLabel: 'Time between frames' });
  const key = (name: string, text = name): HTMLElement =>
    make('span', { className: `key ${name}` }, text);

  function refresh(): void {
    const samples = frames.read();
    const spent = samples.map(({ update, draw }) => update + draw);
    const intervals = samples.map(({ interval }) => interval).filter((interval) => interval > 0);
    showTimes(
      intervals.length > 0 ? (1000 / mean(intervals)).toFixed(0) : '–',
      mean(spent).toFixed(2),
      Math.max(0, ...spent).toFixed(2),
    );
    const { nodes, quads, triangles, drawCalls } = director.getStats();
    showSizes(...[nodes, quads, triangles, drawCalls].map(count));
    plot(work, samples, ['update', 'draw']);
    plot(pace, samples, ['interval']);
  }

  const element = box(
    'page',
    times,
    box('heading', 'In each frame', key('update'), key('draw')),
    work,
    box('heading', 'Between frames'),
    pace,
    box('heading', 'Last frame'),
    sizes,
  );
  return { element, refresh };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

/** One stacked bar for each frame, the newest at the right. */
function plot(
  canvas: HTMLCanvasElement,
  samples: readonly FrameSample[],
  parts: (keyof FrameSample)[],
): void {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const context = canvas.getContext('2d')!;
  context.scale(devicePixelRatio, devicePixelRatio);
  const totals = samples.map((sample) => parts.reduce((sum, part) => sum + sample[part], 0));
  // The budget, doubled or halved until the tallest bar just fits.
  const top = BUDGET * 2 ** Math.ceil(Math.log2(Math.max(1, ...totals) / BUDGET));
  const barWidth = width / LOGGED_FRAMES;
  samples.forEach((sample, i) => {
    let y = height;
    for (const part of parts) {
      const barHeight = (sample[part] / top) * height;
      context.fillStyle = COLORS[part];
      context.fillRect(
        width - (samples.length - i) * barWidth,
        (y -= barHeight),
        barWidth,
        barHeight,
      );
    }
  });
  context.font = '10px system-ui, sans-serif';
  for (const share of [0, 0.5]) {
    context.fillStyle = '#11131ad0';
    context.fillRect(0, share * height, 54, 16);
    context.fillStyle = `${COLORS.text}50`;
    context.fillRect(0, share * height, width, 1);
    context.fillStyle = COLORS.text;
    context.fillText(`${(top * (1 - share)).toFixed(1)} ms`, 4, share * height + 12);
  }
}
