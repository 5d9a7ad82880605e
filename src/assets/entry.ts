import { textOf } from '../formats/bytes.ts';
import { AssetError, inFile, restated, UnavailableError } from '../formats/error.ts';
import { parseJson } from '../formats/json.ts';
import type { Pixels, Texture2D } from '../graphics/texture.ts';
import type { GivenFiles } from './given-files.ts';
import { decodeTexture, withColorKey } from './images.ts';
import { type FileKind, identify, loaders } from './identify.ts';
import type { AssetKind, AssetKinds, Shelf } from './kinds.ts';
import type {
  AssetFile,
  AssetLoader,
  AssetOf,
  LoadableKind,
  ReferenceOptions,
  TextureReferenceOptions,
} from './loader.ts';
import { resolve } from './paths.ts';
import type { SharedWork } from './shared-work.ts';
import { Task } from './task.ts';

const NO_BYTES = new Uint8Array();

export interface EntryOptions {
  rank: number;
  /** The image that the game named for this file, as a path in the store. */
  image?: string;
  loader?: AssetLoader;
}

/** One file, from its first request until it is unloaded. It is what the file's loader is given. */
export class Entry extends Task implements AssetFile {
  readonly name: string;
  /** Of equal names inside two files, that of the lower rank wins: the one asked for first. */
  readonly rank: number;
  /** The game's own. Without one, the file's content picks a built-in loader. */
  readonly loader: AssetLoader | undefined;
  /** What the loader returned. */
  result: unknown;
  readonly #image: string | undefined;
  bytes: Uint8Array = NO_BYTES;
  /** The value of a JSON file or the root of a property list, parsed to learn its kind. */
  parsed: unknown;
  readonly kind: Promise<FileKind | AssetLoader>;
  readonly loaded: Promise<void>;
  /** What goes by the file's own name. */
  readonly assets: Partial<AssetKinds> = {};
  /** What goes by names from inside the file. */
  readonly shelves: { [Kind in AssetKind]?: Shelf<AssetKinds[Kind]> } = {};
  readonly needs = new Set<Entry>();
  /** Those it made. It holds each once. */
  readonly textures: Texture2D[] = [];
  /** The files that its loader is waiting for. */
  readonly #awaited = new Set<Entry>();
  #keyedCopies: Map<number, Texture2D> | undefined;
  readonly #work: SharedWork;
  readonly #files: GivenFiles;
  /** Holds the download while the loader runs. */
  readonly #reading = new Task().retain();

  constructor(
    work: SharedWork,
    name: string,
    files: GivenFiles,
    { rank, image, loader }: EntryOptions,
  ) {
    super();
    this.#work = work;
    this.#files = files;
    this.name = name;
    this.rank = rank;
    this.#image = image;
    this.loader = loader;
    this.onUnload(() => this.#stopReading());
    // It need not wait for the file. `need` reports a failure.
    if (image && image !== name) this.hold(work.entry(image, files, { rank }));
    this.kind = inFile(name, () => this.#identify());
    this.loaded = this.endOnFailure(inFile(name, () => this.#load()));
  }

  text(): string {
    return textOf(this.bytes);
  }

  json(): unknown {
    return parseJson(this.text());
  }

  resolve(path: string, { fromRoot }: ReferenceOptions = {}): string {
    return resolve(this.name, path, fromRoot);
  }

  read(path: string, options?: ReferenceOptions): Promise<Uint8Array> {
    return this.#follow(this.resolve(path, options), options, async (name) => {
      return this.hold(this.#work.download(name, this.#files)).bytes;
    });
  }

  async load<Kind extends LoadableKind>(
    kind: Kind,
    path: string,
    options?: ReferenceOptions,
  ): Promise<AssetOf<Kind>> {
    return (await this.#need(kind, this.resolve(path, options), options)).find(
      kind,
    ) as AssetOf<Kind>;
  }

  async loadTexture(path: string, options: TextureReferenceOptions = {}): Promise<Texture2D> {
    const name = this.resolve(path, options);
    if (options.premultiplied) {
      const bytes = await this.read(path, options);
      return inFile(name, () => this.makeTexture(bytes, true));
    }
    const image = await this.#need('texture', name, options);
    return options.colorKey === undefined
      ? image.assets.texture!
      : image.#keyedCopy(options.colorKey);
  }

  loadGivenImage(): Promise<Texture2D> | null {
    if (!this.#image) return null;
    return this.#need('texture', this.#image).then(({ assets }) => assets.texture!);
  }

  async makeTexture(image: Uint8Array | Pixels, premultiplied = false): Promise<Texture2D> {
    return this.own(await decodeTexture(image, this.name, premultiplied));
  }

  /** Holds a texture that its loader made. */
  own(texture: Texture2D): Texture2D {
    this.textures.push(texture);
    return this.hold(texture);
  }

  /** What it has of a kind under its own name. */
  find(kind: AssetKind | AssetLoader): unknown {
    const { assets } = this;
    if (kind === 'text' && assets.file) assets.text ??= textOf(assets.file, this.name);
    return typeof kind === 'string' ? assets[kind] : this.result;
  }

  /** The atlases that have loaded, once those that are on their way have too, by rank. */
  async atlases(): Promise<Entry[]> {
    return (await this.#work.atlases()).filter((entry) => !entry.signal.aborted);
  }

  /** Loads the file at a path in the store, and holds it. */
  #need(kind: LoadableKind, path: string, options?: ReferenceOptions): Promise<Entry> {
    return this.#follow(path, options, async (name) => {
      const loader = typeof kind === 'string' ? undefined : kind;
      const other = this.#work.entry(name, this.#files, { rank: this.rank, loader });
      const wrongKind = (): AssetError =>
        new UnavailableError(`it is no ${kind as string} in a known format.`, '', { file: name });
      if (other !== this) this.hold(other);
      if ((await other.kind) !== (kind === 'text' || kind === 'data' ? 'file' : kind))
        throw wrongKind();
      if (other.#waitsFor(this)) {
        throw new AssetError('it needs itself, directly or through other files.', '', {
          file: name,
        });
      }
      this.#awaited.add(other);
      await other.loaded.finally(() => this.#awaited.delete(other));
      if (kind === 'data' && !('data' in other.assets)) throw wrongKind();
      this.needs.add(other);
      return other;
    });
  }

  #waitsFor(entry: Entry): boolean {
    const reached = new Set<Entry>([this]);
    for (const waiting of reached) waiting.#awaited.forEach((next) => reached.add(next));
    return reached.has(entry);
  }

  /** Of this image. All tiles and maps that clear the same colour share it. */
  #keyedCopy(colorKey: number): Texture2D {
    const texture = this.assets.texture!;
    let copy = (this.#keyedCopies ??= new Map<number, Texture2D>()).get(colorKey);
    if (!copy) {
      this.#keyedCopies.set(colorKey, (copy = withColorKey(texture, colorKey)));
      if (copy !== texture) this.own(copy);
    }
    return copy;
  }

  async #identify(): Promise<FileKind | AssetLoader> {
    this.bytes = await this.#reading.hold(this.#work.download(this.name, this.#files)).bytes;
    if (this.loader) return this.loader;
    const { kind, parsed } = await identify(this.bytes, this.name);
    this.parsed = parsed;
    return kind;
  }

  async #load(): Promise<void> {
    const kind = await this.kind;
    const loader = typeof kind === 'string' ? await loaders[kind]() : kind;
    this.signal.throwIfAborted();
    this.result = await loader.load(this);
    if (typeof kind === 'string') Object.assign(this.assets, { [kind]: this.result });
    // A plain file is its bytes, and a map may yet ask for them as its tileset.
    if (kind === 'file') return;
    this.#stopReading();
    this.bytes = NO_BYTES;
    this.parsed = undefined;
  }

  #stopReading(): void {
    if (!this.#reading.signal.aborted) this.#reading.release();
  }

  async #follow<T>(
    path: string,
    options: ReferenceOptions | undefined,
    open: (name: string) => Promise<T>,
  ): Promise<T> {
    try {
      const given = this.#files.has(this.name) && !path.startsWith('data:');
      const name = given ? this.#files.match(path) : path;
      if (name !== undefined) return await open(name);
      throw new UnavailableError('it is not among the files given.', '', { file: path });
    } catch (error) {
      if (!(error instanceof AssetError)) throw error;
      const place = options?.where ? ` at ${options.where}` : '';
      throw restated(error, error.file, `${error.reason} "${this.name}" refers to it${place}.`);
    }
  }
}
