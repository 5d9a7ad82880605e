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
  if (!isObject(value)) throw new AssetError('expected an object.', `frame "${name}"`);
  const fields: JsonFrame = value;
  const { frame, spriteSourceSize: kept, sourceSize: full, rotated, duration } = fields;
  const pivot = fields.pivot ?? fields.anchor;
  const width = numberOf(frame?.w, name, 'frame.w', 0);
  const height = numberOf(frame?.h, name, 'frame.h', 0);
  const fullWidth = numberOf(full?.w ?? width, name, 'sourceSize.w', 0);
  const fullHeight = numberOf(full?.h ?? height, name, 'sourceSize.h', 0);
  return {
    name,
    page,
    x: numberOf(frame?.x, name, 'frame.x'),
    y: numberOf(frame?.y, name, 'frame.y'),
    width,
    height,
    rotated: rotated === true || rotated === 'true' || rotated === 1,
    offsetX: numberOf(kept?.x ?? 0, name, 'spriteSourceSize.x') + (width - fullWidth) / 2,
    offsetY: (fullHeight - height) / 2 - numberOf(kept?.y ?? 0, name, 'spriteSourceSize.y'),
    fullWidth,
    fullHeight,
    anchor: pivot
      ? { x: numberOf(pivot.x, name, 'pivot.x'), y: 1 - numberOf(pivot.y, name, 'pivot.y') }
      : undefined,
    polygon: fields.vertices ? polygonIn(fields, name) : undefined,
    milliseconds: duration === undefined ? 0 : Math.max(numberOf(duration, name, 'duration', 0), 1),
  };
}

function polygonIn(fields: JsonFrame, name: string): PackedFrame['polygon'] {
  const numbersIn = (key: string): number[] =>
    [fields[key]].flat(2).map((item) => (typeof item === 'object' ? NaN : Number(item)));
  return polygonOf(name, POLYGON_FIELDS.map(numbersIn));
}

function numberOf(value: unknown, frame: string, field: string, least = -LARGEST): number {
  const number = typeof value === 'string' && value.trim() ? +value : value;
  if (typeof number === 'number' && number >= least && number <= LARGEST) return number;
  const wanted = least === 0 ? 'a number, 0 or more' : 'a number';
  const found =
    typeof value === 'object' && value ? 'an object' : (JSON.stringify(value) ?? 'missing');
  throw new AssetError(`${field} should be ${wanted}, and is ${found}.`, `frame "${frame}"`);
}
