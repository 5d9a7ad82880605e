import { AssetError, Random } from 'copra';
import { parseScene } from 'copra/studio';
import { expect, onTestFinished, test, vi } from 'vitest';
import { bytesOf, image, sheet, xmlPlist } from '../assets/files.js';
import { headlessGame } from '../support/headless.js';
import { bytes, flatBuffer, floats, ints } from './flat-buffer.js';
import { build, file, loaderOf, node, scene, track, uiFile, widget, xy } from './scenes.js';

const sprite = (path) => node('Sprite', 'hero', { FileData: file(path) });
const failureOf = (files) =>
  loaderOf(files)
    .load(Object.keys(files)[0])
    .then(
      () => 'loaded',
      (error) => error.message,
    );

/** One scene in both formats. */
const JSON_SCENE = scene(
  [
    node('Button', 'go', {
      ActionTag: 5,
      Position: xy(10, 20),
      Size: xy(80, 40),
      TouchEnable: true,
      CColor: { R: 1, G: 2, B: 3 },
      HorizontalEdge: 'RightEdge',
      RightMargin: 8,
      CallBackType: 'Click',
      CallBackName: 'start',
      NormalFileData: file('a.pvr'),
      ButtonText: 'Jouer é',
      FontSize: 14,
      Scale9Enable: true,
      Scale9OriginX: 1,
      Scale9OriginY: 2,
      Scale9Width: 3,
      Scale9Height: 4,
      OutlineEnabled: true,
    }),
    node('Slider', 'volume', { PercentInfo: 50 }),
  ],
  {
    Animation: {
      Duration: 9,
      Speed: 0.5,
      Timelines: [
        track(5, 'Position', {
          3: { ...xy(1, 2), EasingData: { Type: -1, Points: [0, 1, 1, 1].map((y) => xy(0, y)) } },
        }),
        track(5, 'FrameEvent', { 4: { Value: 'boom', Tween: false } }),
      ],
    },
    AnimationList: [{ Name: 'idle', StartIndex: 1, EndIndex: 2 }],
  },
);
const tree = (type, options, children = []) => ({ 0: type, 1: children, 2: { 0: options } });
const CSB_SCENE = flatBuffer({
  0: '3.10.0.0',
  3: tree('Node', { 0: 'Scene', 11: floats(400, 300) }, [
    tree('Button', {
      0: {
        0: 'go',
        1: ints(5),
        7: floats(10, 20),
        10: bytes(255, 1, 2, 3),
        11: floats(80, 40),
        15: bytes(1),
        18: 'Click',
        19: 'start',
        20: { 10: 'RightEdge', 13: floats(8) },
      },
      1: { 0: 'a.pvr' },
      5: 'Jouer é',
      7: ints(14),
      9: floats(1, 2, 3, 4),
      11: bytes(1),
      13: bytes(1),
    }),
    tree('Slider', { 0: { 0: 'volume' } }),
  ]),
  4: {
    0: ints(9),
    1: floats(0.5),
    2: [
      {
        0: 'Position',
        1: ints(5),
        2: [
          { 0: { 0: ints(3), 2: floats(1, 2), 3: { 1: [0, 1, 1, 1].map((y) => floats(0, y)) } } },
        ],
      },
      { 0: 'FrameEvent', 1: ints(5), 2: [{ 4: { 0: ints(4), 1: bytes(0), 2: 'boom' } }] },
    ],
  },
  5: [{ 0: 'idle', 1: ints(1), 2: ints(2) }],
});

test('a scene gives the same data as a .csb and as JSON, with or without a byte order mark', () => {
  const data = parseScene(CSB_SCENE);
  expect(data.root.children[0].title.text).toBe('Jouer é');
  expect(parseScene(bytesOf(JSON.stringify(JSON_SCENE)))).toEqual(data);
  expect(parseScene(bytesOf(`\ufeff${JSON.stringify(JSON_SCENE)}`))).toEqual(data);
});

test('the store loads a .csb by its name, and unloads its pictures with it', async () => {
  const loader = loaderOf({ 's.csb': CSB_SCENE, 'a.pvr': image() });
  const { store } = loader;
  store.addLoader(loader.loader);
  await store.load('s.csb');
  expect(loader.createNode('s.csb').getChildrenCount()).toBe(2);
  expect(store.names('texture')).toEqual(['a.pvr']);
  store.unload('s.csb');
  expect(store.names('texture')).toEqual([]);
  expect(() => loader.createNode('s.csb')).toThrow(/No Studio scene is named "s.csb". Load it/);
});

test("paths start from the project's folder, which may be above the scene's", async () => {
  const files = {
    'res/a.pvr': image(8, 8),
    'res/ui/a.pvr': image(16, 16),
    'res/b.pvr': image(4, 4),
  };
  const widthOf = async (...args) =>
    (await build({ 'res/ui/s.json': scene(...args), ...files })).find('hero').getContentSize()
      .width;
  expect(await widthOf([sprite('a.pvr')])).toBe(16);
  expect(await widthOf([sprite('b.pvr')])).toBe(4);
  expect(await widthOf([sprite('a.pvr')], { UsedResources: ['../a.pvr'] })).toBe(8);
});

test('a missing picture is an error that names the scene and the node, unless the game listens', async () => {
  const files = { 's.json': scene([node('Panel', 'panel', {}, sprite('gone.png'))]) };
  expect(await failureOf(files)).toMatch(/gone.png.*s.json.*Scene\/panel\/hero.FileData/);
  const frame = node('Sprite', 'hero', {
    FileData: { Type: 'PlistSubImage', Path: 'x', Plist: 'a.plist' },
  });
  expect(
    await failureOf({
      's.json': scene([frame]),
      'a.plist': xmlPlist(sheet(['y'], 'a.pvr')),
      'a.pvr': image(),
    }),
  ).toBe('s.json, Scene/hero.FileData: there is no frame "x" in a.plist.');

  const missing = [];
  const loader = loaderOf(files, { onMissing: (error) => missing.push(error.file) });
  await loader.load('s.json');
  expect(missing).toEqual(['gone.png']);
  expect(loader.createNode('s.json').getChildrenCount()).toBe(1);
});

test("a missing font, or a button's stock disabled picture, is only a warning", async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const fields = {
    FontResource: file('a.ttf'),
    DisabledFileData: file('Default/Button_Disable.png'),
  };
  await build({ 's.json': scene([node('Button', 'go', fields)]) });
  expect(warn).toHaveBeenCalledTimes(2);
  expect(await failureOf({ 's.json': scene([sprite('Default/Sprite.png')]) })).toMatch(
    /Sprite.png/,
  );
});

test.each([
  [scene([node('Hologram', 'x')]), 's.json, Scene/x: "Hologram" is not a known type of node.'],
  [
    scene([node('Sprite', 'x', { Position: { X: '1' } })]),
    's.json, Scene/x.Position.X: expected a number, got "1".',
  ],
  [scene([node('ArmatureNode', 'x')]), 's.json, Scene/x: armatures are not supported.'],
  [scene([node('Sprite3D', 'x')]), 'a 3D node'],
  [
    scene([], { Animation: { Timelines: [track(1, 'Glow', { 0: {} })] } }),
    'Animation.Timelines[0]: "Glow"',
  ],
  [scene([node('ProjectNode', 'x', { FileData: file('s.json') })]), /s.json.*(itself|circle)/],
  [{ armature_data: [] }, 'it is an armature'],
  [{ armature: [], frameRate: 24 }, 'DragonBones'],
  ['<?xml version="1.0"?><dragonBones/>', 'DragonBones'],
  ['ibcc\u0001', 'CocosBuilder'],
  ['Cocostudio-UI\0\0\0', "1.x's binary format"],
  ['J\u0001\u000b\n\u0004Node', 'publish it again'],
  ['<GameFile></GameFile>', 'Publish it'],
  [{ gameobjects: [] }, 'scene editor'],
  [{ frames: {} }, 'not a Studio scene'],
  ['{"Content": {', 'the JSON is broken'],
  [CSB_SCENE.subarray(0, 300), 'cut short'],
])('a file that cannot be built is refused with the reason (%#)', async (content, message) => {
  expect(await failureOf({ 's.json': content })).toMatch(message);
});

test('nesting and size have limits, which count the copies of nested scenes and of shared tables', async () => {
  let deep = node('Node', 'n');
  for (let i = 0; i < 100; i++) deep = node('Node', 'n', {}, deep);
  expect(await failureOf({ 's.json': scene([deep]) })).toMatch('limit of 100 levels');

  const files = Array.from({ length: 7 }, (_, i) => {
    const part = node('ProjectNode', 'part', { FileData: file(`${i + 1}.json`) });
    return [`${i}.json`, scene(i < 6 ? Array(10).fill(part) : [])];
  });
  expect(await failureOf(Object.fromEntries(files))).toMatch('limit of 100,000 nodes');

  let shared = tree('Node', {});
  for (let i = 0; i < 40; i++) shared = tree('Node', {}, [shared, shared]);
  expect(() => parseScene(flatBuffer({ 0: '2.1.0.0', 3: shared }))).toThrow('its lists overlap');
});

test('a damaged file is refused as one, or else builds and plays', async () => {
  const random = new Random(1);
  const pick = (list) => list[Math.floor(random.next() * list.length)];
  const words = ['-1', '0', '1e999', '0.5', 'null', '[]', '{}', '"x"', 'true', '"__proto__"'];
  const old = uiFile(
    [
      widget(
        'ListView',
        'list',
        { gravity: 1, direction: 1, itemMargin: 1, width: 9 },
        widget('Label', 'a', { fontSize: 9, x: 1 }),
      ),
    ],
    { layoutType: 3 },
  );
  const damaged = Array.from({ length: 120 }, (_, i) => {
    if (i % 3 === 0)
      return CSB_SCENE.map((byte) => (random.next() < 0.003 ? random.next() * 256 : byte));
    const text = JSON.stringify(i % 3 === 1 ? JSON_SCENE : old);
    return text.replace(/(?<=:)("[^"]*"|[\d.]+|true)/g, (value) =>
      random.next() < 0.04 ? pick(words) : value,
    );
  });
  const loader = loaderOf({ ...Object.fromEntries(damaged.entries()), 'a.pvr': image() });
  const { scene: stage, step } = headlessGame();
  let built = 0;
  for (const name of Object.keys(damaged)) {
    const error = await loader.load(name).catch((thrown) => thrown);
    if (error) {
      expect(error).toBeInstanceOf(AssetError);
      expect(error.message).not.toMatch('could not be loaded');
      continue;
    }
    const [root, timeline] = [loader.createNode(name), loader.createTimeline(name)];
    stage.addChild(root);
    root.runAction(timeline);
    timeline.gotoFrameAndPlay(0);
    step({ frames: 2, dt: 0.2 });
    root.removeFromParent();
    built++;
  }
  expect(built).toBeGreaterThan(20);
  expect(built).toBeLessThan(100);
});
