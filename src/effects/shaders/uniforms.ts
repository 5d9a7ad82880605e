/** The uniforms that a source declares, and the checking of values against them. */
import type { UniformValue } from '../../graphics/shader.ts';
import { Texture2D, WHITE_TEXTURE } from '../../graphics/texture.ts';
import type { Rgba } from '../../math/color.ts';
import type { Mat4Like } from '../../math/mat4.ts';
import type { Point } from '../../math/vec2.ts';
import { frameOf } from '../../sprites/picture.ts';
import { show } from '../../support/checks.ts';
import { MIN_TEXTURES, SHADED_TEXTURES } from '../../webgl/units.ts';

type Element = number | boolean | (Point & { z?: number; w?: number }) | Rgba | Mat4Like;

/** A colour's channels run 0-255, and arrive as 0-1. A string names a texture in `assets`. */
export type UniformInput =
  | Element
  | readonly Element[]
  | Float32Array
  | Int32Array
  | Texture2D
  | string;

export interface Declaration {
  readonly name: string;
  readonly type: string;
  /** How many numbers one element takes. 0 for a texture. */
  readonly size: number;
  /** What stands in its brackets, if it is an array. */
  readonly length: string | undefined;
}

const DECLARATION = /\buniform\s+(?:(?:lowp|mediump|highp)\s+)?(\w+)\s*(?:\[([^\]]*)\])?([^;]*);/g;
const DECLARATOR = /(\w+)\s*(?:\[([^\]]*)\])?/g;
const TYPE = /^(?:float|int|bool|sampler2D|[ib]?vec([2-4])|mat([2-4]))$/;

/** @param code With no comments. */
export function declarationsIn(code: string): Map<string, Declaration> {
  const found = new Map<string, Declaration>();
  for (const [, type, sharedLength, names] of code.matchAll(DECLARATION)) {
    for (const [, name, written = sharedLength] of names.matchAll(DECLARATOR)) {
      const shape = TYPE.exec(type);
      if (!shape || (type === 'sampler2D' && written)) {
        throw new TypeError(
          `GLProgram: the uniform ${type}${written ? '[]' : ''} ${name} is not supported. ` +
            `Use float, int, bool, their vectors, square matrices, arrays of those, or sampler2D.`,
        );
      }
      const size = type === 'sampler2D' ? 0 : Number(shape[1] ?? Number(shape[2] ?? 1) ** 2);
      found.set(name, { name, type, size, length: written && constantIn(code, written.trim()) });
    }
  }
  const most = MIN_TEXTURES - SHADED_TEXTURES;
  if ([...found.values()].filter(({ size }) => size === 0).length > most) {
    throw new RangeError(`GLProgram: a shader can have at most ${most} sampler2D uniforms.`);
  }
  return found;
}

/** The number that a name stands for, if the code says so plainly. Otherwise the name. */
function constantIn(code: string, name: string): string {
  const constants = code.matchAll(/#define\s+(\w+)\s+(\d+)\s*$|\bint\s+(\w+)\s*=\s*(\d+)\s*;/gm);
  const found = [...constants].find((match) => (match[1] ?? match[3]) === name);
  return found?.[2] ?? found?.[4] ?? name;
}

export function describe({ name, type, length }: Declaration): string {
  return `${type} ${name}${length ? `[${length}]` : ''}`;
}

/** Zeros, or a white texture. */
export function initialValue({ size, length }: Declaration): UniformValue {
  return size === 0 ? WHITE_TEXTURE : Array<number>(size * (Number(length) || 1)).fill(0);
}

/** A value as the painter takes it. Throws if it does not suit the declaration. */
export function convert(call: string, declaration: Declaration, input: UniformInput): UniformValue {
  const { type, size, length } = declaration;
  const refusal = (expected: string): TypeError =>
    new TypeError(`${call}: ${describe(declaration)} takes ${expected}, got ${sketch(input)}.`);
  if (size === 0) {
    if (input instanceof Texture2D) return input;
    if (typeof input === 'string') return frameOf(input).texture;
    throw refusal('a Texture2D or the name of one');
  }
  const listed = Array.isArray(input) || ArrayBuffer.isView(input);
  const elements: unknown[] = listed ? Array.from(input as ArrayLike<unknown>) : [input];
  const numbers = elements.flatMap((element) => numbersOf(element, declaration));
  const count = size * Number(length ?? 1);
  const fits = Number.isNaN(count)
    ? numbers.length > 0 && numbers.length % size === 0
    : numbers.length === count;
  const whole = /^[ib]/.test(type);
  if (fits && numbers.every(whole ? Number.isInteger : Number.isFinite)) return numbers as number[];
  const kind = type[0] === 'b' ? 'boolean' : whole ? 'whole number' : 'finite number';
  throw refusal(count === 1 ? `a ${kind}` : `${count || `a multiple of ${size}`} ${kind}s`);
}

function numbersOf(element: unknown, { type, size }: Declaration): unknown[] {
  if (typeof element === 'boolean' && type[0] === 'b') return [Number(element)];
  if (typeof element !== 'object' || !element) return [element];
  if (Array.isArray(element)) return element;
  if ('m' in element) return Array.from((element as Mat4Like).m);
  if ('r' in element) {
    const { r, g, b, a = 255 } = element as Rgba;
    return (size === 3 ? [r, g, b] : [r, g, b, a]).map((channel) => channel / 255);
  }
  const { x, y, z, w } = element as Record<string, unknown>;
  return [x, y, z, w].filter((value) => value !== undefined);
}

function sketch(input: unknown): string {
  if (input instanceof Texture2D) return 'a texture';
  if (typeof input !== 'object' || !input) return show(input);
  return 'length' in input
    ? `[${Array.from(input as unknown[], sketch).join(', ')}]`
    : JSON.stringify(input);
}
