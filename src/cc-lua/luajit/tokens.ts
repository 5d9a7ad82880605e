/** Splits Lua source. It is a binary string: one character for each byte. */

export interface Token {
  readonly kind: 'comment' | 'long' | 'string' | 'number' | 'name' | 'symbol';
  readonly text: string;
  readonly offset: number;
}

const quoted = (quote: string): string =>
  String.raw`${quote}[^${quote}\\\r\n]*(?:\\(?:z\s*|\r\n|[^])[^${quote}\\\r\n]*)*${quote}`;

/** A string that is left open is taken for symbols, and Lua refuses it. */
const PATTERNS = {
  comment: String.raw`--(?:\[(?<outer>=*)\[[^]*?(?:\]\k<outer>\]|$)|[^\r\n]*)`,
  long: String.raw`\[(?<level>=*)\[[^]*?(?:\]\k<level>\]|$)`,
  string: `${quoted('"')}|${quoted("'")}`,
  number: String.raw`\.?\d(?:[eEpP][-+]|[\w.])*`,
  name: String.raw`[A-Za-z_\x80-\xff][\w\x80-\xff]*`,
  symbol: String.raw`\.\.\.?|::|[=~<>]=|\S`,
};
const KINDS = Object.keys(PATTERNS) as Token['kind'][];
const TOKEN = new RegExp(KINDS.map((kind) => `(?<${kind}>${PATTERNS[kind]})`).join('|'), 'g');

export function* tokensOf(source: string): Generator<Token> {
  for (const { 0: text, index: offset, groups } of source.matchAll(TOKEN))
    yield { kind: KINDS.find((kind) => groups![kind])!, text, offset };
}

export function binaryOf(bytes: Uint8Array): string {
  const parts: string[] = [];
  // A call takes only so many arguments. No decoder maps all 256 bytes to themselves.
  for (let at = 0; at < bytes.length; at += 8192)
    parts.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192)) as string);
  return parts.join('');
}

export function bytesOf(binary: string): Uint8Array {
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}
