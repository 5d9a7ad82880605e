import { Ref } from '../support/ref.ts';

/** Shared, since every file ends two tasks as it loads, and a new error costs a stack trace. */
const ENDED = /* @__PURE__ */ new DOMException(
  'Nothing waits for this file any more.',
  'AbortError',
);

/** Work and its result, shared by its holders. It ends when it fails or when the last lets go. */
export class Task extends Ref {
  readonly #ending = new AbortController();
  readonly #undo: (() => void)[] = [];

  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  onUnload(undo: () => void): void {
    if (this.signal.aborted) undo();
    else this.#undo.push(undo);
  }

  /** Holds something until this task ends. */
  hold<T extends Ref>(held: T): T {
    held.retain();
    this.onUnload(() => held.release());
    this.signal.throwIfAborted();
    return held;
  }

  /** Ends the task if `work` fails. Whoever awaits `work` hears of that, and nobody has to. */
  protected endOnFailure<T>(work: Promise<T>): Promise<T> {
    work.catch(() => this.onLastRelease());
    return work;
  }

  protected override onLastRelease(): void {
    this.#ending.abort(ENDED);
    for (const undo of this.#undo.splice(0)) undo();
  }
}
