/**
 * Decodes a `.csb` into the shape of the JSON that Studio publishes from the same scene. The numbers
 * are those of the fields in the editor's FlatBuffers schema, and the fallbacks are its defaults.
 */
import { ByteBuffer } from 'flatbuffers';
import { AssetError } from '../../index.ts';
import { FlatTable } from './flat-table.ts';
import { checkLimit } from './limits.ts';

type Json = Record<string, unknown>;

/** Names the parts of a struct. */
const named = (keys: readonly string[], values?: readonly number[]): Json | undefined =>
  values && Object.fromEntries(keys.map((key, i) => [key, values[i]]));

const point = (table: FlatTable, field: number) => named(['X', 'Y'], table.floats(field, 2));
const scale = (table: FlatTable, field: number) =>
  named(['ScaleX', 'ScaleY'], table.floats(field, 2));
const color = (table: FlatTable, field: number) =>
  named(['A', 'R', 'G', 'B'], table.bytes(field, 4));
const blend = (table: FlatTable, field: number) => named(['Src', 'Dst'], table.ints(field, 2));

function file(table: FlatTable, field: number): Json {
  const data = table.table(field);
  const type = data.int(2) === 1 ? 'PlistSubImage' : 'Normal';
  return { Path: data.string(0), Plist: data.string(1), Type: type };
}

/** Files in the fields from 1 on. */
const files = (table: FlatTable, ...keys: string[]): Json =>
  Object.fromEntries(keys.map((key, i) => [key, file(table, i + 1)]));

/** The cap insets, the size that goes with them, and their switch lie in a row. */
function slicing(table: FlatTable, first: number): Json {
  if (!table.bool(first + 2)) return {};
  const keys = ['Scale9OriginX', 'Scale9OriginY', 'Scale9Width', 'Scale9Height'];
  return { Scale9Enable: true, ...named(keys, table.floats(first, 4)) };
}

const font = (table: FlatTable, resource: number, name: number): Json => ({
  FontResource: file(table, resource),
  FontName: table.string(name),
  FontSize: table.int(name + 1),
});

const effects = (table: FlatTable, first: number): Json => ({
  OutlineEnabled: table.bool(first),
  OutlineColor: color(table, first + 1),
  OutlineSize: table.int(first + 2, 1),
  ShadowEnabled: table.bool(first + 3),
  ShadowColor: color(table, first + 4),
  ShadowOffsetX: table.float(first + 5, 2),
  ShadowOffsetY: table.float(first + 6, -2),
  ShadowBlurRadius: table.int(first + 7),
});

const picture = (table: FlatTable): Json => ({
  FileData: file(table, 1),
  BlendFunc: blend(table, 2),
});

const panel = (table: FlatTable): Json => ({
  FileData: file(table, 1),
  ClipAble: table.bool(2),
  SingleColor: color(table, 3),
  FirstColor: color(table, 4),
  EndColor: color(table, 5),
  ComboBoxIndex: table.int(6),
  BackColorAlpha: table.byte(7, 255),
  ColorVector: scale(table, 8),
  ...slicing(table, 9),
});

/** The fields of each type, after the common ones in its field 0. */
const OPTIONS: Readonly<Record<string, (table: FlatTable) => Json>> = {
  Sprite: picture,
  Particle: picture,
  GameMap: (t) => files(t, 'FileData'),
  SimpleAudio: (t) => ({ Loop: t.bool(3), FileData: file(t, 5) }),
  // Early files have no speed.
  ProjectNode: (t) => ({ FileData: { Path: t.string(1) }, InnerActionSpeed: t.float(2, 1) }),
  Button: (t) => ({
    ...files(t, 'NormalFileData', 'PressedFileData', 'DisabledFileData'),
    ...font(t, 4, 6),
    ButtonText: t.string(5),
    TextColor: color(t, 8),
    ...slicing(t, 9),
    DisplayState: t.bool(12, true),
    ...effects(t, 13),
  }),
  CheckBox: (t) => ({
    ...files(
      t,
      'NormalBackFileData',
      'PressedBackFileData',
      'NodeNormalFileData',
      'DisableBackFileData',
      'NodeDisableFileData',
    ),
    CheckedState: t.bool(6, true),
    DisplayState: t.bool(7, true),
  }),
  ImageView: (t) => ({ FileData: file(t, 1), ...slicing(t, 2) }),
  TextAtlas: (t) => ({
    LabelAtlasFileImage_CNB: file(t, 1),
    LabelText: t.string(2),
    StartChar: t.string(3),
    CharWidth: t.int(4),
    CharHeight: t.int(5),
  }),
  TextBMFont: (t) => ({ LabelBMFontFile_CNB: file(t, 1), LabelText: t.string(2) }),
  Text: (t) => ({
    ...font(t, 1, 2),
    LabelText: t.string(4),
    HorizontalAlignmentType: ['HT_Left', 'HT_Center', 'HT_Right'][t.int(7)],
    VerticalAlignmentType: ['VT_Top', 'VT_Center', 'VT_Bottom'][t.int(8)],
    TouchScaleChangeAble: t.bool(9),
    IsCustomSize: t.bool(10),
    ...effects(t, 11),
  }),
  TextField: (t) => ({
    ...font(t, 1, 2),
    LabelText: t.string(4),
    PlaceHolderText: t.string(5),
    PasswordEnable: t.bool(6),
    MaxLengthEnable: t.bool(8),
    MaxLengthText: t.int(9),
  }),
  LoadingBar: (t) => ({
    ImageFileData: file(t, 1),
    ProgressInfo: t.int(2, 80),
    ProgressType: t.int(3) === 1 ? 'Right_To_Left' : 'Left_To_Right',
  }),
  Slider: (t) => ({
    ...files(
      t,
      'BackGroundData',
      'BallNormalData',
      'BallPressedData',
      'BallDisabledData',
      'ProgressBarData',
    ),
    PercentInfo: t.int(6, 50),
    DisplayState: t.bool(7, true),
  }),
  Panel: panel,
  PageView: panel,
  ScrollView: (t) => ({
    ...panel(t),
    InnerNodeSize: named(['Width', 'Height'], t.floats(12, 2)),
    ScrollDirectionType: ['None', 'Vertical', 'Horizontal', 'Vertical_Horizontal'][t.int(13)],
    IsBounceEnabled: t.bool(14),
  }),
  ListView: (t) => ({
    ...panel(t),
    IsBounceEnabled: t.bool(14),
    ItemMargin: t.int(15),
    DirectionType: t.string(16),
    HorizontalType: t.string(17),
    VerticalType: t.string(18),
  }),
};

function common(t: FlatTable): Json {
  const layout = t.table(20);
  return {
    Name: t.string(0),
    ActionTag: t.int(1),
    ...named(['RotationSkewX', 'RotationSkewY'], t.floats(2, 2)),
    ZOrder: t.int(3),
    VisibleForFrame: t.bool(4, true),
    Alpha: t.byte(5, 255),
    Tag: t.int(6),
    Position: point(t, 7),
    Scale: scale(t, 8),
    AnchorPoint: scale(t, 9),
    CColor: color(t, 10),
    Size: point(t, 11),
    FlipX: t.bool(12),
    FlipY: t.bool(13),
    TouchEnable: t.bool(15),
    UserData: t.string(17),
    CallBackType: t.string(18),
    CallBackName: t.string(19),
    PositionPercentXEnabled: layout.bool(0),
    PositionPercentYEnabled: layout.bool(1),
    PrePosition: { X: layout.float(2), Y: layout.float(3) },
    PercentWidthEnabled: layout.bool(4),
    PercentHeightEnabled: layout.bool(5),
    PreSize: { X: layout.float(6), Y: layout.float(7) },
    StretchWidthEnable: layout.bool(8),
    StretchHeightEnable: layout.bool(9),
    HorizontalEdge: layout.string(10),
    VerticalEdge: layout.string(11),
    LeftMargin: layout.float(12),
    RightMargin: layout.float(13),
    TopMargin: layout.float(14),
    BottomMargin: layout.float(15),
  };
}

function node(tree: FlatTable, level: number, count: { nodes: number }): Json {
  checkLimit('levels', level);
  checkLimit('nodes', ++count.nodes);
  const type = tree.string(0);
  // A 3D node keeps even its name elsewhere. It is refused by its type.
  if (/3D|Camera/.test(type)) return { ctype: type };
  const options = tree.table(2).table(0);
  // Only these have the common fields themselves.
  const shared = type === 'Node' || type === 'Layer' ? options : options.table(0);
  return Object.assign(common(shared), Object.hasOwn(OPTIONS, type) && OPTIONS[type](options), {
    ctype: type,
    CustomClassName: tree.string(3),
    Children: tree.tables(1).map((child) => node(child, level + 1, count)),
  });
}

/** A key has one of these fields. Each starts with its frame and its tween, and ends with its easing. */
const KEYS: readonly ((table: FlatTable) => Json | undefined)[] = [
  (t) => point(t, 2),
  (t) => point(t, 2),
  (t) => ({ Color: color(t, 2) }),
  (t) => ({ TextureFile: file(t, 2) }),
  (t) => ({ Value: t.string(2) }),
  (t) => ({ Value: t.int(2) }),
  (t) => ({ Value: t.bool(2, true) }),
  (t) => ({
    InnerActionType: ['LoopAction', 'NoLoopAction', 'SingleFrame'][t.int(2)],
    CurrentAniamtionName: t.string(3),
    SingleFrameIndex: t.int(4),
  }),
  (t) => blend(t, 2),
];
const INNER_ACTION = 7;

function key(frame: FlatTable): Json[] {
  const kind = KEYS.findIndex((_, field) => frame.has(field));
  if (kind < 0) return [];
  const table = frame.table(kind);
  const easing = table.table(kind === INNER_ACTION ? 5 : 3);
  const points = easing.pairs(1).map((pair) => named(['X', 'Y'], pair));
  const EasingData = { Type: easing.int(0, -1), Points: points };
  return [
    { FrameIndex: table.int(0), Tween: table.bool(1, true), EasingData, ...KEYS[kind](table) },
  ];
}

export const OLD_CSB =
  'it is not a .csb of Studio 2.1 or later. If it is from an earlier version, publish it again.';

export function decodeCsb(bytes: Uint8Array): Json {
  const root = FlatTable.rootOf(new ByteBuffer(bytes));
  const version = root.string(0);
  if (!/^\d+(\.\d+){3}$/.test(version)) throw new AssetError(OLD_CSB);
  const action = root.table(4);
  let keys = 0;
  const timelines = action.tables(2).map((track) => {
    const frames = track.tables(2);
    checkLimit('keys', (keys += frames.length));
    return { Property: track.string(0), ActionTag: track.int(1), Frames: frames.flatMap(key) };
  });
  return {
    Version: version,
    Content: {
      Atlases: root.strings(1).filter(Boolean),
      ObjectData: root.has(3) ? node(root.table(3), 1, { nodes: 0 }) : null,
      Animation: { Duration: action.int(0), Speed: action.float(1), Timelines: timelines },
      AnimationList: root
        .tables(5)
        .map((clip) => ({ Name: clip.string(0), StartIndex: clip.int(1), EndIndex: clip.int(2) })),
    },
  };
}
