// What a running sprite weighs in Chromium, and what a steady frame allocates.
const SPRITES = 50_000;
const FRAMES = 200;

/** The JavaScript heap and the memory behind typed arrays, after a full collection. */
async function bytesInUse(session) {
  for (let round = 0; round < 3; round++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

async function bytesPerSprite(site, entrant) {
  const { page, ask } = await site.newPage();
  const session = await page.context().newCDPSession(page);
  await ask('start', 'small', entrant);
  await ask('switchOffDrawCalls');
  await ask('time', 5, false);
  const before = await bytesInUse(session);
  await ask('call', 'populate', SPRITES);
  await ask('time', 5, false);
  const after = await bytesInUse(session);
  await page.close();
  return Math.round((after - before) / SPRITES);
}

/** Bytes allocated under `mainLoop`, collected or not, once the code is warm. */
async function bytesPerFrame(site, workload) {
  const { page, ask } = await site.newPage();
  const session = await page.context().newCDPSession(page);
  await ask('start', workload, 'copra');
  await ask('switchOffDrawCalls');
  await ask('time', 1000, false);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 16,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await ask('time', FRAMES, false);
  const { profile } = await session.send('HeapProfiler.stopSampling');
  await page.close();
  const sum = ({ callFrame, selfSize, children }, inFrame) => {
    inFrame ||= callFrame.functionName === 'mainLoop';
    return children.reduce((bytes, child) => bytes + sum(child, inFrame), inFrame ? selfSize : 0);
  };
  return Math.round(sum(profile.head, false) / FRAMES);
}

export default async function ({ judge, openSite }) {
  const site = await openSite('core', { minify: false });
  const ours = await bytesPerSprite(site, 'copra');
  const peers = `pixi ${await bytesPerSprite(site, 'pixi')}, phaser ${await bytesPerSprite(site, 'phaser')}`;
  console.log(
    `bytes per sprite: ${judge('bytes per sprite', `${ours}, limit 400`, ours <= 400)}  |  ${peers}`,
  );
  // A few numbers, such as the clock's readings, are boxed in any frame. Nothing may grow with the scene.
  for (const workload of ['small', 'moving', 'tree', 'still', 'ysort']) {
    const bytes = await bytesPerFrame(site, workload);
    console.log(
      `bytes per frame, ${workload}: ${judge(`bytes per frame, ${workload}`, `${bytes}, limit 512`, bytes <= 512)}`,
    );
  }
  await site.close();
}
