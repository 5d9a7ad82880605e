/**
 * A game in a worker
 *
 * The same game runs in the page and, below it, in a worker. Tap either to add a wheel. Then block
 * the page: the worker's game goes on.
 */
import { Button, connectWorker, Director, WebGLView } from 'copra';
import { startWheels } from './worker/wheels.ts';

const upper = document.querySelector('canvas')!;
const lower = document.createElement('canvas');
upper.after(lower);
upper.style.height = lower.style.height = '50%';

const director = new Director({ view: new WebGLView(upper) });
const scene = startWheels(director, 'In the page', { r: 20, g: 24, b: 38 });

const worker = new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module' });
const disconnect = connectWorker(lower, worker);
director.on('destroy', () => {
  disconnect();
  worker.terminate();
});

const block = Button.createWithTitle('Block the page', () => {
  for (const end = performance.now() + 2000; performance.now() < end;);
});
block.setPosition(470, 255);
scene.addChild(block, 1);
