// A recycling list must scroll at the same cost however long it is. Other screens are timed beside it.
const [FEW, MANY] = [100, 100_000];
const FRAMES = 300;
const ROUNDS = 5;
const LIMIT = 1.25;

export default async function ({ judge, openSite }) {
  const site = await openSite('../probes/ui/screens', { minify: true });
  const { ask } = await site.newPage();
  await ask('start', 'widgets', 'copra');
  await ask('switchOffDrawCalls');

  /** The best of several rounds for each size, taken by turns so that noise favours none. */
  async function costs(screen, counts, lengths) {
    const best = counts.map(() => Infinity);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [i, count] of counts.entries())
        best[i] = Math.min(best[i], await ask('call', 'frameCost', screen, FRAMES, count, lengths));
    }
    const text = best.map((cost, i) => `${cost.toFixed(3)} ms with ${counts[i]} rows`).join(', ');
    return { best, text };
  }

  for (const lengths of ['equal', 'varied']) {
    const { best, text } = await costs('list', [FEW, MANY], lengths);
    const name = `list of ${lengths} rows`;
    console.log(
      `  ${name}: ${judge(name, `${text}, limit ${LIMIT}x`, best[1] <= LIMIT * best[0])}`,
    );
  }
  console.log(`  scroll view of buttons: ${(await costs('buttons', [100, 1000])).text}`);
  console.log(`  settings page at rest: ${(await costs('settings', [10, 1000])).text}`);
  await site.close();
}
