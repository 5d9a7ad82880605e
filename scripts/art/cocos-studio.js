// A title screen and the badge nested in it, as Cocos Studio 3.10 publishes them: node scripts/art/cocos-studio.js
import { save } from './studio.js';

const ATLAS = 'core/sprites.plist';
const MIDDLE = { ScaleX: 0.5, ScaleY: 0.5 };
const [SINE_IN_OUT, BACK_OUT, BOUNCE_OUT] = [3, 26, 29];

const xy = (X, Y) => ({ X, Y });
const frame = (name) => ({ Type: 'PlistSubImage', Path: `${name}.png`, Plist: ATLAS });
const file = (Path) => ({ Type: 'Normal', Path, Plist: '' });
const eased = (Type, key) => ({ ...key, EasingData: { Type } });
const sliced = (inset, width, height) => ({
  Scale9Enable: true,
  Scale9OriginX: inset,
  Scale9OriginY: inset,
  Scale9Width: width - 2 * inset,
  Scale9Height: height - 2 * inset,
});

function node(type, Name, [x, y, width = 0, height = 0], fields, ...Children) {
  const place = { Position: xy(x, y), Size: xy(width, height), AnchorPoint: MIDDLE };
  return { ctype: `${type}ObjectData`, Name, ...place, ...fields, Children };
}

function track(ActionTag, Property, keys) {
  const Frames = Object.entries(keys).map(([index, key]) => ({ FrameIndex: +index, ...key }));
  return { ActionTag, Property, Frames };
}

function publish(name, ObjectData, Duration, Timelines, AnimationList = []) {
  const Animation = { Duration, Speed: 1, Timelines };
  const Content = { ObjectData, Animation, AnimationList, UsedResources: [`../${ATLAS}`] };
  save(
    `studio/${name}.json`,
    `${JSON.stringify({ Version: '3.10.0.0', Content: { Content } }, null, 1)}\n`,
  );
}

const spin = Array.from({ length: 8 }, (_, i) => [5 * i, { TextureFile: frame(`coin_${i}`) }]);
publish(
  'coin',
  node(
    'GameNode',
    'Coin',
    [0, 0],
    {},
    node('Sprite', 'Glow', [0, 0, 64, 64], {
      ActionTag: 1,
      FileData: frame('glow'),
      CColor: { B: 90 },
      BlendFunc: { Src: 1, Dst: 1 },
    }),
    node('Sprite', 'Face', [0, 0, 48, 48], { ActionTag: 2, FileData: frame('coin_0') }),
  ),
  39,
  [
    track(1, 'Scale', {
      0: eased(SINE_IN_OUT, xy(1.5, 1.5)),
      20: eased(SINE_IN_OUT, xy(2.2, 2.2)),
      39: xy(1.5, 1.5),
    }),
    track(2, 'FileData', Object.fromEntries(spin)),
  ],
);

const text = (name, place, LabelText, FontSize, fields) =>
  node('Text', name, place, { LabelText, FontSize, ...fields });
const button = (ButtonText, x, CallBackName) =>
  node('Button', ButtonText, [x, 70, 190, 64], {
    ButtonText,
    FontSize: 26,
    NormalFileData: frame('button'),
    ...sliced(14, 96, 48),
    TouchEnable: true,
    CallBackType: 'Click',
    CallBackName,
  });
const coin = (name, ActionTag, place, edges) =>
  node('ProjectNode', name, place, { ActionTag, FileData: file('studio/coin.json'), ...edges });

publish(
  'title',
  node(
    'GameNode',
    'Title',
    [0, 0, 960, 640],
    { AnchorPoint: {} },
    node('Panel', 'Sky', [480, 320, 960, 640], {
      ComboBoxIndex: 2,
      FirstColor: { R: 22, G: 28, B: 66 },
      EndColor: { R: 126, G: 64, B: 112 },
      ColorVector: { ScaleY: -1 },
      HorizontalEdge: 'BothEdge',
      VerticalEdge: 'BothEdge',
      StretchWidthEnable: true,
      StretchHeightEnable: true,
    }),
    coin('Left', 1, [70, 570], {
      HorizontalEdge: 'LeftEdge',
      VerticalEdge: 'TopEdge',
      LeftMargin: 70,
      TopMargin: 70,
    }),
    coin('Right', 2, [890, 570], {
      HorizontalEdge: 'RightEdge',
      VerticalEdge: 'TopEdge',
      RightMargin: 70,
      TopMargin: 70,
    }),
    node(
      'SingleNode',
      'Middle',
      [480, 320],
      { PositionPercentXEnabled: true, PositionPercentYEnabled: true, PrePosition: xy(0.5, 0.5) },
      node(
        'ImageView',
        'Card',
        [0, 0, 500, 400],
        { ActionTag: 3, FileData: frame('panel'), ...sliced(24, 96, 96) },
        node('TextBMFont', 'Heading', [250, 340], {
          LabelText: 'STAR RUN',
          LabelBMFontFile_CNB: file('text/arcade.fnt'),
        }),
        node('Sprite', 'Ship', [250, 235, 64, 64], { ActionTag: 4, FileData: frame('ship') }),
        text('Status', [250, 150], 'Ready', 26, { CColor: { R: 255, G: 214, B: 120 } }),
        button('Roll', 140, 'roll'),
        button('Again', 360, 'enter'),
      ),
    ),
  ),
  120,
  [
    ...[1, 2].map((tag) =>
      track(tag, 'ActionValue', {
        0: { InnerActionType: 'LoopAction', CurrentAniamtionName: '-- ALL --' },
      }),
    ),
    track(3, 'Position', { 0: eased(BOUNCE_OUT, xy(0, 560)), 40: xy(0, 0) }),
    track(4, 'RotationSkew', { 60: eased(BACK_OUT, xy(0, 0)), 120: xy(360, 360) }),
    track(4, 'FrameEvent', {
      40: { Value: 'Ready' },
      60: { Value: 'Rolling' },
      120: { Value: 'Level again' },
    }),
  ],
  [
    { Name: 'enter', StartIndex: 0, EndIndex: 40 },
    { Name: 'roll', StartIndex: 60, EndIndex: 120 },
  ],
);
