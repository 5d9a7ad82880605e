import {
  ArtVariants,
  assets,
  AudioEngine,
  Label,
  LoadingScene,
  Playback,
  Recorder,
  Scene,
} from 'copra';
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { headlessGame } from '../support/headless.js';
import { image, sheet, storeOf, xmlPlist } from './files.js';
import { heldBack, servedStore } from './server.js';

const tileset = (name, i) =>
  `<tileset firstgid="${1 + i * 99}" tilewidth="8" tileheight="8"><image source="${name}"/></tileset>`;
const FILES = {
  'maps/cave.tmx': `<map width="1" height="1" tilewidth="8" tileheight="8">${['a.png', 'b.png', '../sea.png'].map(tileset).join('')}</map>`,
  'maps/a.png': image(),
  'maps/b.png': image(8, 8),
  'ships.plist': xmlPlist(sheet(['ship'], 'sea.png')),
  'sea.png': image(),
  'coin.png': image(4, 4),
  'coin@2x.png': image(8, 8),
};
const bytesIn = (...names) => names.reduce((sum, name) => sum + FILES[name].length, 0);

/** Serves each file only under a name that has nothing to do with its own. */
async function versioned(bundles) {
  const names = Object.keys(FILES);
  const served = await servedStore(
    Object.fromEntries(names.map((name, i) => [`v/${i}`, FILES[name]])),
  );
  const files = names.map((name, i) => [name, { url: `v/${i}`, bytes: bytesIn(name) }]);
  served.store.manifest = { files: Object.fromEntries(files), bundles };
  return served;
}

describe('a manifest', () => {
  test('gives the addresses of files, and of those that they name', async () => {
    const { store, requests } = await versioned();
    await store.load(['maps/cave.tmx', 'ships.plist']);
    expect(store.names('texture').toSorted()).toEqual(['maps/a.png', 'maps/b.png', 'sea.png']);
    expect(requests).toHaveLength(5);
    await expect(store.load('toString')).rejects.toThrow('toString: the server answered 404.');
  });

  test('saves asking for variants that do not exist, and a bundle loads one of each', async () => {
    const { store, requests } = await versioned({ all: ['coin.png', 'coin@2x.png', 'sea.png'] });
    store.variants = new ArtVariants([{ resolution: 2, suffix: '@2x' }], 2);
    await store.load({ bundle: 'all' });
    expect(store.getTexture('coin.png').resolution).toBe(2);
    expect(requests).toHaveLength(2);
  });

  test('a bundle unloads what no other bundle, and no call, has asked for', async () => {
    const { store } = await versioned({
      one: ['sea.png', 'coin.png', 'maps/a.png'],
      two: ['sea.png'],
    });
    await store.load([{ bundle: 'one' }, { bundle: 'two' }, 'coin.png']);
    store.unload({ bundle: 'one' });
    expect(store.names('texture').toSorted()).toEqual(['coin.png', 'sea.png']);
    store.unload({ bundle: 'two' });
    expect(store.names('texture')).toEqual(['coin.png']);
    await expect(store.load({ bundle: 'three' })).rejects.toThrow('has no bundle "three"');
  });

  test('unloading a bundle cancels its load, and it can be loaded again at once', async () => {
    const { store } = await versioned({ one: ['sea.png'] });
    const first = store.load({ bundle: 'one' });
    store.unload({ bundle: 'one' });
    const second = store.load({ bundle: 'one' });
    await expect(first).rejects.toThrow('was unloaded');
    await second;
    store.unload({ bundle: 'one' });
    expect(store.names('texture')).toEqual([]);
  });
});

describe('progress', () => {
  async function reportsOf(store, names) {
    const reports = [];
    await store.load(names, { onProgress: (progress) => reports.push(progress) });
    return reports;
  }

  test('counts the files that are found on the way, and their bytes', async () => {
    const reports = await reportsOf((await servedStore(FILES)).store, 'maps/cave.tmx');
    const whole = reports.filter(({ loaded }, i) => loaded !== (reports[i - 1]?.loaded ?? 0));
    expect(whole.map(({ loaded, total }) => `${loaded}/${total}`)).toEqual([
      '1/4',
      '2/4',
      '3/4',
      '4/4',
    ]);
    const bytes = bytesIn('maps/cave.tmx', 'maps/a.png', 'maps/b.png', 'sea.png');
    expect(reports.at(-1)).toMatchObject({
      name: 'maps/cave.tmx',
      isLoaded: true,
      loadedBytes: bytes,
      totalBytes: bytes,
      fraction: 1,
    });
    const fractions = reports.map(({ fraction }) => fraction);
    expect(fractions).toEqual([...new Set(fractions)].sort((a, b) => a - b));
  });

  test('moves during one long download', async () => {
    const slow = heldBack();
    const { store } = await servedStore({ slow });
    let latest;
    const loading = store.load('slow', { onProgress: (progress) => (latest = progress) });
    const response = (await slow.asked).writeHead(200, { 'content-length': 2e6 });
    response.write(Buffer.alloc(1e6));
    await vi.waitFor(() =>
      expect(latest).toMatchObject({ loaded: 0, loadedBytes: 1e6, totalBytes: 2e6 }),
    );
    expect(latest.fraction).toBeCloseTo(0.5, 1);
    response.end(Buffer.alloc(1e6));
    await loading;
  });

  test('a callback that throws fails its own load, and no other that shares the files', async () => {
    const { store } = await servedStore(FILES);
    const onProgress = vi.fn().mockImplementationOnce(() => JSON.parse('{'));
    const [first, second] = [store.load('ships.plist', { onProgress }), store.load('sea.png')];
    await expect(first).rejects.toThrow(SyntaxError);
    await second;
  });

  test('a playback hears the same reports in the same frames, and gets the recorded variant', async () => {
    async function start(director, screen) {
      const { store } = await versioned({ all: ['maps/cave.tmx', 'coin.png'] });
      store.variants = new ArtVariants([{ resolution: 2, suffix: '@2x' }], screen);
      const reports = [];
      const onProgress = (progress) =>
        reports.push({ ...progress, frame: director.getTotalFrames() });
      return async () => {
        await store.load({ bundle: 'all' }, { onProgress });
        return { reports, resolution: store.getTexture('coin.png').resolution };
      };
    }
    const [live, again] = [headlessGame(), headlessGame()];
    const [loadLive, loadAgain] = [await start(live.director, 2), await start(again.director, 1)];
    const recorder = new Recorder(live.director);
    let recorded;
    void loadLive().then((result) => (recorded = result));
    await vi.waitFor(() => (live.step(), expect(recorded).toBeDefined()), {
      interval: 1,
      timeout: 5000,
    });
    const playback = new Playback(again.director, recorder.stop());
    const [replayed] = await Promise.all([loadAgain(), playback.run()]);
    expect(recorded).toMatchObject({ reports: [{}, { loaded: 5, total: 5 }], resolution: 2 });
    expect(replayed).toEqual(recorded);
  });
});

test('a loading scene offers to try again, and fetches only what failed', async () => {
  const { director, step } = headlessGame();
  const files = { ...FILES, 'sea.png': (response) => response.writeHead(503).end() };
  const { store, requests } = await servedStore(files);
  await store.load('coin.png');
  const next = new Scene();
  const loading = new LoadingScene(['coin.png', 'sea.png'], () => next, {
    store,
    retryText: '重试',
  });
  director.replaceScene(loading);
  step();
  await expect(loading.done).rejects.toThrow('503');
  const prompt = loading.getChildren().find((child) => child instanceof Label);
  expect(prompt.getString()).toBe('重试');

  files['sea.png'] = FILES['sea.png'];
  step();
  const { x, y } = prompt.getPosition();
  for (const phase of ['began', 'ended'])
    director.input.send({ type: 'touch', phase, id: 0, x, y });
  step();
  expect(prompt.getParent()).toBeNull();
  await loading.done;
  step();
  expect([director.getRunningScene() === next, requests]).toEqual([
    true,
    ['coin.png', 'sea.png', 'sea.png'],
  ]);
});

test('unloadUnused frees a sound once it has stopped playing', async () => {
  const { director, step } = headlessGame();
  const wav = readFileSync(new URL('../../examples/art/audio/coin.wav', import.meta.url));
  await storeOf({ 'a.wav': wav, 'b.wav': wav }, assets);
  AudioEngine.of(director).play2d('a.wav');
  assets.unloadUnused();
  expect(assets.names('sound')).toEqual(['a.wav']);
  step({ seconds: 2 });
  assets.unloadUnused();
  expect(assets.names('sound')).toEqual([]);
});

test('a loaded atlas takes another image when it is asked for with one', async () => {
  const { store } = await servedStore(FILES);
  await store.load('ships.plist');
  await store.load({ name: 'ships.plist', image: 'maps/a.png' });
  expect(store.getSpriteFrame('ship').texture.name).toBe('maps/a.png');
  expect(store.names('texture')).toEqual(['maps/a.png']);
});
