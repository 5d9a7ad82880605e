import type { InputRecord } from '../events/input.ts';
import type { GamepadState } from '../events/pad-reader.ts';
import type { SizeLike } from '../math/size.ts';
import type { Point } from '../math/vec2.ts';

/** A canvas as it is shown, in CSS pixels or whatever unit the platform's pointers use. */
export interface CanvasSize extends SizeLike {
  /** Device pixels for each of those units. */
  readonly pixelRatio: number;
}

/** The game, as an adapter sees it. Points are in the canvas's units, from its top left, with y down. */
export interface CanvasClient {
  readonly designSize: SizeLike;
  readonly pixelArt: boolean;
  /** The game hears it at the start of its next frame, or at once if it is going to the background. */
  send(record: InputRecord): void;
  /** These tell whether to keep an event from the platform's own handling, such as scrolling. */
  usesKeys(): boolean;
  usesMouseButtons(): boolean;
  usesWheelAt(point: Point): boolean;
}

/** Gives a `WebGLView` the size of its canvas, its input and its frames. A page has one by default. */
export interface CanvasAdapter {
  /** Starts sending input. @param signal Aborts when the director is destroyed. */
  attach(client: CanvasClient, signal: AbortSignal): void;
  /** Called at the start of each frame, for input that has to be polled. */
  beginFrame?(): void;
  /** Called in each frame. With null, the canvas keeps the pixel size that it has. */
  getSize(): CanvasSize | null;
  /** Called in each frame, once the game uses gamepads. A gamepad's index is its id. */
  getGamepads?(): readonly (GamepadState | null)[];
  /** In place of `requestAnimationFrame`. @returns A function that cancels the request. */
  requestFrame?(callback: (milliseconds: number) => void): () => void;
}
