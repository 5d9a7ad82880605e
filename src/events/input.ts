/** What reaches a game from outside, as plain data. Recordings store these, so their fields never change. */
import type { TouchPhase } from './touch.ts';

/** Points are in design space. An id is free again once its touch is over. */
export interface TouchInput {
  readonly type: 'touch';
  readonly phase: TouchPhase;
  readonly id: number;
  readonly x: number;
  readonly y: number;
}

export interface MouseInput {
  readonly type: 'mouse';
  readonly phase: 'down' | 'up' | 'move' | 'scroll' | 'leave';
  readonly x: number;
  readonly y: number;
  /** Going down or up: 0 left, 1 right, 2 middle. */
  readonly button?: number;
  /** CSS pixels; positive is to the right and down the page. */
  readonly scrollX?: number;
  readonly scrollY?: number;
}

export interface KeyInput {
  readonly type: 'key';
  readonly phase: 'down' | 'up';
  /** The place on the keyboard, as the web names it: `KeyW`, `ArrowLeft`, `Space`. */
  readonly code: string;
  /** What the player's layout makes of it. */
  readonly key?: string;
}

export interface ControllerInput {
  readonly type: 'controller';
  readonly phase: 'connected' | 'changed' | 'disconnected';
  readonly id: number;
  readonly name?: string;
  /** What changed: a button of the standard gamepad, or `FIRST_AXIS` plus an axis. */
  readonly code?: number;
  readonly value?: number;
}

/** `blur` and `background` let go of every key, button and touch. */
export interface PageInput {
  readonly type: 'page';
  readonly phase: 'blur' | 'background' | 'foreground';
}

/** The canvas, in CSS pixels. */
export interface ResizeInput {
  readonly type: 'resize';
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** Arrives as a custom event: a click on the page's own button, a message from a server. */
export interface CustomInput {
  readonly type: 'custom';
  readonly name: string;
  /** What JSON can hold. */
  readonly data?: unknown;
}

export type DeviceInput = TouchInput | MouseInput | KeyInput | ControllerInput;
export type InputRecord = DeviceInput | PageInput | ResizeInput | CustomInput;

export const PHASES: Record<InputRecord['type'], readonly string[] | null> = {
  touch: ['began', 'moved', 'ended', 'cancelled'],
  mouse: ['down', 'up', 'move', 'scroll', 'leave'],
  key: ['down', 'up'],
  controller: ['connected', 'changed', 'disconnected'],
  page: ['blur', 'background', 'foreground'],
  resize: null,
  custom: null,
};

export const FIRST_AXIS = 1000;

/** Custom events that the engine sends, even while the dispatcher is disabled. */
export const EVENT_COME_TO_BACKGROUND = 'event_come_to_background';
export const EVENT_COME_TO_FOREGROUND = 'event_come_to_foreground';
export const EVENT_WINDOW_RESIZED = 'event_window_resized';
