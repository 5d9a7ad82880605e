import { show } from '../support/checks.ts';

type Characters<Text> = Text extends `${infer First}${infer Rest}`
  ? First | Characters<Rest>
  : never;

/** `family('KEY_', 'Key', 'AB')` is `{ KEY_A: 'KeyA', KEY_B: 'KeyB' }`. */
function family<Name extends string, Code extends string, Members extends string>(
  name: Name,
  code: Code,
  members: Members,
): { [Member in Characters<Members> as `${Name}${Member}`]: `${Code}${Member}` } {
  const entries = Array.from(members, (member) => [name + member, code + member]);
  return Object.fromEntries(entries);
}

function keyCodes() {
  return {
    ...family('KEY_', 'Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
    ...family('KEY_', 'Digit', '0123456789'),
    ...family('KEY_KP_', 'Numpad', '0123456789'),
    ...family('KEY_F', 'F', '123456789'),
    ...family('KEY_F1', 'F1', '012'),
    KEY_LEFT_ARROW: 'ArrowLeft',
    KEY_RIGHT_ARROW: 'ArrowRight',
    KEY_UP_ARROW: 'ArrowUp',
    KEY_DOWN_ARROW: 'ArrowDown',
    KEY_SPACE: 'Space',
    KEY_ENTER: 'Enter',
    KEY_RETURN: 'Enter',
    KEY_ESCAPE: 'Escape',
    KEY_BACK: 'Escape',
    KEY_TAB: 'Tab',
    KEY_BACKSPACE: 'Backspace',
    KEY_DELETE: 'Delete',
    KEY_INSERT: 'Insert',
    KEY_HOME: 'Home',
    KEY_END: 'End',
    KEY_PG_UP: 'PageUp',
    KEY_PG_DOWN: 'PageDown',
    KEY_SHIFT: 'ShiftLeft',
    KEY_LEFT_SHIFT: 'ShiftLeft',
    KEY_RIGHT_SHIFT: 'ShiftRight',
    KEY_CTRL: 'ControlLeft',
    KEY_LEFT_CTRL: 'ControlLeft',
    KEY_RIGHT_CTRL: 'ControlRight',
    KEY_ALT: 'AltLeft',
    KEY_LEFT_ALT: 'AltLeft',
    KEY_RIGHT_ALT: 'AltRight',
    KEY_HYPER: 'MetaLeft',
    KEY_MENU: 'ContextMenu',
    KEY_CAPS_LOCK: 'CapsLock',
    KEY_NUM_LOCK: 'NumLock',
    KEY_SCROLL_LOCK: 'ScrollLock',
    KEY_PAUSE: 'Pause',
    KEY_PRINT: 'PrintScreen',
    KEY_GRAVE: 'Backquote',
    KEY_MINUS: 'Minus',
    KEY_EQUAL: 'Equal',
    KEY_LEFT_BRACKET: 'BracketLeft',
    KEY_RIGHT_BRACKET: 'BracketRight',
    KEY_BACK_SLASH: 'Backslash',
    KEY_SEMICOLON: 'Semicolon',
    KEY_APOSTROPHE: 'Quote',
    KEY_COMMA: 'Comma',
    KEY_PERIOD: 'Period',
    KEY_SLASH: 'Slash',
    KEY_KP_PLUS: 'NumpadAdd',
    KEY_KP_MINUS: 'NumpadSubtract',
    KEY_KP_MULTIPLY: 'NumpadMultiply',
    KEY_KP_DIVIDE: 'NumpadDivide',
    KEY_KP_ENTER: 'NumpadEnter',
  } as const;
}

/** Cocos's names for the web's key codes. The strings themselves do as well. */
export const KeyCode = /* @__PURE__ */ keyCodes();

/** Keys that Cocos has no name for. */
type OtherKey =
  | `${'Audio' | 'Browser' | 'F' | 'Intl' | 'Lang' | 'Launch' | 'Media' | 'Numpad'}${string}`
  | `${'Meta' | 'OS'}${'Left' | 'Right'}`
  | 'Convert'
  | 'NonConvert'
  | 'KanaMode'
  | 'Help'
  | 'Eject'
  | 'Power'
  | 'Sleep'
  | 'WakeUp'
  | 'Copy'
  | 'Cut'
  | 'Paste'
  | 'Undo'
  | 'Again'
  | 'Open'
  | 'Props'
  | 'Select'
  | 'Unidentified'
  | '';

/** The name of a key's place on the keyboard, as in the web's `KeyboardEvent.code`. */
export type KeyName = (typeof KeyCode)[keyof typeof KeyCode] | OtherKey;

/** Any `string` or pattern, but of literals only a `KeyName`, so that `'w'` or `'Left'` does not compile. */
export type CheckedKeyName<Code extends string> =
  Record<never, never> extends Record<Code, true> ? Code : Code extends KeyName ? Code : KeyName;

/** Refuses what a key types, such as `w`, where the name of its place is needed. */
export function checkKeyName(call: string, code: string): void {
  // One character, or a first letter in lower case.
  if (code && /^(.$|[a-z])/.test(code))
    throw new TypeError(`${call}: expected a name such as "KeyW" or "Space", got ${show(code)}.`);
}
