/** Rewrites LuaJIT's source as Lua 5.1's, with every line in its place. Texts here are binary strings. */
import { binaryOf, bytesOf, type Token, tokensOf } from './tokens.ts';

export interface Translation {
  readonly source: string;
  /** The marker of each `goto`, and that of its label: see `bytecode.ts`. */
  readonly jumps: Map<string, string>;
  /** Each name that stands in for another of the same length, and that other. */
  readonly aliases: Map<string, string>;
}

/** Most scripts have none of these, and need no rewriting. */
const SIGNS = /\\[xzu]|\bgoto\b|::|\barg\b|\[\[|[\x80-\xff]/;
// oxlint-disable-next-line no-control-regex
const BYTECODE = /^\x1bL(J|ua)/;
// oxlint-disable-next-line no-control-regex
const CONTROLS = /[\0-\x08\x0e-\x19]/g;

/** Why a file is no source, if it is none. */
export function refusalOf(source: string): string | undefined {
  if (BYTECODE.test(source)) return 'it is compiled to bytecode. Port the game from its source';
  if (/^(\xff\xfe|\xfe\xff)/.test(source)) return 'it is UTF-16. Save it as UTF-8';
  const start = source.slice(0, 256);
  if ((start.match(CONTROLS)?.length ?? 0) > start.length / 32)
    return 'it is encrypted, or is not text. Port the game from its source';
  return undefined;
}

/** Throws a `SyntaxError` whose message starts with the line, for a `goto` that leads nowhere. */
export function translate(file: string): Translation {
  const source = file.replace(/^\xef\xbb\xbf/, '').replace(/^#/, '--');
  const aliases = new Aliases(source);
  if (!SIGNS.test(source)) return { source, jumps: new Map(), aliases: aliases.originals };
  const tokens = [...tokensOf(source)].filter(({ kind }) => kind !== 'comment');
  const { edits, jumps } = markJumps(tokens, source);
  // Comments do not count: many a UTF-8 file has had some pasted into it.
  const isGbk = !tokens.every(({ text }) => isUtf8(text));
  let [result, end] = ['', 0];
  for (const token of tokens) {
    const text = isGbk ? fromGbk(token.text) : token.text;
    const edited = edits.get(token) ?? rewrite(token.kind, text, aliases);
    result += withoutComments(source.slice(end, token.offset)) + edited;
    end = token.offset + token.text.length;
  }
  return { source: result, jumps, aliases: aliases.originals };
}

function rewrite(kind: Token['kind'], text: string, aliases: Aliases): string {
  if (kind === 'string') return withOldEscapes(text);
  // Lua 5.1 refuses `[[` inside `[[ ]]`.
  if (kind === 'long' && text.startsWith('[[') && text.endsWith(']]') && text.includes('[[', 2)) {
    let level = '=';
    while (text.includes(`]${level}`)) level += '=';
    return `[${level}[${text.slice(2, -2)}]${level}]`;
  }
  // It also gives each function with `...` a local `arg`, and has only ASCII names.
  return kind === 'name' && /^arg$|[\x80-\xff]/.test(text) ? aliases.of(text) : text;
}

/** Of what lies between tokens, only the line ends matter. */
function withoutComments(gap: string): string {
  return gap.replace(/[^\r\n]+/g, ' ');
}

function withOldEscapes(literal: string): string {
  let skipped = '';
  const escapes = /\\(?:x([\da-f]{2})|u\{([\da-f]{1,6})\}|z(\s*)|[^])/gi;
  const text = literal.replace(escapes, (escape, hex?: string, point?: string, space?: string) => {
    if (space !== undefined) return ((skipped += space), '');
    if (!hex && !point) return escape;
    const bytes = hex
      ? [parseInt(hex, 16)]
      : [...new TextEncoder().encode(String.fromCodePoint(parseInt(point!, 16)))];
    return bytes.map((byte) => `\\${String(byte).padStart(3, '0')}`).join('');
  });
  return text + skipped;
}

function isUtf8(text: string): boolean {
  if (!/[\x80-\xff]/.test(text)) return true;
  return (
    !new TextDecoder().decode(bytesOf(text)).includes('\ufffd') || text.includes('\xef\xbf\xbd')
  );
}

function fromGbk(text: string): string {
  if (!/[\x80-\xff]/.test(text)) return text;
  return binaryOf(new TextEncoder().encode(new TextDecoder('gbk').decode(bytesOf(text))));
}

class Aliases {
  readonly originals = new Map<string, string>();
  readonly #byName = new Map<string, string>();
  readonly #source: string;
  #count = 0;

  constructor(source: string) {
    this.#source = source;
  }

  of(name: string): string {
    while (!this.#byName.has(name)) {
      const alias = `Q${(this.#count++).toString(36)}`.padEnd(name.length, '_');
      if (alias.length > name.length) throw new SyntaxError('1: too many names that are not ASCII');
      if (this.#source.includes(alias)) continue;
      this.#byName.set(name, alias);
      this.originals.set(alias, name);
    }
    return this.#byName.get(name)!;
  }
}

interface Block {
  /** By name, the marker of each label. */
  readonly labels: Map<string, string>;
  /** Null for the body of a function, which no jump leaves. */
  readonly outer: Block | null;
}

/** Puts an assignment to a global, its marker, in the place of each `goto` and label. */
function markJumps(
  tokens: readonly Token[],
  source: string,
): { edits: Map<Token, string>; jumps: Map<string, string> } {
  const edits = new Map<Token, string>();
  const gotos: { marker: string; name: Token; block: Block }[] = [];
  const blocks: Block[] = [{ labels: new Map(), outer: null }];
  const mark = (statement: Token[]): string => {
    const marker = `__jump_${edits.size}`;
    statement.forEach((token, i) => edits.set(token, i > 0 ? '' : ` do ${marker} = false end `));
    return marker;
  };
  for (const [i, token] of tokens.entries()) {
    const [{ text }, next] = [token, tokens[i + 1]];
    if (/^(end|until|else|elseif)$/.test(text) && blocks.length > 1) blocks.pop();
    const block = blocks.at(-1)!;
    if (/^(do|then|else|repeat|function)$/.test(text))
      blocks.push({ labels: new Map(), outer: text === 'function' ? null : block });
    if (next?.kind !== 'name' || edits.has(token)) continue;
    if (text === '::' && tokens[i + 2]?.text === '::')
      block.labels.set(next.text, mark(tokens.slice(i, i + 3)));
    // It is a name too, where no statement can start.
    else if (text === 'goto' && !/^([.:=,]|local)$/.test(tokens[i - 1]?.text) && !isKeyword(next))
      gotos.push({ marker: mark([token, next]), name: next, block });
  }
  const labelOf = (name: Token, block: Block | null): string => {
    if (block) return block.labels.get(name.text) ?? labelOf(name, block.outer);
    const line = source.slice(0, name.offset).split('\n').length;
    throw new SyntaxError(`${line}: undefined label '${name.text}'`);
  };
  const jumps = gotos.map(({ marker, name, block }) => [marker, labelOf(name, block)] as const);
  return { edits, jumps: new Map(jumps) };
}

function isKeyword({ text }: Token): boolean {
  return /^(and|or|do|then|else|elseif|end|until|in)$/.test(text);
}
