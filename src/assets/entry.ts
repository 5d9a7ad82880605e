import { textOf } from '../formats/bytes.ts';
import { AssetError } from '../formats/error.ts';
import type { Texture2D } from '../graphics/texture.ts';
import type { Ref } from '../support/ref.ts';
import type { FileKind } from './identify.ts';
import { withColorKey } from './images.ts';
import type { AssetKind, AssetKinds, Shelf } from './kinds.ts';
import type { AssetLoader } from './loader.ts';
import { Task } from './task.ts';
import { Transfer } from './transfer.ts';

export interface EntryOptions {
  rank: number;
  /** The image that the game named for this file, as a name in the store. */
  image?: string;
  loader?: AssetLoader;
}

/** What a store has under one name, from its first request until it is unloaded. */
export abstract class Entry extends Task {
  readonly name: string;
  /** Of equal names inside two files, that of the lower rank wins: the one asked for first. */
  readonly rank: number;
  readonly image: string | undefined;
  /** The game's own. Without one, the file's content picks a built-in loader. */
  readonly loader: AssetLoader | undefined;
  abstract readonly kind: Promise<FileKind | AssetLoader>;
  abstract readonly loaded: Promise<void>;
  /** What the loader returned. */
  result: unknown;
  /** What goes by the file's own name. */
  readonly assets: Partial<AssetKinds> = {};
  /** What goes by names from inside the file. */
  readonly shelves: { [Kind in AssetKind]?: Shelf<AssetKinds[Kind]> } = {};
  readonly needs = new Set<Entry>();
  /** The textures and sounds that it made. It holds each once. */
  readonly resources: Ref[] = [];
  /** All that is downloaded for it. */
  readonly transfer = new Transfer();
  /** The entries that it is waiting for. */
  readonly #awaited = new Set<Entry>();
  #keyedCopies: Map<number, Texture2D> | undefined;

  constructor(name: string, { rank, image, loader }: EntryOptions) {
    super();
    this.name = name;
    this.rank = rank;
    this.image = image;
    this.loader = loader;
  }

  /** What it has of a kind under its own name. */
  find(kind: AssetKind | AssetLoader): unknown {
    const { assets } = this;
    if (kind === 'text' && assets.file) assets.text ??= textOf(assets.file, this.name);
    return typeof kind === 'string' ? assets[kind] : this.result;
  }

  /** Holds something that its loader made. */
  own<T extends Ref>(resource: T): T {
    this.resources.push(resource);
    return this.hold(resource);
  }

  /** Of this image. All tiles and maps that clear the same colour share it. */
  keyedCopy(colorKey: number): Texture2D {
    const texture = this.assets.texture!;
    let copy = (this.#keyedCopies ??= new Map<number, Texture2D>()).get(colorKey);
    if (!copy) {
      this.#keyedCopies.set(colorKey, (copy = withColorKey(texture, colorKey)));
      if (copy !== texture) this.own(copy);
    }
    return copy;
  }

  /** Keeps other work going for as long as this lasts, and counts it as part of this one's progress. */
  protected use<T extends Task & { transfer: Transfer }>(other: T): T {
    if ((other as Task) !== this) this.transfer.add(this.hold(other).transfer);
    return other;
  }

  /** Waits for an entry that it uses, and lists it among its needs. */
  protected async waitFor(other: Entry): Promise<void> {
    const reached = new Set([other]);
    for (const waiting of reached) waiting.#awaited.forEach((next) => reached.add(next));
    if (reached.has(this)) {
      const reason = 'it needs itself, directly or through other files.';
      throw new AssetError(reason, '', { file: other.name });
    }
    this.#awaited.add(other);
    await other.loaded.finally(() => this.#awaited.delete(other));
    this.needs.add(other);
  }
}
