import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Animate, AssetError, assets, AssetStore, LoadingScene, Scene, Sprite } from 'copra';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { gates } from '../../src/platform/outside.ts';
import { headlessGame, isCollected, solidTexture } from '../support/headless.js';
import { asFiles, image, sheet, storeOf, xmlPlist } from './files.js';
import { heldBack, servedStore } from './server.js';

const SHIPS = {
  'ships.plist': xmlPlist(sheet(['ship.png', 'boat.png'], 'sea.png')),
  'sea.png': image(),
};
const PAGE = '<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>App</title>';

describe('loading', () => {
  test('a path names the same file on a server as on a disk', async () => {
    const names = ['50%dark.png', 'a%20b.png', 'c d#1.png', '海 100%.png'];
    const { store } = await servedStore(Object.fromEntries(names.map((name) => [name, image()])));
    await store.load(names);
    expect(new Set(store.names('texture'))).toEqual(new Set(names));
  });

  test('files load from disk by path and by URL, with what they refer to', async () => {
    const folder = new URL('../../examples/art/core/', import.meta.url);
    const [byPath, byUrl] = [new AssetStore(), new AssetStore()];
    byPath.root = fileURLToPath(folder);
    await Promise.all([
      byPath.load('animations.plist'),
      byUrl.load(new URL('sprites.plist', folder)),
    ]);
    expect(byPath.get('animation', 'coin').getFrames()).toHaveLength(8);
    expect(byPath.getTexture('sprites.png').width).toBe(512);
    expect(byUrl.getSpriteFrame('ship.png').originalSize).toEqual({ width: 96, height: 96 });
  });

  test('content decides the kind, whatever the name', async () => {
    const store = await storeOf({
      'a.txt': SHIPS['ships.plist'],
      'sea.png': image(),
      'b.json': image(3, 2),
    });
    expect(store.names('atlas')).toEqual(['a.txt']);
    expect(store.getTexture('b.json').width).toBe(3);
  });

  test('other files are kept as bytes, text and data', async () => {
    const store = await storeOf({
      'main.lua': '\ufeffprint("你好")',
      'empty.txt': '',
      'level.json': '{"frames": [1, 2], "__proto__": 3}',
      'level.plist': xmlPlist({ waves: [{ ships: 3 }] }),
      'notes.ini': '[section]',
    });
    expect(store.get('text', 'main.lua')).toBe('print("你好")');
    expect(store.get('text', 'empty.txt')).toBe('');
    expect(store.get('file', 'notes.ini')).toHaveLength(9);
    expect(Object.keys(store.get('data', 'level.json'))).toEqual(['frames', '__proto__']);
    expect(store.get('data', 'level.plist')).toEqual({ waves: [{ ships: 3 }] });
  });

  test('no file is fetched twice, however it is spelled and whoever wants it', async () => {
    const { store, requests } = await servedStore({
      'art/a.plist': xmlPlist(sheet(['a'], '..\\shared\\sea #1 100%.png')),
      'art/b.plist': xmlPlist(sheet(['b'], '../shared/sea #1 100%.png')),
      'shared/sea #1 100%.png': image(),
    });
    await Promise.all([store.load(['art/a.plist', './art/b.plist']), store.load('art\\a.plist')]);
    await store.load(['shared/sea #1 100%.png', 'art/b.plist']);
    expect(requests).toHaveLength(3);
    expect(store.getSpriteFrame('a').texture).toBe(store.getTexture('./shared/sea #1 100%.png'));
  });

  test('files load side by side, and progress counts them as they arrive', async () => {
    const [a, b] = [heldBack(), heldBack()];
    const { store } = await servedStore({ a, b });
    const seen = [];
    const onProgress = (progress) => {
      seen.push({ ...progress, text: store.get('text', progress.name) });
      if (progress.name === 'b') first.end('A');
    };
    const loading = store.load(['a', 'b'], { onProgress });
    const [first, second] = await Promise.all([a.asked, b.asked]);
    second.end('B');
    await loading;
    expect(seen).toMatchObject([
      { name: 'b', loaded: 1, total: 2, text: 'B' },
      { name: 'a', loaded: 2, total: 2, text: 'A' },
    ]);
  });

  test('a playback decides when a file appears', async () => {
    const store = new AssetStore();
    const arrived = new Promise((resolve) => {
      gates.add({ end: (_kind, name, deliver) => () => resolve({ name, deliver }) });
    });
    onTestFinished(() => gates.clear());
    const loading = store.load(asFiles({ 'a.png': image() }));
    const { name, deliver } = await arrived;
    expect([name, store.names('texture')]).toEqual(['a.png', []]);
    deliver();
    await loading;
    expect(store.names('texture')).toEqual(['a.png']);
  });

  test('thousands of files load in one call', async () => {
    const names = Array.from({ length: 2000 }, (_, i) => `${i}.png`);
    const store = await storeOf(Object.fromEntries(names.map((name) => [name, image(1, 1)])));
    expect(store.names('texture')).toHaveLength(2000);
  });

  test('of two frames with one name the first asked for wins, though it arrives last', async () => {
    const slow = heldBack();
    const { store } = await servedStore({
      'a.plist': slow,
      'b.plist': xmlPlist(sheet(['x', 'ship'], 'sea.png')),
      'sea.png': image(),
    });
    const loading = store.load('a.plist');
    await store.load('b.plist');
    (await slow.asked).end(xmlPlist(sheet(['ship'], 'sea.png')));
    await loading;
    expect(store.getSpriteFrame('ship').rect.x).toBe(0);
    expect(store.getSpriteFrame('b.plist#ship').rect.x).toBe(8);
    store.unload('a.plist');
    expect(store.getSpriteFrame('ship').rect.x).toBe(8);
  });

  test.for([
    ['no name', undefined, 'art/a.png'],
    ['a stale name', 'old.png', 'art/a.png'],
    ['a GPU format', 'a.pkm', 'art/a.png'],
    ['a folder that is gone', 'export/sea.png', 'art/sea.png'],
    ["its author's own path", 'C:\\Users\\art\\sea.png', 'art/sea.png'],
  ])('an atlas with %s finds the image beside it', async ([, written, found]) => {
    const files = {
      'art/a.plist': xmlPlist(sheet(['a'], written)),
      'art/a.pkm': 'PKM 10',
      [found]: image(),
    };
    const { store } = await servedStore(files);
    await store.load('art/a.plist');
    expect(store.getSpriteFrame('a').texture.name).toBe(found);
  });

  test('a game can name the image for an atlas', async () => {
    const { store, requests } = await servedStore({ ...SHIPS, 'night/sea.png': image() });
    await store.load({ name: 'ships.plist', image: 'night/sea.png' });
    expect(store.getSpriteFrame('ship.png').texture.name).toBe('night/sea.png');
    expect(requests).not.toContain('sea.png');
  });

  test('given files find each other without folders, and replace those of the same name', async () => {
    const atlas = xmlPlist(sheet(['a'], '../Images/Sea.PNG'));
    const store = await storeOf({ 'a.plist': atlas, 'sea.png': image(8, 8) });
    await storeOf({ 'a.plist': atlas, 'sea.png': image(16, 16) }, store);
    expect(store.getSpriteFrame('a').texture.width).toBe(16);
    await expect(storeOf({ 'a.plist': atlas })).rejects.toThrow(
      /Sea.PNG: it is not among the files/,
    );
  });
});

describe('names', () => {
  test.for([
    ['shp.png', 'ship.png'],
    ['Boat.PNG', 'boat.png'],
    ['sea', 'sea.png'],
    ['art/ship.png', 'ship.png'],
  ])('%s is unknown, and the error suggests %s', async ([name, nearest]) => {
    await storeOf(SHIPS, assets);
    expect(() => new Sprite(name)).toThrow(
      `No frame is named "${name}". Did you mean "${nearest}"?`,
    );
  });

  test('a file of another kind is not said to be missing, and an atlas lists its frames', async () => {
    await storeOf(SHIPS, assets);
    expect(() => new Sprite('ships.plist')).toThrow(
      'an atlas. Its frames are: "ship.png", "boat.png".',
    );
    expect(() => new Animate('sea.png')).toThrow('has loaded, but its kind is "texture"');
  });

  test('a misspelt animation lists those that there are', async () => {
    const frames = { a: { frame: { x: 0, y: 0, w: 8, h: 8 } } };
    const atlas = JSON.stringify({ frames, animations: { run: ['a'], idle: ['a'] } });
    await storeOf({ 'hero.json': atlas, 'hero.png': image() }, assets);
    expect(() => new Animate('rnu')).toThrow('These are loaded: "run", "idle".');
  });

  test('what a game adds is held until it is removed, and hides what was loaded', async () => {
    const store = await storeOf(SHIPS);
    const texture = solidTexture();
    store.addTexture('sea.png', texture);
    expect([store.getTexture('sea.png'), texture.getReferenceCount()]).toEqual([texture, 1]);
    store.remove('texture', 'sea.png');
    expect([store.getTexture('sea.png').width, texture.getReferenceCount()]).toEqual([64, 0]);
  });
});

describe('failures', () => {
  test.for([
    ['is missing', (response) => response.writeHead(404).end(), 'the server answered 404.'],
    ['is refused', (response) => response.writeHead(500).end(), 'the server answered 500.'],
    ['has no content', (response) => response.writeHead(204).end(), 'the server answered 204.'],
    [
      'comes in part',
      (response) => response.writeHead(206).end(image()),
      'the server answered 206.',
    ],
    [
      'redirects to itself',
      (response) => response.writeHead(302, { location: '/sea.png' }).end(),
      'it could not be read (redirect count exceeded)',
    ],
    [
      'is an index page',
      (response) => response.end('<!DOCTYPE html><title>App</title>'),
      'it is a web page',
    ],
    ['is never answered', () => {}, 'the server has sent nothing for 0.5 s.'],
    ['stalls halfway', (response) => response.write('PVR'), 'the server has sent nothing'],
    ['is empty', (response) => response.end(), 'it is not an image'],
    [
      'is cut off',
      (response) =>
        response.writeHead(200, { 'content-length': 99 }).write('PVR', () => response.socket.end()),
      'the download was cut off',
    ],
    [
      'is huge',
      (response) => response.writeHead(200, { 'content-length': 2 ** 30 }).write('PVR'),
      '1,073,741,824 bytes is over the limit',
    ],
  ])(
    'an image that %s is named with the cause, and a second try works',
    async ([, answer, cause]) => {
      const files = { ...SHIPS, 'sea.png': answer };
      const { store } = await servedStore(files);
      if (cause.includes('sent nothing')) store.stallSeconds = 0.5;
      const error = await store.load('ships.plist').catch((error) => error);
      expect(error).toBeInstanceOf(AssetError);
      expect(error.message).toContain(`sea.png: ${String(cause)}`);
      expect(error.message).toContain('"ships.plist" refers to it.');
      expect(store.names('frame')).toEqual([]);

      files['sea.png'] = image();
      store.stallSeconds = 30;
      await store.load('ships.plist');
      expect(store.names('frame')).toEqual(['ship.png', 'boat.png']);
    },
  );

  test.for([
    ['a tileset', '<tileset source="gone.tsx"/>'],
    ['a template', '<objectgroup><object template="gone.tx"/></objectgroup>'],
  ])('an index page in place of %s counts as a missing file', async ([, body]) => {
    const map = `<map width="1" height="1" tilewidth="8" tileheight="8">${body}</map>`;
    const { store } = await servedStore({ 'a.tmx': map, 'gone.tsx': PAGE, 'gone.tx': PAGE });
    await expect(store.load('a.tmx')).rejects.toThrow(/^gone.ts?x: it is a web page.*"a.tmx"/);
  });

  test("an index page in place of a premultiplied atlas's image lets the next name stand in", async () => {
    const atlas = sheet(['a'], 'old.png');
    atlas.metadata.premultiplyAlpha = true;
    const files = { 'a.plist': xmlPlist(atlas), 'old.png': PAGE, 'a.png': image() };
    const { store } = await servedStore(files);
    await store.load('a.plist');
    expect(store.getSpriteFrame('a').texture.width).toBe(64);
  });

  test('a file missing from disk is named', async () => {
    await expect(new AssetStore().load('nowhere/a.png')).rejects.toThrow(
      /^nowhere\/a.png: .*ENOENT/,
    );
  });

  test('on disk, a name with a leading slash is also looked for under the root', async () => {
    const store = new AssetStore();
    store.root = fileURLToPath(new URL('../../examples/art', import.meta.url));
    await store.load('/core/sprites.plist');
    expect(store.names('frame')).toContain('ship.png');
    await expect(store.load('/nowhere.png')).rejects.toThrow(/^\/nowhere.png: .*ENOENT/);
  });

  test('with onError the good files load and the load resolves', async () => {
    const store = new AssetStore();
    const failed = [];
    const files = asFiles({ ...SHIPS, 'bad.json': '{\n"a" 1}', 'bad.plist': '<plist>\n\n<dict>' });
    await store.load(files, { onError: ({ file, where }) => failed.push(`${file} ${where}`) });
    expect(new Set(failed)).toEqual(new Set(['bad.json line 2', 'bad.plist line 3']));
    expect(store.names('atlas')).toEqual(['ships.plist']);
  });

  test('files that refer to each other in a ring are refused', async () => {
    const ring = {
      'a.plist': xmlPlist(sheet(['a'], 'b.plist')),
      'b.plist': xmlPlist(sheet(['b'], 'a.plist')),
    };
    await expect(storeOf(ring)).rejects.toThrow('it is no texture');
  });

  test('an abort rejects, closes the connection and leaves nothing behind', async () => {
    const slow = heldBack();
    const { store } = await servedStore({ ...SHIPS, 'sea.png': slow });
    const controller = new AbortController();
    const loading = store.load('ships.plist', { signal: controller.signal });
    const closed = once(await slow.asked, 'close');
    controller.abort();
    await expect(loading).rejects.toMatchObject({ name: 'AbortError' });
    await closed;
    expect(store.names('atlas')).toEqual([]);
    await expect(store.load('ships.plist', { signal: controller.signal })).rejects.toThrow('abort');
  });

  test('an abort spares a download that another load is waiting for', async () => {
    const slow = heldBack();
    const { store } = await servedStore({ ...SHIPS, 'sea.png': slow });
    const controller = new AbortController();
    const aborted = store.load('sea.png', { signal: controller.signal });
    const loading = store.load('sea.png');
    const response = await slow.asked;
    controller.abort();
    await expect(aborted).rejects.toThrow('abort');
    response.end(image());
    await loading;
    expect(store.getTexture('sea.png').width).toBe(64);
  });
});

describe('unloading', () => {
  test.for([
    ['unload', (store) => store.unload('./ships.plist')],
    ['unloadAll', (store) => store.unloadAll()],
  ])('%s cancels a file on its way, and closes its connection', async ([, unload]) => {
    const slow = heldBack();
    const { store } = await servedStore({ ...SHIPS, 'sea.png': slow });
    const loading = store.load('ships.plist');
    const closed = once(await slow.asked, 'close');
    unload(store);
    await expect(loading).rejects.toMatchObject({
      name: 'AbortError',
      message: 'ships.plist was unloaded while it was loading.',
    });
    await closed;
    expect(store.names('atlas')).toEqual([]);
  });

  test('loads and unloads take effect in the order of the calls, also the very first', async () => {
    const store = new AssetStore();
    for (let round = 0; round < 2; round++) {
      const [a, b] = asFiles({ 'a.png': image(), 'b.png': image() });
      const loads = [store.load(a), store.load(b)];
      store.unload([a, b]);
      loads.push(store.load(b));
      const outcomes = (await Promise.allSettled(loads)).map(({ status }) => status);
      expect(outcomes).toEqual(['rejected', 'rejected', 'fulfilled']);
      expect(store.names('texture')).toEqual(['b.png']);
      expect(store.getTexture('b.png').getReferenceCount()).toBe(1);
    }
  });

  test('onProgress may unload its own file, and one that has yet to appear', async () => {
    const store = new AssetStore();
    const files = asFiles({ 'a.png': image(), 'b.png': image() });
    const loading = store.load(files, { onProgress: () => store.unloadAll() });
    await expect(loading).rejects.toThrow('was unloaded');
    expect(store.names('texture')).toEqual([]);
  });

  test('a name that was looked up follows the atlases that come and go', async () => {
    const atlas = (...names) => xmlPlist(sheet(names, 'sea.png'));
    const { store } = await servedStore({
      'sea.png': image(),
      'a.plist': atlas('a'),
      'b.plist': atlas('ship'),
      'c.plist': atlas('c', 'ship'),
      'd.plist': atlas('d', 'd2', 'sea.png'),
    });
    const look = () => ['ship', 'sea.png'].map((name) => store.getSpriteFrame(name).rect.x);
    await store.load(['a.plist', 'b.plist', 'c.plist']);
    expect(look()).toEqual([0, 0]);
    store.unload('b.plist');
    expect(look()).toEqual([8, 0]);
    await store.load('d.plist');
    expect(look()).toEqual([8, 16]);
  });

  test('a shared image goes with the last file that wants it', async () => {
    const { store } = await servedStore({ ...SHIPS, 'b.plist': xmlPlist(sheet(['b'], 'sea.png')) });
    await store.load(['ships.plist', 'b.plist', 'b.plist']);
    const texture = store.getTexture('sea.png');
    store.unload('ships.plist');
    expect([store.names('frame'), texture.getReferenceCount()]).toEqual([['b'], 1]);
    store.unload('b.plist');
    expect([store.names('texture'), texture.getReferenceCount()]).toEqual([[], 0]);
  });

  test('an unloaded texture is collected', async () => {
    const store = await storeOf(SHIPS);
    const unloaded = () => [store.getSpriteFrame('ship.png').texture, store.unloadAll()][0];
    expect(await isCollected(unloaded)).toBe(true);
  });

  test('a purge keeps what is on stage, and a purged atlas loads again', async () => {
    const { scene, step } = headlessGame();
    const { store } = await servedStore({ ...SHIPS, 'other.png': image(), 'main.lua': 'x = 1' });
    await store.load(['ships.plist', 'other.png', 'main.lua']);
    scene.addChild(new Sprite(store.getSpriteFrame('ship.png')));
    step();
    store.unloadUnused();
    expect(store.names('texture')).toEqual(['sea.png']);

    scene.removeAllChildren();
    step();
    store.unloadUnused();
    expect([store.names('frame'), store.names('file')]).toEqual([[], ['main.lua']]);
    await store.load('ships.plist');
    expect(store.getSpriteFrame('boat.png').rect.x).toBe(8);
  });
});

describe('LoadingScene', () => {
  const widthOf = ({ points }) => points[1].x - points[0].x;

  test('its bar grows with the files, and then the next scene runs', async () => {
    const { director, drawn, step } = headlessGame();
    const slow = heldBack();
    const { store } = await servedStore({ a: 'A', slow });
    const next = new Scene();
    const loading = new LoadingScene(['a', 'slow'], () => next, { store });
    director.replaceScene(loading);
    step();
    await vi.waitFor(() => expect(loading.getProgress()).toBeCloseTo(0.5, 4));
    step({ frames: 2 });
    expect(drawn().map(widthOf)).toEqual([480, expect.closeTo(240, 1)]);
    (await slow.asked).end();
    await loading.done;
    step();
    expect(director.getRunningScene()).toBe(next);
  });

  test('a failure rejects, and the scene stays with a red track', async () => {
    const { director, drawn } = headlessGame();
    const { store } = await servedStore({});
    const loading = new LoadingScene(['a.png'], () => new Scene(), { store });
    director.replaceScene(loading);
    const [before] = drawn();
    await expect(loading.done).rejects.toThrow('a.png: the server answered 404.');
    expect(drawn()[0].color.r).toBeGreaterThan(before.color.r);
    expect(director.getRunningScene()).toBe(loading);
  });

  test('leaving it cancels the download', async () => {
    const { director, step } = headlessGame();
    const slow = heldBack();
    const { store } = await servedStore({ slow });
    const next = vi.fn();
    director.pushScene(new LoadingScene(['slow'], next, { store }));
    step();
    const closed = once(await slow.asked, 'close');
    director.popScene();
    step();
    await closed;
    expect(next).not.toHaveBeenCalled();
  });
});
