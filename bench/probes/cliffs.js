// Pairs of scenes that look like the same amount of work, and so should cost about the same.
// `npm run bench -- cliffs label groups` runs the pairs whose names hold one of those words.
import { printProfile } from '../profile.js';
import { percentile } from '../race.js';

const LIMIT = 3;
/** Bytes. Uploads up to this size cost next to nothing, whatever their ratio. */
const SMALL_UPLOAD = 16_384;
const [WARM_UP, ROUNDS, FRAMES] = [200, 4, 25];

export default async function ({ judge, openSite, options, only }) {
  const site = await openSite('../probes/cliffs/pairs', { minify: !options.profile });
  // A fresh page for each pair, so that none runs on code compiled for another.
  async function open(name, entrant) {
    const runner = await site.newPage();
    await runner.ask('start', name, entrant);
    await runner.ask('switchOffDrawCalls');
    await runner.ask('time', WARM_UP);
    return { ...runner, times: [] };
  }
  const index = await site.newPage();
  const pairs = await index.ask('describe');
  await index.page.close();

  for (const [name, { title }] of Object.entries(pairs)) {
    if (only.length > 0 && !only.some((word) => name.includes(word))) continue;
    const runners = [await open(name, 'copra before'), await open(name, 'copra after')];
    for (let round = 0; round < ROUNDS; round++)
      for (const { ask, times } of runners) times.push(...(await ask('time', FRAMES)));
    const [before, after] = runners.map(({ times }) => percentile(times, 0.5));
    const [sentBefore, sent] = await Promise.all(runners.map(({ ask }) => ask('uploads', FRAMES)));

    const ratio = after / before;
    const time = judge(`cliff, ${name}`, `${ratio.toFixed(1)}x, limit ${LIMIT}x`, ratio <= LIMIT);
    const uploads = judge(
      `cliff, ${name}`,
      `${sentBefore} to ${sent} bytes uploaded a frame`,
      sent <= Math.max(SMALL_UPLOAD, LIMIT * sentBefore),
    );
    console.log(`${name}: ${title}`);
    console.log(`  ${time}  |  ${before.toFixed(3)} to ${after.toFixed(3)} ms, ${uploads}`);
    const { page, ask } = runners[1];
    if (options.profile)
      await printProfile(page, name, async () => (await ask('time', 4 * FRAMES)).length);
    for (const runner of runners) await runner.page.close();
  }
  await site.close();
}
