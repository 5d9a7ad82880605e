import { saveOutput } from './output.js';

const MILLISECONDS = 3000;
const ROWS = 25;
/** What the page does between the frames that it times. */
const OFF_THE_CLOCK = new Set(['(idle)', '(program)', 'waitForPixels', 'readPixels', 'yield']);

/** Microseconds spent in each function: in itself, and with all that it calls. */
function timesByFunction({ nodes, samples, timeDeltas }) {
  const byId = new Map(nodes.map((node) => [node.id, { ...node, self: 0 }]));
  samples.forEach((id, i) => (byId.get(id).self += timeDeltas[i]));
  const functions = new Map();
  function visit({ callFrame: { functionName, lineNumber }, self, children = [] }) {
    if (OFF_THE_CLOCK.has(functionName)) return 0;
    const key = `${functionName}:${lineNumber}`;
    if (!functions.has(key))
      functions.set(key, { name: functionName || '(anonymous)', self: 0, total: 0, depth: 0 });
    const times = functions.get(key);
    times.depth++;
    const total = children.reduce((sum, id) => sum + visit(byId.get(id)), self);
    times.self += self;
    // A recursive call is already part of the outermost one.
    if (--times.depth === 0) times.total += total;
    return total;
  }
  visit(byId.get(nodes[0].id));
  return [...functions.values()];
}

/**
 * Repeats `work` for a few seconds, prints where the page's time went, and saves the profile for
 * DevTools. `work` resolves to the number of frames that it took.
 */
export async function printProfile(page, label, work) {
  const session = await page.context().newCDPSession(page);
  await session.send('Profiler.enable');
  await session.send('Profiler.setSamplingInterval', { interval: 100 });
  await session.send('Profiler.start');
  let frames = 0;
  for (const end = performance.now() + MILLISECONDS; performance.now() < end;)
    frames += await work();
  const { profile } = await session.send('Profiler.stop');
  const path = saveOutput(`${label}.cpuprofile`, JSON.stringify(profile));

  const cell = (microseconds) => (microseconds / 1000 / frames).toFixed(3).padStart(8);
  const busiest = timesByFunction(profile).toSorted((a, b) => b.self - a.self);
  console.log(`    self   total  ms a frame, over ${frames} frames: ${path}`);
  for (const { name, self, total } of busiest.slice(0, ROWS))
    console.log(`${cell(self)}${cell(total)}  ${name}`);
}
