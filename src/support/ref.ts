import { holdFault } from './faults.ts';

const autoreleased: Ref[] = [];

/**
 * Counts the holders of something that the collector cannot free, such as a texture's GPU copy.
 * A running node holds what it draws and an asset store what it loaded, so most games never count.
 */
export class Ref {
  #holders = 0;

  getReferenceCount(): number {
    return this.#holders;
  }

  retain(): this {
    this.#holders++;
    return this;
  }

  release(): void {
    if (this.#holders === 0) {
      throw new Error(`release: nothing holds this ${this.constructor.name}. Call retain() first.`);
    }
    if (--this.#holders === 0) this.onLastRelease();
  }

  /** Releases one hold at the end of the next frame, if there is one left by then. */
  autorelease(): this {
    autoreleased.push(this);
    return this;
  }

  /** Override to free a resource of your own. The object may be retained again afterwards. */
  protected onLastRelease(): void {}
}

/** Releases a hold of the engine's own. What that throws waits until the engine has finished its job. */
export function letGo(ref: Ref): void {
  try {
    ref.release();
  } catch (error) {
    holdFault(error);
  }
}

export function drainAutoreleased(): void {
  for (let ref = autoreleased.pop(); ref; ref = autoreleased.pop()) {
    if (ref.getReferenceCount() > 0) letGo(ref);
  }
}
