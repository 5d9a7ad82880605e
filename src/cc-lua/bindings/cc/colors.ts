/** A `cc.c4f` holds channels from 0 to 1, and copra's colours from 0 to 255. */
import { isObject, toColor } from '../../../cc/lenient/values.ts';
import * as copra from '../../../index.ts';

/** A channel above 1 is full, as it was in GL. Games do pass a `cc.c4b`. */
export function fromFractions(color: copra.Rgba): Required<copra.Rgba> {
  const { r, g, b, a } = toColor(color, 'A colour');
  const channel = (fraction: number): number => copra.clamp(fraction, 0, 1) * 255;
  return { r: channel(r), g: channel(g), b: channel(b), a: channel(a) };
}

/** A channel of a `cc.c4b` keeps its lowest byte. Cocos's own `convertColor` makes larger ones. */
export function fromBytes(value: unknown): unknown {
  if (!isObject(value) || !('r' in value)) return value;
  const { r, g, b, a } = toColor(value, 'A colour');
  return { r: r & 255, g: g & 255, b: b & 255, a: a & 255 };
}

export function toFractions({ r, g, b, a = 255 }: copra.Rgba): Required<copra.Rgba> {
  return { r: r / 255, g: g / 255, b: b / 255, a: a / 255 };
}
