/** Counting and limiting what a player types, in letters as the player sees them: an emoji is one. */
let segmenter: Intl.Segmenter | undefined;

/** UTF-16 units. Some engines copy the whole string for each letter, so it is read in pieces. */
const PIECE = 256;
/** No emoji has more units. A pile of accents can, and is cut. */
const LONGEST_LETTER = 16;

/** @param most It stops after this many. */
export function lettersOf(text: string, most = Infinity): string[] {
  segmenter ??= new Intl.Segmenter('en');
  const letters: string[] = [];
  for (let at = 0; at < text.length && letters.length <= most + 1; at += PIECE) {
    // The last letter may go on in the next piece, and may be only half of a surrogate pair.
    const piece = letters.splice(-2).join('') + text.slice(at, at + PIECE);
    for (const { segment } of segmenter.segment(piece)) letters.push(segment);
  }
  return letters.slice(0, most);
}

/** Cuts what was typed or pasted to fit, and never the text that was there before. */
export function limitEdit(before: string, after: string, most: number): string {
  if (after.length <= most) return after;
  const old = lettersOf(before, most);
  // The edit lies between the letters that are unchanged at the start, and those at the end.
  let [start, end, room] = [0, after.length, most];
  let same = 0;
  while (same < old.length && after.startsWith(old[same], start)) start += old[same++].length;
  for (const letter of old.slice(same).reverse()) {
    if (end - letter.length < start || !after.endsWith(letter, end)) break;
    end -= letter.length;
    room--;
  }
  const head = after.slice(0, Math.min(end, room * LONGEST_LETTER));
  return lettersOf(head, room).join('') + after.slice(end);
}

/** Whether an edit only took one stretch away. */
export function isDeletion(before: string, after: string): boolean {
  let head = 0;
  while (head < after.length && before[head] === after[head]) head++;
  return after.length < before.length && before.endsWith(after.slice(head));
}
