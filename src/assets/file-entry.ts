import { textOf } from '../formats/bytes.ts';
import { AssetError, inFile, restated, UnavailableError } from '../formats/error.ts';
import { parseJson } from '../formats/json.ts';
import type { Pixels, Texture2D } from '../graphics/texture.ts';
import { Entry, type EntryOptions } from './entry.ts';
import type { GivenFiles } from './given-files.ts';
import { type FileKind, identify, loaders } from './identify.ts';
import { decodeTexture } from './images.ts';
import { kit } from './kit.ts';
import type {
  AssetFile,
  AssetLoader,
  AssetOf,
  LoadableKind,
  ReferenceOptions,
  TextureReferenceOptions,
} from './loader.ts';
import { firstAvailable, type Location, type Locator } from './locator.ts';
import { resolve } from './paths.ts';
import type { SharedWork } from './shared-work.ts';
import { Task } from './task.ts';

const NO_BYTES = new Uint8Array();

/** One file. It is what the file's loader is given. */
export class FileEntry extends Entry implements AssetFile {
  /** With any search path and variant in it. */
  readonly path: string;
  readonly resolution: number;
  readonly locator: Locator;
  readonly kit = kit;
  bytes: Uint8Array = NO_BYTES;
  /** The value of a JSON file or the root of a property list, parsed to learn its kind. */
  parsed: unknown;
  readonly kind: Promise<FileKind | AssetLoader>;
  readonly loaded: Promise<void>;
  readonly #work: SharedWork;
  readonly #files: GivenFiles;
  readonly #givenImage: Entry | undefined;
  /** Holds the download while the loader runs. */
  readonly #reading = new Task().retain();

  constructor(work: SharedWork, location: Location, files: GivenFiles, options: EntryOptions) {
    super(work.locator.nameOf(location.path), options);
    const { path, resolution } = location;
    this.path = path;
    this.resolution = resolution;
    this.locator = work.locator;
    this.#work = work;
    this.#files = files;
    this.onUnload(() => this.#stopReading());
    // It need not wait for this file. `loadGivenImage` reports a failure.
    const { image, rank } = options;
    if (image && image !== this.name)
      this.#givenImage = this.use(work.find(image, files, { rank }));
    this.kind = inFile(path, () => this.#identify());
    this.loaded = this.endOnFailure(inFile(path, () => this.#load()));
  }

  text(): string {
    return textOf(this.bytes);
  }

  json(): unknown {
    return parseJson(this.text());
  }

  resolve(path: string, { fromRoot }: ReferenceOptions = {}): string {
    return this.locator.nameOf(resolve(this.path, path, fromRoot));
  }

  read(path: string, options: ReferenceOptions = {}): Promise<Uint8Array> {
    return this.#blameReference(options, () =>
      firstAvailable(
        this.#locate(path, options, this.resolution),
        (location) => this.use(this.#work.download(location.path, this.#files)).bytes,
      ),
    );
  }

  async load<Kind extends LoadableKind>(
    kind: Kind,
    path: string,
    options: ReferenceOptions = {},
  ): Promise<AssetOf<Kind>> {
    return (await this.#loadEntry(kind, path, options)).find(kind) as AssetOf<Kind>;
  }

  async loadTexture(path: string, options: TextureReferenceOptions = {}): Promise<Texture2D> {
    const { premultiplied, resolution, colorKey } = options;
    if (premultiplied) {
      const bytes = await this.read(path, options);
      return inFile(this.resolve(path, options), () => this.makeTexture(bytes, true, resolution));
    }
    const image = await this.#loadEntry('texture', path, options);
    return colorKey === undefined ? image.assets.texture! : image.keyedCopy(colorKey);
  }

  loadGivenImage(): Promise<Texture2D> | null {
    const image = this.#givenImage;
    if (!image) return null;
    return this.#blameReference(
      {},
      async () => (await this.#need('texture', image)).assets.texture!,
    );
  }

  async makeTexture(
    image: Uint8Array | Pixels,
    premultiplied = false,
    resolution = this.resolution,
  ): Promise<Texture2D> {
    return this.own(await decodeTexture(image, this.path, premultiplied, resolution));
  }

  /** The atlases that have loaded, once those that are on their way have too, by rank. */
  async atlases(): Promise<Entry[]> {
    return (await this.#work.atlases()).filter((entry) => !entry.signal.aborted);
  }

  #loadEntry(kind: LoadableKind, path: string, options: TextureReferenceOptions): Promise<Entry> {
    return this.#blameReference(options, () => {
      const locations = this.#locate(path, options, options.resolution);
      const name = this.locator.nameOf(locations[0].path);
      const loader = typeof kind === 'string' ? undefined : kind;
      const other = this.#work.entry(name, locations, this.#files, { rank: this.rank, loader });
      return this.#need(kind, this.use(other));
    });
  }

  async #need(kind: LoadableKind, other: Entry): Promise<Entry> {
    const wrongKind = (): AssetError =>
      new UnavailableError(`it is no ${kind as string} in a known format.`, '', {
        file: other.name,
      });
    if ((await other.kind) !== (kind === 'text' || kind === 'data' ? 'file' : kind))
      throw wrongKind();
    await this.waitFor(other);
    if (kind === 'data' && !('data' in other.assets)) throw wrongKind();
    return other;
  }

  /** @param resolution Asks for the very file that is named, and for no other variant of it. */
  #locate(reference: string, { fromRoot }: ReferenceOptions, resolution?: number): Location[] {
    const { locator } = this;
    const path = resolve(this.path, reference, fromRoot);
    if (this.#files.has(this.path) && !path.startsWith('data:')) {
      const given = this.#files.match(path);
      if (given !== undefined) return [locator.locationOf(given, resolution)];
      throw new UnavailableError('it is not among the files given.', '', { file: path });
    }
    if (resolution !== undefined) return locator.beside(this.path, path, resolution, fromRoot);
    return locator.isVariant(path)
      ? [locator.locationOf(path)]
      : locator.search(locator.nameOf(path));
  }

  async #identify(): Promise<FileKind | AssetLoader> {
    const download = this.#reading.hold(this.#work.download(this.path, this.#files));
    this.transfer.add(download.transfer);
    this.bytes = await download.bytes;
    if (this.loader) return this.loader;
    const { kind, parsed } = await identify(this.bytes, this.path);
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

  /** Adds to the error of another file that this one refers to it. */
  async #blameReference<T>({ where }: ReferenceOptions, open: () => Promise<T>): Promise<T> {
    try {
      return await open();
    } catch (error) {
      if (!(error instanceof AssetError)) throw error;
      const place = where ? ` at ${where}` : '';
      throw restated(error, error.file, `${error.reason} "${this.path}" refers to it${place}.`);
    }
  }
}
