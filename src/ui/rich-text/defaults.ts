/** The dictionary of settings that Cocos's `createWithXML` takes. */
import { show } from '../../support/checks.ts';
import type { RichText } from './rich-text.ts';

const SETTERS = {
  KEY_FONT_FACE: 'setFontFace',
  KEY_FONT_SIZE: 'setFontSize',
  KEY_FONT_COLOR_STRING: 'setFontColor',
  KEY_VERTICAL_SPACE: 'setVerticalSpace',
  KEY_WRAP_MODE: 'setWrapMode',
  KEY_HORIZONTAL_ALIGNMENT: 'setHorizontalAlignment',
  KEY_ANCHOR_FONT_COLOR_STRING: 'setAnchorFontColor',
  KEY_ANCHOR_TEXT_BOLD: 'setAnchorTextBold',
  KEY_ANCHOR_TEXT_ITALIC: 'setAnchorTextItalic',
} as const;

export function applyDefaults(text: RichText, defaults: Readonly<Record<string, unknown>>): void {
  for (const [key, value] of Object.entries(defaults)) {
    if (!Object.hasOwn(SETTERS, key)) {
      const known = Object.keys(SETTERS).join(', ');
      throw new TypeError(`createWithXML: there is no default ${show(key)}. There are ${known}.`);
    }
    // Each setter checks its value.
    text[SETTERS[key as keyof typeof SETTERS]](value as never);
  }
}
