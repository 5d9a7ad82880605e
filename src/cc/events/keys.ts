const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** Each key's old number, its place as the web names it, and its names in `cc.KEY`. */
const KEYS: readonly (readonly [number, string, ...string[]])[] = [
  [0, '', 'none'],
  [6, 'BrowserBack', 'back'],
  [8, 'Backspace', 'backspace'],
  [9, 'Tab', 'tab'],
  [13, 'Enter', 'enter'],
  [13, 'NumpadEnter'],
  [16, 'Shift', 'shift'],
  [17, 'Control', 'ctrl'],
  [18, 'Alt', 'alt', 'menu'],
  [19, 'Pause', 'pause'],
  [20, 'CapsLock', 'capslock'],
  [27, 'Escape', 'escape'],
  [32, 'Space', 'space'],
  [33, 'PageUp', 'pageup'],
  [34, 'PageDown', 'pagedown'],
  [35, 'End', 'end'],
  [36, 'Home', 'home'],
  [37, 'ArrowLeft', 'left'],
  [38, 'ArrowUp', 'up'],
  [39, 'ArrowRight', 'right'],
  [40, 'ArrowDown', 'down'],
  [41, 'Select', 'select'],
  [45, 'Insert', 'insert'],
  [46, 'Delete', 'Delete'],
  [91, 'Meta'],
  [106, 'NumpadMultiply', '*'],
  [107, 'NumpadAdd', '+'],
  [109, 'NumpadSubtract', '-'],
  [110, 'NumpadDecimal', 'numdel'],
  [111, 'NumpadDivide', '/'],
  [144, 'NumLock', 'numlock'],
  [145, 'ScrollLock', 'scrolllock'],
  [186, 'Semicolon', 'semicolon', ';'],
  [187, 'Equal', 'equal', '='],
  [188, 'Comma', 'comma', ','],
  [189, 'Minus', 'dash'],
  [190, 'Period', 'period', '.'],
  [191, 'Slash', 'forwardslash'],
  [192, 'Backquote', 'grave'],
  [219, 'BracketLeft', 'openbracket', '['],
  [220, 'Backslash', 'backslash'],
  [221, 'BracketRight', 'closebracket', ']'],
  [222, 'Quote', 'quote'],
  [1000, '', 'dpadLeft'],
  [1001, '', 'dpadRight'],
  [1003, '', 'dpadUp'],
  [1004, '', 'dpadDown'],
  [1005, '', 'dpadCenter'],
  ...Array.from(LETTERS, (letter, i) => [65 + i, `Key${letter.toUpperCase()}`, letter] as const),
  ...Array.from({ length: 10 }, (_, i) => [48 + i, `Digit${i}`, `${i}`] as const),
  ...Array.from({ length: 10 }, (_, i) => [96 + i, `Numpad${i}`, `num${i}`] as const),
  ...Array.from({ length: 12 }, (_, i) => [112 + i, `F${i + 1}`, `f${i + 1}`] as const),
];

export const KEY: Record<string, number> = Object.fromEntries(
  KEYS.flatMap(([number, , ...names]) => names.map((name) => [name, number])),
);

const NUMBERS = new Map(KEYS.map(([number, code]) => [code, number]));

/** A letter goes by the player's layout, and any other key by its place. */
export function keyNumberOf(code: string, key: string): number {
  if (/^[a-z]$/i.test(key)) return KEY[key.toLowerCase()];
  return NUMBERS.get(code) ?? NUMBERS.get(code.replace(/(Left|Right)$/, '')) ?? 0;
}
