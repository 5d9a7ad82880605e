import { codeFolding, foldEffect, foldGutter } from '@codemirror/language';
import type { Extension, StateEffect } from '@codemirror/state';

/** An example's first comment after its title, which the page shows anyway, and long imports. */
const PREAMBLE = /(?<=^\/\*\*\n \* .+)\n[^]*?(?=\*\/)|(?<=\nimport \{)\n[^}]+/g;

export const folding: Extension = [codeFolding(), foldGutter({ openText: '⌄', closedText: '›' })];

/** So that the first screen of a file is its program. */
export function preambleFolds(source: string): StateEffect<unknown>[] {
  return Array.from(source.matchAll(PREAMBLE), ({ index, 0: text }) =>
    foldEffect.of({ from: index, to: index + text.length }),
  );
}
