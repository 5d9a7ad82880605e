import {
  type AssetError,
  type AssetFile,
  type AssetLoader,
  type AssetStore,
  SpriteFrame,
  UnavailableError,
} from '../index.ts';
import type { FileReference, SceneData } from './format/model.ts';
import type { LoadedFile, StudioScene } from './scene.ts';

export interface FileSources {
  readonly store: AssetStore;
  readonly sceneLoader: AssetLoader<StudioScene>;
  /** Throws, or lets the scene load without the file. */
  readonly onMissing: (error: AssetError, reference: FileReference) => void;
}

/** Loads the files that one scene names. */
export class SceneFiles {
  readonly #file: AssetFile;
  readonly #data: SceneData;
  readonly #sources: FileSources;
  /** The folders that paths may start from, relative to the scene's, likeliest first. */
  readonly #bases: string[];
  readonly #loads = new Map<string, Promise<unknown>>();

  constructor(file: AssetFile, data: SceneData, sources: FileSources) {
    this.#file = file;
    this.#data = data;
    this.#sources = sources;
    const folders = file.name.replace(/^\w+:\/\/[^/]*|^\/|\?.*/g, '').split('/');
    const above = folders.filter((name) => name && name !== '..').map((_, i) => '../'.repeat(i));
    this.#bases = [...new Set([data.base ?? '', ...above])];
  }

  async loadAll(): Promise<Map<FileReference, LoadedFile>> {
    const files = new Map<FileReference, LoadedFile>();
    const load = async (reference: FileReference): Promise<void> => {
      try {
        files.set(reference, await this.#load(reference));
      } catch (error) {
        if (!(error instanceof UnavailableError)) throw error;
        this.#sources.onMissing(error, reference);
      }
    };
    await Promise.all(this.#data.files.map(load));
    return files;
  }

  #load({ kind, path, atlas, where }: FileReference): Promise<LoadedFile> {
    const file = this.#file;
    if (atlas !== null) return this.#loadFrame(path, atlas, where);
    return this.#find<LoadedFile>(kind, path, async (found) => {
      if (kind === 'picture') return new SpriteFrame(await file.loadTexture(found, { where }));
      return file.load(kind === 'scene' ? this.#sources.sceneLoader : kind, found, { where });
    });
  }

  async #loadFrame(name: string, atlas: string, where: string): Promise<SpriteFrame> {
    const paths = atlas ? [atlas] : this.#data.atlases;
    const atlases = await Promise.all(
      paths.map((path) =>
        this.#find('atlas', path, (found) => this.#file.load('atlas', found, { where })),
      ),
    );
    const frame =
      atlases.map(({ frames }) => frames.get(name)).find(Boolean) ??
      this.#sources.store.find('frame', name);
    if (frame) return frame;
    const reason = `there is no frame "${name}" in ${paths.join(' or ') || 'any loaded atlas'}.`;
    throw new UnavailableError(reason, where, { file: this.#file.name });
  }

  /** Tries each base in turn, once for each file. If all fail, the first failure is the error. */
  #find<T>(kind: string, path: string, load: (path: string) => Promise<T>): Promise<T> {
    const search = async (): Promise<T> => {
      const failures: unknown[] = [];
      for (const base of this.#bases) {
        try {
          return await load(base + path);
        } catch (error) {
          if (!(error instanceof UnavailableError)) throw error;
          failures.push(error);
        }
      }
      throw failures[0];
    };
    const key = `${kind}:${path}`;
    if (!this.#loads.has(key)) this.#loads.set(key, search());
    return this.#loads.get(key) as Promise<T>;
  }
}
