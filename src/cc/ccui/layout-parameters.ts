import * as copra from '../../index.ts';
import { blankLike, Class, make } from '../base/class.ts';
import { isObject, toOptionalNumber } from '../lenient/values.ts';

/** Has a widget follow the parameter, now and whenever that changes. */
export const applyParameter = Symbol('applyParameter');
const placement = Symbol('placement');
const changed = Symbol('changed');

type Sides = [left?: number | Partial<Margin>, top?: number, right?: number, bottom?: number];

export class Margin extends Class {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  override ctor(...sides: Sides): void {
    this.setMargin(...sides);
  }

  setMargin(...[left, top, right, bottom]: Sides): void {
    const given = isObject(left) ? left : { left, top, right, bottom };
    for (const side of ['left', 'top', 'right', 'bottom'] as const)
      this[side] = toOptionalNumber(given[side], 'setMargin', 0);
  }

  equals({ left, top, right, bottom }: Margin): boolean {
    return left === this.left && top === this.top && right === this.right && bottom === this.bottom;
  }
}

export function MarginZero(): Margin {
  return make(Margin);
}

export class LayoutParameter extends Class {
  static readonly NONE: number = 0;
  static readonly LINEAR = 1;
  static readonly RELATIVE = 2;

  _margin = make(Margin);
  #widget: copra.Node | null = null;

  setMargin(...sides: Sides): void {
    this._margin = make(Margin, ...sides);
    this[changed]();
  }

  getMargin(): Margin {
    return this._margin;
  }

  getLayoutType(): number {
    return LayoutParameter.NONE;
  }

  clone(): this {
    return Object.assign(blankLike(this), this, { _margin: make(Margin, this._margin) });
  }

  [applyParameter](widget: copra.Node): void {
    this.#widget = widget;
    copra.Widget.prototype.setLayoutParameter.call(widget, this[placement](widget));
  }

  [changed](): void {
    if (this.#widget) this[applyParameter](this.#widget);
  }

  [placement](_widget: copra.Node): copra.Placement {
    return { margin: this._margin };
  }
}

/** Each name, with its place in the list as its value. */
function numbered<Name extends string>(names: readonly Name[], first = 0): Record<Name, number> {
  return Object.fromEntries(names.map((name, i) => [name, first + i])) as Record<Name, number>;
}

const { LinearGravity } = copra.LinearLayoutParameter;
const GRAVITIES = Object.values(LinearGravity);

class Linear extends LayoutParameter {
  _gravity = 0;

  setGravity(gravity: number): void {
    this._gravity = gravity;
    this[changed]();
  }

  getGravity(): number {
    return this._gravity;
  }

  override getLayoutType(): number {
    return LayoutParameter.LINEAR;
  }

  /** Across a row or a column, the top or the left margin moves a child whatever its gravity. */
  override [placement](widget: copra.Node): copra.Placement {
    const { left, top, right, bottom } = this._margin;
    const parent = widget.getParent();
    const isRow = parent instanceof copra.Layout && parent.getLayoutType() === 'horizontal';
    const { CENTER_HORIZONTAL, CENTER_VERTICAL, RIGHT, BOTTOM } = LinearLayoutParameter;
    const across = isRow ? [CENTER_VERTICAL, BOTTOM] : [CENTER_HORIZONTAL, RIGHT];
    return {
      align: across.includes(this._gravity) ? GRAVITIES[this._gravity - 1] : undefined,
      margin: { left, top, right: isRow ? right : -left, bottom: isRow ? -top : bottom },
    };
  }
}

export const LinearLayoutParameter = Object.assign(
  Linear,
  numbered(Object.keys(LinearGravity) as (keyof typeof LinearGravity)[], 1),
);

const { RelativeAlign } = copra.RelativeLayoutParameter;
const ALIGNS = Object.values(RelativeAlign);

class Relative extends LayoutParameter {
  _align = 0;
  _name = '';
  _sibling = '';

  setAlign(align: number): void {
    this._align = align;
    this[changed]();
  }

  getAlign(): number {
    return this._align;
  }

  /** What siblings call this widget in `setRelativeToWidgetName`. */
  setRelativeName(name: string): void {
    this._name = name;
    this[changed]();
  }

  getRelativeName(): string {
    return this._name;
  }

  setRelativeToWidgetName(name: string): void {
    this._sibling = name;
    this[changed]();
  }

  getRelativeToWidgetName(): string {
    return this._sibling;
  }

  override getLayoutType(): number {
    return LayoutParameter.RELATIVE;
  }

  override [placement](): copra.Placement {
    const parameter = new copra.RelativeLayoutParameter();
    parameter.setAlign(ALIGNS[this._align - 1] ?? 'top-left');
    parameter.setRelativeToWidgetName(this._sibling);
    const { align, side, relativeTo } = parameter;
    const name = this._name || undefined;
    if (side)
      return relativeTo ? { align, side, relativeTo, name, margin: this._margin } : { name };
    // Only the margins at the edges that it is pinned to count.
    const pinned = Object.entries(this._margin).filter(([edge]) => align!.includes(edge));
    return { align, name, margin: Object.fromEntries(pinned) };
  }
}

export const RelativeLayoutParameter = Object.assign(
  Relative,
  numbered(Object.keys(RelativeAlign) as (keyof typeof RelativeAlign)[], 1),
);
