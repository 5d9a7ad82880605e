import { AssetError } from '../error.ts';

/** `0,19`, but not `1,250`, which is as likely to be a thousand and a quarter. */
const DECIMAL_COMMA = /^[+-]?(?![1-9]\d{0,2},\d{3}$)\d*,\d+(e[+-]?\d+)?$/i;

/**
 * Reads the number that a text starts with, or 0 if there is none, as Cocos does. Editors that run
 * in some locales write a decimal comma and a typographic minus, where Cocos would stop reading.
 */
export function numberFromText(text: string, where: string): number {
  const number = +text;
  if (number && !/[box]/i.test(text)) return number;
  const plain = text.trim().replace('\u2212', '-');
  if (DECIMAL_COMMA.test(plain)) return +plain.replace(',', '.');
  if (!/^[+-]?[\d.]+[,'\s]\d/.test(plain)) return parseFloat(plain) || 0;
  const reason = `"${plain.slice(0, 40)}" is ambiguous. Write it with a decimal point and no grouping.`;
  throw new AssetError(reason, where);
}
