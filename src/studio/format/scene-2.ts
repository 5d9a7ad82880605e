/** The JSON of Studio 2 and 3. A `.csb` is decoded into the same shape, and comes here too. */
import { AssetError, type Point, type RectLike, type Rgba, type SizeLike } from '../../index.ts';
import { ParseContext } from './context.ts';
import type { Fields } from './fields.ts';
import type {
  AxisLayout,
  CommonData,
  FileReference,
  NodeData,
  OwnData,
  PanelData,
  SceneData,
  TextData,
} from './model.ts';
import { readTimeline } from './timeline-2.ts';
import { readBlend, readFile, readRgb } from './values-2.ts';

const WHITE = { r: 255, g: 255, b: 255 };
const H_ALIGNMENTS = { HT_Left: 'left', HT_Center: 'center', HT_Right: 'right' } as const;
const V_ALIGNMENTS = { VT_Top: 'top', VT_Center: 'center', VT_Bottom: 'bottom' } as const;
const DIRECTIONS = {
  None: 'none',
  Vertical: 'vertical',
  Horizontal: 'horizontal',
  Vertical_Horizontal: 'both',
} as const;

/** The editor has several names for a node that draws nothing. */
const PLAIN_TYPES = /^(Single|Game|Bone|Skeleton)?Node$|^(Game)?Layer$|^Scene$/;

export function readScene2(file: Fields): SceneData {
  const outer = file.object('Content');
  const content = outer.has('ObjectData') ? outer : outer.object('Content');
  if (!content.has('ObjectData')) throw new AssetError('it has no nodes.', content.where);
  const context = new ParseContext();
  const root = readNode(content.object('ObjectData'), '', 1, context);
  const timeline = readTimeline(content.renamed(''), context);
  return {
    version: file.string('Version'),
    format: 2,
    root,
    timeline,
    files: context.files,
    atlases: content.strings('Atlases'),
    base: baseOf(context.files, content.strings('UsedResources')),
    fillsScreen: false,
  };
}

/** The list of used files starts from the scene's folder, and a node's path from the project's. */
function baseOf(files: readonly FileReference[], used: readonly string[]): string | null {
  const climbs = used.map((path) => /^(\.\.\/)*/.exec(path)![0]);
  const paths = new Set(files.map(({ path, atlas }) => atlas ?? path));
  return climbs.find((climb, i) => paths.has(used[i].slice(climb.length))) ?? null;
}

function readNode(item: Fields, parent: string, level: number, context: ParseContext): NodeData {
  const node = item.renamed(context.enterNode(parent, item.string('Name'), level));
  const own = readOwn(node.string('ctype').replace(/ObjectData$/, ''), node, context);
  const children = node
    .objects('Children')
    .map((child) => readNode(child, node.where, level + 1, context));
  return Object.assign(readCommon(node, children), own);
}

function readCommon(node: Fields, children: NodeData[]): CommonData {
  const type = node.choice('CallBackType', {
    None: null,
    Click: 'Click',
    Touch: 'Touch',
    Event: 'Event',
  } as const);
  const name = node.string('CallBackName');
  const layout = [readAxis(node, ACROSS), readAxis(node, UP)] as const;
  return {
    where: node.where,
    name: node.string('Name'),
    tag: node.number('Tag'),
    actionTag: node.number('ActionTag'),
    customClass: node.string('CustomClassName'),
    customProperty: node.string('UserData'),
    position: readPoint(node.object('Position')),
    scale: readScale(node.object('Scale'), 1),
    rotation: { x: node.number('RotationSkewX'), y: node.number('RotationSkewY') },
    anchor: node.has('AnchorPoint') ? readScale(node.object('AnchorPoint'), 0) : null,
    size: node.has('Size') ? readSize(node) : null,
    zOrder: node.number('ZOrder'),
    visible: node.boolean('VisibleForFrame', true),
    opacity: node.byte('Alpha'),
    color: readRgb(node.object('CColor')),
    cascades: true,
    flipX: node.boolean('FlipX'),
    flipY: node.boolean('FlipY'),
    touchEnabled: node.boolean('TouchEnable'),
    enabled: node.boolean('DisplayState', true),
    callback: type && name ? { type, name } : null,
    layout: layout.some(follows) ? layout : null,
    placement: null,
    children,
  };
}

function readOwn(type: string, node: Fields, context: ParseContext): OwnData {
  const picture = (key: string) => readFile('picture', node.object(key), context);
  const blend = node.has('BlendFunc') ? readBlend(node.object('BlendFunc')) : null;
  const data = node.object('FileData');
  switch (type) {
    case 'Sprite':
      return { type, picture: picture('FileData'), blend };
    case 'Particle':
      return { type, file: readFile('particle effect', data, context), blend };
    case 'GameMap':
      return { type, file: readFile('tile map', data, context) };
    case 'SimpleAudio': {
      const volume = Math.min(1, node.size('Volume', 1));
      return { type, file: readFile('sound', data, context), loops: node.boolean('Loop'), volume };
    }
    case 'ProjectNode': {
      const speed = node.size('InnerActionSpeed', 1);
      return { type, file: readFile('scene', data, context), speed };
    }
    case 'Button':
      return {
        type,
        pictures: ['NormalFileData', 'PressedFileData', 'DisabledFileData'].map(picture),
        capInsets: readCapInsets(node),
        title: readText(node, 'ButtonText', 'TextColor', context),
      };
    case 'CheckBox': {
      const keys = ['NormalBack', 'PressedBack', 'NodeNormal', 'DisableBack', 'NodeDisable'];
      const pictures = keys.map((key) => picture(`${key}FileData`));
      return { type, pictures, selected: node.boolean('CheckedState') };
    }
    case 'ImageView':
      return {
        type,
        picture: picture('ImageFileData') ?? picture('FileData'),
        capInsets: readCapInsets(node),
      };
    // A text's colour is that of its letters alone, and leaves its outline and its children be.
    case 'Text':
      return {
        type,
        label: readText(node, 'LabelText', 'CColor', context),
        savedSize: readSize(node),
        growsWhenPressed: node.boolean('TouchScaleChangeAble'),
        color: WHITE,
        ...(!node.boolean('IsCustomSize') && { size: null }),
      };
    case 'TextField':
      return {
        type,
        label: readText(node, 'LabelText', 'CColor', context),
        placeholder: node.string('PlaceHolderText'),
        maxLength: node.boolean('MaxLengthEnable') ? node.size('MaxLengthText') : 0,
        password: node.boolean('PasswordEnable'),
        color: WHITE,
      };
    case 'TextBMFont': {
      const font = readFile('bitmap font', node.object('LabelBMFontFile_CNB'), context);
      return { type, text: node.string('LabelText'), font, size: null };
    }
    case 'TextAtlas':
      return {
        type,
        text: node.string('LabelText'),
        picture: picture('LabelAtlasFileImage_CNB'),
        item: { width: node.size('CharWidth'), height: node.size('CharHeight') },
        startChar: node.string('StartChar'),
        size: null,
      };
    case 'LoadingBar':
      return {
        type,
        picture: picture('ImageFileData'),
        capInsets: null,
        percent: node.number('ProgressInfo', 80),
        direction: node.choice('ProgressType', {
          Left_To_Right: 'left',
          Right_To_Left: 'right',
        } as const),
      };
    case 'Slider':
      return {
        type,
        bar: picture('BackGroundData'),
        progress: picture('ProgressBarData'),
        balls: ['BallNormalData', 'BallPressedData', 'BallDisabledData'].map(picture),
        capInsets: null,
        percent: node.number('PercentInfo'),
      };
    case 'Panel':
    case 'PageView':
      return { type, ...readPanel(node, context) };
    case 'ScrollView': {
      const inner = node.object('InnerNodeSize');
      return {
        type,
        ...readPanel(node, context),
        direction: node.choice('ScrollDirectionType', DIRECTIONS),
        bounces: node.boolean('IsBounceEnabled'),
        innerSize: { width: inner.size('Width'), height: inner.size('Height') },
      };
    }
    case 'ListView': {
      const isVertical = node.string('DirectionType') === 'Vertical';
      const align = node.string(isVertical ? 'HorizontalType' : 'VerticalType');
      return {
        type,
        ...readPanel(node, context),
        direction: isVertical ? 'vertical' : 'horizontal',
        bounces: node.boolean('IsBounceEnabled'),
        gravity: align.endsWith('Center') ? 'center' : /Right|Bottom/.test(align) ? 'end' : 'start',
        itemMargin: node.size('ItemMargin'),
      };
    }
    default:
      if (PLAIN_TYPES.test(type)) return { type: 'Node' };
      return {
        type: 'Unknown',
        customClass: type || '?',
        fields: node.values,
        size: null,
        anchor: null,
      };
  }
}

function readPanel(node: Fields, context: ParseContext): PanelData {
  const a = node.byte('BackColorAlpha');
  const color = (key: string): Rgba => ({ ...readRgb(node.object(key)), a });
  const direction = readScale(node.object('ColorVector'), 0);
  return {
    clips: node.boolean('ClipAble'),
    fill: node.choice<PanelData['fill']>('ComboBoxIndex', [
      null,
      { color: color('SingleColor') },
      { start: color('FirstColor'), end: color('EndColor'), direction },
    ]),
    picture: readFile('picture', node.object('FileData'), context),
    capInsets: readCapInsets(node),
    layoutType: 'absolute',
  };
}

function readText(
  node: Fields,
  textKey: string,
  colorKey: string,
  context: ParseContext,
): TextData {
  const color = (key: string): Rgba => ({
    ...readRgb(node.object(key)),
    a: node.object(key).byte('A'),
  });
  const offset = { x: node.number('ShadowOffsetX', 2), y: node.number('ShadowOffsetY', -2) };
  return {
    text: node.string(textKey),
    family: node.string('FontName'),
    font: readFile('web font', node.object('FontResource'), context),
    fontSize: node.size('FontSize', 16),
    color: readRgb(node.object(colorKey)),
    hAlignment: node.choice('HorizontalAlignmentType', H_ALIGNMENTS),
    vAlignment: node.choice('VerticalAlignmentType', V_ALIGNMENTS),
    outline: node.boolean('OutlineEnabled')
      ? { color: color('OutlineColor'), size: node.size('OutlineSize', 1) }
      : null,
    shadow: node.boolean('ShadowEnabled')
      ? { color: color('ShadowColor'), offset, blur: node.size('ShadowBlurRadius') }
      : null,
  };
}

function readCapInsets(node: Fields): RectLike | null {
  if (!node.boolean('Scale9Enable')) return null;
  const [x, y] = [node.number('Scale9OriginX'), node.number('Scale9OriginY')];
  return { x, y, width: node.number('Scale9Width'), height: node.number('Scale9Height') };
}

function readSize(node: Fields): SizeLike {
  const size = node.object('Size');
  return { width: size.size('X'), height: size.size('Y') };
}

function readPoint(point: Fields): Point {
  return { x: point.number('X'), y: point.number('Y') };
}

function readScale(scale: Fields, fallback: number): Point {
  return { x: scale.number('ScaleX', fallback), y: scale.number('ScaleY', fallback) };
}

/** The names of an axis's fields. */
function axisKeys(axis: string, side: string, edge: string, start: string, end: string) {
  const edges: Record<string, AxisLayout['edge']> = {
    None: 'none',
    [`${start}Edge`]: 'start',
    [`${end}Edge`]: 'end',
    BothEdge: 'both',
  };
  return {
    axis,
    edge,
    edges,
    startMargin: `${start}Margin`,
    endMargin: `${end}Margin`,
    stretches: `Stretch${side}Enable`,
    // Versions of the editor spell these in both ways.
    usesPosition: [`PositionPercent${axis}Enable`, `PositionPercent${axis}Enabled`],
    usesSize: [`Percent${side}Enable`, `Percent${side}Enabled`],
  };
}

const ACROSS = axisKeys('X', 'Width', 'HorizontalEdge', 'Left', 'Right');
const UP = axisKeys('Y', 'Height', 'VerticalEdge', 'Bottom', 'Top');

function readAxis(node: Fields, keys: typeof ACROSS): AxisLayout {
  return {
    edge: node.choice(keys.edge, keys.edges),
    startMargin: node.number(keys.startMargin),
    endMargin: node.number(keys.endMargin),
    stretches: node.boolean(keys.stretches),
    position: node.object('PrePosition').fraction(keys.axis),
    size: Math.max(0, node.object('PreSize').fraction(keys.axis)),
    usesPosition: keys.usesPosition.some((key) => node.boolean(key)),
    usesSize: keys.usesSize.some((key) => node.boolean(key)),
  };
}

function follows({ edge, stretches, usesPosition, usesSize }: AxisLayout): boolean {
  return edge !== 'none' || stretches || usesPosition || usesSize;
}
