import bidiModule, { type Bidi, type EmbeddingLevels } from 'bidi-js';
import type { Cell } from './cells.ts';

/** The blocks of the right-to-left scripts, and the controls that ask for that direction. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\ud802\ud803\ud83a\ud83b]/;

let instance: Bidi | undefined;

export function bidi(): Bidi {
  // Its types describe an ES module, and Node loads its CommonJS build.
  return (instance ??= (bidiModule as unknown as () => Bidi)());
}

/** Null for text that runs left to right throughout. */
export function levelsOf(text: string): EmbeddingLevels | null {
  return RIGHT_TO_LEFT.test(text) ? bidi().getEmbeddingLevels(text) : null;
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
