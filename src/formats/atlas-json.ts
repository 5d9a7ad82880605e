import { animationsOf } from './atlas-animations.ts';
import type { AtlasData, AtlasFrame } from './atlas.ts';
import { POLYGON_FIELDS, polygonOf } from './atlas-polygon.ts';
import { textOf } from './bytes.ts';
import { AssetError } from './error.ts';
import { isObject } from './json.ts';
import { MAX_FRAMES, withinLimit } from './limits.ts';

type Fields = Record<string, unknown>;

/** Aseprite's default, for files that give none. */
const DEFAULT_MILLISECONDS = 100;

export function isAtlasJson(root: Fields): boolean {
  const [page] = pagesOf(root);
  if (!isObject(page) || typeof page.frames !== 'object' || !page.frames) return false;
  if (isObject(root.meta) && ('image' in root.meta || 'app' in root.meta)) return true;
  const [first] = Object.values(page.frames) as unknown[];
  return isObject(first) && isObject(first.frame);
}

/** TexturePacker's hash, array and multi-pack forms, and Aseprite's. */
export function atlasFromJson(root: unknown, bytes: Uint8Array): AtlasData {
  if (!isObject(root)) throw new AssetError('expected an object with "frames".');
  const meta = isObject(root.meta) ? root.meta : {};
  const images: (string | null)[] = [];
  const frames = new Map<string, AtlasFrame>();
  const inOrder: AtlasFrame[] = [];
  let timed = false;
  for (const page of pagesOf(root)) {
    const { frames: listed, image = meta.image } = isObject(page) ? page : ({} as Fields);
    const add = (name: string, fields: unknown): void => {
      if (!isObject(fields)) throw new AssetError('expected an object.', `frame "${name}"`);
      const frame = frameOf(name, fields, images.length);
      timed ||= fields.duration !== undefined;
      frames.set(name, frame);
      withinLimit(inOrder.push(frame), MAX_FRAMES, 'frames');
    };
    if (Array.isArray(listed)) {
      for (const [i, fields] of (listed as (Fields | null)[]).entries()) {
        const name = fields?.filename;
        add(typeof name === 'string' || typeof name === 'number' ? `${name}` : `${i}`, fields);
      }
    } else if (isObject(listed)) {
      for (const name of keysInOrder(listed, bytes)) add(name, listed[name]);
    } else {
      throw new AssetError('expected an object or an array.', 'frames');
    }
    images.push((typeof image === 'string' && image) || null);
  }
  return {
    image: images[0],
    images,
    premultiplied: meta.premultiplyAlpha === true,
    frames,
    animations: animationsOf(meta.frameTags, root.animations, inOrder, frames),
    timeline: timed ? inOrder : undefined,
  };
}

function pagesOf(root: Fields): unknown[] {
  const { textures } = root;
  return !root.frames && Array.isArray(textures) && textures.length > 0 ? textures : [root];
}

/** JavaScript moves keys such as "10" to the front, and tags count frames in the file's order. */
function keysInOrder(listed: Fields, bytes: Uint8Array): string[] {
  const keys = Object.keys(listed);
  if (!/^\d+$/.test(keys[0])) return keys;
  const written = new Set<string>();
  for (const [, quoted, opens] of textOf(bytes).matchAll(
    /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:\s*\{)?/g,
  )) {
    const key = opens && (JSON.parse(quoted) as string);
    if (opens && Object.hasOwn(listed, key)) written.add(key);
  }
  return [...new Set([...written, ...keys])];
}

function frameOf(name: string, fields: Fields, page: number): AtlasFrame {
  const {
    frame,
    spriteSourceSize: kept,
    sourceSize: full,
  } = fields as Record<string, Fields | undefined>;
  const pivot = (fields.pivot ?? fields.anchor) as Fields | undefined;
  const width = numberOf(frame?.w, name, 'frame.w', 0);
  const height = numberOf(frame?.h, name, 'frame.h', 0);
  const fullWidth = numberOf(full?.w ?? width, name, 'sourceSize.w', 0);
  const fullHeight = numberOf(full?.h ?? height, name, 'sourceSize.h', 0);
  const milliseconds = numberOf(fields.duration ?? DEFAULT_MILLISECONDS, name, 'duration', 0);
  return {
    name,
    page,
    rect: {
      x: numberOf(frame?.x, name, 'frame.x'),
      y: numberOf(frame?.y, name, 'frame.y'),
      width,
      height,
    },
    rotated: fields.rotated === true || fields.rotated === 'true' || fields.rotated === 1,
    offset: {
      x: numberOf(kept?.x ?? 0, name, 'spriteSourceSize.x') + (width - fullWidth) / 2,
      y: (fullHeight - height) / 2 - numberOf(kept?.y ?? 0, name, 'spriteSourceSize.y'),
    },
    originalSize: { width: fullWidth, height: fullHeight },
    anchor: pivot
      ? { x: numberOf(pivot.x, name, 'pivot.x'), y: 1 - numberOf(pivot.y, name, 'pivot.y') }
      : undefined,
    polygon: fields.vertices
      ? polygonOf(
          name,
          POLYGON_FIELDS.map((key) => numbersIn(fields[key])),
        )
      : undefined,
    seconds: Math.max(milliseconds, 1) / 1000,
  };
}

function numbersIn(lists: unknown): number[] {
  return [lists].flat(2).map((item) => (typeof item === 'object' ? NaN : Number(item)));
}

function numberOf(value: unknown, frame: string, field: string, least = -1e9): number {
  const number = typeof value === 'string' && value.trim() ? +value : value;
  if (typeof number === 'number' && number >= least && number <= 1e9) return number;
  const wanted = least === 0 ? 'a number, 0 or more' : 'a number';
  const found =
    typeof value === 'object' && value ? 'an object' : (JSON.stringify(value) ?? 'missing');
  throw new AssetError(`${field} should be ${wanted}, and is ${found}.`, `frame "${frame}"`);
}
