/** White pictures for emitters that bring none. Each is made when it is first asked for. */
import { Texture2D } from '../graphics/texture.ts';
import { clamp } from '../math/scalar.ts';

const SIDE = 64;
const made = new Map<string, Texture2D>();

/** @param opacity 0-1, at a point of the square from -1 to 1. */
function textureOf(name: string, opacity: (x: number, y: number) => number): Texture2D {
  let texture = made.get(name);
  if (texture) return texture;
  const data = new Uint8ClampedArray(SIDE * SIDE * 4).fill(255);
  const place = (texel: number): number => (texel / (SIDE - 1)) * 2 - 1;
  for (let i = 0; i < SIDE * SIDE; i++) {
    data[i * 4 + 3] = 255 * opacity(place(i % SIDE), place(Math.floor(i / SIDE)));
  }
  made.set(name, (texture = new Texture2D({ width: SIDE, height: SIDE, data }, { name })));
  texture.generateMipmap();
  return texture;
}

/** 1 in the middle, easing to 0 at a distance of 1. */
function glow(x: number, y: number): number {
  return clamp(1 - x * x - y * y, 0, 1) ** 3;
}

export function dotTexture(): Texture2D {
  return textureOf('particle dot', glow);
}

export function starTexture(): Texture2D {
  return textureOf('particle star', (x, y) => glow(x * 2, y * 2) + glow(x, y * 7) + glow(x * 7, y));
}

/** Lies along x, for particles that point the way they go. */
export function streakTexture(): Texture2D {
  return textureOf('particle streak', (x, y) => glow(x, y * 9));
}
