import {
  Button,
  CheckBox,
  ImageView,
  Layout,
  ListView,
  LoadingBar,
  Node,
  PageView,
  ParticleSystem,
  ScrollView,
  Slider,
  Sprite,
  Text,
  TextAtlas,
  TextBMFont,
  TextField,
  TMXTiledMap,
} from 'copra';
import { ComAudio, ComExtensionData } from 'copra/studio';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { image, sheet, xmlPlist } from '../assets/files.js';
import { boxOf, uiGame } from '../ui/game.js';
import { build, file, loaderOf, node, scene, uiFile, widget, xy } from './scenes.js';

const art = (path) => readFileSync(new URL(`../../examples/art/${path}`, import.meta.url));
const A = file('a.pvr');
const PICTURE = { 'a.pvr': image(40, 20) };
const BUTTON = { NormalFileData: A, Size: xy(40, 20), TouchEnable: true };

test('each type of node is built as its class, with the files that it names', async () => {
  const types = [
    ['SingleNode', Node],
    ['Sprite', Sprite, { FileData: { Type: 'MarkedSubImage', Path: 'b', Plist: 'sheet.plist' } }],
    ['Particle', ParticleSystem, { FileData: file('bubbles.plist') }],
    ['GameMap', TMXTiledMap, { FileData: file('orthogonal.tmx') }],
    ['SimpleAudio', Node, { FileData: file('coin.wav'), Loop: true }],
    ['Button', Button, { ...BUTTON, ButtonText: 'Go', FontResource: file('arcade.ttf') }],
    ['CheckBox', CheckBox, { NormalBackFileData: A, CheckedState: true, DisplayState: false }],
    [
      'ImageView',
      ImageView,
      { FileData: A, Scale9Enable: true, Scale9OriginX: 30, Scale9Width: 30 },
    ],
    ['Text', Text, { LabelText: 'Hello', CColor: { G: 0 } }],
    ['TextBMFont', TextBMFont, { LabelText: 'A', LabelBMFontFile_CNB: file('arcade.fnt') }],
    [
      'TextAtlas',
      TextAtlas,
      {
        LabelText: '101',
        LabelAtlasFileImage_CNB: A,
        CharWidth: 10,
        CharHeight: 20,
        StartChar: '0',
      },
    ],
    ['TextField', TextField, { LabelText: 'abcdef', MaxLengthEnable: true, MaxLengthText: 4 }],
    ['LoadingBar', LoadingBar, { ImageFileData: A, ProgressType: 'Right_To_Left' }],
    ['Slider', Slider, { BackGroundData: A, PercentInfo: 30 }],
    ['Panel', Layout, { ClipAble: true, ComboBoxIndex: 2, Size: xy(9, 9) }],
    [
      'ScrollView',
      ScrollView,
      { InnerNodeSize: { Width: 50, Height: 90 }, ScrollDirectionType: 'Vertical_Horizontal' },
    ],
    ['ListView', ListView, { ItemMargin: 7 }],
    ['PageView', PageView],
  ];
  const { root, find } = await build({
    'all.json': scene(types.map(([type, , fields]) => node(type, type, fields))),
    ...PICTURE,
    'sheet.plist': xmlPlist(sheet(['a', 'b'], 'a.pvr')),
    ...Object.fromEntries(
      [
        'particles/bubbles.plist',
        'tilemap/orthogonal.tmx',
        'tilemap/squares.png',
        'audio/coin.wav',
        'text/arcade.ttf',
        'text/arcade.fnt',
        'text/arcade.png',
      ].map((path) => [path.split('/')[1], art(path)]),
    ),
  });
  expect(root.getChildren().map((child) => child.constructor)).toEqual(
    types.map(([, Class]) => Class),
  );
  expect(find('Sprite').getTextureRect().x).toBe(8);
  expect(find('Particle').getPositionType()).toBe('grouped');
  expect(find('SimpleAudio').getComponent(ComAudio).isLoop()).toBe(true);
  expect(find('Button').getTheme().font.family).toMatch(/arcade/);
  expect([find('CheckBox').isSelected(), find('CheckBox').isEnabled()]).toEqual([true, false]);
  expect(find('ImageView').getCapInsets().width).toBe(10);
  expect(find('Text').getTheme().text).toEqual({ r: 255, g: 0, b: 255 });
  expect(find('TextBMFont').getContentSize().width).toBeGreaterThan(0);
  expect(find('TextAtlas').getContentSize().width).toBe(30);
  expect(find('TextField').getString()).toBe('abcd');
  expect([find('LoadingBar').getPercent(), find('LoadingBar').getDirection()]).toEqual([
    80,
    'right',
  ]);
  expect(find('Slider').getPercent()).toBe(30);
  expect(find('Panel').isClippingEnabled()).toBe(true);
  expect(find('ScrollView').getInnerContainerSize()).toEqual({ width: 50, height: 90 });
  expect([find('ListView').getDirection(), find('ListView').getItemsMargin()]).toEqual([
    'horizontal',
    7,
  ]);

  const { add, step } = uiGame();
  add(root);
  step({ frames: 5 });
  expect(find('Particle').getParticleCount()).toBeGreaterThan(0);
});

test('a node has the place, the look and the user data that the editor gave it', async () => {
  const fields = {
    FileData: A,
    Size: xy(40, 20),
    Position: xy(100, 50),
    AnchorPoint: { ScaleY: 1 },
    Scale: { ScaleX: 2 },
    Tag: 7,
    Alpha: 128,
    CColor: { R: 10 },
    FlipX: true,
    UserData: 'gold',
    VisibleForFrame: false,
  };
  const { find } = await build({
    's.json': scene([node('Sprite', 'sprite', fields), node('ImageView', 'view', fields)]),
    ...PICTURE,
  });
  const sprite = find('sprite');
  expect(boxOf(sprite)).toEqual([100, 30, 80, 20]);
  expect([sprite.getTag(), sprite.getOpacity(), sprite.getColor().r]).toEqual([7, 128, 10]);
  expect([sprite.isFlippedX(), sprite.isVisible()]).toEqual([true, false]);
  expect(sprite.getComponent('ComExtensionData').getCustomProperty()).toBe('gold');
  // A widget flips about its anchor.
  expect(boxOf(find('view'))).toEqual([20, 30, 80, 20]);
});

test('widgets without pictures draw nothing of the theme', async () => {
  const types = ['Button', 'CheckBox', 'Slider', 'LoadingBar', 'TextField', 'Panel'];
  const { root } = await build({
    's.json': scene(types.map((type) => node(type, type, { Size: xy(90, 30) }))),
  });
  const { add, drawn } = uiGame();
  add(root);
  const pixels = drawn().flatMap(({ texture }) => [...texture.source.data]);
  expect(pixels.filter(Boolean)).toEqual([]);
});

test('copies of a scene share nothing that changes', async () => {
  const { loader, find } = await build({
    's.json': scene([node('Text', 'text', { LabelText: 'one' })]),
  });
  find('text').setString('two');
  ComExtensionData.of(find('text')).setCustomProperty('changed');
  const text = loader.createNode('s.json').getChildByName('text');
  expect([text.getString(), ComExtensionData.of(text).getCustomProperty()]).toEqual(['one', '']);
});

test('a game supplies classes by type and by custom class, in nested scenes too', async () => {
  class Shiny extends Button {}
  class Title extends Node {}
  const files = {
    's.json': scene(
      [node('ProjectNode', 'part', { FileData: file('part.json') })],
      {},
      { CustomClassName: 'Title' },
    ),
    'part.json': scene([node('Button', 'go')]),
  };
  const { root, find, loader } = await build(files, { classes: { Button: Shiny, Title } });
  expect([root.constructor, find('part/go').constructor]).toEqual([Title, Shiny]);
  expect(loader.createNode('s.json').constructor).toBe(Node);
  loader.registerClass('Button', Title);
  expect(() => loader.createNode('s.json')).toThrow(
    /part.json, Scene\/go: the class for "Button" must extend/,
  );
});

test("the editor's callbacks go to the handlers or to the root, and never to the engine's methods", async () => {
  const log = [];
  class Title extends Node {
    quit(sender, type) {
      log.push(`${sender.getName()} ${type}`);
    }
  }
  const button = (name, CallBackType, x) =>
    node('Button', name, { ...BUTTON, Position: xy(x, 50), CallBackType, CallBackName: name });
  const buttons = [
    button('play', 'Click', 50),
    button('quit', 'Touch', 150),
    button('removeFromParent', 'Click', 250),
  ];
  const { root } = await build(
    { 's.json': scene(buttons, {}, { CustomClassName: 'Title' }), ...PICTURE },
    { classes: { Title }, handlers: { play: (sender) => log.push(sender.getName()) } },
  );
  const { add, player } = uiGame();
  add(root, 0, 0);
  for (const child of root.getChildren()) player.tap(child);
  expect(log).toEqual(['play', 'quit began', 'quit ended']);
  expect(root.isRunning()).toBe(true);
});

test('in a 1.x file a child of a widget is placed from its anchor, and a size may follow the picture', async () => {
  const picture = { fileNameData: { path: 'a.pvr' }, width: 40, height: 20 };
  const { find } = await build({
    's.json': uiFile(
      [
        widget(
          'ImageView',
          'view',
          { ...picture, x: 100, y: 100 },
          widget('Label', 'label', { x: 5, y: 5 }),
        ),
        widget('ImageView', 'stale', { ...picture, width: 99, ignoreSize: true }),
        widget('ImageView', 'sized', { ...picture, width: 99, ignoreSize: false }),
        widget('ImageView', 'frame', { fileNameData: { path: 'C:/art/b', resourceType: 1 } }),
      ],
      {},
      { textures: ['sheet.plist'] },
    ),
    'sheet.plist': xmlPlist(sheet(['C:/art/b'], 'a.pvr')),
    ...PICTURE,
  });
  expect(find('view/label').getPosition()).toEqual({ x: 25, y: 15 });
  expect(['stale', 'sized', 'frame'].map((name) => find(name).getContentSize().width)).toEqual([
    40, 99, 8,
  ]);
});

test('a custom widget of 1.x needs its class, and gets the fields of the widget that it extends', async () => {
  class Avatar extends ImageView {}
  const options = { __type: 'ImageViewSurrogate:#Editor', fileNameData: { path: 'a.pvr' } };
  const loader = loaderOf({ 's.json': uiFile([widget('Avatar', 'me', options)]), ...PICTURE });
  await expect(loader.load('s.json')).rejects.toThrow(
    /s.json, Root\/me: "Avatar" is not a known type.*registerClass/,
  );
  loader.registerClass('Avatar', Avatar);
  await loader.load('s.json');
  const [avatar] = loader.createNode('s.json').getChildren();
  expect([avatar.constructor, avatar.getContentSize().width]).toEqual([Avatar, 40]);
});

test("a panel's colour reaches its children from Studio 2 on, and not in 1.x", async () => {
  const redOf = async (main) =>
    (await build({ 's.json': main })).find('view').getDisplayedColor().r;
  expect(await redOf(scene([node('ImageView', 'view')], {}, { CColor: { R: 9 } }))).toBe(9);
  expect(await redOf(uiFile([widget('ImageView', 'view')], { colorR: 9 }))).toBe(255);
});

test('a type that is not built in goes to the class of its name, with its fields', async () => {
  class Video extends Node {
    constructor({ fields }) {
      super();
      this.url = fields.Url;
    }
  }
  const main = scene([node('Video', 'intro', { Url: 'a.mp4', Position: xy(3, 4) })]);
  const loader = loaderOf({ 's.json': main }, { classes: { Video } });
  await loader.load('s.json');
  const [video] = loader.createNode('s.json').getChildren();
  expect([video.url, video.x]).toEqual(['a.mp4', 3]);
});
