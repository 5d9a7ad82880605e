import type { AtlasData, PackedFrame } from '../../formats/atlas/atlas.ts';
import { atlasFromJson } from '../../formats/atlas/json.ts';
import { atlasFromPlist } from '../../formats/atlas/plist.ts';
import { AssetError, UnavailableError } from '../../formats/error.ts';
import { PlistDict } from '../../formats/plist/dict.ts';
import { Animation, AnimationFrame } from '../../graphics/animation.ts';
import { PolygonInfo } from '../../graphics/polygon-info.ts';
import { SpriteFrame } from '../../graphics/sprite-frame.ts';
import type { Texture2D } from '../../graphics/texture.ts';
import { Size } from '../../math/size.ts';
import { Vec2 } from '../../math/vec2.ts';
import type { Entry } from '../entry.ts';
import type { Atlas, Shelf } from '../kinds.ts';
import { baseName, namesakeImage } from '../paths.ts';

/** For a file that gives no timing. It is Aseprite's default. */
const FRAME_MILLISECONDS = 100;

export async function load(file: Entry): Promise<Atlas> {
  const { parsed, bytes } = file;
  const data = parsed instanceof PlistDict ? atlasFromPlist(parsed) : atlasFromJson(bytes, parsed);
  const textures = await Promise.all(data.images.map((image) => loadImage(file, data, image)));
  for (const frame of data.frames.values()) checkPlace(frame, textures[frame.page]);
  const frameOf = once((frame: PackedFrame) => spriteFrameOf(frame, textures[frame.page]));
  const animationOf = once(({ frames, loops }: { frames: PackedFrame[]; loops: number }) => {
    const times = frames.map((frame) => frame.milliseconds || FRAME_MILLISECONDS);
    const steps = frames.map((frame, i) => new AnimationFrame(frameOf(frame), times[i] / times[0]));
    return new Animation(steps, times[0] / 1000, loops);
  });
  const frames = (file.shelves.frame = shelfOf(data.frames, frameOf));
  const animations = (file.shelves.animation = shelfOf(data.animations, animationOf));
  if (data.timeline) file.assets.animation = animationOf({ frames: data.timeline, loops: 1 });
  return { textures, frames, animations };
}

/** Packers overshoot an edge by a pixel or two. A frame that starts beyond it is of another image. */
function checkPlace({ name, x, y, width, height }: PackedFrame, image: Texture2D): void {
  if ((x < image.width && y < image.height) || width * height === 0) return;
  const reason =
    `(${x}, ${y}) is outside its image, which measures ${image.width} × ${image.height}. ` +
    `Export the atlas and the image together.`;
  throw new AssetError(reason, `frame "${name}"`);
}

function spriteFrameOf(frame: PackedFrame, texture: Texture2D): SpriteFrame {
  const offset = new Vec2(frame.offsetX, frame.offsetY);
  const originalSize = new Size(frame.fullWidth, frame.fullHeight);
  const { name, anchor, rotated } = frame;
  const polygon = frame.polygon && new PolygonInfo(frame.polygon);
  return new SpriteFrame(texture, frame, rotated, offset, originalSize, { name, anchor, polygon });
}

/** The name in an atlas is often stale, or that of a GPU format, so the obvious others are tried. */
async function loadImage(
  file: Entry,
  data: AtlasData<PackedFrame>,
  image: string | null,
): Promise<Texture2D> {
  const single = data.images.length === 1;
  const given = single && file.loadGivenImage();
  if (given) return given;
  const paths = [
    ...(image ? [image, baseName(image)] : []),
    ...(single || !image ? [namesakeImage(file.name)] : []),
  ];
  let failure: unknown;
  for (const path of new Set(paths)) {
    try {
      return await file.loadTexture(path, { premultiplied: data.premultiplied });
    } catch (error) {
      if (!(error instanceof UnavailableError)) throw error;
      failure ??= error;
    }
  }
  throw failure;
}

/** A game uses few of a large atlas's frames at first, so each is made when it is asked for. */
function shelfOf<Data, T>(all: Map<string, Data>, make: (data: Data) => T): Shelf<T> {
  return {
    keys: () => all.keys(),
    get(name) {
      const data = all.get(name);
      return data && make(data);
    },
  };
}

function once<Data extends object, T>(make: (data: Data) => T): (data: Data & { made?: T }) => T {
  return (data) => (data.made ??= make(data));
}
