import { decodeBase64 } from './bytes.ts';
import { AssetError, lineAt } from './error.ts';
import { MAX_NESTING, tooDeep } from './limits.ts';
import { PlistDict, type PlistValue } from './plist-dict.ts';

const TAGS = [
  'key',
  'string',
  'dict',
  'array',
  'true',
  'false',
  'integer',
  'real',
  'data',
  'date',
  'plist',
];
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
/** Most of an atlas: a key and its string or boolean, with nothing to unescape. */
const PLAIN_PAIR = /\s*<key>([^<&]*)<\/key>\s*<(?:string>([^<&]*)<\/string|(t)rue\/|false\/)>/y;
const [BANG, SLASH, LESS, GREATER, QUESTION, SPACE] = [33, 47, 60, 62, 63, 32];

/** Reads values straight from the text. Building an XML tree first would be most of the work. */
export function parseXmlPlist(text: string): PlistValue {
  const reader = new Reader(text);
  const tag = reader.open('');
  return tag === 'plist' ? (reader.array(tag, 0)[0] ?? new PlistDict()) : reader.value(tag, 1);
}

class Reader {
  readonly #text: string;
  #at = 0;
  /** The tag that was just opened closed itself, as `<array/>` does. */
  #isEmpty = false;

  constructor(text: string) {
    this.#text = text;
  }

  /** Moves past the next opening tag and returns its name, or past the end of `parent` and returns ''. */
  open(parent: string): string {
    const text = this.#text;
    for (;;) {
      let at = this.#at;
      while (at < text.length && text.charCodeAt(at) <= SPACE) at++;
      this.#at = at;
      if (text.charCodeAt(at) !== LESS) {
        if (!parent) throw this.#unexpected('<plist>');
        // Cocos passes over stray text between values, so files in use have some.
        this.#at = this.#find('<');
        continue;
      }
      const first = text.charCodeAt(at + 1);
      if (first === SLASH && parent) return this.#close(parent);
      if (first === BANG || first === QUESTION) {
        this.#skipMarkup();
        continue;
      }
      for (const tag of TAGS) {
        if (tag.charCodeAt(0) !== first || !text.startsWith(tag, at + 1)) continue;
        const next = text.charCodeAt((at += tag.length + 1));
        if (next !== GREATER && next !== SLASH && next > SPACE) break;
        if (next !== GREATER) at = this.#find('>');
        this.#isEmpty = text.charCodeAt(at - 1) === SLASH;
        this.#at = at + 1;
        return tag;
      }
      throw this.#unexpected('a property list value');
    }
  }

  value(tag: string, depth: number): PlistValue {
    if (depth > MAX_NESTING) throw tooDeep();
    switch (tag) {
      case 'dict':
        return this.#dict(depth);
      case 'array':
        return this.array(tag, depth);
      case 'string':
      case 'date':
        return this.#content(tag);
      case 'integer':
      case 'real':
        return parseFloat(this.#content(tag)) || 0;
      case 'true':
      case 'false':
        this.#content(tag);
        return tag === 'true';
      case 'data':
        return decodeBase64(this.#content(tag), 'a <data> value');
      default:
        throw this.#fault(`<${tag}> is out of place.`);
    }
  }

  array(parent: string, depth: number): PlistValue[] {
    const values: PlistValue[] = [];
    if (this.#isEmpty) return values;
    for (let tag; (tag = this.open(parent));) values.push(this.value(tag, depth + 1));
    return values;
  }

  #dict(depth: number): PlistDict {
    const dict = new PlistDict();
    if (this.#isEmpty) return dict;
    let key: string | undefined;
    for (;;) {
      this.#takePlainPairs(dict);
      const tag = this.open('dict');
      if (!tag) return dict;
      if (tag === 'key') {
        key = this.#content(tag);
        continue;
      }
      if (key === undefined) throw this.#fault('a value has no key.');
      dict.set(key, this.value(tag, depth + 1));
      key = undefined;
    }
  }

  #takePlainPairs(dict: PlistDict): void {
    PLAIN_PAIR.lastIndex = this.#at;
    for (let pair; (pair = PLAIN_PAIR.exec(this.#text)); this.#at = PLAIN_PAIR.lastIndex) {
      dict.set(pair[1], pair[2] ?? pair[3] !== undefined);
    }
  }

  /** The text up to the closing tag. */
  #content(tag: string): string {
    const text = this.#text;
    let content = '';
    while (!this.#isEmpty) {
      const end = this.#find('<');
      content += unescape(text.slice(this.#at, end));
      this.#at = end;
      if (text.charCodeAt(end + 1) !== BANG) return content + this.#close(tag);
      content += this.#skipMarkup();
    }
    return content;
  }

  #close(tag: string): '' {
    const text = this.#text;
    let end = this.#at + tag.length + 2;
    while (text.charCodeAt(end) <= SPACE) end++;
    const closes = text.charCodeAt(this.#at + 1) === SLASH && text.startsWith(tag, this.#at + 2);
    if (!closes || text.charCodeAt(end) !== GREATER) throw this.#unexpected(`</${tag}>`);
    this.#at = end + 1;
    return '';
  }

  /** Moves past a comment, a declaration or a CDATA section. Returns the text of the last. */
  #skipMarkup(): string {
    const [text, start] = [this.#text, this.#at];
    const isData = text.startsWith('<![CDATA[', start);
    const ending = isData ? ']]>' : text.startsWith('<!--', start) ? '-->' : '>';
    const end = this.#find(ending);
    this.#at = end + ending.length;
    return isData ? text.slice(start + '<![CDATA['.length, end) : '';
  }

  #find(wanted: string): number {
    const at = this.#text.indexOf(wanted, this.#at);
    if (at < 0) throw this.#fault('the XML is cut short.');
    return at;
  }

  #unexpected(wanted: string): AssetError {
    const found = this.#text.slice(this.#at, this.#at + 24).split(/[\r\n]/)[0];
    return this.#fault(`expected ${wanted}, found ${found ? JSON.stringify(found) : 'the end'}.`);
  }

  #fault(reason: string): AssetError {
    return new AssetError(reason, lineAt(this.#text, this.#at));
  }
}

/** An `&` that starts no entity stays as it is, as in Cocos. */
function unescape(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(
    /&(?:(lt|gt|amp|quot|apos)|#(\d+|x[\da-fA-F]+));/g,
    (whole, name?: string, digits?: string) => {
      const code = Number(`0${digits}`);
      return name ? ENTITIES[name] : code <= 0x10ffff ? String.fromCodePoint(code) : whole;
    },
  );
}
