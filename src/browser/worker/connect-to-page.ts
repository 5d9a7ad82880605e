import type { GamepadState } from '../../events/pad-reader.ts';
import type { Point } from '../../math/vec2.ts';
import { type KeyValueStorage, setPlatformAdapter } from '../../platform/adapter.ts';
import type { CanvasAdapter, CanvasClient, CanvasSize } from '../canvas-adapter.ts';
import { WebGLView, type WebGLViewOptions } from '../webgl-view.ts';
import { changePoster, HELLO, type ToPage, type ToWorker, type Welcome } from './messages.ts';
import { RemoteAudio } from './remote-audio.ts';

/**
 * In a worker, waits for the canvas that the page has given to `connectWorker`. From then on,
 * relative addresses start from the page's, the page plays the sounds, and `UserDefault` keeps its
 * values in the page's storage. The page decodes each sound when it is first played. A
 * `UserDefault` setter returns before the page has written, so a full storage is reported as an
 * error in the page.
 */
export async function connectToPage(
  options: Omit<WebGLViewOptions, 'adapter'> = {},
): Promise<WebGLView<OffscreenCanvas>> {
  if (!('WorkerGlobalScope' in globalThis))
    throw new Error('connectToPage: this is no worker. In a page, use new WebGLView(canvas).');
  const { port1: port, port2: pagePort } = new MessageChannel();
  postMessage(HELLO, { transfer: [pagePort] });
  const { data: welcome } = await new Promise<MessageEvent<Welcome>>((resolve) => {
    port.onmessage = resolve;
  });
  const adapter = new WorkerAdapter(port, welcome);
  setPlatformAdapter({
    baseUrl: welcome.baseUrl,
    createAudioOutput(onChange) {
      const { port1, port2 } = new MessageChannel();
      port.postMessage({ kind: 'audio', port: port2 } satisfies ToPage, [port2]);
      return new RemoteAudio(port1, onChange);
    },
  });
  if (welcome.stored) setPlatformAdapter({ storage: adapter });
  return new WebGLView(welcome.canvas, { ...options, adapter });
}

/** Answers from what the page has last said. */
class WorkerAdapter implements CanvasAdapter, KeyValueStorage {
  readonly #port: MessagePort;
  readonly #postChange: (message: ToPage) => void;
  readonly #stored: Map<string, string>;
  #client: CanvasClient | null = null;
  #size: CanvasSize | null;
  #mouse: Point | null = null;
  /** Null until the game asks for them. */
  #gamepads: readonly (GamepadState | null)[] | null = null;

  constructor(port: MessagePort, { size, stored }: Welcome) {
    this.#port = port;
    this.#postChange = changePoster(port);
    this.#size = size;
    this.#stored = new Map(stored);
    port.onmessage = ({ data }: MessageEvent<ToWorker>) => this.#receive(data);
  }

  attach(client: CanvasClient, signal: AbortSignal): void {
    const { designSize, pixelArt } = (this.#client = client);
    this.#post({ kind: 'style', designSize, pixelArt });
    signal.addEventListener('abort', () => {
      this.#client = null;
      this.#post({ kind: 'destroyed' });
    });
  }

  beginFrame(): void {
    const client = this.#client!;
    const use = {
      keys: client.usesKeys(),
      mouseButtons: client.usesMouseButtons(),
      wheel: !!this.#mouse && client.usesWheelAt(this.#mouse),
      gamepads: !!this.#gamepads,
    };
    this.#postChange({ kind: 'use', use });
  }

  getSize(): CanvasSize | null {
    return this.#size;
  }

  getGamepads(): readonly (GamepadState | null)[] {
    return (this.#gamepads ??= []);
  }

  getItem(key: string): string | null {
    return this.#stored.get(key) ?? null;
  }

  setItem(key: string, value: string): void {
    this.#stored.set(key, value);
    this.#post({ kind: 'stored', key, value });
  }

  removeItem(key: string): void {
    this.#stored.delete(key);
    this.#post({ kind: 'stored', key, value: null });
  }

  #post(message: ToPage): void {
    this.#port.postMessage(message);
  }

  #receive(message: ToWorker): void {
    switch (message.kind) {
      case 'input':
        if (message.record.type === 'mouse')
          this.#mouse = message.record.phase === 'leave' ? null : message.record;
        return this.#client?.send(message.record);
      case 'size':
        return void (this.#size = message.size);
      case 'gamepads':
        return void (this.#gamepads = message.gamepads);
      case 'stored':
        if (message.key === null) this.#stored.clear();
        else if (message.value === null) this.#stored.delete(message.key);
        else this.#stored.set(message.key, message.value);
    }
  }
}
