import { fileURLToPath } from 'node:url';
import * as copra from 'copra';
import { describe, test } from 'vitest';
import { loadSuites, replayCase } from './replay.mjs';

for (const { name, cases } of loadSuites(fileURLToPath(new URL('.', import.meta.url)))) {
  describe(name, () => {
    test.for(cases)('$name', (testCase) => replayCase(copra, testCase));
  });
}
