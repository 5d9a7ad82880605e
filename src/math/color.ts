import { clamp, lerp } from './scalar.ts';

/** Channels run 0-255. */
export interface Rgb {
  readonly r: number;
  readonly g: number;
  readonly b: number;
}

/** Channels run 0-255. Without `a` the colour is opaque. */
export interface Rgba extends Rgb {
  readonly a?: number;
}

/** An opaque colour, with channels 0-255. Immutable. */
export class Color3B implements Rgb {
  static readonly WHITE = new Color3B(255, 255, 255);
  static readonly BLACK = new Color3B(0, 0, 0);
  static readonly GRAY = new Color3B(166, 166, 166);
  static readonly RED = new Color3B(255, 0, 0);
  static readonly GREEN = new Color3B(0, 255, 0);
  static readonly BLUE = new Color3B(0, 0, 255);
  static readonly YELLOW = new Color3B(255, 255, 0);
  static readonly MAGENTA = new Color3B(255, 0, 255);
  static readonly ORANGE = new Color3B(255, 127, 0);

  declare readonly r: number;
  declare readonly g: number;
  declare readonly b: number;

  constructor(r = 0, g = 0, b = 0) {
    this.r = r;
    this.g = g;
    this.b = b;
  }

  /** @param rgb As in CSS: `0xff8000` is orange. */
  static fromHex(rgb: number): Color3B {
    return new Color3B((rgb >> 16) & 255, (rgb >> 8) & 255, rgb & 255);
  }

  multiply({ r, g, b }: Rgb): Color3B {
    return new Color3B(
      byte((this.r * r) / 255),
      byte((this.g * g) / 255),
      byte((this.b * b) / 255),
    );
  }

  lerp({ r, g, b }: Rgb, t: number): Color3B {
    return new Color3B(
      byte(lerp(this.r, r, t)),
      byte(lerp(this.g, g, t)),
      byte(lerp(this.b, b, t)),
    );
  }

  equals({ r, g, b }: Rgb): boolean {
    return this.r === r && this.g === g && this.b === b;
  }
}

/** A colour with opacity, with channels 0-255. Immutable. */
export class Color4B implements Rgba {
  static readonly WHITE = /* @__PURE__ */ new Color4B(255, 255, 255);
  static readonly BLACK = /* @__PURE__ */ new Color4B(0, 0, 0);
  static readonly GRAY = /* @__PURE__ */ new Color4B(166, 166, 166);
  static readonly RED = /* @__PURE__ */ new Color4B(255, 0, 0);
  static readonly GREEN = /* @__PURE__ */ new Color4B(0, 255, 0);
  static readonly BLUE = /* @__PURE__ */ new Color4B(0, 0, 255);
  static readonly YELLOW = /* @__PURE__ */ new Color4B(255, 255, 0);
  static readonly MAGENTA = /* @__PURE__ */ new Color4B(255, 0, 255);
  static readonly ORANGE = /* @__PURE__ */ new Color4B(255, 127, 0);

  declare readonly r: number;
  declare readonly g: number;
  declare readonly b: number;
  declare readonly a: number;

  constructor(r = 0, g = 0, b = 0, a = 255) {
    this.r = r;
    this.g = g;
    this.b = b;
    this.a = a;
  }

  static from({ r, g, b, a }: Rgba): Color4B {
    return new Color4B(r, g, b, a);
  }

  equals({ r, g, b, a = 255 }: Rgba): boolean {
    return this.r === r && this.g === g && this.b === b && this.a === a;
  }
}

/** The nearest whole channel value. */
export function byte(channel: number): number {
  return (clamp(channel, 0, 255) + 0.5) | 0;
}

/** Opaque white, packed. */
export const WHITE = -1;

/** Four channels of 0-255 in one int32, red in the lowest byte, as vertices and quads hold them. */
export function packColor(r: number, g: number, b: number, a: number): number {
  return (r + 0.5) | ((g + 0.5) << 8) | ((b + 0.5) << 16) | ((a + 0.5) << 24);
}

/** Packs a colour with its opacity multiplied in, which is how everything is drawn. */
export function packPremultiplied({ r, g, b, a = 255 }: Rgba): number {
  const alpha = byte(a) / 255;
  return packColor(byte(r) * alpha, byte(g) * alpha, byte(b) * alpha, byte(a));
}

export function unpackColor(packed: number): Color4B {
  return new Color4B(packed & 255, (packed >> 8) & 255, (packed >> 16) & 255, packed >>> 24);
}

export function multiplyPacked(first: number, second: number): number {
  if (first === WHITE) return second;
  if (second === WHITE) return first;
  return packColor(
    ((first & 255) * (second & 255)) / 255,
    (((first >> 8) & 255) * ((second >> 8) & 255)) / 255,
    (((first >> 16) & 255) * ((second >> 16) & 255)) / 255,
    ((first >>> 24) * (second >>> 24)) / 255,
  );
}
