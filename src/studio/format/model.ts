/** A Studio file as plain data, the same for each of its formats. Lengths are in points, y up. */
import type {
  BlendFunc,
  LayoutType,
  Point,
  RectLike,
  Rgb,
  Rgba,
  ScrollDirection,
  SizeLike,
  TextHAlignment,
  TextVAlignment,
} from '../../index.ts';

export interface SceneData {
  /** As the file states it, such as `3.10.0.0`. */
  readonly version: string;
  /** 1 for the UI editor of Studio 1.x, and 2 for all later ones. */
  readonly format: 1 | 2;
  readonly root: NodeData;
  readonly timeline: TimelineData;
  /** Every file that its nodes and keys name. */
  readonly files: readonly FileReference[];
  /** The atlases that hold those frames which do not name their own. */
  readonly atlases: readonly string[];
  /** The way from the file's folder to the one that paths start from, such as `../`, if it says. */
  readonly base: string | null;
  /** Whether the root takes the size of the screen. */
  readonly fillsScreen: boolean;
}

export type FileKind =
  | 'picture'
  | 'web font'
  | 'bitmap font'
  | 'particle effect'
  | 'tile map'
  | 'sound'
  | 'scene';

export interface FileReference<Kind extends FileKind = FileKind> {
  readonly kind: Kind;
  /** From the folder that the project was published to; or the name of a frame. */
  readonly path: string;
  /** For a frame, its atlas, which is empty if the file does not say. Null for a whole file. */
  readonly atlas: string | null;
  /** Such as `Scene/Panel_1/Play.NormalFileData`. */
  readonly where: string;
}

export type PictureReference = FileReference<'picture'> | null;

/** How a node follows its parent's size, along one axis. */
export interface AxisLayout {
  /** The edges that it keeps its distance from. The start is the left or the bottom. */
  readonly edge: 'none' | 'start' | 'end' | 'both';
  readonly startMargin: number;
  readonly endMargin: number;
  readonly stretches: boolean;
  /** Fractions of the parent's length. */
  readonly position: number;
  readonly size: number;
  readonly usesPosition: boolean;
  readonly usesSize: boolean;
}

/** How a linear or a relative panel of Studio 1.x places a child. */
export interface PlacementData {
  /** Numbered as Cocos's `LinearGravity`. */
  readonly gravity: number;
  /** Numbered as Cocos's `RelativeAlign`. */
  readonly align: number;
  readonly relativeName: string;
  readonly relativeTo: string;
  readonly margin: Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;
}

export interface CommonData {
  /** The names from the root down to it, such as `Scene/Panel_1/Play`. */
  readonly where: string;
  readonly name: string;
  readonly tag: number;
  /** What timelines know it by. */
  readonly actionTag: number;
  /** The editor's "custom class", or empty. */
  readonly customClass: string;
  /** The editor's "user data", or empty. */
  readonly customProperty: string;
  readonly position: Point;
  readonly scale: Point;
  /** Degrees of each axis, as for `setRotationSkewX` and `setRotationSkewY`. */
  readonly rotation: Point;
  /** Null leaves the class's own. */
  readonly anchor: Point | null;
  /** Null follows the text or the picture. */
  readonly size: SizeLike | null;
  readonly zOrder: number;
  readonly visible: boolean;
  readonly opacity: number;
  readonly color: Rgb;
  /** Whether its colour and its opacity pass to its children. */
  readonly cascades: boolean;
  readonly flipX: boolean;
  readonly flipY: boolean;
  readonly touchEnabled: boolean;
  readonly enabled: boolean;
  readonly callback: { readonly type: 'Click' | 'Touch' | 'Event'; readonly name: string } | null;
  /** Across, and up. */
  readonly layout: readonly [AxisLayout, AxisLayout] | null;
  readonly placement: PlacementData | null;
  readonly children: readonly NodeData[];
}

export interface TextData {
  readonly text: string;
  /** A system font's family, or empty. */
  readonly family: string;
  readonly font: FileReference<'web font'> | null;
  readonly fontSize: number;
  readonly color: Rgb;
  readonly hAlignment: TextHAlignment;
  readonly vAlignment: TextVAlignment;
  readonly outline: { readonly color: Rgba; readonly size: number } | null;
  readonly shadow: { readonly color: Rgba; readonly offset: Point; readonly blur: number } | null;
}

export interface PanelData {
  readonly clips: boolean;
  readonly fill:
    | { readonly color: Rgba }
    | { readonly start: Rgba; readonly end: Rgba; readonly direction: Point }
    | null;
  readonly picture: PictureReference;
  readonly capInsets: RectLike | null;
  readonly layoutType: LayoutType;
}

export interface ScrollData extends PanelData {
  readonly direction: ScrollDirection;
  readonly bounces: boolean;
}

/** What each type of node has besides. Cap insets are null where a picture is not cut in nine. */
export interface TypeData {
  Node: object;
  /** A custom widget of Studio 1.x that extends none of the others. */
  Widget: object;
  /** Of a type that is not read. Its `customClass` is that type's name. */
  Unknown: { fields: Readonly<Record<string, unknown>> };
  Sprite: { picture: PictureReference; blend: BlendFunc | null };
  Particle: { file: FileReference<'particle effect'> | null; blend: BlendFunc | null };
  GameMap: { file: FileReference<'tile map'> | null };
  SimpleAudio: { file: FileReference<'sound'> | null; loops: boolean; volume: number };
  ProjectNode: { file: FileReference<'scene'> | null; speed: number };
  Button: {
    /** Normal, pressed and disabled. */
    pictures: readonly PictureReference[];
    capInsets: RectLike | null;
    title: TextData;
  };
  /** The pictures are in the order of `CheckBox.loadTextures`. */
  CheckBox: { pictures: readonly PictureReference[]; selected: boolean };
  ImageView: { picture: PictureReference; capInsets: RectLike | null };
  /** The saved size is what the text measured in the editor. */
  Text: { label: TextData; growsWhenPressed: boolean; savedSize: SizeLike };
  TextBMFont: { text: string; font: FileReference<'bitmap font'> | null };
  TextAtlas: { text: string; picture: PictureReference; item: SizeLike; startChar: string };
  /** A greatest length of 0 is no limit. */
  TextField: { label: TextData; placeholder: string; maxLength: number; password: boolean };
  LoadingBar: {
    picture: PictureReference;
    capInsets: RectLike | null;
    percent: number;
    direction: 'left' | 'right';
  };
  Slider: {
    bar: PictureReference;
    progress: PictureReference;
    /** Normal, pressed and disabled. */
    balls: readonly PictureReference[];
    capInsets: RectLike | null;
    percent: number;
  };
  Panel: PanelData;
  ScrollView: ScrollData & { innerSize: SizeLike };
  ListView: ScrollData & { gravity: 'start' | 'center' | 'end'; itemMargin: number };
  PageView: PanelData;
}

export type NodeType = keyof TypeData;

export type NodeData<Type extends NodeType = NodeType> = {
  [T in Type]: CommonData & { readonly type: T } & Readonly<TypeData[T]>;
}[Type];

/** What a parser reads for one type: its own fields, and any common ones that it keeps elsewhere. */
export type OwnData<Type extends NodeType = NodeType> = {
  [T in Type]: Partial<CommonData> & { readonly type: T } & TypeData[T];
}[Type];

// Timelines

/** What a key tells the timeline of a nested scene. */
export interface InnerAction {
  readonly mode: 'loop' | 'once' | 'frame';
  /** Empty for the whole timeline. */
  readonly clip: string;
  readonly frame: number;
}

/** The value of a key, by property. Lists of numbers are tweened. */
export interface KeyValues {
  position: readonly number[];
  scale: readonly number[];
  rotation: readonly number[];
  skew: readonly number[];
  anchor: readonly number[];
  color: readonly number[];
  opacity: readonly number[];
  visible: boolean;
  zOrder: number;
  picture: PictureReference;
  blend: BlendFunc;
  inner: InnerAction;
  event: string;
}

export type Property = keyof KeyValues;

/** One of Cocos's `TweenType` numbers, or the four heights of a cubic Bézier curve. */
export type Easing = number | readonly number[];

export interface Key<Value> {
  readonly frame: number;
  readonly value: Value;
  /** Of the way to the next key. Null holds the value until then. */
  readonly easing: Easing | null;
}

export type TrackData<P extends Property = Property> = {
  [Each in P]: {
    readonly actionTag: number;
    readonly property: Each;
    /** In the order of their frames. There is at least one. */
    readonly keys: readonly Key<KeyValues[Each]>[];
  };
}[P];

/** A named clip. */
export interface AnimationInfo {
  readonly name: string;
  readonly startIndex: number;
  readonly endIndex: number;
  /** What `play` does by default. */
  readonly loops?: boolean;
  /** In Studio 1.x, each clip has tracks of its own. */
  readonly tracks?: readonly TrackData[];
}

/** Frames are sixtieths of a second at a speed of 1. */
export interface TimelineData {
  readonly duration: number;
  readonly speed: number;
  readonly tracks: readonly TrackData[];
  readonly clips: readonly AnimationInfo[];
}

export const FRAMES_PER_SECOND = 60;
