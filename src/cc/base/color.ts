import * as copra from '../../index.ts';

/** Channels run 0-255. */
export interface Color {
  r: number;
  g: number;
  b: number;
  a: number;
}

/** From channels, another colour, or text such as `#ff8000`. */
function makeColor(r?: number | string | copra.Rgba, g?: number, b?: number, a?: number): Color {
  if (typeof r === 'string' && g === undefined) return hexToColor(r);
  if (typeof r === 'object' && r) return makeColor(r.r, r.g, r.b, r.a);
  return { r: Number(r ?? 0), g: Number(g ?? 0), b: Number(b ?? 0), a: Number(a ?? 255) };
}

const NAMES = [
  'WHITE',
  'BLACK',
  'GRAY',
  'RED',
  'GREEN',
  'BLUE',
  'YELLOW',
  'MAGENTA',
  'ORANGE',
] as const;

// Each reading gives a new colour, since games change them.
for (const name of NAMES) {
  const get = (): Color => makeColor(copra.Color4B[name]);
  Object.defineProperty(makeColor, name, { get, configurable: true });
}

export const color = makeColor as typeof makeColor & Record<(typeof NAMES)[number], Color>;

export function Color(r?: number, g?: number, b?: number, a?: number): Color {
  return makeColor(r, g, b, a);
}

export function hexToColor(hex: string): Color {
  return makeColor(copra.Color3B.fromHex(parseInt(hex.replace('#', ''), 16) || 0));
}

export function colorToHex({ r, g, b }: copra.Rgb): string {
  return `#${((r << 16) | (g << 8) | b).toString(16).padStart(6, '0')}`;
}

export function colorEqual(first: copra.Rgb, second: copra.Rgb): boolean {
  return first.r === second.r && first.g === second.g && first.b === second.b;
}

function makeBlendFunc(src: number, dst: number): copra.BlendFunc {
  return { src, dst };
}

export function blendFuncDisable(): copra.BlendFunc {
  return { ...copra.BlendFunc.DISABLE };
}

export const BlendFunc = Object.assign(makeBlendFunc, copra.BlendFunc, {
  _disable: blendFuncDisable,
});
