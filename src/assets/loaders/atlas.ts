import type { AtlasAnimation, AtlasData, PackedFrame } from '../../formats/atlas/atlas.ts';
import { joinSheets } from '../../formats/atlas/frame-lists.ts';
import { atlasFromJson } from '../../formats/atlas/json.ts';
import { atlasFromPlist } from '../../formats/atlas/plist.ts';
import { AssetError, inFile, UnavailableError } from '../../formats/error.ts';
import { PlistDict } from '../../formats/plist/dict.ts';
import type { Texture2D } from '../../graphics/texture.ts';
import type { FileEntry } from '../file-entry.ts';
import type { Atlas, Shelf } from '../kinds.ts';
import type { TextureReferenceOptions } from '../loader.ts';
import { baseName, namesakeImage, resolve } from '../paths.ts';
import { animationOf, frameOfSlice, spriteFrameOf } from './atlas-frames.ts';

type Sheet = AtlasData<PackedFrame>;

/** Pixels by which packers overshoot the edge of an image. */
const OVERSHOOT = 2;

export async function load(file: FileEntry): Promise<Atlas> {
  const { parsed, bytes } = file;
  const data = parsed instanceof PlistDict ? atlasFromPlist(parsed) : atlasFromJson(bytes, parsed);
  const resolution = file.locator.usesAtlasScale && data.scale !== 1 ? data.scale : file.resolution;
  const linked = [...new Set(data.linkedSheets)].filter((path) => file.resolve(path) !== file.name);
  const [ownTextures, others] = await Promise.all([
    loadImages(file, data, resolution),
    Promise.all(linked.map((path) => loadLinkedSheet(file, path, resolution))),
  ]);
  if (others.length > 0)
    joinSheets(
      data,
      others.map(({ sheet }) => sheet),
    );
  const textures = [...ownTextures, ...others.flatMap((other) => other.textures)];
  for (const frame of data.frames.values()) checkPlace(frame, textures[frame.page], resolution);
  warnOfMissingFrames(file.name, data);
  for (const slice of data.slices) {
    const frame = !data.frames.has(slice.name) && frameOfSlice(slice, data.timeline ?? []);
    if (frame) data.frames.set(slice.name, frame);
  }

  const frameOf = once((frame: PackedFrame) =>
    spriteFrameOf(frame, textures[frame.page], resolution, data.slices),
  );
  const animate = once((steps: AtlasAnimation<PackedFrame>) => animationOf(steps, frameOf));
  const frames = (file.shelves.frame = shelfOf(data.frames, frameOf));
  const animations = (file.shelves.animation = shelfOf(data.animations, animate));
  if (data.timeline) file.assets.animation = animate({ frames: data.timeline, loops: 1 });
  return { textures, frames, animations };
}

/** Linked sheets name each other, so each is read as a part of this atlas and not as a file of its own. */
async function loadLinkedSheet(
  file: FileEntry,
  path: string,
  resolution: number,
): Promise<{ sheet: Sheet; textures: Texture2D[] }> {
  const bytes = await file.read(path, { where: 'meta.related_multi_packs' });
  const sheet = await inFile(file.resolve(path), () => atlasFromJson(bytes));
  return { sheet, textures: await loadImages(file, sheet, resolution, path) };
}

function warnOfMissingFrames(file: string, { frameLists, frames }: Sheet): void {
  for (const [name, list] of frameLists) {
    const missing = list.find((frame) => !frames.has(frame));
    if (missing) console.warn(`${file}: no sheet has "${missing}", so "${name}" plays without it.`);
  }
}

/** A frame that is not on its image belongs to another export. */
function checkPlace(
  { name, x, y, width, height, rotated }: PackedFrame,
  image: Texture2D,
  resolution: number,
): void {
  const [across, down] = [image.width * resolution, image.height * resolution];
  if (width * height === 0) return;
  const [right, bottom] = rotated ? [x + height, y + width] : [x + width, y + height];
  const startsInside = Math.min(x, y) >= -OVERSHOOT && x < across && y < down;
  if (startsInside && Math.max(right - across, bottom - down) <= OVERSHOOT) return;
  const corner = startsInside ? `its far corner, (${right}, ${bottom}),` : `(${x}, ${y})`;
  const reason =
    `${corner} is outside its image, which measures ${across} × ${down}. ` +
    `Export the atlas and the image together.`;
  throw new AssetError(reason, `frame "${name}"`);
}

/** @param linkedPath Of the sheet, from `file`, if it is not that file itself. */
function loadImages(
  file: FileEntry,
  sheet: Sheet,
  resolution: number,
  linkedPath = '',
): Promise<Texture2D[]> {
  const single = sheet.images.length === 1;
  const given = single && !linkedPath && file.loadGivenImage();
  const textures = sheet.images.map((image) => {
    // The name in an atlas is often stale, or that of a GPU format, so the obvious others are tried.
    const paths = [
      ...(image ? [image, baseName(image)] : []),
      ...(single || !image ? [namesakeImage(linkedPath || file.name)] : []),
    ];
    return (
      given ||
      loadFirstImage(
        file,
        paths.map((path) => resolve(linkedPath, path)),
        { premultiplied: sheet.premultiplied, resolution },
      )
    );
  });
  return Promise.all(textures);
}

async function loadFirstImage(
  file: FileEntry,
  paths: string[],
  options: TextureReferenceOptions,
): Promise<Texture2D> {
  let failure: unknown;
  for (const path of new Set(paths)) {
    try {
      return await file.loadTexture(path, options);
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
