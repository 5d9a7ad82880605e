import type { FramePolygon } from '../../graphics/polygon-info.ts';
import type { RectLike } from '../../math/rect.ts';
import type { SizeLike } from '../../math/size.ts';
import type { Point } from '../../math/vec2.ts';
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

export interface AtlasData<Frame = AtlasFrame> {
  /** As the file has it, or null. */
  image: string | null;
  /** The file to load for each page, or null. Only multi-pack JSON has more than one. */
  images: (string | null)[];
  /** The packer multiplied the image's colours by its alpha. */
  premultiplied: boolean;
  /** In the file's order. An alias is another key, whose frame keeps its own name. */
  frames: Map<string, Frame>;
  animations: Map<string, { frames: Frame[]; loops: number }>;
  /** Every frame in order, if the file times them. */
  timeline?: Frame[];
}

export function readAtlas(bytes: Uint8Array): AtlasData {
  const isJson = /^\s*[{[]/.test(roughTextOf(bytes.subarray(0, 256)));
  const atlas = isJson ? atlasFromJson(bytes) : atlasFromPlist(parsePlist(bytes));
  return {
    ...atlas,
    frames: mapValues(atlas.frames, unpack),
    animations: mapValues(atlas.animations, ({ frames, loops }) => ({
      frames: frames.map(unpack),
      loops,
    })),
    timeline: atlas.timeline?.map(unpack),
  };
}

function unpack(frame: PackedFrame): AtlasFrame {
  const { name, page, rotated, anchor, polygon, milliseconds, x, y, width, height } = frame;
  const rect = { x, y, width, height };
  const offset = { x: frame.offsetX, y: frame.offsetY };
  const originalSize = { width: frame.fullWidth, height: frame.fullHeight };
  return { name, page, rect, rotated, offset, originalSize, anchor, polygon, milliseconds };
}

function mapValues<From, To>(map: Map<string, From>, change: (value: From) => To): Map<string, To> {
  return new Map(Array.from(map, ([key, value]) => [key, change(value)]));
}
