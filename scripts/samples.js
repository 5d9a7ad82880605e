import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/** A page's ```ts blocks. One that starts with a comment such as `// src/main.ts` has that `file`. */
export function samplesOf(page) {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return Array.from(text.matchAll(/^```ts\r?\n([^]*?)^```/gm), ({ 1: code, index }) => ({
    code,
    line: text.slice(0, index).split('\n').length,
    file: /^\/\/ (\S+\.ts)\r?\n/.exec(code)?.[1],
  }));
}
