// Every feature at three sizes, headless and in Chromium. None may grow faster than its job.
// `npm run bench -- growth label "global z"` runs the jobs whose names hold one of those words.
import { run } from '../../scripts/run.js';
import { percentile } from '../race.js';
import { meterFor } from './growth/meter.js';

/** A large scene leaves the caches, which alone costs up to this factor. Quadratic work would be 10. */
const LIMIT = 4;
/** Milliseconds. Less than this is too short to compare, and hurts no frame. */
const NEGLIGIBLE = 0.25;
/** Milliseconds. A round that takes longer is not tried at the next size. */
const HOPELESS = 250;

async function headlessMeter() {
  run('npx tsc -p . --noCheck');
  const c = {
    ...(await import('../../dist/index.js')),
    ...(await import('../../dist/physics/index.js')),
  };
  return meterFor(c, new c.Director({ designSize: { width: 960, height: 640 }, seed: 1 }));
}

const ms = (times, fraction) => Number(percentile(times, fraction).toPrecision(2));

/** Times one job from its least size up, and compares the last two. */
async function grow(measure, { name, sizes, flat }) {
  const results = [];
  for (const size of sizes) {
    const times = await measure(name, size);
    results.push({ size, times, median: percentile(times, 0.5) });
    if (results.length > 1 && results.at(-1).median > HOPELESS) break;
  }
  const [less, more] = results.slice(-2);
  const growth = more.median / less.median / (flat ? 1 : more.size / less.size);
  const cells = results.map(({ times }) => `${ms(times, 0.5)} (${ms(times, 0.99)})`.padEnd(15));
  const each = flat ? '' : `${Math.round((more.median * 1e6) / more.size)} ns each`;
  return {
    text: `${cells.join('').padEnd(45)}${growth.toFixed(1)}x  ${each}`,
    holds: growth <= LIMIT || more.median < NEGLIGIBLE,
  };
}

export default async function ({ judge, openSite, only }) {
  const headless = await headlessMeter();
  const site = await openSite('../probes/growth/page', { minify: true });
  const { ask } = await site.newPage();
  await ask('start', 'jobs', 'copra');
  await ask('switchOffDrawCalls');
  const hosts = { Node: headless.measure, Chromium: (...job) => ask('call', 'measure', ...job) };

  console.log(
    'ms for a round and its frame: median (p99) at each size, then growth beyond the job',
  );
  for (const job of headless.jobs) {
    if (only.length > 0 && !only.some((word) => job.name.includes(word))) continue;
    console.log(`${job.name}: ${job.sizes.join(', ')}`);
    for (const [host, measure] of Object.entries(hosts)) {
      const { text, holds } = await grow(measure, job);
      console.log(`  ${host.padEnd(10)}${judge(`${job.name}, ${host}`, text, holds)}`);
    }
  }
  await site.close();
}
