// The main thread's share of the atlas race. The race's own clock also runs while the thread waits
// for bytes and for the image decoder; this one is the thread's processor time.
import { percentile } from '../race.js';
import { judgeSpeed } from '../report.js';

const ENTRANTS = ['copra', 'pixi', 'phaser', 'copra plist'];
const [ROUNDS, LOADS] = [9, 5];

async function start(site, entrant) {
  const { page, ask } = await site.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  await ask('start', 'atlas', entrant);
  await ask('switchOffDrawCalls');
  await ask('time', LOADS, false);
  const threadSeconds = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime').value;
  };
  const times = [];
  async function turn() {
    const before = await threadSeconds();
    await ask('time', LOADS, false);
    times.push((((await threadSeconds()) - before) * 1000) / LOADS);
  }
  return { turn, times };
}

export default async function ({ openSite }) {
  const site = await openSite('assets', { minify: true });
  const runners = [];
  for (const entrant of ENTRANTS) runners.push(await start(site, entrant));
  for (let round = 0; round < ROUNDS; round++) for (const { turn } of runners) await turn();
  await site.close();
  const medians = runners.map(({ times }) => percentile(times, 0.5));
  const verdict = judgeSpeed('atlas thread time', medians[0], Math.min(medians[1], medians[2]));
  const cells = ENTRANTS.map((entrant, i) => `${entrant} ${medians[i].toPrecision(3)}`);
  console.log(`  main thread  ${verdict}  |  ms: ${cells.join(', ')}`);
}
