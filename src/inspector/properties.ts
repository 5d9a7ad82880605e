import { Color3B } from '../math/color.ts';
import type { Node } from '../scene/node.ts';

/** One value of a node, as its control holds it. Edits go through the node's own setters. */
export interface Field {
  /** For screen readers. */
  readonly name: string;
  readonly kind: 'number' | 'text' | 'lines' | 'checkbox' | 'color';
  /** What an arrow key adds to a number. */
  readonly step?: number;
  get(): string;
  set(value: string): void;
}

interface Worded {
  getString(): string;
  setString(text: string): void;
}

/** To three places, without trailing zeros. */
export function round(value: number): string {
  return String(Number(value.toFixed(3)));
}

function number(name: string, get: () => number, set: (value: number) => void, step = 1): Field {
  return {
    name,
    kind: 'number',
    step,
    get: () => round(get()),
    set(text) {
      const value = text.trim() === '' ? NaN : Number(text);
      if (!Number.isFinite(value))
        throw new TypeError(`The ${name} must be a number, not "${text}".`);
      set(value);
    },
  };
}

/** The lines of a node's form, by label. */
export function fieldsOf(node: Node & Partial<Worded>): Record<string, Field[]> {
  type Property = `${'Position' | 'Scale' | 'Skew'}${'X' | 'Y'}` | `${'Local' | 'Global'}ZOrder`;
  const plain = (name: string, key: Property | 'Rotation' | 'Opacity' | 'Tag', step?: number) =>
    number(
      name,
      () => node[`get${key}`](),
      (value) => node[`set${key}`](value),
      step,
    );
  const anchor = () => node.getAnchorPoint();
  const size = () => node.getContentSize();
  const name: Field = {
    name: 'name',
    kind: 'text',
    get: () => node.getName(),
    set: (text) => node.setName(text),
  };
  const text: Field = {
    name: 'text',
    kind: 'lines',
    get: () => node.getString!(),
    set: (value) => node.setString!(value),
  };
  const visible: Field = {
    name: 'visible',
    kind: 'checkbox',
    get: () => String(node.isVisible()),
    set: (value) => node.setVisible(value === 'true'),
  };
  const color: Field = {
    name: 'colour',
    kind: 'color',
    get() {
      const { r, g, b } = node.getColor();
      return `#${((r << 16) | (g << 8) | b).toString(16).padStart(6, '0')}`;
    },
    set: (hex) => node.setColor(Color3B.fromHex(parseInt(hex.slice(1), 16))),
  };

  return {
    'Name, tag': [name, plain('tag', 'Tag')],
    ...(node.getString && node.setString && { Text: [text] }),
    Position: [plain('x', 'PositionX'), plain('y', 'PositionY')],
    Size: [
      number(
        'width',
        () => size().width,
        (width) => node.setContentSize(width, size().height),
      ),
      number(
        'height',
        () => size().height,
        (height) => node.setContentSize(size().width, height),
      ),
    ],
    Anchor: [
      number(
        'anchor x',
        () => anchor().x,
        (x) => node.setAnchorPoint(x, anchor().y),
        0.1,
      ),
      number(
        'anchor y',
        () => anchor().y,
        (y) => node.setAnchorPoint(anchor().x, y),
        0.1,
      ),
    ],
    Scale: [plain('scale x', 'ScaleX', 0.1), plain('scale y', 'ScaleY', 0.1)],
    Skew: [plain('skew x', 'SkewX'), plain('skew y', 'SkewY')],
    'Local, global z': [plain('local z', 'LocalZOrder'), plain('global z', 'GlobalZOrder')],
    'Rotation, visible': [plain('rotation', 'Rotation'), visible],
    'Opacity, colour': [plain('opacity', 'Opacity'), color],
  };
}
