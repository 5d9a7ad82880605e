export type { MeasuredFont, TextMeasure, TextMeasurer } from '../platform/glyphs.ts';
export type { Font } from './font.ts';
export type { FontSource } from './font-source.ts';
export { Label, LabelEffect, type TTFConfig } from './label.ts';
export type { Letter } from './letter.ts';
export { type Overflow, TextHAlignment, TextVAlignment } from './paragraph.ts';
export type { TextOutline, TextSpan, TextStyle } from './style.ts';
export { refreshSystemFonts, setTextMeasurer } from './system-font.ts';
