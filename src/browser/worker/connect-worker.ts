import type { GamepadState } from '../../events/pad-reader.ts';
import { PageAdapter } from '../page/page-adapter.ts';
import {
  changePoster,
  HELLO,
  type InputUse,
  type ToPage,
  type ToWorker,
  type Welcome,
} from './messages.ts';

/**
 * Hands a canvas to a worker that calls `connectToPage`, and from then on sends it the canvas's size
 * and input. Call it as soon as the worker is made, or the worker's first message may be missed.
 * @returns A function that removes the page's listeners. Destroying the worker's director does too.
 */
export function connectWorker(canvas: HTMLCanvasElement, worker: Worker): () => void {
  if (typeof canvas?.transferControlToOffscreen !== 'function')
    throw new TypeError('connectWorker: expected a canvas element, then a worker.');
  const offscreen = canvas.transferControlToOffscreen();
  const connection = new AbortController();
  const onHello = (event: MessageEvent): void => {
    if (event.data !== HELLO) return;
    event.stopImmediatePropagation();
    worker.removeEventListener('message', onHello);
    serve(canvas, offscreen, event.ports[0], connection);
  };
  worker.addEventListener('message', onHello, { signal: connection.signal });
  return () => connection.abort();
}

function serve(
  canvas: HTMLCanvasElement,
  offscreen: OffscreenCanvas,
  port: MessagePort,
  connection: AbortController,
): void {
  const { signal } = connection;
  const post = (message: ToWorker): void => port.postMessage(message);
  const postChange = changePoster<ToWorker>(port);
  const page = new PageAdapter(canvas);
  let use: Partial<InputUse> = {};
  page.attach(
    {
      // Until the worker has a director.
      designSize: { width: canvas.width, height: canvas.height },
      pixelArt: false,
      send: (record) => post({ kind: 'input', record }),
      usesKeys: () => !!use.keys,
      usesMouseButtons: () => !!use.mouseButtons,
      usesWheelAt: () => !!use.wheel,
    },
    signal,
  );
  const welcome: Welcome = {
    canvas: offscreen,
    size: page.getSize(),
    baseUrl: document.baseURI,
    stored: readStorage(),
  };
  port.postMessage(welcome, [offscreen]);

  port.onmessage = ({ data }: MessageEvent<ToPage>) => {
    switch (data.kind) {
      case 'style':
        return page.layout!.setStyle(data);
      case 'use':
        return void (use = data.use);
      case 'audio':
        return void import('./serve-audio.ts').then(({ serveAudio }) =>
          serveAudio(data.port, signal),
        );
      case 'destroyed':
        return connection.abort();
      case 'stored':
        if (data.value === null) localStorage.removeItem(data.key);
        else localStorage.setItem(data.key, data.value);
    }
  };
  // Another tab has saved something.
  const onStorage = ({ storageArea, key, newValue }: StorageEvent): void => {
    if (welcome.stored && storageArea === localStorage)
      post({ kind: 'stored', key, value: newValue });
  };
  addEventListener('storage', onStorage, { signal });

  // Neither gamepads nor the pixel ratio announce their changes.
  const poll = (): void => {
    if (signal.aborted) return;
    requestAnimationFrame(poll);
    postChange({ kind: 'size', size: page.getSize() });
    if (use.gamepads) postChange({ kind: 'gamepads', gamepads: page.getGamepads().map(plainPad) });
  };
  poll();
}

function readStorage(): Welcome['stored'] {
  try {
    return Object.entries<string>(localStorage);
  } catch {
    return null;
  }
}

function plainPad(pad: GamepadState | null): GamepadState | null {
  if (!pad) return null;
  const { id, mapping, axes, buttons } = pad;
  return { id, mapping, axes, buttons: buttons.map(({ value }) => ({ value })) };
}
