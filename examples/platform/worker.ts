/** The upper game runs in the page, and the same one runs below it in a worker. Tap either to add a wheel, then block the page: the worker's goes on. */
import { connectWorker } from 'copra';
import type { Setup } from '../gallery/example.ts';
import { make } from '../gallery/panel.ts';
import { startWheels } from './worker/wheels.ts';

export default function ({ director, scene, panel }: Setup): void {
  startWheels(scene, 'In the page');

  const canvas = make('canvas', {});
  canvas.style.cssText = 'width: 300px; height: 200px';
  panel.element.append(canvas);
  const worker = new Worker(new URL('worker/main.ts', import.meta.url), { type: 'module' });
  const disconnect = connectWorker(canvas, worker);
  director.on('destroy', () => {
    disconnect();
    worker.terminate();
  });

  panel.button('block the page for two seconds', () => {
    for (const end = performance.now() + 2000; performance.now() < end;);
  });
}
