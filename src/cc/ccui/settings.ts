/** What every widget keeps. Its members are copied between classes, so they can have no private fields. */
import type * as copra from '../../index.ts';
import { p } from '../base/geometry.ts';
import type { SpriteFrame } from '../assets/sprite-frame.ts';
import type { LayoutParameter } from './layout-parameters.ts';

export const settings = Symbol('settings');

/** Gives copra's widget the present pictures and state. */
export const repaint = Symbol('repaint');
/** The size of the text or the art. On a side of 0, copra's widget finds it. */
export const naturalSize = Symbol('naturalSize');
/** On a prototype: whether copra's gestures work the widget, and not a touch listener. */
export const usesGestures = Symbol('usesGestures');

export type Listener<Sender = never> = (sender: Sender, type: number) => unknown;

/** A function, and what `this` is in it. */
export interface Handler {
  readonly call: Listener;
  readonly target: unknown;
}

export function handlerOf(call: unknown, target: unknown): Handler | null {
  return typeof call === 'function' ? { call: call as Listener, target } : null;
}

export function tell(handler: Handler | null, sender: copra.Node, type: number): void {
  handler?.call.call(handler.target ?? sender, sender as never, type);
}

/** A clone gets a shallow copy, so a field's value is replaced and never edited. */
export class WidgetSettings {
  enabled = true;
  bright = true;
  touchEnabled = false;
  swallowsTouches = true;
  propagatesTouches = true;
  onTouch: Handler | null = null;
  onClick: Handler | null = null;
  /** Of the widget's own kind of event, such as a check box's change. */
  onEvent: Handler | null = null;
  began = p();
  moved = p();
  ended = p();

  ignoresSize = true;
  /** Null until the game or a layout has chosen one. */
  customSize: copra.SizeLike | null = null;
  /** Fractions of the parent's size, and whether each pair is in use. */
  sizePercent = p();
  positionPercent = p();
  hasPercentSize = false;
  hasPercentPosition = false;
  flipX = 1;
  flipY = 1;
  parameter: LayoutParameter | null = null;
  actionTag = 0;

  /** By what each is for, such as `pressed`. */
  pictures: Readonly<Record<string, SpriteFrame | null>> = {};
  sliced = false;
  /** Whether it ignored its size before it was sliced. */
  ignoredSize = true;
  capInsets: copra.RectLike = { x: 0, y: 0, width: 0, height: 0 };
}
