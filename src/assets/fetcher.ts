import { concat } from '../formats/bytes.ts';
import { AssetError, messageOf, UnavailableError } from '../formats/error.ts';
import { MAX_BYTES, withinLimit } from '../formats/limits.ts';
import { platform } from '../platform/adapter.ts';
import { listingOf } from './manifest.ts';
import { isAbsolute, withoutQuery } from './paths.ts';
import type { AssetStore } from './store.ts';
import type { Transfer } from './transfer.ts';

/** Enough to fill a connection, and far from the limits on open files and pending requests. */
const AT_ONCE = 32;
const TICK_SECONDS = 0.25;

/** Gets the bytes of files: over the network in a page, and from disk in Node. */
export class Fetcher {
  readonly #store: AssetStore;
  readonly #waiting: (() => void)[] = [];
  #running = 0;
  /** Counts the progress of all downloads, since one that is queued behind others has not stalled. */
  #heard = 0;

  constructor(store: AssetStore) {
    this.#store = store;
  }

  async read(
    path: string,
    given: Blob | undefined,
    transfer: Transfer,
    signal: AbortSignal,
  ): Promise<Uint8Array> {
    const { url: name = path, bytes = 0 } = listingOf(this.#store.manifest, path) ?? {};
    transfer.size = given?.size ?? bytes;
    if (this.#running++ >= AT_ONCE) await new Promise<void>((go) => this.#waiting.push(go));
    try {
      signal.throwIfAborted();
      if (given) return await readBlob(given);
      const root = String(this.#store.root).replace(/[^/]$/, '$&/');
      const [folder, rest] = isAbsolute(name) ? [name, ''] : [root, name];
      if (platform.readFile) return await platform.readFile(folder + rest, signal);
      const address = escapeUrl(folder) + escapePath(rest);
      // Asked for at run time, so that a bundler sees no Node import.
      const disk = globalThis.process?.getBuiltinModule?.('node:fs/promises');
      if (!disk || /^(https?|data|blob):/.test(address))
        return await this.#fetch(address, transfer, signal);
      return await readDisk(disk, folder, rest, signal).catch((error: NodeJS.ErrnoException) => {
        // In a page, `/hero.png` is at the site's root, for which a test's `root` stands.
        if (error.code !== 'ENOENT' || !name.startsWith('/')) throw error;
        return readDisk(disk, root, name.slice(1), signal).catch(() => Promise.reject(error));
      });
    } catch (cause) {
      if (cause instanceof AssetError) throw cause;
      const Class = (cause as { code?: string }).code === 'ENOENT' ? UnavailableError : AssetError;
      // Node's own message for any network fault is "fetch failed", with the reason inside.
      const reason = messageOf((cause as Error).cause ?? cause) || messageOf(cause);
      throw new Class(`it could not be read (${reason}).`, '', { cause });
    } finally {
      this.#running--;
      this.#waiting.shift()?.();
    }
  }

  async #fetch(address: string, transfer: Transfer, cancelled: AbortSignal): Promise<Uint8Array> {
    const request = new AbortController();
    cancelled.addEventListener('abort', () => request.abort());
    const watch = this.#watchForStall(request);
    try {
      const url = platform.baseUrl ? new URL(address, platform.baseUrl) : address;
      return await this.#receive(await fetch(url, { signal: request.signal }), transfer);
    } catch (error) {
      const failure: unknown = request.signal.reason ?? error;
      request.abort();
      throw failure;
    } finally {
      clearInterval(watch);
    }
  }

  /** Counts ticks and not time, so that a machine that has slept gets a chance to hear. */
  #watchForStall(request: AbortController): ReturnType<typeof setInterval> {
    const { stallSeconds } = this.#store;
    let [heard, quietTicks] = [this.#heard, 0];
    return setInterval(() => {
      quietTicks = heard === this.#heard ? quietTicks + 1 : 0;
      heard = this.#heard;
      if (quietTicks * TICK_SECONDS < stallSeconds) return;
      request.abort(new AssetError(`the server has sent nothing for ${stallSeconds} s.`));
    }, TICK_SECONDS * 1000);
  }

  async #receive({ status, headers, body }: Response, transfer: Transfer): Promise<Uint8Array> {
    // 203 is the file by way of a proxy. Other successes carry a part of it, or nothing.
    if (status !== 200 && status !== 203) {
      // Storage buckets answer 403 for a file that they do not have.
      const Class = [403, 404, 410].includes(status) ? UnavailableError : AssetError;
      throw new Class(`the server answered ${status}.`);
    }
    const size = withinLimit(Number(headers.get('content-length')) || 0, MAX_BYTES, 'bytes');
    // The length of a compressed answer is not that of the file.
    if (size > 0 && !headers.has('content-encoding')) transfer.update({ size });
    const parts: Uint8Array[] = [];
    let length = 0;
    for (const reader = body?.getReader(); reader;) {
      this.#heard++;
      const { done, value } = await reader.read().catch((cause: unknown) => {
        throw new AssetError(`the download was cut off after ${length} bytes.`, '', { cause });
      });
      if (done) break;
      parts.push(value);
      length = withinLimit(length + value.length, MAX_BYTES, 'bytes');
      transfer.update({ received: length });
    }
    return parts.length === 1 ? parts[0] : concat(parts);
  }
}

async function readDisk(
  disk: typeof import('node:fs/promises'),
  folder: string,
  path: string,
  signal: AbortSignal,
): Promise<Uint8Array> {
  const file = folder.startsWith('file:')
    ? new URL(escapeUrl(folder) + escapePath(path))
    : withoutQuery(folder + path);
  withinLimit((await disk.stat(file)).size, MAX_BYTES, 'bytes');
  const { buffer, byteOffset, length } = await disk.readFile(file, { signal });
  return new Uint8Array(buffer, byteOffset, length);
}

async function readBlob(blob: Blob): Promise<Uint8Array> {
  withinLimit(blob.size, MAX_BYTES, 'bytes');
  return new Uint8Array(await blob.arrayBuffer());
}

/** Up to its query, a path means what it would on a disk: `50%dark.png` has no escape in it. */
function escapePath(path: string): string {
  return path.replace(/^[^?]*/, (file) => file.replaceAll('%', '%25')).replaceAll('#', '%23');
}

/** A URL keeps its escapes. `#` and a lone `%` are letters of a file's name. */
function escapeUrl(address: string): string {
  return address.replace(/#|%(?![\da-f]{2})/gi, encodeURIComponent);
}
