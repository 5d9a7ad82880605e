import type { FramePolygon } from '../../geometry/polygon-info.ts';
import type { RectLike } from '../../math/rect.ts';
import type { SizeLike } from '../../math/size.ts';
import type { Point } from '../../math/vec2.ts';
import { mapValues } from '../../support/maps.ts';
import type { AtlasSlice } from './aseprite.ts';
import { atlasFromJson } from './json.ts';
import { atlasFromPlist } from './plist.ts';
import { roughTextOf } from '../bytes.ts';
import { parsePlist } from '../plist/plist.ts';

interface FrameBasics {
  name: string;
  /** An index into the atlas's `images`. */
  page: number;
  rotated: boolean;
  anchor: Point | undefined;
  polygon: FramePolygon | undefined;
  /** How long it shows in an animation, or 0 if the file does not say. */
  milliseconds: number;
  /** The part that a nine-slice stretches, from the top left of the untrimmed picture. */
  capInsets?: RectLike;
  /** Its place in an Aseprite drawing, from 0, by which slices go. */
  number?: number;
  /** The user data of its cels in Aseprite. */
  userInfo?: Record<string, unknown>;
}

/** The arguments of a `SpriteFrame`. */
export interface AtlasFrame extends FrameBasics {
  rect: RectLike;
  offset: Point;
  originalSize: SizeLike;
}

/** The same in one object, which is how a loaded atlas keeps its thousands. */
export interface PackedFrame extends FrameBasics, RectLike {
  offsetX: number;
  offsetY: number;
  fullWidth: number;
  fullHeight: number;
}

export interface AtlasAnimation<Frame = AtlasFrame> {
  frames: Frame[];
  loops: number;
  /** The user data of an Aseprite tag. */
  userInfo?: Record<string, unknown>;
}

export interface AtlasData<Frame = AtlasFrame> {
  /** As the file has it, or null. */
  image: string | null;
  /** The file to load for each page, or null. Only multi-pack JSON has more than one. */
  images: (string | null)[];
  /** The packer multiplied the image's colours by its alpha. */
  premultiplied: boolean;
  /** In the file's order. An alias is another key, whose frame keeps its own name. */
  frames: Map<string, Frame>;
  /** With the frames of this file only. */
  animations: Map<string, AtlasAnimation<Frame>>;
  /** The names in TexturePacker's animations, those on linked sheets included. */
  frameLists: Map<string, string[]>;
  /** The other sheets of a multi-pack, as written. */
  linkedSheets: string[];
  slices: AtlasSlice[];
  /** The size that the pictures were packed at: `meta.scale`, or 1. */
  scale: number;
  /** Every frame in order, if the file times them. */
  timeline?: Frame[];
}

export function readAtlas(bytes: Uint8Array): AtlasData {
  const isJson = /^\s*[{[]/.test(roughTextOf(bytes.subarray(0, 256)));
  const atlas = isJson ? atlasFromJson(bytes) : atlasFromPlist(parsePlist(bytes));
  return {
    ...atlas,
    frames: mapValues(atlas.frames, unpack),
    animations: mapValues(atlas.animations, (animation) => ({
      ...animation,
      frames: animation.frames.map(unpack),
    })),
    timeline: atlas.timeline?.map(unpack),
  };
}

function unpack(frame: PackedFrame): AtlasFrame {
  const { x, y, width, height, offsetX, offsetY, fullWidth, fullHeight, ...basics } = frame;
  return {
    ...basics,
    rect: { x, y, width, height },
    offset: { x: offsetX, y: offsetY },
    originalSize: { width: fullWidth, height: fullHeight },
  };
}
