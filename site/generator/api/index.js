import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** TypeDoc takes seconds, so it has a thread of its own, with room to collect garbage seldom. */
export async function buildApi() {
  const resourceLimits = { maxYoungGenerationSizeMb: 384 };
  const [files] = await once(
    new Worker(new URL('worker.js', import.meta.url), { resourceLimits }),
    'message',
  );
  return files;
}
