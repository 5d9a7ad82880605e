// What copra's layer adds to Box2D's own step on the heap of 2,000 boxes, with no contact listener.
import { percentile } from '../race.js';

const ENTRANTS = ['copra step', 'copra bare Box2D'];
const [WARM_UP, ROUNDS, FRAMES, CEILING] = [160, 40, 3, 0.15];

export default async function ({ judge, openSite }) {
  const site = await openSite('physics', { minify: true });
  const runners = [];
  for (const entrant of ENTRANTS) {
    const { ask } = await site.newPage();
    await ask('start', 'boxes', entrant);
    await ask('time', WARM_UP, false);
    runners.push({ ask, times: [] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { ask, times } of runners) times.push(...(await ask('time', FRAMES, false)));
  }
  await site.close();
  const [ours, bare] = runners.map(({ times }) => percentile(times, 0.5));
  const added = ours / bare - 1;
  const verdict = judge(
    'physics layer',
    `adds ${(added * 100).toFixed(1)}%, at most 15%`,
    added <= CEILING,
  );
  console.log(
    `  step  ${verdict}  |  ms: copra ${ours.toPrecision(3)}, Box2D ${bare.toPrecision(3)}`,
  );
}
