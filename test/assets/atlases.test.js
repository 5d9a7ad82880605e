import { AssetError, parseAtlas } from 'copra';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as internal from '../../src/graphics/internal.ts';
import { binaryPlist, bytesOf, image, sheet, storeOf, xmlPlist } from './files.js';
import { servedStore } from './server.js';

const parse = (text) => parseAtlas(typeof text === 'string' ? bytesOf(text) : text);
const plistAtlas = (format, fields) => ({ frames: { a: fields }, metadata: { format } });

/** One picture, 20 × 30, trimmed to 10 × 15, in each format. */
const TRIMMED = {
  rect: { x: 2, y: 4, width: 10, height: 15 },
  offset: { x: -2, y: 1.5 },
  originalSize: { width: 20, height: 30 },
};
const FORMAT_0 = {
  x: 2,
  y: '4',
  width: 10,
  height: 15,
  offsetX: -2,
  offsetY: 1.5,
  originalWidth: -20,
  originalHeight: 30,
};
const FORMAT_2 = {
  frame: '{{2, 4}, {10, 15}}',
  offset: '{-2,1.5}',
  sourceSize: '{20,30}',
  rotated: true,
};
const FORMAT_3 = {
  textureRect: '{{2,4},{15,10}}',
  spriteSize: '{10,15}',
  spriteOffset: '{-2,1.5}',
  spriteSourceSize: '{20,30}',
  textureRotated: true,
};
const JSON_FRAME = {
  frame: { x: 2, y: '4', w: 10, h: 15 },
  rotated: true,
  spriteSourceSize: { x: 3, y: 6 },
  sourceSize: { w: 20, h: 30 },
};

describe('atlases', () => {
  test.for([
    ['format 0', xmlPlist({ frames: { a: FORMAT_0 } }), false],
    ['format 1', xmlPlist(plistAtlas(1, FORMAT_2)), false],
    ['format 2', xmlPlist(plistAtlas('2', FORMAT_2)), true],
    ['format 3', xmlPlist(plistAtlas(3, FORMAT_3)), true],
    ['binary format 0', binaryPlist(plistAtlas(0, FORMAT_0)), false],
    ['binary format 3', binaryPlist(plistAtlas(3, FORMAT_3)), true],
    [
      'a Windows save',
      `\ufeff\r\n${xmlPlist(plistAtlas(2, FORMAT_2)).replaceAll('\n', '\r\n')}`,
      true,
    ],
    ['a JSON hash', `\ufeff${JSON.stringify({ frames: { a: JSON_FRAME } })}`, true],
    ['a JSON array', JSON.stringify({ frames: [{ filename: 'a', ...JSON_FRAME }] }), true],
  ])('%s gives the frame', async ([, file, rotated]) => {
    expect((await parse(file)).frames.get('a')).toMatchObject({ ...TRIMMED, rotated });
  });

  test('JSON reads the same whatever its layout and the order of its fields', async () => {
    const [size, place] = [fc.nat(4096), fc.integer({ min: -99, max: 99 }).map((n) => n / 4)];
    const box = fc.record({ x: place, y: place, w: size, h: size });
    const always = {
      frame: box,
      rotated: fc.boolean(),
      trimmed: fc.boolean(),
      spriteSourceSize: box,
      sourceSize: fc.record({ w: size, h: size }),
    };
    const sometimes = { pivot: fc.record({ x: place, y: place }), duration: size };
    const frame = fc.record({ ...always, ...sometimes }, { requiredKeys: Object.keys(always) });
    const lists = fc.array(frame, { minLength: 1 });
    const property = fc.asyncProperty(
      lists,
      fc.boolean(),
      fc.nat(2),
      async (list, isHash, indent) => {
        const frames = isHash
          ? Object.fromEntries(list.map((fields, i) => [`图 ${i}`, fields]))
          : list.map((fields, i) => ({ filename: `图 ${i}`, ...fields }));
        const meta = { image: 'a.png', frameTags: [{ name: 'all', from: 0, to: 99 }] };
        const packed = JSON.stringify({ frames, meta }, null, indent);
        expect(await parse(packed)).toEqual(await parse(JSON.stringify({ meta, frames })));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('aliases, anchors and polygons reach the frame', async () => {
    const polygon = { vertices: '0 0 20 0 0 30', verticesUV: '2 4 22 4 2 34', triangles: '0 1 2' };
    const atlas = plistAtlas(3, { ...FORMAT_3, ...polygon, aliases: ['b'], anchor: '{0.25,1}' });
    const store = await storeOf({ 'a.plist': xmlPlist(atlas), 'a.png': image() });
    const frame = store.getSpriteFrame('b');
    expect(frame).toBe(store.getSpriteFrame('a'));
    expect(frame.anchor).toEqual({ x: 0.25, y: 1 });
    expect(frame[internal.mesh].indexCount).toBe(3);
  });

  test('multi-pack JSON has a texture for each page, and pivots count from the top', async () => {
    const page = (name) => ({
      image: `${name}.png`,
      frames: [{ filename: name, ...JSON_FRAME, pivot: { x: 0, y: 1 } }],
    });
    const json = JSON.stringify({ textures: [page('a'), page('b')] });
    const store = await storeOf({ 'all.json': json, 'a.png': image(), 'b.png': image() });
    expect(store.getSpriteFrame('b')).toMatchObject({
      texture: { name: 'b.png' },
      anchor: { x: 0, y: 0 },
    });
  });

  test.for(['__proto__', 'constructor', '位图 1/a&b <c>.png'])(
    '%s is just a name',
    async (name) => {
      const escaped = name.replace('&', '&amp;').replace('<', '&lt;');
      const xml = xmlPlist(sheet(['NAME'])).replace('NAME', escaped);
      for (const file of [xml, `{"frames": {"${name}": ${JSON.stringify(JSON_FRAME)}}}`]) {
        const store = await storeOf({ atlas: file, 'atlas.png': image() });
        expect(store.getSpriteFrame(name).name).toBe(name);
        expect(store.find('frame', 'toString')).toBeUndefined();
      }
    },
  );

  test('__proto__ is just a name in a binary list too', async () => {
    const bytes = Buffer.from(binaryPlist(sheet(['__proto_X', '位图'])));
    bytes.write('__proto__', bytes.indexOf('__proto_X'));
    expect([...(await parse(bytes)).frames.keys()]).toEqual(['__proto__', '位图']);
  });

  test.for([
    [
      xmlPlist(plistAtlas(2, { frame: '{2,4}' })),
      'frame "a": frame should read like {{x,y},{w,h}}',
    ],
    [xmlPlist(plistAtlas(2, { frame: '{{0,0},{-1,4}}' })), 'frame "a": its size is negative.'],
    [xmlPlist(plistAtlas(7, FORMAT_2)), 'metadata.format: format 7 is not'],
    [
      xmlPlist(plistAtlas(3, { ...FORMAT_3, vertices: '0 0', triangles: '0 1 2' })),
      'do not fit together',
    ],
    [xmlPlist({ title: 'level' }), 'frames: expected a dictionary.'],
    [
      '<plist>\n<dict>\n<key>a</dict>',
      'line 3: the XML is broken (Missing end tag for element key)',
    ],
    ['<plist><dict><key>a</key><real>1</real><real>2</real></dict></plist>', 'a value has no key'],
    [`<plist>${'<array>'.repeat(50_000)}`, 'nests deeper than the limit of 100'],
    [binaryPlist(sheet(['a'])).subarray(0, 60), 'cut short or broken'],
    [
      '{"frames": {"a": {"frame": {"x": 0, "y": 0, "w": "wide", "h": 1}}}}',
      'frame.w should be a number',
    ],
  ])('a broken atlas says where and why (%#)', async ([file, message]) => {
    const error = await parse(file).catch((error) => error);
    expect(error).toBeInstanceOf(AssetError);
    expect(error.message).toContain(message);
  });
});

describe('animations', () => {
  const namesIn = (animation) =>
    animation
      .getFrames()
      .map((step) => step.spriteFrame.name)
      .join('');
  const SHEET = { 'art/s.plist': xmlPlist(sheet(['a', 'b', 'c'])), 'art/s.png': image() };
  const listOf = (sheetPath) =>
    xmlPlist({
      properties: { format: 2, spritesheets: [sheetPath] },
      animations: {
        walk: {
          delayPerUnit: '0.25',
          loops: 2,
          restoreOriginalFrame: true,
          frames: [
            { spriteframe: 'b', delayUnits: 3, notification: { sound: 'step' } },
            { spriteframe: 'a', delayUnits: 1 },
          ],
        },
      },
    });

  test.for(['s.plist', 'art/s.plist'])('format 2 loads its sheet, named as %s', async (path) => {
    const { store } = await servedStore({ ...SHEET, 'art/list.plist': listOf(path) });
    await store.load('art/list.plist');
    const walk = store.get('animation', 'walk');
    expect([namesIn(walk), walk.getDuration(), walk.getLoops()]).toEqual(['ba', 1, 2]);
    expect(walk.getRestoreOriginalFrame()).toBe(true);
    expect(walk.getFrames().map((step) => step.userInfo)).toEqual([{ sound: 'step' }, null]);
  });

  test('format 1 takes frames from an atlas of the same load, and warns of unknown ones', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const list = xmlPlist({ animations: { walk: { delay: 0.5, frames: ['c', 'z', 'a'] } } });
    const { store } = await servedStore({ ...SHEET, list });
    await expect(store.load('list')).rejects.toThrow('Load their atlas before it or with it.');
    await store.load(['list', 'art/s.plist']);
    expect(namesIn(store.get('animation', 'walk'))).toBe('ca');
    expect(warn).toHaveBeenCalledExactlyOnceWith(
      expect.stringContaining('list: no atlas has "z".'),
    );
  });

  test.for([
    [{ direction: 'forward' }, '321', 1],
    [{ direction: 'reverse', repeat: '3' }, '123', 3],
    [{ direction: 'pingpong' }, '3212', 1],
    [{ direction: 'pingpong_reverse' }, '1232', 1],
    [{ direction: 'pingpong', repeat: '3' }, '3212321', 1],
  ])("an Aseprite tag with %o counts frames in the file's order", async ([tag, names, loops]) => {
    const frames = [4, 3, 2, 1].map(
      (n) => `"${n}": ${JSON.stringify({ ...JSON_FRAME, duration: n * 100 })}`,
    );
    const meta = JSON.stringify({ frameTags: [{ name: 'run', from: 1, to: 3, ...tag }] });
    const store = await storeOf({
      'a.json': `{"frames": {${frames.join()}}, "meta": ${meta}}`,
      'a.png': image(),
    });
    const run = store.get('animation', 'run');
    expect([namesIn(run), run.getLoops()]).toEqual([names, loops]);
    expect(run.getDuration()).toBeCloseTo(names.split('').reduce((sum, n) => sum + n / 10, 0));
    expect(namesIn(store.get('animation', 'a.json'))).toBe('4321');
  });
});
