/** What a page and the worker that runs its game tell each other, on a port of their own. */
import type { InputRecord } from '../../events/input.ts';
import type { GamepadState } from '../../events/pad-reader.ts';
import type { SizeLike } from '../../math/size.ts';
import type { CanvasSize } from '../canvas-adapter.ts';

/** The worker's one message outside the port, which carries the port. */
export const HELLO = 'copra:connect';

/** The page's first message. */
export interface Welcome {
  readonly canvas: OffscreenCanvas;
  readonly size: CanvasSize | null;
  readonly baseUrl: string;
  /** All of `localStorage`, since a game reads it without waiting. Null where that is blocked. */
  readonly stored: [key: string, value: string][] | null;
}

/** The page cannot wait to ask these in the middle of an event, so the worker tells it ahead. */
export interface InputUse {
  readonly keys: boolean;
  readonly mouseButtons: boolean;
  /** Where the mouse last was. */
  readonly wheel: boolean;
  readonly gamepads: boolean;
}

/** A null value deletes the key, and a null key deletes all. */
interface Stored {
  readonly kind: 'stored';
  readonly key: string | null;
  readonly value: string | null;
}

export type ToWorker =
  | { readonly kind: 'input'; readonly record: InputRecord }
  | { readonly kind: 'size'; readonly size: CanvasSize | null }
  | { readonly kind: 'gamepads'; readonly gamepads: readonly (GamepadState | null)[] }
  | Stored;

export type ToPage =
  | { readonly kind: 'style'; readonly designSize: SizeLike; readonly pixelArt: boolean }
  | { readonly kind: 'use'; readonly use: InputUse }
  | { readonly kind: 'audio'; readonly port: MessagePort }
  | { readonly kind: 'destroyed' }
  | (Stored & { readonly key: string });

/** Returns a function that posts a message, unless it is the same as the last of its kind. */
export function changePoster<Message extends ToWorker | ToPage>(
  port: MessagePort,
): (message: Message) => void {
  const last = new Map<string, string>();
  return (message) => {
    const text = JSON.stringify(message);
    if (text !== last.get(message.kind)) port.postMessage(message);
    last.set(message.kind, text);
  };
}
