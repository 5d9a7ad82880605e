import type { SizeLike } from '../math/size.ts';
import type { AudioOutput } from './audio-output.ts';

/** What `UserDefault` needs of `localStorage`. A method that throws counts as a refusal. */
export interface KeyValueStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** A canvas that is not shown, for painting text and reading pictures. */
export interface ScratchCanvas extends SizeLike {
  getContext(kind: '2d', options?: CanvasRenderingContext2DSettings): unknown;
}

/** Services that a platform gives in place of the web's own. Each that is left out stays as it is. */
export interface PlatformAdapter {
  /** What relative addresses start from, in place of the page's or the worker's address. */
  baseUrl?: string;
  /** In place of `fetch`, or of the disk in Node. @param path The store's root, and the file's name. */
  readFile?: (path: string, signal: AbortSignal) => Promise<Uint8Array>;
  /**
   * In place of `createImageBitmap`.
   * @returns The file's colours as they are stored: an image that WebGL can upload, or `Pixels`.
   */
  decodeImage?: (bytes: Uint8Array) => Promise<SizeLike>;
  /** Converts each picture by its colour profile, as an `<img>` does. By default that is ignored, as in Cocos2d-x. */
  appliesColorProfiles?: boolean;
  /** In place of `FontFace`. @returns The family by which a canvas now knows the font. */
  loadFont?: (bytes: Uint8Array, name: string) => Promise<string>;
  /** In place of `new OffscreenCanvas`. */
  createCanvas?: (width: number, height: number) => ScratchCanvas;
  /**
   * In place of Web Audio. A loaded sound's `source` is then its file, as a `Blob`. The engine
   * still does the fades, pauses and limits.
   * @param onChange To call when `locked` or `hidden` has changed.
   */
  createAudioOutput?: (onChange: () => void) => AudioOutput;
  /** In place of `localStorage`. */
  storage?: KeyValueStorage;
}

export const platform: PlatformAdapter = {};

/**
 * Replaces services for all directors and stores. Call it before loading anything or making a label.
 * Calls add up, and a service that is set to `undefined` is the web's own again.
 */
export function setPlatformAdapter(services: PlatformAdapter): void {
  Object.assign(platform, services);
}

/** A canvas in main memory. Null where there are no canvases, as in Node. */
export function createContext2D(
  width: number,
  height: number,
): OffscreenCanvasRenderingContext2D | null {
  const canvas: ScratchCanvas | undefined =
    platform.createCanvas?.(width, height) ??
    (globalThis.OffscreenCanvas && new OffscreenCanvas(width, height));
  const context = canvas?.getContext('2d', { willReadFrequently: true }) ?? null;
  return context as OffscreenCanvasRenderingContext2D | null;
}
