import type { LoadProgress } from './store.ts';
import type { Transfer } from './transfer.ts';

/**
 * The bytes that stand for work of unknown size: a download whose length has not come, and the
 * decoding and further files of one that the game asked for.
 */
const UNKNOWN_BYTES = 50_000;

/** Bytes. */
interface Share {
  received: number;
  total: number;
  /** A guess at what is still to come. */
  left: number;
}

/** Adds up the downloads of one load, as its files turn up more files. */
export class ProgressCounter {
  readonly #report: (progress: LoadProgress) => void;
  readonly #named: Set<string>;
  readonly #namedCount: number;
  #appeared = 0;
  readonly #found = new Set<string>();
  readonly #foundAndDone = new Set<string>();
  readonly #shares = new Map<Transfer, Share>();
  readonly #sum: Share = { received: 0, total: 0, left: 0 };
  /** The work that had been done at the last report, in bytes, and the fraction then. */
  #reportedWork = 0;
  #fraction = 0;
  /** What `report` threw in the middle of a download. */
  #faults: unknown[] = [];

  constructor(names: string[], report: (progress: LoadProgress) => void) {
    this.#named = new Set(names);
    this.#namedCount = names.length;
    this.#report = report;
  }

  /** Counts a transfer and its parts from now on. */
  follow(transfer: Transfer): void {
    const reached = [transfer];
    for (const next of reached) {
      if (this.#shares.has(next)) continue;
      this.#shares.set(next, { received: 0, total: 0, left: 0 });
      next.watchers.add(this.#onChange);
      if (next.name) this.#count(next);
      for (const part of next.parts) reached.push(part);
    }
  }

  /** One of the files that the game asked for is in the store, or has failed. */
  finish(name: string): void {
    this.#appeared++;
    if (this.#faults.length > 0) throw this.#faults.pop();
    this.#tell(name, true);
  }

  stop(): void {
    for (const { watchers } of this.#shares.keys()) watchers.delete(this.#onChange);
  }

  readonly #onChange = (transfer: Transfer): void => {
    if (!this.#shares.has(transfer)) return this.follow(transfer);
    if (!transfer.name) return;
    this.#count(transfer);
    const { name, state, received, size } = transfer;
    const isPartway = state === 'running' && received > 0 && received !== size;
    if (!isPartway && (state !== 'done' || this.#named.has(name))) return;
    try {
      this.#tell(name, false);
    } catch (error) {
      this.#faults = [error];
    }
  };

  #count(transfer: Transfer): void {
    const { name, state } = transfer;
    const isFound = !this.#named.has(name);
    const received = state === 'failed' ? 0 : transfer.received;
    const total = state === 'running' ? Math.max(transfer.size, received) : received;
    const isOpenEnded = state === 'running' && (transfer.size === 0 || received > transfer.size);
    const left = isOpenEnded ? Math.max(received, isFound ? UNKNOWN_BYTES : 0) : total - received;
    const share = { received, total, left };
    const before = this.#shares.get(transfer)!;
    for (const key of ['received', 'total', 'left'] as const)
      this.#sum[key] += share[key] - before[key];
    this.#shares.set(transfer, share);

    if (!isFound) return;
    if (state === 'done') this.#foundAndDone.add(name);
    if (state !== 'failed') this.#found.add(name);
    else if (!this.#foundAndDone.has(name)) this.#found.delete(name);
  }

  #tell(name: string, isLoaded: boolean): void {
    const { received, total, left } = this.#sum;
    const waiting = this.#namedCount - this.#appeared;
    const work = received + this.#appeared * UNKNOWN_BYTES;
    const step = Math.max(work - this.#reportedWork, 0);
    this.#reportedWork += step;
    // A step takes its share of what is left of the bar, so new files slow it and never turn it back.
    const share = step / (step + left + waiting * UNKNOWN_BYTES);
    this.#fraction = waiting > 0 ? this.#fraction + (1 - this.#fraction) * share : 1;
    const files = this.#namedCount + this.#found.size;
    this.#report({
      name,
      isLoaded,
      loaded: waiting > 0 ? this.#appeared + this.#foundAndDone.size : files,
      total: files,
      loadedBytes: received,
      totalBytes: waiting > 0 ? total : received,
      fraction: this.#fraction,
    });
  }
}
