/** The JSON of Studio 1.x's UI editor. */
import {
  AssetError,
  type Point,
  type RectLike,
  type Rgb,
  type SizeLike,
  Vec2,
} from '../../index.ts';
import { ParseContext } from './context.ts';
import type { Fields } from './fields.ts';
import type {
  AxisLayout,
  CommonData,
  NodeData,
  OwnData,
  PanelData,
  PictureReference,
  PlacementData,
  SceneData,
  ScrollData,
  TextData,
} from './model.ts';
import { readAnimations } from './timeline-1.ts';

const WHITE = { r: 255, g: 255, b: 255 };
const PANELS = ['Panel', 'ScrollView', 'ListView', 'PageView'];
/** Of Cocos's `RelativeAlign` numbers. */
const FIRST_ALIGN_BESIDE = 10;
/** The editor saves its own stock pictures by their place on the artist's disk. */
const EDITOR_FOLDER = /^.*[/\\]EditorDefaultRes[/\\]/;

/** What a child needs of its parent. */
interface Parent {
  readonly where: string;
  readonly level: number;
  /** Under any widget but a panel, positions start at the anchor: as fractions, and in points. */
  readonly anchor: Point;
  readonly origin: Point;
}

class Context extends ParseContext {
  /** What was added to each node's position, by action tag. */
  readonly origins = new Map<number, Point>();
}

export function readScene1(file: Fields): SceneData {
  const context = new Context();
  const tree = file.object('widgetTree');
  const root = readNode(
    tree,
    { where: '', level: 0, anchor: Vec2.ZERO, origin: Vec2.ZERO },
    context,
  );
  const [width, height] = [file.size('designWidth'), file.size('designHeight')];
  return {
    version: file.label('version'),
    format: 1,
    root: width > 0 && height > 0 ? { ...root, size: { width, height } } : root,
    timeline: readAnimations(file.object('animation'), context.origins, context),
    files: context.files,
    atlases: file.strings('textures'),
    base: '',
    fillsScreen: tree.object('options').boolean('adaptScreen'),
  };
}

function readNode(item: Fields, parent: Parent, context: Context): NodeData {
  const level = parent.level + 1;
  const options = item.object('options');
  const node = options.renamed(context.enterNode(parent.where, options.string('name'), level));
  const type = item.string('classname');
  const own = readOwn(type, node, context) ?? readCustom(type, node, context);
  const common = readCommon(node, parent);
  context.origins.set(common.actionTag, parent.origin);

  const isPanel = PANELS.includes(own.type);
  const anchor = isPanel ? Vec2.ZERO : common.anchor!;
  const { width, height } = own.size ?? readSize(node);
  const origin = { x: anchor.x * width, y: anchor.y * height };
  const inner = { where: node.where, level, anchor, origin };
  const children = item.objects('children').map((child) => readNode(child, inner, context));
  if ('layoutType' in own && own.layoutType === 'relative') checkSiblings(children);
  const data = Object.assign(common, own, { children, cascades: !isPanel });
  return Object.assign(data, { layout: readLayout(node, parent, data.size !== null) });
}

/** Children that are placed beside one another must not form a circle. */
function checkSiblings(children: readonly NodeData[]): void {
  const byName = new Map(children.map((child) => [child.name, child]));
  for (const child of children) byName.set(child.placement?.relativeName ?? '', child);
  byName.delete('');
  const siblingOf = ({ placement }: NodeData): NodeData | undefined =>
    placement && placement.align >= FIRST_ALIGN_BESIDE
      ? byName.get(placement.relativeTo)
      : undefined;
  const reachedFrom = new Map<NodeData, NodeData>();
  for (const start of children) {
    let next: NodeData | undefined = start;
    for (; next && !reachedFrom.has(next); next = siblingOf(next)) reachedFrom.set(next, start);
    if (next && reachedFrom.get(next) === start)
      throw new AssetError('it is placed beside itself, by way of its siblings.', next.where);
  }
}

function readCommon(node: Fields, parent: Parent): CommonData {
  const rotation = node.number('rotation');
  return {
    where: node.where,
    name: node.string('name') || 'default',
    tag: node.number('tag'),
    actionTag: node.number('actiontag'),
    customClass: '',
    customProperty: node.string('customProperty'),
    position: { x: parent.origin.x + node.number('x'), y: parent.origin.y + node.number('y') },
    scale: { x: node.number('scaleX', 1), y: node.number('scaleY', 1) },
    rotation: { x: rotation, y: rotation },
    anchor: { x: node.number('anchorPointX', 0.5), y: node.number('anchorPointY', 0.5) },
    size: node.boolean('ignoreSize', true) ? null : readSize(node),
    zOrder: node.number('ZOrder'),
    visible: node.boolean('visible', true),
    opacity: node.byte('opacity'),
    color: readRgb(node, 'color'),
    cascades: true,
    flipX: node.boolean('flipX'),
    flipY: node.boolean('flipY'),
    touchEnabled: node.boolean('touchAble'),
    enabled: true,
    callback: null,
    layout: null,
    placement: node.has('layoutParameter') ? readPlacement(node.object('layoutParameter')) : null,
    children: [],
  };
}

function readOwn(type: string, node: Fields, context: Context): OwnData | null {
  const picture = (key: string): PictureReference => readPicture(node.object(key), context);
  const capInsets = readCapInsets(node, 'scale9Enable');
  const whole = readSize(node);
  const sliced = capInsets && {
    size: {
      width: node.size('scale9Width') || whole.width,
      height: node.size('scale9Height') || whole.height,
    },
  };
  switch (type) {
    case 'Button':
    case 'TextButton':
      return {
        type: 'Button',
        pictures: ['normalData', 'pressedData', 'disabledData'].map(picture),
        capInsets,
        title: { ...readText(node, context), color: readRgb(node, 'textColor') },
        ...sliced,
      };
    case 'CheckBox': {
      const keys = [
        'backGroundBox',
        'backGroundBoxSelected',
        'frontCross',
        'backGroundBoxDisabled',
        'frontCrossDisabled',
      ];
      const pictures = keys.map((key) => picture(`${key}Data`));
      return { type, pictures, selected: node.boolean('selectedState') };
    }
    case 'ImageView':
      return { type, picture: picture('fileNameData'), capInsets, ...sliced };
    case 'Label':
    case 'TextArea': {
      const area = readSize(node, 'areaWidth', 'areaHeight');
      return {
        type: 'Text',
        label: readText(node, context),
        savedSize: whole,
        growsWhenPressed: node.boolean('touchScaleEnable'),
        ...(area.width > 0 && area.height > 0 && { size: area }),
      };
    }
    case 'LabelBMFont': {
      const file = node.object('fileNameData');
      const font = context.refer('bitmap font', pathOf(file), file.where);
      return { type: 'TextBMFont', text: node.string('text'), font };
    }
    case 'LabelAtlas':
      return {
        type: 'TextAtlas',
        text: node.string('stringValue'),
        picture: picture('charMapFileData'),
        item: readSize(node, 'itemWidth', 'itemHeight'),
        startChar: node.string('startCharMap'),
      };
    case 'TextField':
      return {
        type,
        label: { ...readText(node, context), color: readRgb(node, 'color') },
        placeholder: node.string('placeHolder'),
        maxLength: node.boolean('maxLengthEnable') ? node.size('maxLength') : 0,
        password: node.boolean('passwordEnable'),
        color: WHITE,
      };
    case 'LoadingBar':
      return {
        type,
        picture: picture('textureData'),
        capInsets,
        percent: node.number('percent'),
        direction: node.choice('direction', ['left', 'right'] as const),
        ...(capInsets && { size: whole }),
      };
    case 'Slider':
      return {
        type,
        bar: picture('barFileNameData'),
        progress: picture('progressBarData'),
        balls: ['ballNormalData', 'ballPressedData', 'ballDisabledData'].map(picture),
        capInsets,
        percent: node.number('percent'),
        ...(capInsets && { size: whole }),
      };
    case 'Panel':
    case 'Layout':
      return { type: 'Panel', ...readPanel(node, context), size: whole };
    case 'PageView':
      return { type, ...readPanel(node, context), size: whole };
    case 'ScrollView':
    case 'DragPanel':
      return {
        type: 'ScrollView',
        ...readScrolling(node, context),
        ...(type === 'DragPanel' && { direction: 'both' }),
        innerSize: readSize(node, 'innerWidth', 'innerHeight'),
        size: whole,
      };
    case 'ListView': {
      const scrolling = readScrolling(node, context);
      return {
        type,
        ...scrolling,
        direction: scrolling.direction === 'horizontal' ? 'horizontal' : 'vertical',
        gravity: node.choice('gravity', [
          'start',
          'end',
          'center',
          'start',
          'end',
          'center',
        ] as const),
        itemMargin: node.size('itemMargin'),
        size: whole,
      };
    }
    default:
      return null;
  }
}

/** A widget of a game's own is saved with the fields of the one that it extends. */
function readCustom(customClass: string, node: Fields, context: Context): OwnData {
  const base = /^(?:ComGUI)?(\w+)Surrogate/.exec(node.string('__type'))?.[1] ?? '';
  return {
    ...(readOwn(base, node, context) ?? { type: 'Widget' }),
    customClass: customClass || '?',
  };
}

function readPanel(node: Fields, context: Context): PanelData {
  const a = node.byte('bgColorOpacity', 0);
  const [color, start, end] = ['bgColor', 'bgStartColor', 'bgEndColor'].map((key) => ({
    ...readRgb(node, key),
    a,
  }));
  const direction = { x: node.number('vectorX'), y: node.number('vectorY') };
  return {
    clips: node.boolean('clipAble'),
    fill: node.choice<PanelData['fill']>('colorType', [null, { color }, { start, end, direction }]),
    picture: readPicture(node.object('backGroundImageData'), context),
    capInsets: readCapInsets(node, 'backGroundScale9Enable'),
    layoutType: node.choice('layoutType', [
      'absolute',
      'vertical',
      'horizontal',
      'relative',
    ] as const),
  };
}

function readScrolling(node: Fields, context: Context): ScrollData {
  const directions = ['none', 'vertical', 'horizontal', 'both'] as const;
  return {
    ...readPanel(node, context),
    direction: node.has('direction') ? node.choice('direction', directions) : 'vertical',
    bounces: node.boolean('bounceEnable'),
  };
}

function readText(node: Fields, context: Context): TextData {
  const name = node.string('fontName');
  const isFile = /\.(ttf|ttc|otf)$/i.test(name);
  return {
    text: node.string('text'),
    family: isFile ? '' : name,
    font: context.refer('web font', isFile ? name : '', node.placeOf('fontName')),
    fontSize: node.size('fontSize', 16),
    color: WHITE,
    hAlignment: node.choice('hAlignment', ['left', 'center', 'right'] as const),
    vAlignment: node.choice('vAlignment', ['top', 'center', 'bottom'] as const),
    outline: null,
    shadow: null,
  };
}

function readPicture(file: Fields, context: Context): PictureReference {
  const isFrame = file.number('resourceType') === 1;
  if (isFrame) return context.refer('picture', file.string('path'), file.where, '');
  return context.refer('picture', pathOf(file), file.where);
}

function pathOf(file: Fields): string {
  return file.string('path').replace(EDITOR_FOLDER, '');
}

function readCapInsets(node: Fields, enabled: string): RectLike | null {
  if (!node.boolean(enabled)) return null;
  const [x, y] = [node.number('capInsetsX'), node.number('capInsetsY')];
  return {
    x,
    y,
    width: node.number('capInsetsWidth', 1),
    height: node.number('capInsetsHeight', 1),
  };
}

function readSize(node: Fields, width = 'width', height = 'height'): SizeLike {
  return { width: node.size(width), height: node.size(height) };
}

function readRgb(node: Fields, key: string): Rgb {
  return { r: node.byte(`${key}R`), g: node.byte(`${key}G`), b: node.byte(`${key}B`) };
}

function readLayout(node: Fields, { anchor }: Parent, hasSize: boolean): CommonData['layout'] {
  const usesPosition = node.number('positionType') === 1;
  const usesSize = hasSize && node.number('sizeType') === 1;
  if (!usesPosition && !usesSize) return null;
  const axis = (name: string, offset: number): AxisLayout => ({
    edge: 'none',
    startMargin: 0,
    endMargin: 0,
    stretches: false,
    position: offset + node.fraction(`positionPercent${name}`),
    size: Math.max(0, node.fraction(`sizePercent${name}`)),
    usesPosition,
    usesSize,
  });
  return [axis('X', anchor.x), axis('Y', anchor.y)];
}

function readPlacement(parameter: Fields): PlacementData {
  const [left, top, right, bottom] = ['Left', 'Top', 'Right', 'Down'].map((side) =>
    parameter.number(`margin${side}`),
  );
  return {
    gravity: parameter.number('gravity'),
    align: parameter.number('align'),
    relativeName: parameter.string('relativeName'),
    relativeTo: parameter.string('relativeToName'),
    margin: { left, top, right, bottom },
  };
}
