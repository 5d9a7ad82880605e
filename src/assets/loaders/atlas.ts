import type { AtlasData, AtlasFrame } from '../../formats/atlas.ts';
import { atlasFromJson } from '../../formats/atlas-json.ts';
import { atlasFromPlist } from '../../formats/atlas-plist.ts';
import { inFile, UnavailableError } from '../../formats/error.ts';
import { PlistDict } from '../../formats/plist-dict.ts';
import { Animation, AnimationFrame } from '../../graphics/animation.ts';
import { SpriteFrame } from '../../graphics/sprite-frame.ts';
import type { Texture2D } from '../../graphics/texture.ts';
import type { Entry } from '../entry.ts';
import type { Atlas, Shelf } from '../kinds.ts';
import { baseName, resolve } from '../paths.ts';

export async function load(file: Entry): Promise<Atlas> {
  const { parsed, bytes } = file;
  const data = parsed instanceof PlistDict ? atlasFromPlist(parsed) : atlasFromJson(parsed, bytes);
  const textures = await Promise.all(data.images.map((image) => loadImage(file, data, image)));

  const frameOf = once(
    ({ name, page, rect, rotated, offset, originalSize, anchor, polygon }: AtlasFrame) => {
      return new SpriteFrame(textures[page], rect, rotated, offset, originalSize, {
        name,
        anchor,
        polygon,
      });
    },
  );
  const animationOf = once(({ frames, loops }: { frames: AtlasFrame[]; loops: number }) => {
    const unit = frames[0].seconds;
    const steps = frames.map((frame) => new AnimationFrame(frameOf(frame), frame.seconds / unit));
    return new Animation(steps, unit, loops);
  });
  const frames = (file.shelves.frame = shelfOf(data.frames, frameOf));
  const animations = (file.shelves.animation = shelfOf(data.animations, animationOf));
  if (data.timeline) file.assets.animation = animationOf({ frames: data.timeline, loops: 1 });
  return { textures, frames, animations };
}

/** The name in an atlas is often stale, or that of a GPU format, so the obvious others are tried. */
async function loadImage(file: Entry, data: AtlasData, image: string | null): Promise<Texture2D> {
  const single = data.images.length === 1;
  if (single && file.image) return file.need('texture', file.image);
  const ownName = baseName(file.name).replace(/(\.[^.]*)?$/, '.png');
  const paths = [
    ...(image ? [image, baseName(image)] : []),
    ...(single || !image ? [ownName] : []),
  ];
  let failure: unknown;
  for (const path of new Set(paths)) {
    try {
      if (!data.premultiplied) return await file.loadTexture(path);
      return await inFile(resolve(file.name, path), async () =>
        file.makeTexture(await file.read(path), true),
      );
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

function once<Data, T>(make: (data: Data) => T): (data: Data) => T {
  const made = new Map<Data, T>();
  return (data) => made.get(data) ?? made.set(data, make(data)).get(data)!;
}
