/** Counting and limiting what a player types, in letters as the player sees them: an emoji is one. */
import { segment } from '../../text/cells.ts';

/** UTF-16 units. Some engines copy the whole string for each letter, so it is read in pieces. */
const PIECE = 256;
/** No emoji has more units. A pile of accents can, and is cut. */
const LONGEST_LETTER = 16;

/** @param most It stops after this many. */
export function lettersOf(text: string, most = Infinity): string[] {
  const letters: string[] = [];
  for (let at = 0; at < text.length && letters.length <= most + 1; at += PIECE) {
    // The last letter may go on in the next piece, and may be only half of a surrogate pair.
    const piece = letters.splice(-2).join('') + text.slice(at, at + PIECE);
    for (const letter of segment(piece, 'grapheme')) letters.push(letter.segment);
  }
  return letters.slice(0, most);
}

/**
 * Cuts what was just typed or pasted to fit, and never the text that was there before.
 * @param caret Where the new text ends.
 */
export function limitEdit(text: string, most: number, caret = text.length): string {
  if (text.length <= most) return text;
  const take = (part: string, count: number): string[] =>
    lettersOf(part.slice(0, count * LONGEST_LETTER), count);
  const tail = take(text.slice(caret), most);
  return [...take(text.slice(0, caret), most - tail.length), ...tail].join('');
}

/** Whether an edit only took one stretch away. */
export function isDeletion(before: string, after: string): boolean {
  let head = 0;
  while (head < after.length && before[head] === after[head]) head++;
  return after.length < before.length && before.endsWith(after.slice(head));
}
