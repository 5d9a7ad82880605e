/**
 * Takes back the player's last edit, and makes as much of it again as gives `kept`. Setting the value
 * would wipe the undo history, and `execCommand` is the only way to edit within it.
 */
export function trimEdit(input: HTMLInputElement, kept: string): void {
  if (input.value === kept || !input.matches(':focus')) return;
  const tail = Math.min(input.value.length - input.selectionEnd!, kept.length);
  if (!document.execCommand('undo')) return;
  const before = input.value;
  const caret = kept.length - tail;
  const end = before.endsWith(kept.slice(caret)) ? before.length - tail : before.length;
  let start = 0;
  for (const letter of kept.slice(0, caret)) {
    if (!before.startsWith(letter, start) || start + letter.length > end) break;
    start += letter.length;
  }
  const added = kept.slice(start, kept.length - (before.length - end));
  input.setSelectionRange(start, end);
  if (added || start < end) document.execCommand('insertText', false, added);
  input.setSelectionRange(caret, caret);
}
