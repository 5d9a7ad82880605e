import { isAtlasJson } from '../formats/atlas/json.ts';
import { roughTextOf, textOf } from '../formats/bytes.ts';
import { imageFormatOf } from '../formats/image/image.ts';
import { isObject, parseJson } from '../formats/json.ts';
import { plainValueOf, PlistDict } from '../formats/plist/dict.ts';
import type { FileEntry } from './file-entry.ts';
import { load as loadAtlas } from './loaders/atlas.ts';
import { load as loadPlain } from './loaders/plain.ts';
import { baseName } from './paths.ts';

/** The code for each kind of file. A game downloads it with its first file of the kind. */
export const loaders = {
  texture: () => ({ load: (file: FileEntry) => file.makeTexture(file.bytes) }),
  atlas: () => ({ load: loadAtlas }),
  file: () => ({ load: loadPlain }),
  'animation list': () => import('./loaders/animation-list.ts'),
  'bitmap font': () => import('./loaders/bitmap-font.ts'),
  'web font': () => import('./loaders/web-font.ts'),
  'particle effect': () => import('./loaders/particles.ts'),
  'tile map': () => import('./loaders/tile-map.ts'),
  sound: () => import('./loaders/sound.ts'),
};

export type FileKind = keyof typeof loaders;

/** Matched against a file's first bytes, one character for each. */
// oxlint-disable no-control-regex
const SIGNATURES: [FileKind, RegExp][] = [
  ['bitmap font', /^BMF[\0-\x08]/],
  ['web font', /^(wOF[F2]|(OTTO|true|ttcf)\0|\0\x01\0\0\0.{7}[\w /]{4})/s],
  ['sound', /^(ID3[\0-\x04]|OggS\0|fLaC|caff\0|RIFF....WAVE|FORM....AIF|....ftyp|\x1aE\xdf\xa3)/s],
  // A frame of MPEG audio. FF FE would be one too, but it starts UTF-16 text.
  ['sound', /^\xff[\xe2\xe3\xf0-\xf5\xf8-\xfd]/],
];

/** For content of no known kind. The loader that the name points to then says what is wrong. */
const ENDINGS: [FileKind, RegExp][] = [
  ['texture', /\.(png|jpe?g|gif|webp|bmp|avif|tiff?|tga|pvr|ccz)(\.gz)?$/i],
  ['bitmap font', /\.fnt$/i],
  ['web font', /\.(ttf|otf|woff2?)$/i],
  ['tile map', /\.tm[xj]$/i],
  ['sound', /\.(wav|mp3|og[ga]|opus|m4a|aac|flac|webm|caf|aiff?|wma|mid)$/i],
];

const HEAD_BYTES = 4096;

/** Tells a file's kind from its content. */
export async function identify(
  bytes: Uint8Array,
  path: string,
): Promise<{ kind: FileKind; parsed?: unknown }> {
  const imageFormat = imageFormatOf(bytes);
  // A game's own data may be gzipped too, or start like a TGA. For those the name decides.
  if (imageFormat && imageFormat !== 'gzip' && imageFormat !== 'TGA') return { kind: 'texture' };
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const [signed] = SIGNATURES.find(([, signature]) => signature.test(start)) ?? [];
  if (signed) return { kind: signed };

  const name = baseName(path);
  const head = headOf(bytes);
  const root = rootOf(head);
  if (
    root === 'plist' ||
    root === 'dict' ||
    start.startsWith('bplist0') ||
    /\.plist$/i.test(name)
  ) {
    const parsed = (await import('../formats/plist/plist.ts')).parsePlistValue(bytes);
    const kind = parsed instanceof PlistDict ? kindOfPlist(parsed) : 'file';
    return { kind, parsed: kind === 'file' ? plainValueOf(parsed) : parsed };
  }
  if (root === 'map' && /<map\s[^>]*\btilewidth\s*=/.test(head)) return { kind: 'tile map' };
  if (root === 'font' && /<(info|common)\s/.test(head)) return { kind: 'bitmap font' };
  if (/^(info\s+\w+=|common\s+lineHeight=)/.test(head)) return { kind: 'bitmap font' };

  const mustBeJson = /\.(json|tmj|tsj)$/i.test(name);
  if (mustBeJson || /^[{[]/.test(head)) {
    try {
      const parsed = parseJson(textOf(bytes));
      return { kind: isObject(parsed) ? kindOfJson(parsed) : 'file', parsed };
    } catch (error) {
      if (mustBeJson) throw error;
    }
  }
  return { kind: ENDINGS.find(([, ending]) => ending.test(name))?.[0] ?? 'file' };
}

/** Whether the bytes are a web page, and the path asked for something else. */
export function isStrayPage(bytes: Uint8Array, path: string): boolean {
  return /^html$/i.test(rootOf(headOf(bytes))) && !/\.x?html?$/i.test(baseName(path));
}

function headOf(bytes: Uint8Array): string {
  return roughTextOf(bytes.subarray(0, HEAD_BYTES)).trimStart();
}

/** The name of the first element or document type, or ''. */
function rootOf(head: string): string {
  if (!head.startsWith('<')) return '';
  return /<(?:!doctype\s+)?([a-z][\w-]*)/i.exec(head.replace(/<!--.*?-->/gs, ''))?.[1] ?? '';
}

function kindOfPlist(root: PlistDict): FileKind {
  if (root.has('maxParticles')) return 'particle effect';
  if (root.has('itemWidth') && root.has('textureFilename')) return 'bitmap font';
  const holds = (key: string, ...fields: string[]): boolean => {
    const [first] = root.dict(key).values();
    return first instanceof PlistDict && fields.some((field) => first.has(field));
  };
  if (holds('frames', 'frame', 'textureRect', 'width')) return 'atlas';
  if (root.has('frames') && root.dict('metadata').has('format')) return 'atlas';
  return holds('animations', 'frames') ? 'animation list' : 'file';
}

function kindOfJson(root: Record<string, unknown>): FileKind {
  if (isAtlasJson(root)) return 'atlas';
  if ('chars' in root && 'common' in root) return 'bitmap font';
  return 'layers' in root && 'tilewidth' in root ? 'tile map' : 'file';
}
