// Atlases as TexturePacker and Aseprite export them with other than the plainest settings.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AssetStore, Rect, Scale9Sprite } from 'copra';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { image, storeOf } from './files.js';
import { servedStore } from './server.js';

const FRAME = { frame: { x: 0, y: 0, w: 30, h: 20 } };
const atlas = (names, meta, { fields, ...rest } = {}) =>
  JSON.stringify({
    frames: names.map((filename) => ({ filename, ...FRAME, ...fields })),
    meta: { image: 'a.png', ...meta },
    ...rest,
  });
const framesOf = (animation) => animation.getFrames().map((step) => step.spriteFrame);
const namesOf = (animation) => framesOf(animation).map(({ name }) => name);

describe('linked sheets', () => {
  const packs = (first, second) => ({
    'art/a.json': atlas(
      ['run1', 'run10'],
      { related_multi_packs: ['more/b.json'] },
      { animations: { run: first } },
    ),
    'art/more/b.json': atlas(
      ['run2'],
      { image: 'b.png', related_multi_packs: ['../a.json'] },
      { animations: { run: second } },
    ),
    'art/a.png': image(),
    'art/more/b.png': image(),
  });
  const WHOLE = ['run1', 'run2', 'run10'];

  test.for([
    ['one lists it', WHOLE, []],
    ['both list it', WHOLE, WHOLE],
    ['each lists its share', ['run1', 'run10'], ['run2']],
  ])('an animation has its frames from both if %s', async ([, first, second]) => {
    for (const names of ['art/a.json', 'art/more/b.json', ['art/a.json', 'art/more/b.json']]) {
      const { store, requests } = await servedStore(packs(first, second));
      await store.load(names);
      const run = store.get('animation', 'run');
      expect(namesOf(run)).toEqual(WHOLE);
      expect(framesOf(run).map(({ texture }) => texture.name)).toEqual([
        'art/a.png',
        'art/more/b.png',
        'art/a.png',
      ]);
      expect(requests).toHaveLength(4);
      store.unload(names);
      expect(store.names('texture')).toEqual([]);
    }
  });

  test('a frame that no sheet has is reported', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    await storeOf({
      'a.json': atlas(['x'], {}, { animations: { run: ['x', 'y'] } }),
      'a.png': image(),
    });
    expect(warn).toHaveBeenCalledExactlyOnceWith(
      'a.json: no sheet has "y", so "run" plays without it.',
    );
  });
});

describe('Aseprite tags', () => {
  const tag = (name, from, to) => ({ name, from, to, direction: 'forward' });
  const load = (names, frameTags, version = '1.3.7') =>
    storeOf({
      'a.json': atlas(names, { frameTags, version }, { fields: { duration: 100 } }),
      'a.png': image(),
    });
  const usual = (...numbers) => numbers.map((n) => `hero2 ${n}.aseprite`);
  const twelve = usual(...Array(12).keys());

  test.for([
    ['starts at frame 2', usual(2, 3, 4, 5), [2, 3], usual(2, 3)],
    ['starts at frame 1', usual(1, 2, 3), [2, 3], usual(2, 3)],
    ['leaves out an empty frame', usual(0, 1, 3, 4, 5), [1, 4], usual(1, 3, 4)],
    ['is sorted by name', twelve.toSorted(), [1, 3], usual(1, 2, 3)],
    ['has bare numbers, sorted as text', ['0', '1', '10', '2'], [1, 2], ['1', '2']],
    ['counts from 1', ['w001', 'w002', 'w003'], [1, 2], ['w002', 'w003']],
    ['counts from 100', ['w100', 'w101', 'w102'], [1, 2], ['w101', 'w102']],
    ['is split by layers', ['(a) 2', '(a) 3', '(b) 2', '(b) 3'], [2, 3], ['(a) 2', '(a) 3']],
    ['has no numbers', ['c', 'a', 'b'], [1, 2], ['a', 'b']],
    ['has several series', ['up0', 'up1', 'down0', 'down1'], [2, 3], ['down0', 'down1']],
  ])('find their frames in an export that %s', async ([, names, range, expected]) => {
    const store = await load(names, [tag('idle', 0, 0), tag('run', ...range)]);
    expect(namesOf(store.get('animation', 'run'))).toEqual(expected);
  });

  test('an export split by tags may be sorted by name', async () => {
    const names = ['run #idle 0', 'run #idle 1', 'run #run 0', 'run #run 1', 'run #run_fast 0'];
    const store = await load(names, [tag('run', 0, 1), tag('run_fast', 2, 2), tag('idle', 3, 4)]);
    const found = ['idle', 'run', 'run_fast'].flatMap((name) =>
      namesOf(store.get('animation', name)),
    );
    expect(found).toEqual(names);
  });

  test('version 1.2 has moved its tags past an empty frame itself', async () => {
    const store = await load(usual(0, 2, 3), [tag('run', 1, 2)], '1.2.25');
    expect(namesOf(store.get('animation', 'run'))).toEqual(usual(2, 3));
  });

  test('the timeline is in the order of the drawing, and a tag that was not exported is absent', async () => {
    const store = await load(twelve.slice(2).toSorted(), [tag('idle', 0, 1), tag('run', 2, 11)]);
    expect(namesOf(store.get('animation', 'a.json'))).toEqual(twelve.slice(2));
    expect(store.find('animation', 'idle')).toBeUndefined();
  });

  test('names that could count from 0 or from 1 are refused', async () => {
    await expect(load(usual(1, 2, 3), [tag('run', 1, 2)])).rejects.toThrow(
      'a.json, frameTags: the first frame is numbered 1',
    );
  });
});

describe('nine-slice borders', () => {
  test.for([
    { borders: { left: 3, top: 4, right: 5, bottom: 6 } },
    { scale9Enabled: true, scale9Borders: { x: 3, y: 4, w: 22, h: 10 } },
  ])("%o are a Scale9Sprite's default", async (fields) => {
    const store = await storeOf({ 'a.json': atlas(['panel'], {}, { fields }), 'a.png': image() });
    const panel = new Scale9Sprite(store.getSpriteFrame('panel'));
    expect(panel.getCapInsets()).toEqual(new Rect(3, 4, 22, 10));
    panel.setInsetLeft(1);
    expect(panel.getCapInsets()).toEqual(new Rect(1, 4, 24, 10));
  });

  test('an Aseprite slice with a centre is a frame with those borders', async () => {
    const key = {
      frame: 0,
      bounds: { x: 10, y: 5, w: 12, h: 9 },
      center: { x: 2, y: 3, w: 8, h: 4 },
    };
    const fields = {
      duration: 100,
      spriteSourceSize: { x: 4, y: 2 },
      sourceSize: { w: 40, h: 40 },
    };
    const file = atlas(['ui'], { slices: [{ name: 'panel', keys: [key] }] }, { fields });
    const frame = (await storeOf({ 'a.json': file, 'a.png': image() })).getSpriteFrame('panel');
    expect([frame.rect, frame.offset]).toEqual([new Rect(6, 3, 12, 9), { x: 0, y: 0 }]);
    expect(new Scale9Sprite(frame).getCapInsets()).toEqual(new Rect(2, 3, 8, 4));
  });
});

describe('queries', () => {
  const FILES = {
    'q.json': atlas(['x'], { image: 'q.png' }),
    'f.fnt': 'common lineHeight=8\npage id=0 file="f.png"\nchar id=65 xadvance=8',
    'm.tmx':
      '<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="t.tsx"/></map>',
    't.tsx': '<tileset tilewidth="8" tileheight="8"><image source="t.png"/></tileset>',
    'q.png': image(),
    'f.png': image(),
    't.png': image(),
  };
  const NAMES = ['q.json?v=2', 'f.fnt?v=2', 'm.tmx?v=2'];

  test('reach the files that a file names, which keep their plain names too', async () => {
    const versioned = Object.entries(FILES).map(([name, file]) => [`${name}?v=2`, file]);
    const { store, requests } = await servedStore(Object.fromEntries(versioned));
    await store.load(NAMES);
    expect(requests).toHaveLength(7);
    expect(store.getTexture('q.png')).toBe(store.getSpriteFrame('x').texture);
    store.unload(NAMES);
    expect(store.find('texture', 'q.png')).toBeUndefined();
  });

  test('are no part of a path on disk', async () => {
    const store = new AssetStore();
    store.root = mkdtempSync(join(tmpdir(), 'copra-'));
    onTestFinished(() => rmSync(store.root, { recursive: true }));
    for (const [name, file] of Object.entries(FILES)) writeFileSync(join(store.root, name), file);
    await store.load([...NAMES, 'q.png?v=3']);
    expect(store.getTexture('q.png?v=3').width).toBe(64);
  });
});
