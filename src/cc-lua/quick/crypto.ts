/** What Quick's games use to sign and hide their saved state. Texts are binary strings. */
import { md5 } from '@noble/hashes/legacy.js';
import { viewOf } from '../../formats/bytes.ts';
import { binaryOf, bytesOf } from '../luajit/tokens.ts';

const DELTA = 0x9e_37_79_b9;

export const CRYPTO: Record<string, (text: string, key: string) => string | undefined> = {
  md5: (text) => binaryOf(md5(bytesOf(text))),
  encodeBase64: (text) => btoa(text),
  decodeBase64: (text) => atob(text.replace(/[^A-Za-z\d+/]/g, '')),

  /** The text is followed by its length, in the last word. */
  encrypt(text, key) {
    const words = wordsOf(text, Math.ceil(text.length / 4) + 1);
    words[words.length - 1] = text.length;
    return textOf(xxtea(words, wordsOf(key, 4), 1));
  },

  decrypt(text, key) {
    const words = xxtea(wordsOf(text, Math.ceil(text.length / 4)), wordsOf(key, 4), -1);
    const length = words.at(-1)!;
    return Math.ceil(length / 4) === words.length - 1 ? textOf(words).slice(0, length) : undefined;
  },
};

function wordsOf(text: string, count: number): Uint32Array {
  const view = viewOf(bytesOf(text.padEnd(count * 4, '\0')));
  return Uint32Array.from({ length: count }, (_, i) => view.getUint32(i * 4, true));
}

function textOf(words: Uint32Array): string {
  return binaryOf(new Uint8Array(words.buffer));
}

/** Corrected Block TEA, in place. @param direction -1 takes the same steps backwards. */
function xxtea(words: Uint32Array, key: Uint32Array, direction: 1 | -1): Uint32Array {
  const { length } = words;
  const steps = length < 2 ? 0 : Math.floor(6 + 52 / length) * length;
  for (let step = direction > 0 ? 0 : steps - 1; step >= 0 && step < steps; step += direction) {
    const at = step % length;
    const sum = Math.imul(Math.floor(step / length) + 1, DELTA);
    const [before, after] = [words.at(at - 1)!, words[(at + 1) % length]];
    const spread = ((before >>> 5) ^ (after << 2)) + ((after >>> 3) ^ (before << 4));
    words[at] += direction * (spread ^ ((sum ^ after) + (key[(at ^ (sum >>> 2)) & 3] ^ before)));
  }
  return words;
}
