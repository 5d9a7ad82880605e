import { decodeSound } from '../../assets/loaders/decode-sound.ts';
import { warnOnce } from '../../cc/lenient/warn.ts';
import { messageOf } from '../../formats/error.ts';
import { readSoundInfo } from '../../formats/sound/sound.ts';
import type { Sound } from '../../index.ts';
import type { FileSystem } from '../files/file-system.ts';

/** A game's sounds. Each can play at once: it is streamed until it has been decoded. */
export class Sounds {
  readonly #files: FileSystem;
  readonly #byPath = new Map<string | undefined, Sound>();

  constructor(files: FileSystem) {
    this.#files = files;
  }

  /** Undefined, with a warning, for a file that is missing or broken. */
  get(name = ''): Sound | undefined {
    const path = this.#files.find(String(name));
    try {
      if (path === undefined) throw new Error('the game has no such sound.');
      if (!this.#byPath.has(path)) this.#byPath.set(path, soundOf(name, this.#files.read(path)!));
    } catch (error) {
      warnOnce(`${name}: ${messageOf(error)}`);
    }
    return this.#byPath.get(path);
  }

  unload(name: string): void {
    this.#byPath.delete(this.#files.find(String(name)));
  }

  unloadAll(): void {
    this.#byPath.clear();
  }
}

function soundOf(name: string, bytes: Uint8Array): Sound {
  const { type, duration } = readSoundInfo(bytes);
  if (!globalThis.OfflineAudioContext) return { name, duration, source: null };
  const file = new Blob([bytes as Uint8Array<ArrayBuffer>], { type });
  const sound = { name, duration, source: file as Sound['source'] };
  decodeSound(file, duration).then(
    (source) => (sound.source = source),
    (error: unknown) => ((sound.source = null), warnOnce(`${name}: ${messageOf(error)}`)),
  );
  return sound;
}
