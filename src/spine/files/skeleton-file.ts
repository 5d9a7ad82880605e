import type * as spine from '@esotericsoftware/spine-core';
import { AssetError, type AssetLoader } from '../../index.ts';
import { readSkeleton } from './read.ts';
import { upgradeSkeleton } from './upgrade.ts';
import { checkBinaryVersion } from './version.ts';

/** A loaded export, which makes a skeleton once it is paired with an atlas. */
export class SkeletonFile {
  readonly #name: string;
  readonly #content: Uint8Array | object;
  readonly #read = new WeakMap<spine.TextureAtlas, Map<number, spine.SkeletonData>>();

  /**
   * @param name Shown in errors.
   * @param content The bytes of a binary export, or parsed JSON of any version.
   */
  constructor(name: string, content: unknown) {
    this.#name = name;
    this.#content = this.#inFile(() => {
      if (!(content instanceof Uint8Array)) return upgradeSkeleton(content);
      checkBinaryVersion(content);
      // The runtime reads a view's whole buffer.
      return new Uint8Array(content);
    });
  }

  /**
   * The same atlas and scale give the same object, which any number of nodes can share.
   * @param scale Points for each unit of the editor.
   */
  getData(atlas: spine.TextureAtlas, scale = 1): spine.SkeletonData {
    if (!(scale > 0 && scale < Infinity)) {
      throw new RangeError(`The scale of ${this.#name} must be above 0, and is ${scale}.`);
    }
    const byScale = this.#read.get(atlas) ?? new Map<number, spine.SkeletonData>();
    this.#read.set(atlas, byScale);
    const data =
      byScale.get(scale) ?? this.#inFile(() => readSkeleton(this.#content, atlas, scale));
    data.name = this.#name;
    byScale.set(scale, data);
    return data;
  }

  #inFile<T>(job: () => T): T {
    try {
      return job();
    } catch (error) {
      if (!(error instanceof AssetError)) throw error;
      throw new AssetError(error.reason, error.where, { file: this.#name, cause: error.cause });
    }
  }
}

/** Loads a skeleton, as JSON or as binary. */
export const spineSkeleton: AssetLoader<SkeletonFile> = {
  kind: 'Spine skeleton',
  extensions: ['.skel', '.skel.bytes'],
  load(file) {
    const { name, bytes } = file;
    // A binary export has a zero byte in its first numbers. So has JSON that was saved as UTF-16.
    const isBinary = bytes.subarray(0, 256).includes(0) && !/\.json$/i.test(name);
    return new SkeletonFile(name, isBinary ? bytes : file.json());
  },
};
