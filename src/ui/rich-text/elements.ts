import { Color3B, Color4B, type Rgb, type Rgba } from '../../math/color.ts';
import type { SizeLike } from '../../math/size.ts';
import type { Point } from '../../math/vec2.ts';
import { Node } from '../../scene/node.ts';
import type { Picture } from '../../sprites/picture.ts';
import { Sprite } from '../../sprites/sprite.ts';
import { finite, nonNegative, show } from '../../support/checks.ts';
import { Creatable } from '../../support/create.ts';
import { type FontSource, lookUp } from '../../text/font-source.ts';
import { checkText } from '../../text/spans.ts';
import { checkColor, type TextStyle } from '../../text/style.ts';

/** Lengths are points. */
export interface RichShadow {
  readonly color: Rgba;
  /** y is up. */
  readonly offset: Point;
  /** Without one, a quarter of the font size: with no offset, that is a glow. */
  readonly blur?: number;
}

/** How a stretch of rich text looks. What is left out comes from the text around it. */
export interface RichStyle extends TextStyle {
  readonly shadow?: RichShadow | null;
  /** Multiplies the font size. */
  readonly sizeFactor?: number;
  /** Makes it a link. */
  readonly url?: string;
}

/** A stretch of text, or a node and the words that stand for it. */
export interface RichPart {
  readonly text: string;
  readonly style: RichStyle;
  readonly node?: Node;
}

export let partOf: (element: RichElement) => RichPart;
let restyle: (element: RichElement, changes: RichStyle) => void;

/** One piece of a `RichText`. */
export class RichElement extends Creatable {
  static {
    partOf = (element) => element.#part;
    restyle = (element, changes) => {
      element.#part = { ...element.#part, style: { ...element.#part.style, ...changes } };
    };
  }

  #part: RichPart;
  readonly #tag: number;

  /**
   * @param content Text, which is never read as markup, or a node. The style's colour tints a node.
   * @param description What a screen reader says for a node.
   */
  constructor(content: string | number | Node, style: RichStyle = {}, tag = 0, description = '') {
    super();
    this.#tag = tag;
    style = checkStyle('RichElement', style);
    this.#part =
      content instanceof Node
        ? { text: description, style, node: content }
        : { text: checkText('RichElement', content), style };
  }

  getTag(): number {
    return this.#tag;
  }
}

/** A copy that holds its font, and that later changes to `style` do not reach. */
export function checkStyle(call: string, style: RichStyle): RichStyle {
  const { font, fontSize = 0, sizeFactor = 1, color, outline, shadow } = style;
  nonNegative(call, 'the font size', fontSize);
  nonNegative(call, 'the size factor', sizeFactor);
  return {
    ...style,
    ...(font && { font: lookUp(font) }),
    ...(color && { color: checkColor(color) }),
    ...(outline && {
      outline: {
        color: checkColor(outline.color),
        size: nonNegative(call, "an outline's size", outline.size),
      },
    }),
    ...(shadow && {
      shadow: {
        color: checkColor(shadow.color),
        offset: { x: finite(call, shadow.offset.x), y: finite(call, shadow.offset.y) },
        blur: shadow.blur && nonNegative(call, "a shadow's blur", shadow.blur),
      },
    }),
  };
}

export const SHADOW_OFFSET: Point = { x: 2, y: -2 };

export const glowOf = (color: Rgba): RichShadow => ({ color, offset: { x: 0, y: 0 } });

export function shadowOf(color: Rgba, offset: SizeLike | Point, blur: number): RichShadow {
  return { color, offset: 'x' in offset ? offset : { x: offset.width, y: offset.height }, blur };
}

const faded = ({ r, g, b }: Rgb, opacity: number): Rgba => new Color4B(r, g, b, opacity);

const [ITALICS, BOLD, UNDERLINE, STRIKETHROUGH, URL, OUTLINE, SHADOW, GLOW] = [
  1, 2, 4, 8, 16, 32, 64, 128,
];

/** Text, by the arguments of Cocos. */
export class RichElementText extends RichElement {
  static readonly ITALICS_FLAG = ITALICS;
  static readonly BOLD_FLAG = BOLD;
  static readonly UNDERLINE_FLAG = UNDERLINE;
  static readonly STRIKETHROUGH_FLAG = STRIKETHROUGH;
  static readonly URL_FLAG = URL;
  static readonly OUTLINE_FLAG = OUTLINE;
  static readonly SHADOW_FLAG = SHADOW;
  static readonly GLOW_FLAG = GLOW;

  /** @param flags Any of the flags, joined by `|`. The arguments after it count only with theirs. */
  constructor(
    tag: number,
    color: Rgb,
    opacity: number,
    text: string,
    font?: FontSource,
    fontSize?: number,
    flags = 0,
    url = '',
    outlineColor: Rgb = Color3B.WHITE,
    outlineSize = 1,
    shadowColor: Rgb = Color3B.BLACK,
    shadowOffset: SizeLike | Point = SHADOW_OFFSET,
    shadowBlurRadius = 0,
    glowColor: Rgb = Color3B.WHITE,
  ) {
    const has = (flag: number): true | undefined => (flags & flag) !== 0 || undefined;
    const style: RichStyle = {
      font: font || undefined,
      fontSize,
      color: faded(color, opacity),
      italic: has(ITALICS),
      bold: has(BOLD),
      underline: has(UNDERLINE),
      strikethrough: has(STRIKETHROUGH),
      url: has(URL) && url,
      outline: has(OUTLINE) && {
        color: faded(outlineColor, opacity),
        size: Math.max(0, outlineSize),
      },
      shadow:
        (has(GLOW) && glowOf(faded(glowColor, opacity))) ??
        (has(SHADOW) && shadowOf(faded(shadowColor, opacity), shadowOffset, shadowBlurRadius)),
    };
    super(text, style, tag);
  }
}

/** A picture, at its own size until it is given another. */
export class RichElementImage extends RichElement {
  constructor(tag: number, color: Rgb, opacity: number, picture: Picture, url = '') {
    super(new Sprite(picture), { color: faded(color, opacity), url: url || undefined }, tag);
  }

  setWidth(width: number): void {
    const sprite = partOf(this).node!;
    sprite.setContentSize(width, sprite.getContentSize().height);
  }

  setHeight(height: number): void {
    const sprite = partOf(this).node!;
    sprite.setContentSize(sprite.getContentSize().width, height);
  }

  /** Makes it a link. If it is in a rich text already, call `formatText()` on that. */
  setUrl(url: string): void {
    restyle(this, { url: url || undefined });
  }
}

/** Any node, which takes the room of its content size. */
export class RichElementCustomNode extends RichElement {
  constructor(tag: number, color: Rgb, opacity: number, node: Node) {
    if (!(node instanceof Node))
      throw new TypeError(`RichElementCustomNode: expected a Node, got ${show(node)}.`);
    super(node, { color: faded(color, opacity) }, tag);
  }
}

export class RichElementNewLine extends RichElement {
  /** Cocos's colour and opacity may follow the tag, and have no effect. */
  constructor(tag = 0, _color?: Rgb, _opacity?: number) {
    super('\n', {}, tag);
  }
}
