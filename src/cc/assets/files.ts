/** Files come through copra's `assets`, so that code written for either engine finds them by name. */
import * as copra from '../../index.ts';
import { path } from '../base/path.ts';
import { warnOnce } from '../lenient/warn.ts';

/** The settings of `cc.loader` that decide where a file is. */
export const locations = {
  resPath: '',
  audioPath: '',
  /** Other names for files, from `loadAliases`. */
  _aliases: {} as Record<string, string>,
};

/** `cc.loader.cache`: what has loaded, by the name that it was asked for. */
export const results: Record<string, unknown> = {};

let search: ((url: string) => string) | null = null;

/** Puts a search in the place of those settings, as a native game's `FileUtils` has. */
export function setFileSearch(find: typeof search): void {
  search = find;
}

/** What a game calls a file, as `assets` knows it. */
export function storeNameOf(url: string, base = locations.resPath): string {
  url = String(url);
  if (search) return search(url);
  if (Object.hasOwn(locations._aliases, url)) url = locations._aliases[url];
  return base && !/^([a-z]+:|\/)/i.test(url) ? path.join(base, url) : url;
}

/** Whatever a file holds. Bytes that are not UTF-8 are replaced, as a browser would. */
const anyText: copra.AssetLoader<string> = {
  kind: 'text',
  load: ({ bytes }) => new TextDecoder().decode(bytes),
};

const anyBytes: copra.AssetLoader<Uint8Array> = { kind: 'file', load: ({ bytes }) => bytes };

export async function loadWith<T>(loader: copra.AssetLoader<T>, name: string): Promise<T> {
  await copra.assets.load({ name, loader });
  return copra.assets.get(loader, name) as T;
}

export function loadText(name: string): Promise<string> {
  return loadWith(anyText, name);
}

export function loadBytes(name: string): Promise<Uint8Array> {
  return loadWith(anyBytes, name);
}

export const IMAGE_FILE = /\.(png|jpe?g|gif|bmp|ico|webp|tiff?|tga|pvr|ccz|avif)$/i;
/** One clear pixel, as a GIF. */
const BLANK =
  'GIF89a\x01\0\x01\0\x80\0\0\0\0\0\0\0\0!\xf9\x04\x01\0\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;';

/** Loads a map, a font or the like. A picture that it refers to and that fails is blank, with a warning. */
export async function loadDespitePictures(
  name: string,
  blanked = new Set<string>(),
): Promise<void> {
  try {
    await copra.assets.load(name);
  } catch (error) {
    const { file = name, message } = error as Partial<copra.AssetError> & Error;
    if (file === name || !IMAGE_FILE.test(file) || blanked.has(file)) throw error;
    warnOnce(message);
    await copra.assets.load(new File([Uint8Array.from(BLANK, (byte) => byte.charCodeAt(0))], file));
    await loadDespitePictures(name, blanked.add(file));
  }
}

export type Done<T> = (error: unknown, result?: T) => unknown;

/** Calls back when a load ends, outside the promise, so that what the game throws is the page's error. */
export function callBack<T>(load: Promise<T>, done?: Done<T> | null): void {
  load.then(
    (result) => queueMicrotask(() => done?.(null, result)),
    (error: unknown) => {
      warnOnce(error instanceof Error ? error.message : String(error));
      queueMicrotask(() => done?.(error));
    },
  );
}

/**
 * Calls back with a file of one of the store's kinds: at once, or when it has loaded. A file that fails
 * gives a warning and no call.
 */
export function withAsset<Kind extends copra.AssetKind>(
  kind: Kind,
  url: string,
  use: (asset: copra.AssetOf<Kind>) => void,
): void {
  const name = storeNameOf(url);
  const asset = copra.assets.find(kind, name);
  if (asset) return use(asset);
  const load = loadDespitePictures(name).then(() => copra.assets.get(kind, name));
  callBack(load, (error, loaded) => error || use(loaded!));
}

/** For what the old engine read while a script ran. The page stands still meanwhile. Null if it is missing. */
export function findNow(url: string): string | null {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.send();
  return request.status === 200 ? request.responseText : null;
}
