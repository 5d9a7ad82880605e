import { byte, Color4B, type Rgba } from '../math/color.ts';
import { show } from '../support/checks.ts';

/**
 * A colour written with channels of 0-1, as Cocos code writes them for drawing. It holds 0-255 like
 * every other colour, so it suits any call: `new Color4F(1, 0, 0).r` is 255.
 */
export class Color4F extends Color4B {
  /** Takes four channels, or another colour and perhaps a new opacity of 0-1. */
  constructor(r: number | Rgba = 0, g?: number, b = 0, a = 1) {
    if (typeof r === 'object') super(r.r, r.g, r.b, g === undefined ? r.a : widen(g));
    else super(widen(r), widen(g ?? 0), widen(b), widen(a));
  }
}

/** An overshoot is clamped; 2 or more can only be a mix-up of scales. */
function widen(channel: number): number {
  if (Number.isFinite(channel) && channel < 2) return byte(channel * 255);
  throw new RangeError(`Color4F: channels run 0-1, got ${show(channel)}. For 0-255 use Color4B.`);
}
