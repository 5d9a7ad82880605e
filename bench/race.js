import { saveOutput } from './output.js';
import { printProfile } from './profile.js';

export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(values.length * fraction))
  ];
}

/** Gives each runner a turn in every round, so that a slow spell of the machine hits them all. */
async function interleave(runners, rounds, frames, whole) {
  const times = runners.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, { ask }] of runners.entries())
      times[i].push(...(await ask('time', frames, whole)));
  }
  return times;
}

/** The largest difference of a peer's picture from copra's, as a fraction of what copra's shows. */
async function comparePictures(name, runners, mirrored) {
  const pictures = [];
  for (const { entrant, ask } of runners) {
    const { blocks, png } = await ask('picture', mirrored && !entrant.startsWith('copra'));
    saveOutput(`${name}-${entrant}.png`, png.split(',')[1], 'base64');
    pictures.push(blocks);
  }
  const [ours, ...others] = pictures;
  const distance = (other) =>
    ours.reduce((sum, value, i) => sum + Math.abs(value - (other[i] ?? 0)), 0);
  return others.length > 0 ? Math.max(...others.map(distance)) / distance([]) : null;
}

/** Times one workload. Returns the frame times of each entrant, and how far the pictures differ. */
export async function race(site, name, workload, options) {
  const {
    entrants,
    references = {},
    mirrored = false,
    warmUp = 60,
    frames = 25,
    rounds = Math.min(10, Math.ceil(100 / frames)),
  } = workload;
  const names = options.alone ? ['copra'] : [...Object.keys(entrants), ...Object.keys(references)];
  const runners = [];
  for (const entrant of names) {
    const runner = { entrant, races: entrant in entrants, ...(await site.newPage()) };
    await runner.ask('start', name, entrant);
    runners.push(runner);
  }

  // With draw calls first: what is switched off cannot be compared afterwards.
  const timesWhole = workload.timesWhole && !options.quick;
  await interleave(runners, 1, 2, true);
  const wholeTimes = timesWhole ? await interleave(runners, 5, 2, true) : [];
  const difference =
    workload.tolerance === null ? null : await comparePictures(name, runners, mirrored);

  for (const { ask } of runners) await ask('switchOffDrawCalls');
  await interleave(runners, 1, warmUp, false);
  const times = await interleave(runners, rounds, frames, false);
  const [ours] = runners;
  if (options.profile)
    await printProfile(ours.page, name, async () => (await ours.ask('time', 4 * frames)).length);
  for (const { page } of runners) await page.close();

  const results = runners.map(({ entrant, races }, i) => ({
    entrant,
    races,
    main: times[i],
    whole: wholeTimes[i],
  }));
  return { results, difference };
}
