/** What each tag of the markup means. */
import { Color3B, Color4B, type Rgba } from '../../math/color.ts';
import type { Node } from '../../scene/node.ts';
import { Sprite } from '../../sprites/sprite.ts';
import { show } from '../../support/checks.ts';
import { glowOf, type RichStyle, SHADOW_OFFSET } from './elements.ts';

type Attributes = Readonly<Record<string, string | undefined>>;

/** Gives the style of what a tag encloses, or a node or a string to show in its place. */
export type RichTag = (attributes: Attributes) => RichStyle | Node | string;

/** Each with the attributes that it takes, so that a misspelt one is no silent mistake. */
export const BUILT_IN_TAGS: Readonly<Record<string, readonly [RichTag, ...attributes: string[]]>> =
  {
    b: [() => ({ bold: true })],
    i: [() => ({ italic: true })],
    u: [() => ({ underline: true })],
    del: [() => ({ strikethrough: true })],
    big: [() => ({ sizeFactor: 1.25 })],
    small: [() => ({ sizeFactor: 0.8 })],
    br: [() => '\n'],
    a: [(given) => ({ url: required(given, 'href') }), 'href'],
    font: [
      (given) => ({ font: given.face, fontSize: numberOf(given, 'size'), color: colorOf(given) }),
      'face',
      'size',
      'color',
    ],
    outline: [
      (given) => ({
        outline: { color: colorOf(given) ?? Color3B.BLACK, size: numberOf(given, 'size') ?? 1 },
      }),
      'color',
      'size',
    ],
    shadow: [
      (given) => ({
        shadow: {
          color: colorOf(given) ?? Color3B.BLACK,
          offset: {
            x: numberOf(given, 'offsetWidth') ?? SHADOW_OFFSET.x,
            y: numberOf(given, 'offsetHeight') ?? SHADOW_OFFSET.y,
          },
          blur: numberOf(given, 'blurRadius') ?? 0,
        },
      }),
      'color',
      'offsetWidth',
      'offsetHeight',
      'blurRadius',
    ],
    glow: [(given) => ({ shadow: glowOf(colorOf(given) ?? Color3B.WHITE) }), 'color'],
    img: [imageOf, 'src', 'width', 'height', 'alt'],
  };

/** Given one side, it keeps its shape. */
function imageOf(given: Attributes): Node {
  const sprite = new Sprite(required(given, 'src'));
  const own = sprite.getContentSize();
  const [width, height] = [numberOf(given, 'width'), numberOf(given, 'height')];
  if (width! < 0 || height! < 0) throw new RangeError('a picture cannot have a size below 0');
  const scale =
    width !== undefined ? width / own.width : height !== undefined ? height / own.height : 1;
  sprite.setContentSize(width ?? own.width * scale, height ?? own.height * scale);
  return sprite;
}

function required(given: Attributes, name: string): string {
  const value = given[name];
  if (value === undefined) throw new TypeError(`the attribute ${name} is missing`);
  return value;
}

function numberOf(given: Attributes, name: string): number | undefined {
  const text = given[name];
  if (text === undefined) return undefined;
  if (text.trim() && Number.isFinite(Number(text))) return Number(text);
  throw new TypeError(`${name} must be a number, not ${show(text)}`);
}

function colorOf({ color }: Attributes): Rgba | undefined {
  return color === undefined ? undefined : parseColor(color);
}

/** `#rgb`, `#rrggbb`, either with an alpha, or the name of one of `Color3B`'s colours. */
export function parseColor(text: string): Rgba {
  const named = Color3B[text.trim().toUpperCase() as keyof typeof Color3B];
  if (named instanceof Color3B) return named;
  const digits = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.exec(text.trim())?.[1];
  if (!digits) throw new TypeError(`${show(text)} is no colour: write it as #rrggbb`);
  const pairs = (digits.length < 6 ? digits.replace(/./g, '$&$&') : digits).match(/../g)!;
  const [r, g, b, a = 255] = pairs.map((pair) => parseInt(pair, 16));
  return new Color4B(r, g, b, a);
}
