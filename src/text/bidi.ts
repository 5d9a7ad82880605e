import bidiModule, { type Bidi, type EmbeddingLevels } from 'bidi-js';
import type { Cell } from './cells.ts';

/** The blocks of the right-to-left scripts, and the controls that ask for that direction. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\ud802\ud803\ud83a\ud83b]/;

const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;
/** A character of one UTF-16 unit for each bidi type that longer ones have. */
const STAND_INS: Record<string, string> = {
  L: 'a',
  R: '\u05d0',
  AL: '\u0627',
  EN: '0',
  AN: '\u0660',
  ET: '#',
  NSM: '\u0300',
  BN: '\u200b',
  ON: '!',
};

let instance: Bidi | undefined;

export function bidi(): Bidi {
  // Its types describe an ES module, and Node loads its CommonJS build.
  return (instance ??= (bidiModule as unknown as () => Bidi)());
}

/** Null for text that runs left to right throughout. */
export function levelsOf(text: string): EmbeddingLevels | null {
  if (!RIGHT_TO_LEFT.test(text)) return null;
  // The library goes unit by unit, and would take each half of an emoji for a left-to-right letter.
  const standIn = (pair: string): string => STAND_INS[bidi().getBidiCharTypeName(pair)].repeat(2);
  return bidi().getEmbeddingLevels(text.replace(SURROGATE_PAIR, standIn));
}

/** Puts the cells of one line in the order that they are seen, from the left: rule L2 of UAX #9. */
export function reorder(line: Cell[]): Cell[] {
  const highest = line.reduce((level, cell) => Math.max(level, cell.level), 0);
  for (let level = highest; level > 0; level--) {
    for (let from = 0, to = 0; from < line.length; from = ++to) {
      while (line[to]?.level >= level) to++;
      for (let i = from, j = to - 1; i < j; i++, j--) [line[i], line[j]] = [line[j], line[i]];
    }
  }
  return line;
}
