/** From a string of markup to elements. Values join it only after it is parsed, so they are never markup. */
import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { Node } from '../../scene/node.ts';
import { show } from '../../support/checks.ts';
import { checkStyle, RichElement, type RichStyle } from './elements.ts';
import { BUILT_IN_TAGS, type RichTag } from './tags.ts';

/** What each `{name}` in a string stands for. */
export type RichValues = Readonly<Record<string, string | number | Node>>;

/** The tags that the game has defined. */
export const customTags = /* @__PURE__ */ new Map<string, RichTag>();

const DEEPEST = 64;
/** Markup need not have one root, as XML must. */
const ROOT = 'rich-text';
const OPENING = `<${ROOT}>`;
const PLACEHOLDER = /\{\{|\}\}|\{([\p{L}\p{N}_.-]+)\}/gu;
/** Letters of the markup that an error quotes. */
const QUOTED = 24;

export function parseMarkup(call: string, markup: string, values?: RichValues): RichElement[] {
  const reader = new MarkupReader(call, markup.replace(/\r\n?/g, '\n'), values);
  return reader.read();
}

class MarkupReader {
  readonly #call: string;
  readonly #markup: string;
  readonly #values: RichValues | undefined;
  readonly #elements: RichElement[] = [];

  constructor(call: string, markup: string, values?: RichValues) {
    this.#call = call;
    this.#markup = markup;
    this.#values = values;
  }

  read(): RichElement[] {
    this.#readChildren(this.#parse(), {}, 1);
    return this.#elements;
  }

  #parse(): XmlElement {
    const source = `${OPENING}${this.#markup}</${ROOT}>`;
    try {
      return parseXml(source, {
        includeOffsets: true,
        resolveUndefinedEntity: (entity) => (entity === '&nbsp;' ? '\u00a0' : undefined),
      }).root!;
    } catch (error) {
      // The parser recurses, so it overflows the stack on markup that is deep enough.
      if (!(error instanceof XmlError)) throw this.#error(0, `tags nest more than ${DEEPEST} deep`);
      // It counts code points.
      const at = Array.from(source).slice(0, error.pos).join('').length;
      throw this.#error(at, explain(error.message.replace(/ \(line \d+, column \d+\)[^]*/, '')));
    }
  }

  #readChildren(parent: XmlElement, style: RichStyle, depth: number): void {
    for (const child of parent.children) {
      if (child instanceof XmlText) this.#readText(child, style);
      else if (child instanceof XmlElement) this.#readTag(child, style, depth);
    }
  }

  #readText({ text, start }: XmlText, style: RichStyle): void {
    for (const piece of this.#fill(text, start)) {
      // The colour of the words around a node does not tint it.
      const own = piece instanceof Node ? { url: style.url } : style;
      if (piece !== '') this.#elements.push(new RichElement(piece, own));
    }
  }

  #readTag(tag: XmlElement, outer: RichStyle, depth: number): void {
    const { name, start } = tag;
    if (depth > DEEPEST) throw this.#error(start, `tags nest more than ${DEEPEST} deep`);
    const attributes: Record<string, string> = Object.create(null);
    for (const [key, text] of Object.entries(tag.attributes)) {
      const pieces = this.#fill(text, start);
      if (pieces.some((piece) => piece instanceof Node))
        throw this.#error(start, `a node cannot be the value of the attribute ${key}`);
      attributes[key] = (pieces as string[]).join('');
    }
    let meaning: ReturnType<RichTag>;
    try {
      meaning = meaningOf(name, attributes);
    } catch (cause) {
      throw this.#error(start, `in <${name}>, ${(cause as Error).message}`, cause);
    }
    if (typeof meaning === 'string') this.#elements.push(new RichElement(meaning, outer));
    else if (meaning instanceof Node)
      this.#elements.push(new RichElement(meaning, { url: outer.url }, 0, attributes.alt));
    const isStyle = typeof meaning !== 'string' && !(meaning instanceof Node);
    this.#readChildren(tag, isStyle ? nest(outer, meaning as RichStyle) : outer, depth + 1);
  }

  /** Cuts a text at its nodes, with the other values written into it. */
  #fill(text: string, start: number): (string | Node)[] {
    const values = this.#values;
    if (!values) return [text];
    const pieces: (string | Node)[] = [];
    let [written, from] = ['', 0];
    for (const { 0: whole, 1: name, index } of text.matchAll(PLACEHOLDER)) {
      written += text.slice(from, index);
      from = index + whole.length;
      const value = name ? Object.hasOwn(values, name) && values[name] : whole[0];
      if (typeof value === 'string' || typeof value === 'number') written += value;
      else if (value instanceof Node) {
        pieces.push(written, value);
        written = '';
      } else {
        const at = this.#markup.indexOf(whole, start - OPENING.length) + OPENING.length;
        const given = Object.keys(values).join(', ') || 'none';
        throw this.#error(
          Math.max(start, at),
          `${whole} needs a string, a number or a node; the values given are: ${given}`,
        );
      }
    }
    pieces.push(written + text.slice(from));
    return pieces;
  }

  /** @param at An index of the XML that was parsed. */
  #error(at: number, reason: string, cause?: unknown): SyntaxError {
    const index = Math.max(0, at - OPENING.length);
    const lines = this.#markup.slice(0, index).split('\n');
    const column = Array.from(lines.at(-1)!).length + 1;
    const quoted = this.#markup.slice(index, index + QUOTED);
    const place = `line ${lines.length}, column ${column}, ${quoted ? `at ${show(quoted)}` : 'at its end'}`;
    return new SyntaxError(`${this.#call}: bad markup on ${place}: ${reason.replace(/\.$/, '')}.`, {
      cause,
    });
  }
}

function meaningOf(name: string, attributes: Record<string, string>): ReturnType<RichTag> {
  let read = customTags.get(name);
  if (!read) {
    if (!Object.hasOwn(BUILT_IN_TAGS, name)) {
      const known = [...Object.keys(BUILT_IN_TAGS), ...customTags.keys()].join(', ');
      throw new TypeError(`there is no such tag. The tags are ${known}`);
    }
    const [builtIn, ...known] = BUILT_IN_TAGS[name];
    const stray = Object.keys(attributes).find((key) => !known.includes(key));
    if (stray)
      throw new TypeError(`there is no attribute ${stray}. It takes ${known.join(', ') || 'none'}`);
    read = builtIn;
  }
  const meaning = read(attributes);
  return typeof meaning === 'string' || meaning instanceof Node
    ? meaning
    : checkStyle('RichText', meaning);
}

/** A link takes the colour of links, and a font size ends the `big` or `small` around it. */
function nest(outer: RichStyle, inner: RichStyle): RichStyle {
  const factor = inner.fontSize === undefined ? (outer.sizeFactor ?? 1) : 1;
  const around = inner.url === undefined ? outer : { ...outer, color: undefined };
  return { ...overlay(around, inner), sizeFactor: factor * (inner.sizeFactor ?? 1) };
}

/** What `above` leaves undefined comes from `below`. */
export function overlay(below: RichStyle, above: RichStyle): RichStyle {
  const style: Record<string, unknown> = { ...below };
  for (const key in above) {
    const value = above[key as keyof RichStyle];
    if (value !== undefined) style[key] = value;
  }
  return style;
}

/** The parser's complaints, in the terms of someone who writes a sentence. */
function explain(reason: string): string {
  const open = /^Missing end tag for element (.*)/.exec(reason)?.[1];
  if (open === ROOT) return 'this closes no tag, or is a < that should be written &lt;';
  if (open) return `<${open}> is still open. Close it with </${open}>, or write <${open}/>`;
  return /reference|entity/i.test(reason) ? `${reason}. For & itself, write &amp;` : reason;
}
