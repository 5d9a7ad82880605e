import { AssetError, inFile, UnavailableError } from '../formats/error.ts';
import type { Pixels, Texture2D } from '../graphics/texture.ts';
import type { AssetFile } from './asset-file.ts';
import type { GivenFiles } from './given-files.ts';
import { decodeTexture, withColorKey } from './images.ts';
import { type FileKind, identify, loaders } from './identify.ts';
import type { AssetKind, AssetKinds, Shelf } from './kinds.ts';
import { resolve } from './paths.ts';
import type { SharedWork } from './shared-work.ts';
import { Task } from './task.ts';

const NO_BYTES = new Uint8Array();

/** One file, from its first request until it is unloaded. It is what the file's loader is given. */
export class Entry extends Task implements AssetFile {
  readonly name: string;
  /** Of equal names inside two files, that of the lower rank wins: the one asked for first. */
  readonly rank: number;
  /** The image that the game named for this file, as a path in the store. */
  readonly #image: string;
  bytes: Uint8Array = NO_BYTES;
  parsed: unknown;
  readonly kind: Promise<FileKind>;
  readonly loaded: Promise<void>;
  /** What goes by the file's own name. */
  readonly assets: Partial<AssetKinds> = {};
  /** What goes by names from inside the file. */
  readonly shelves: { [Kind in AssetKind]?: Shelf<AssetKinds[Kind]> } = {};
  readonly needs = new Set<Entry>();
  /** Those it made. It holds each once. */
  readonly textures: Texture2D[] = [];
  #keyedCopies: Map<number, Texture2D> | undefined;
  readonly #work: SharedWork;
  readonly #files: GivenFiles;
  /** Holds the download while the loader runs. */
  readonly #reading = new Task().retain();

  constructor(work: SharedWork, name: string, files: GivenFiles, rank: number, image: string) {
    super();
    this.#work = work;
    this.#files = files;
    this.name = name;
    this.rank = rank;
    this.#image = image;
    this.onUnload(() => this.#stopReading());
    // It need not wait for the file. `need` reports a failure.
    if (image && image !== name) this.hold(work.entry(image, files, { rank }));
    this.kind = inFile(name, () => this.#identify());
    this.loaded = this.endOnFailure(inFile(name, () => this.#load()));
  }

  read(path: string): Promise<Uint8Array> {
    return this.#follow(resolve(this.name, path), async (name) => {
      return this.hold(this.#work.download(name, this.#files)).bytes;
    });
  }

  async loadTexture(path: string, colorKey?: number): Promise<Texture2D> {
    const image = await this.#need('texture', resolve(this.name, path));
    return colorKey === undefined ? image.assets.texture! : image.#keyedCopy(colorKey);
  }

  async loadTextureAsIs(path: string): Promise<Texture2D> {
    const bytes = await this.read(path);
    return inFile(resolve(this.name, path), () => this.makeTexture(bytes, true));
  }

  loadGivenImage(): Promise<Texture2D> | null {
    return this.#image ? this.need('texture', this.#image) : null;
  }

  async makeTexture(image: Uint8Array | Pixels, premultiplied = false): Promise<Texture2D> {
    return this.#own(await decodeTexture(image, this.name, premultiplied));
  }

  /** Loads the file at a path in the store, and holds it. */
  async need<Kind extends FileKind>(kind: Kind, path: string): Promise<AssetKinds[Kind]> {
    return (await this.#need(kind, path)).assets[kind] as AssetKinds[Kind];
  }

  /** The atlases that have loaded, once those that are on their way have too, by rank. */
  async atlases(): Promise<Entry[]> {
    return (await this.#work.atlases()).filter((entry) => !entry.signal.aborted);
  }

  #need(kind: FileKind, path: string): Promise<Entry> {
    return this.#follow(path, async (name) => {
      const other = this.hold(this.#work.entry(name, this.#files, { rank: this.rank }));
      // Kinds need one another in one direction only, so this check also rules out waiting in a ring.
      if ((await other.kind) !== kind) {
        const reason = `it is no ${kind} in a known format.`;
        throw new UnavailableError(reason, '', { file: name });
      }
      await other.loaded;
      this.needs.add(other);
      return other;
    });
  }

  /** Of this image. All tiles and maps that clear the same colour share it. */
  #keyedCopy(colorKey: number): Texture2D {
    const texture = this.assets.texture!;
    let copy = (this.#keyedCopies ??= new Map<number, Texture2D>()).get(colorKey);
    if (!copy) {
      this.#keyedCopies.set(colorKey, (copy = withColorKey(texture, colorKey)));
      if (copy !== texture) this.#own(copy);
    }
    return copy;
  }

  async #identify(): Promise<FileKind> {
    this.bytes = await this.#reading.hold(this.#work.download(this.name, this.#files)).bytes;
    const { kind, parsed } = await identify(this.bytes, this.name);
    this.parsed = parsed;
    return kind;
  }

  async #load(): Promise<void> {
    const kind = await this.kind;
    const { load } = await loaders[kind]();
    this.signal.throwIfAborted();
    Object.assign(this.assets, { [kind]: await load(this) });
    // A plain file is its bytes, and a map may yet ask for them as its tileset.
    if (kind === 'file') return;
    this.#stopReading();
    this.bytes = NO_BYTES;
    this.parsed = undefined;
  }

  #stopReading(): void {
    if (!this.#reading.signal.aborted) this.#reading.release();
  }

  #own(texture: Texture2D): Texture2D {
    this.textures.push(texture);
    return this.hold(texture);
  }

  async #follow<T>(path: string, open: (name: string) => Promise<T>): Promise<T> {
    try {
      const given = this.#files.has(this.name) && !path.startsWith('data:');
      const name = given ? this.#files.match(path) : path;
      if (name !== undefined) return await open(name);
      throw new UnavailableError('it is not among the files given.', '', { file: path });
    } catch (error) {
      if (!(error instanceof AssetError)) throw error;
      throw error.restated(error.file, `${error.reason} "${this.name}" refers to it.`);
    }
  }
}
