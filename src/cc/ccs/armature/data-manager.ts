import type * as copra from '../../../index.ts';
import { spriteFrameCache } from '../../assets/frame-cache.ts';
import { loader } from '../../assets/loader.ts';
import { isObject } from '../../lenient/values.ts';
import { warnOnce } from '../../lenient/warn.ts';
import { type ArmatureData, type ArmatureFile, readArmatureFile } from './data.ts';

type Progress = (share: number) => unknown;

const files = new Map<string, ArmatureFile>();

export function findArmature(name: string): ArmatureData | undefined {
  return [...files.values()]
    .flatMap(({ armatures }) => armatures)
    .findLast((each) => each.name === name);
}

export function findPivot(picture: string): copra.Point | undefined {
  const stem = picture.replace(/\.[^./]*$/, '');
  for (const { pivots } of files.values()) if (pivots.has(stem)) return pivots.get(stem);
  return undefined;
}

function read(url: string): ArmatureFile | undefined {
  const json = loader.getRes(url);
  if (!files.has(url) && isObject(json) && json.armature_data)
    files.set(url, readArmatureFile(json, url.slice(0, url.lastIndexOf('/') + 1)));
  return files.get(url);
}

/** How many files have been asked for without waiting, and how many of them are still loading. */
const requests = { total: 0, pending: 0 };

export const armatureDataManager = {
  /** Takes a preloaded file, after an image and an atlas if the file's own are not wanted. */
  addArmatureFileInfo(
    ...args: [file: string] | [image: string, atlas: string, file: string]
  ): void {
    const url = args.at(-1)!;
    const file = read(url);
    if (!file) {
      const isJson = /json$/i.test(url);
      return warnOnce(
        `addArmatureFileInfo: ${url} ${isJson ? 'was not preloaded, or is no armature' : 'is not JSON. Only the JSON of Cocos Studio is read'}.`,
      );
    }
    if (args.length === 3) spriteFrameCache.addSpriteFrames(args[1], args[0]);
    else for (const atlas of file.atlases) spriteFrameCache.addSpriteFrames(atlas);
  },

  /** The same, loading what is needed. After the files come a callback for the share done, and its `this`. */
  addArmatureFileInfoAsync(...args: unknown[]): void {
    const urls = args.filter((each) => typeof each === 'string') as [string];
    const [progress, target] = args.slice(urls.length) as [Progress?, unknown?];
    requests.total++;
    requests.pending++;
    loader.load(urls, () =>
      loader.load(read(urls.at(-1)!)?.atlases ?? [], () => {
        armatureDataManager.addArmatureFileInfo(...urls);
        const share = 1 - --requests.pending / requests.total;
        if (requests.pending === 0) requests.total = 0;
        progress?.call(target, share);
      }),
    );
  },

  removeArmatureFileInfo(url: string): void {
    files.delete(url);
  },

  getArmatureData: findArmature,

  clear(): void {
    files.clear();
  },
};
