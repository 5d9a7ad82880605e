/** A node's own colour and opacity, and the displayed pair that cascading makes of them. */
import { byte, Color3B, packColor, type Rgb } from '../math/color.ts';
import { clamp } from '../math/scalar.ts';
import { finite, show } from '../support/checks.ts';
import type { Row } from './row.ts';
import {
  CASCADES_COLOR,
  CASCADES_OPACITY,
  COLOR,
  OPACITY,
  REBUILT,
  STRAIGHT_RGB,
  TINTED,
} from './table.ts';

export function setOpacity(row: Row, opacity: number): void {
  const clamped = clamp(finite('setOpacity', opacity, row.node), 0, 255);
  if (row.put(OPACITY, clamped)) row.touch(TINTED);
}

/** Refuses a colour in another form, such as CSS's. The caller checks the channels. */
export function checkRgb(call: string, color: Rgb): void {
  if (color?.r === undefined)
    throw new TypeError(`${call}: expected { r, g, b }, from 0 to 255, got ${show(color)}.`);
}

export function setColor(row: Row, color: Rgb): void {
  checkRgb('setColor', color);
  const red = byte(finite('setColor', color.r, row.node));
  const green = byte(finite('setColor', color.g, row.node));
  const blue = byte(finite('setColor', color.b, row.node));
  if (row.put(COLOR, red | (green << 8) | (blue << 16))) row.touch(TINTED);
}

/** Sets a flag that changes what the node, or its subtree, displays. */
export function setTintFlag(row: Row, flag: number, on: boolean): void {
  if (row.toggle(flag, on)) row.touch(REBUILT);
}

export function displayedOpacity(row: Row): number {
  const { parent } = row;
  const own = row.get(OPACITY);
  return parent?.has(CASCADES_OPACITY) ? own * (displayedOpacity(parent) / 255) : own;
}

/** @param shift Where the channel is in the colour column: 0, 8 or 16. */
function displayedChannel(row: Row, shift: number): number {
  const { parent } = row;
  const own = (row.get(COLOR) >> shift) & 255;
  return parent?.has(CASCADES_COLOR) ? own * (displayedChannel(parent, shift) / 255) : own;
}

export function ownColor(row: Row): Color3B {
  const color = row.get(COLOR);
  return new Color3B(color & 255, (color >> 8) & 255, color >> 16);
}

export function displayedColor(row: Row): Color3B {
  const channel = (shift: number): number => byte(displayedChannel(row, shift));
  return new Color3B(channel(0), channel(8), channel(16));
}

/** The displayed pair as it is drawn: packed, and premultiplied unless the node declines. */
export function packedTint(row: Row): number {
  const flags = row.table.flags[row.slot];
  if (!row.parent?.has(CASCADES_COLOR | CASCADES_OPACITY)) {
    const color = row.get(COLOR) | 0;
    return packTint(color & 255, (color >> 8) & 255, color >> 16, row.get(OPACITY), flags);
  }
  return packTint(
    displayedChannel(row, 0),
    displayedChannel(row, 8),
    displayedChannel(row, 16),
    displayedOpacity(row),
    flags,
  );
}

export function packTint(r: number, g: number, b: number, opacity: number, flags: number): number {
  const alpha = flags & STRAIGHT_RGB ? 1 : opacity / 255;
  return packColor(r * alpha, g * alpha, b * alpha, opacity);
}
