// Every feature at three sizes, headless and in Chromium. None may grow faster than its job.
// `npm run bench -- growth label "global z"` runs the jobs whose names hold one of those words.
import { run } from '../../scripts/run.js';
import { printProfile } from '../profile.js';
import { percentile } from '../race.js';
import { meterFor } from './growth/meter.js';

/** A large scene leaves the caches, which alone costs up to this factor. Quadratic work would be 10. */
const LIMIT = 4;
/** Milliseconds. Less than this is too short to compare, and hurts no frame. */
const NEGLIGIBLE = 0.25;
/** Milliseconds. A round that takes longer is not tried at the next size. */
const HOPELESS = 250;
/** A job that misses is timed this many times in all. */
const TRIES = 3;
const PROFILED = { ms: 1000, least: 5, most: 1000 };

async function headlessMeter() {
  run('npx tsc -p . --noCheck');
  const c = {
    ...(await import('../../dist/index.js')),
    ...(await import('../../dist/physics/index.js')),
  };
  return meterFor(c, new c.Director({ designSize: { width: 960, height: 640 }, seed: 1 }));
}

const ms = (times, fraction) => Number(percentile(times, fraction).toPrecision(2));

const median = ({ times }) => percentile(times, 0.5);

/** Times one job from its least size up, and compares the last two. */
async function grow(measure, { name, sizes, flat }) {
  const results = [];
  for (const size of sizes) {
    results.push({ size, times: await measure(name, size) });
    if (results.length > 1 && median(results.at(-1)) > HOPELESS) break;
  }
  const [less, more] = results.slice(-2);
  const growth = () => median(more) / median(less) / (flat ? 1 : more.size / less.size);
  const holds = () => growth() <= LIMIT || median(more) < NEGLIGIBLE;
  // Another process slows long rounds more than short ones. Each size keeps its quietest run.
  for (let tries = 1; tries < TRIES && !holds() && median(more) < HOPELESS; tries++) {
    for (const result of [less, more]) {
      const again = { times: await measure(name, result.size) };
      if (median(again) < median(result)) result.times = again.times;
    }
  }
  const cells = results.map(({ times }) => `${ms(times, 0.5)} (${ms(times, 0.99)})`.padEnd(16));
  const each = flat ? '' : `${Math.round((median(more) * 1e6) / more.size)} ns each`;
  return { text: `${cells.join(' ').padEnd(51)}${growth().toFixed(1)}x  ${each}`, holds: holds() };
}

export default async function ({ judge, openSite, options, only }) {
  const headless = await headlessMeter();
  const site = await openSite('../probes/growth/page', { minify: !options.profile });
  const { page, ask } = await site.newPage();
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
    if (!options.profile) continue;
    await ask('call', 'stage', job.name, job.sizes[1]);
    await printProfile(page, job.name, async () => (await ask('call', 'play', PROFILED)).length);
  }
  await site.close();
}
