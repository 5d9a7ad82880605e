/** Prints where a page's time went while `work` ran. That resolves to the number of frames it took. */
export async function printProfile(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send('Profiler.enable');
  await session.send('Profiler.setSamplingInterval', { interval: 100 });
  await session.send('Profiler.start');
  const frames = await work();
  const { profile } = await session.send('Profiler.stop');
  const names = new Map(
    profile.nodes.map(({ id, callFrame }) => [id, callFrame.functionName || '(anonymous)']),
  );
  const totals = new Map();
  profile.samples.forEach((id, i) =>
    totals.set(names.get(id), (totals.get(names.get(id)) ?? 0) + profile.timeDeltas[i]),
  );
  for (const [name, microseconds] of [...totals].toSorted((a, b) => b[1] - a[1]).slice(0, 18)) {
    console.log(`    ${(microseconds / 1000 / frames).toFixed(3)} ms  ${name}`);
  }
}
