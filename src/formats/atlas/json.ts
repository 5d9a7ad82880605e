import { readAseprite } from './aseprite.ts';
import { animationsOfLists, frameListsOf } from './frame-lists.ts';
import { frameFromJson } from './json-frame.ts';
import type { AtlasData, PackedFrame } from './atlas.ts';
import { textOf } from '../bytes.ts';
import { AssetError } from '../error.ts';
import { isObject, parseJson } from '../json.ts';
import { MAX_FRAMES, withinLimit } from '../limits.ts';

type Fields = Record<string, unknown>;

export function isAtlasJson(root: Fields): boolean {
  const [page] = pagesOf(root);
  if (typeof page.frames !== 'object' || !page.frames) return false;
  if (isObject(root.meta) && ('image' in root.meta || 'app' in root.meta)) return true;
  const [first] = Object.values(page.frames) as unknown[];
  return isObject(first) && isObject(first.frame);
}

/**
 * TexturePacker's hash, array and multi-pack forms, and Aseprite's.
 * @param root The file's value, if the caller has it already.
 */
export function atlasFromJson(
  bytes: Uint8Array,
  root = parseJson(textOf(bytes)),
): AtlasData<PackedFrame> {
  if (!isObject(root)) throw new AssetError('expected an object with "frames".');
  const meta = isObject(root.meta) ? root.meta : {};
  const pages = pagesOf(root);
  const images = pages.map(
    ({ image = meta.image }) => (typeof image === 'string' && image) || null,
  );
  const inOrder = pages.flatMap(({ frames }, page) => framesOf(frames, page, bytes));
  const frames = new Map<string, PackedFrame>();
  for (const frame of inOrder) frames.set(frame.name, frame);
  const frameLists = frameListsOf(root.animations);
  const { animations, slices, timeline } = readAseprite(meta, inOrder);
  const scale = Number([pages[0].scale ?? meta.scale].find((value) => typeof value !== 'object'));
  return {
    image: images[0],
    images,
    premultiplied: meta.premultiplyAlpha === true,
    frames,
    animations: new Map([...animationsOfLists(frameLists, frames), ...animations]),
    frameLists,
    linkedSheets: [meta.related_multi_packs].flat().filter((path) => typeof path === 'string'),
    slices,
    scale: scale > 0 && scale < Infinity ? scale : 1,
    timeline,
  };
}

function pagesOf(root: Fields): Fields[] {
  const pages = !root.frames && Array.isArray(root.textures) ? root.textures.filter(isObject) : [];
  return pages.length > 0 ? pages : [root];
}

function framesOf(listed: unknown, page: number, bytes: Uint8Array): PackedFrame[] {
  if (isObject(listed)) {
    const keys = Object.keys(listed);
    withinLimit(keys.length, MAX_FRAMES, 'frames');
    // JavaScript moves keys such as "10" to the front, and tags count frames in the file's order.
    const names =
      page === 0 && /^\d+$/.test(keys[0]) ? inWrittenOrder(listed, textOf(bytes)) : keys;
    return names.map((name) => frameFromJson(name, listed[name], page));
  }
  if (!Array.isArray(listed)) throw new AssetError('expected an object or an array.', 'frames');
  withinLimit(listed.length, MAX_FRAMES, 'frames');
  return listed.map((fields: Fields | null, i) => {
    const name = fields?.filename;
    const isNamed = typeof name === 'string' || typeof name === 'number';
    return frameFromJson(`${isNamed ? name : i}`, fields, page);
  });
}

function inWrittenOrder(listed: Fields, text: string): string[] {
  const written: string[] = [];
  for (const [, quoted, opens] of text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:\s*\{)?/g)) {
    if (opens) written.push(JSON.parse(quoted) as string);
  }
  return [...new Set([...written, ...Object.keys(listed)])].filter((key) =>
    Object.hasOwn(listed, key),
  );
}
