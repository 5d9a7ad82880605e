/** The XML that tools write, read in one pass with no tree of elements: several times as fast. */
import { MAX_NESTING } from '../limits.ts';
import { PlistDict, type PlistValue } from './dict.ts';

const OPENING = /^(?:<\?xml [^<>]*\?>\s*)?(?:<!DOCTYPE [^<>[]*>\s*)?<plist(?: version="[\d.]*")?>/;
const CLOSING = /^\s*<\/plist>\s*$/;
/** What a parser of XML would change or refuse. */
// oxlint-disable-next-line no-control-regex
const SPECIAL = /[&\0-\x08\v-\x1f\ufffe\uffff]|\]\]>/;

/**
 * Undefined for anything else, such as an entity, a comment or a fault. That is for the XML parser.
 * @param scalarOf The value of an element that holds only text, or undefined if there is no such.
 */
export function readRegularPlist(
  text: string,
  scalarOf: (name: string, text: string) => PlistValue | undefined,
): PlistValue | undefined {
  let at = OPENING.exec(text)?.[0].length ?? 0;

  /** What is between the next < and >. */
  function nextTag(): string {
    while (text.charCodeAt(at) <= 32) at++;
    const end = text.indexOf('>', at);
    if (text[at] !== '<' || end < 0) return '';
    const tag = text.slice(at + 1, end);
    at = end + 1;
    return tag;
  }

  function textOf(name: string): string | undefined {
    const end = text.indexOf('<', at);
    if (end < 0 || text[end + 1] !== '/' || text[end + 2 + name.length] !== '>') return undefined;
    const content = text.slice(at, end);
    at = end + 3 + name.length;
    return text.startsWith(name, end + 2) && !SPECIAL.test(content) ? content : undefined;
  }

  function valueOf(tag: string, depth: number): PlistValue | undefined {
    if (depth >= MAX_NESTING) return undefined;
    if (tag === 'dict' || tag === 'dict/') return dictOf(tag === 'dict', depth);
    if (tag === 'array' || tag === 'array/') return arrayOf(tag === 'array', depth);
    if (tag.endsWith('/')) return scalarOf(tag.slice(0, -1), '');
    const content = textOf(tag);
    return content === undefined ? undefined : scalarOf(tag, content);
  }

  function dictOf(isOpen: boolean, depth: number): PlistDict | undefined {
    const dict = new PlistDict();
    for (let tag; isOpen && (tag = nextTag()) !== '/dict';) {
      const key = tag === 'key' ? textOf(tag) : undefined;
      const value = key === undefined ? undefined : valueOf(nextTag(), depth + 1);
      if (value === undefined) return undefined;
      dict.set(key!, value);
    }
    return dict;
  }

  function arrayOf(isOpen: boolean, depth: number): PlistValue[] | undefined {
    const items: PlistValue[] = [];
    for (let tag; isOpen && (tag = nextTag()) !== '/array';) {
      const item = valueOf(tag, depth + 1);
      if (item === undefined) return undefined;
      items.push(item);
    }
    return items;
  }

  const root = at > 0 ? valueOf(nextTag(), 2) : undefined;
  return root !== undefined && CLOSING.test(text.slice(at)) ? root : undefined;
}
