// For a long run: CHAOS_STEPS=10000000 npx vitest run test/robustness/chaos
import { expect, test } from 'vitest';
import { Chaos } from './chaos.js';

const STEPS = Number(process.env.CHAOS_STEPS ?? 45_000);
const STEPS_PER_GAME = 3000;

test(
  'hooks stay paired, stopped work stays stopped, and frames stay right',
  { timeout: STEPS },
  () => {
    const kinds = new Set();
    let compared = 0;
    for (let seed = 1; seed * STEPS_PER_GAME <= STEPS; seed++) {
      const chaos = new Chaos(seed);
      while (chaos.steps < STEPS_PER_GAME && chaos.broken.length === 0) chaos.frame();
      chaos.end();
      expect(chaos.broken, `seed ${seed}`).toEqual([]);
      compared += chaos.compared;
      for (const kind of Object.keys(chaos.calls)) kinds.add(kind);
    }
    expect(kinds.size, 'kinds of callback that ran').toBe(16);
    expect(compared, 'frames compared').toBeGreaterThan(STEPS / 20);
  },
);
