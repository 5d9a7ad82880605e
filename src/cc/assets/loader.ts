import * as copra from '../../index.ts';
import { path } from '../base/path.ts';
import {
  callBack,
  type Done,
  IMAGE_FILE,
  loadBytes,
  loadDespitePictures,
  loadText,
  locations,
  findNow,
  results,
  storeNameOf,
} from './files.ts';
import { familyOf, FONT_FILE, loadFont } from './fonts.ts';
import { loadPropertyList } from './frame-cache.ts';
import { runScripts } from './scripts.ts';
import { loadSound, SOUND_EXTENSIONS, unloadSound } from './sounds.ts';
import { loadTexture, textureCache, uploadTextures } from './texture-cache.ts';

/** A file's name, or an object such as `{ type: 'font', name: 'Score', srcs: ['score.ttf'] }`. */
export type Resource = string | { type?: string; name?: string; src?: string; srcs?: string[] };

export type Resources = Resource | readonly Resource[] | Record<string, Resource>;

/** What `cc.loader.register` takes. It may return its result in place of calling back. */
export interface CustomLoader {
  load(realUrl: string, url: string, resource: Resource, done: Done<unknown>): unknown;
}

type Progress = (result: unknown, total: number, loadedBefore: number) => unknown;
type Finished = (errors: unknown[] | null, results: unknown[]) => unknown;

const customLoaders = new Map<string, CustomLoader>();

/** Each is told the name in `assets` of every file that has loaded, and may load more for it. */
export const afterLoad: ((name: string) => Promise<unknown> | undefined)[] = [];

function urlOf(resource: Resource): string {
  if (typeof resource === 'string') return resource;
  return resource.src ?? `${resource.name}.${resource.type}`;
}

async function read(resource: Resource): Promise<unknown> {
  const url = urlOf(resource);
  const name = storeNameOf(url);
  const {
    type,
    srcs,
    name: family,
  } = typeof resource === 'string' ? ({} as Exclude<Resource, string>) : resource;
  const extension = (type ? `.${type}` : (path.extname(url) ?? '')).toLowerCase();

  const custom = customLoaders.get(extension);
  if (custom) {
    return new Promise((resolve, reject) => {
      const done: Done<unknown> = (error, result) => (error ? reject(error) : resolve(result));
      const result = custom.load(name, url, resource, done);
      if (result !== undefined) resolve(result);
    });
  }
  if (IMAGE_FILE.test(extension) || url.startsWith('data:image/')) return loadTexture(url);
  if (SOUND_EXTENSIONS.includes(extension)) return loadSound(url);
  if (extension === '.font' || FONT_FILE.test(extension))
    return loadFont(family ?? familyOf(url), srcs?.map((src) => storeNameOf(src)) ?? [name]);
  if (extension === '.js') return runScripts([name]).then(() => true);
  if (extension === '.plist') return loadPropertyList(name);

  if (extension === '.fnt' || extension === '.tmx') await loadDespitePictures(name);
  const isBinary = extension === '.csb' || extension === '.skel' || extension === '.ccbi';
  const content = await (isBinary ? loadBytes : extension.endsWith('json') ? loadJson : loadText)(
    name,
  );
  if (Object(content).frames && Object(content).meta) await loadPropertyList(name);
  const isSkeleton = extension === '.skel' || Array.isArray(Object(content).bones);
  if (isSkeleton || extension === '.atlas') await (await import('../sp/preload.ts')).preload(name);
  const isScene =
    extension === '.csb' || Object(content).Content?.Content || Object(content).widgetTree;
  if (isScene) await (await import('../ccs/scenes.ts')).preload(url, content);
  return content;
}

async function readWithHooks(resource: Resource): Promise<unknown> {
  const content = await read(resource);
  for (const hook of afterLoad) await hook(storeNameOf(urlOf(resource)));
  return content;
}

async function loadJson(name: string): Promise<unknown> {
  const text = await loadText(name);
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`${name}: ${(cause as Error).message}`, { cause });
  }
}

export const loader = Object.assign(locations, {
  cache: results,

  /**
   * Loads files of any kind. One that fails gives a warning, and the rest go on.
   * @param rest A function that hears of each file, if wanted, and one for the end.
   */
  load(resources: Resources, ...rest: unknown[]): void {
    const list = listOf(resources);
    const { progress, finished } = callbacksOf(rest);
    const [errors, contents]: unknown[][] = [[], []];
    let count = 0;
    const finish = (): void => {
      uploadTextures();
      finished?.(errors.length > 0 ? errors : null, contents);
    };
    if (list.length === 0) finish();
    list.forEach((resource, index) => {
      const url = urlOf(resource);
      const done: Done<unknown> = (error, result) => {
        if (error) errors.push(error);
        else contents[index] = loader.cache[url] = result;
        const loadedBefore = count++;
        progress?.(result, list.length, loadedBefore);
        if (loadedBefore === list.length - 1) finish();
      };
      if (Object.hasOwn(loader.cache, url)) done(null, loader.cache[url]);
      else callBack(readWithHooks(resource), done);
    });
  },

  getRes(url: string): unknown {
    return loader.cache[url] ?? loader.cache[loader._aliases[url]];
  },

  /** Takes the name of a picture. */
  isLoading(url: string): boolean {
    return textureCache.getTextureForKey(url)?.isLoaded() === false;
  },

  getUrl(first: string, url?: string): string {
    return url === undefined ? storeNameOf(first) : storeNameOf(url, first);
  },

  /** @param extensions With or without their dots. */
  register(extensions: string | string[], custom: CustomLoader): void {
    for (const extension of [extensions].flat())
      customLoaders.set(extension.trim().toLowerCase().replace(/^\.?/, '.'), custom);
  },

  release(url: string): void {
    const content = loader.cache[url];
    delete loader.cache[url];
    // The game has filed it under a second name, such as one without a query.
    if (Object(content) === content && Object.values(loader.cache).includes(content)) return;
    textureCache.removeTextureForKey(url);
    unloadSound(url);
    copra.assets.unload(storeNameOf(url));
  },

  releaseAll(): void {
    for (const url of Object.keys(loader.cache)) loader.release(url);
  },

  /** Takes a folder if wanted, then one script or several, then a callback. */
  loadJs(...args: unknown[]): void {
    const done = args.find((arg) => typeof arg === 'function') as Done<void> | undefined;
    const [files, folder = ''] = args.filter((arg) => arg && arg !== done).toReversed() as string[];
    callBack(runScripts([files].flat().map((file) => path.join(folder, file))), done);
  },

  loadJsWithImg(...args: unknown[]): void {
    loader.loadJs(...args);
  },

  loadTxt(url: string, done?: Done<string>): void {
    callBack(
      fetchOk(url).then((response) => response.text()),
      done,
    );
  },

  _loadTxtSync: findNow,

  loadJson(url: string, done?: Done<unknown>): void {
    callBack(
      fetchOk(url).then((response) => response.json()),
      done,
    );
  },

  loadBinary(url: string, done?: Done<Uint8Array>): void {
    const buffer = fetchOk(url).then((response) => response.arrayBuffer());
    callBack(
      buffer.then((bytes) => new Uint8Array(bytes)),
      done,
    );
  },

  /** Options may come before the callback. */
  loadImg(url: string, ...rest: unknown[]): HTMLImageElement {
    const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: url });
    const done = rest.findLast((arg) => typeof arg === 'function') as Done<HTMLImageElement>;
    callBack(
      image.decode().then(() => image),
      done,
    );
    return image;
  },

  /** Takes a property list whose `filenames` maps the names that the game uses to those of its files. */
  loadAliases(url: string, done?: () => unknown): void {
    loader.load(url, (_errors: unknown, [lookup]: { filenames?: object }[]) => {
      Object.assign(loader._aliases, lookup?.filenames);
      done?.();
    });
  },

  getXMLHttpRequest(): XMLHttpRequest {
    return new XMLHttpRequest();
  },
});

/** Not through `assets`, since games ask servers this way and expect a fresh answer each time. */
async function fetchOk(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: the server answered ${response.status}.`);
  return response;
}

function listOf(resources: Resources): Resource[] {
  if (typeof resources === 'string') return [resources];
  const isOne = resources && ('src' in resources || 'srcs' in resources);
  return (isOne ? [resources] : Object.values(resources ?? {})).flat().filter(Boolean);
}

function callbacksOf(rest: unknown[]): { progress?: Progress; finished?: Finished } {
  const [first, second] = rest as [Record<string, Progress & Finished> & Progress, Finished?];
  if (typeof first === 'function')
    return typeof second === 'function'
      ? { progress: first, finished: second }
      : { finished: (first as unknown as Finished).bind(second) };
  const options: Record<string, (Progress & Finished) | undefined> = first ?? {};
  return {
    progress: options.trigger?.bind(options.triggerTarget),
    finished: (second ?? options.cb)?.bind(options.cbTarget),
  };
}
