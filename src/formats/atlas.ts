import type { FramePolygon } from '../graphics/sprite-frame.ts';
import type { RectLike } from '../math/rect.ts';
import type { SizeLike } from '../math/size.ts';
import type { Point } from '../math/vec2.ts';
import { atlasFromJson } from './atlas-json.ts';
import { atlasFromPlist } from './atlas-plist.ts';
import { textOf } from './bytes.ts';
import { parseJson } from './json.ts';
import { parsePlist } from './plist.ts';

/** The arguments of a `SpriteFrame`. */
export interface AtlasFrame {
  name: string;
  /** An index into the atlas's `images`. */
  page: number;
  rect: RectLike;
  rotated: boolean;
  offset: Point;
  originalSize: SizeLike;
  anchor: Point | undefined;
  polygon: FramePolygon | undefined;
  /** How long it shows in an animation. */
  seconds: number;
}

export interface AtlasData {
  /** As the file has it, or null. */
  image: string | null;
  /** The same for each page. Only multi-pack JSON has more than one. */
  images: (string | null)[];
  /** The packer multiplied the image's colours by its alpha. */
  premultiplied: boolean;
  /** In the file's order. An alias is a second key for the same frame. */
  frames: Map<string, AtlasFrame>;
  animations: Map<string, { frames: AtlasFrame[]; loops: number }>;
  /** Every frame in order, if the file times them. */
  timeline?: AtlasFrame[];
}

export function readAtlas(bytes: Uint8Array): AtlasData {
  const isJson = /^\s*[{[]/.test(textOf(bytes.subarray(0, 256)));
  return isJson
    ? atlasFromJson(parseJson(textOf(bytes)), bytes)
    : atlasFromPlist(parsePlist(bytes));
}
