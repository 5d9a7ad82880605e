/** Checking a game's text, and cutting it into runs of one style. */
import { show } from '../support/checks.ts';
import { lookUp } from './font-source.ts';
import {
  copyOfStyle,
  MAX_TEXT_LENGTH,
  Style,
  type StyleRun,
  type TextSpan,
  type TextStyle,
} from './style.ts';

export function checkText(call: string, value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string') {
    throw new TypeError(`${call}: expected a string or a number, got ${show(value)}.`);
  }
  if (value.length > MAX_TEXT_LENGTH) {
    throw new RangeError(
      `${call}: the text has ${value.length} characters, and a label takes ${MAX_TEXT_LENGTH}. Split it.`,
    );
  }
  return value;
}

/** Copies, which later changes to the spans do not reach. */
export function checkSpans(spans: readonly (TextSpan | string)[]): TextSpan[] {
  if (Array.isArray(spans)) return spans.map(copyOf);
  throw new TypeError(`setSpans: expected an array of spans and strings, got ${show(spans)}.`);
}

function copyOf(span: TextSpan | string): TextSpan {
  if (typeof span !== 'object') return { text: checkText('setSpans', span) };
  const text = checkText('setSpans', span?.text);
  return { ...copyOfStyle(span), text, font: span.font && lookUp(span.font) };
}

export function runsOf(spans: readonly TextSpan[], inherited: TextStyle, base: Style): StyleRun[] {
  let end = 0;
  return spans.map(({ text, ...own }) => {
    const given = Object.entries(own).filter(([, value]) => value !== undefined);
    const style = given.length
      ? new Style({ ...inherited, font: base.source, ...Object.fromEntries(given) })
      : base;
    return { style, end: (end += text.length) };
  });
}
