import type { RectLike } from '../../math/rect.ts';
import { POLYGON_FIELDS, polygonOf } from './polygon.ts';
import type { PackedFrame } from './atlas.ts';
import { AssetError } from '../error.ts';
import { isObject } from '../json.ts';

type Box = Partial<Record<'x' | 'y' | 'w' | 'h', unknown>> | null;

/** A frame as a file has it. Nothing in it is checked yet. */
export interface JsonFrame extends Record<string, unknown> {
  frame?: Box;
  spriteSourceSize?: Box;
  sourceSize?: Box;
  pivot?: Box;
  anchor?: Box;
}

const LARGEST = 1e9;

export function frameFromJson(name: string, value: unknown, page: number): PackedFrame {
  const where = `frame "${name}"`;
  if (!isObject(value)) throw new AssetError('expected an object.', where);
  const fields: JsonFrame = value;
  const { frame, spriteSourceSize: kept, sourceSize: full, rotated, duration } = fields;
  const pivot = fields.pivot ?? fields.anchor;
  const width = numberOf(frame?.w, where, 'frame.w', 0);
  const height = numberOf(frame?.h, where, 'frame.h', 0);
  const fullWidth = numberOf(full?.w ?? width, where, 'sourceSize.w', 0);
  const fullHeight = numberOf(full?.h ?? height, where, 'sourceSize.h', 0);
  return {
    name,
    page,
    x: numberOf(frame?.x, where, 'frame.x'),
    y: numberOf(frame?.y, where, 'frame.y'),
    width,
    height,
    rotated: rotated === true || rotated === 'true' || rotated === 1,
    offsetX: numberOf(kept?.x ?? 0, where, 'spriteSourceSize.x') + (width - fullWidth) / 2,
    offsetY: (fullHeight - height) / 2 - numberOf(kept?.y ?? 0, where, 'spriteSourceSize.y'),
    fullWidth,
    fullHeight,
    anchor: pivot
      ? { x: numberOf(pivot.x, where, 'pivot.x'), y: 1 - numberOf(pivot.y, where, 'pivot.y') }
      : undefined,
    capInsets: capInsetsOf(fields, fullWidth, fullHeight, where),
    polygon: fields.vertices ? polygonIn(fields, name) : undefined,
    milliseconds:
      duration === undefined ? 0 : Math.max(numberOf(duration, where, 'duration', 0), 1),
  };
}

function polygonIn(fields: JsonFrame, name: string): PackedFrame['polygon'] {
  const numbersIn = (key: string): number[] =>
    [fields[key]].flat(2).map((item) => (typeof item === 'object' ? NaN : Number(item)));
  return polygonOf(name, POLYGON_FIELDS.map(numbersIn));
}

/** PixiJS's format gives the four borders, and Phaser's the middle. Borders that overlap meet instead. */
function capInsetsOf(
  fields: JsonFrame,
  width: number,
  height: number,
  where: string,
): RectLike | undefined {
  const { borders, scale9Borders, scale9Enabled } = fields;
  let left, top, right, bottom;
  if (isObject(borders)) {
    [left, top, right, bottom] = ['left', 'top', 'right', 'bottom'].map((edge) =>
      numberOf(borders[edge] ?? 0, where, `borders.${edge}`, 0),
    );
  } else if (scale9Borders && scale9Enabled !== false) {
    const middle = rectOf(scale9Borders, where, 'scale9Borders');
    [left, top] = [Math.max(middle.x, 0), Math.max(middle.y, 0)];
    right = Math.max(width - middle.x - middle.width, 0);
    bottom = Math.max(height - middle.y - middle.height, 0);
  } else return undefined;
  const [x, y] = [Math.min(left, width), Math.min(top, height)];
  return { x, y, width: Math.max(width - x - right, 0), height: Math.max(height - y - bottom, 0) };
}

export function rectOf(value: unknown, where: string, field: string): RectLike {
  const box = isObject(value) ? value : {};
  return {
    x: numberOf(box.x, where, `${field}.x`),
    y: numberOf(box.y, where, `${field}.y`),
    width: numberOf(box.w, where, `${field}.w`, 0),
    height: numberOf(box.h, where, `${field}.h`, 0),
  };
}

export function numberOf(value: unknown, where: string, field: string, least = -LARGEST): number {
  const number = typeof value === 'string' && value.trim() ? +value : value;
  if (typeof number === 'number' && number >= least && number <= LARGEST) return number;
  const wanted = least === 0 ? 'a number, 0 or more' : 'a number';
  const found =
    typeof value === 'object' && value ? 'an object' : (JSON.stringify(value) ?? 'missing');
  throw new AssetError(`${field} should be ${wanted}, and is ${found}.`, where);
}
