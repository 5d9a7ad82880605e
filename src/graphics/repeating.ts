import type { Rect } from '../math/rect.ts';
import * as internal from './internal.ts';
import { type TexParameters, Texture2D } from './texture.ts';

/** A second texture of one source, which follows the first in all but its wrapping. */
class Twin extends Texture2D {
  readonly #original: Texture2D;
  readonly #across: boolean;
  readonly #up: boolean;
  #followed: TexParameters | null = null;

  constructor(original: Texture2D, across: boolean, up: boolean) {
    const { source, name, resolution, [internal.sourceIsPremultiplied]: premultiplied } = original;
    super(source, { name, premultiplied, resolution });
    this.#original = original;
    this.#across = across;
    this.#up = up;
    Object.defineProperty(this, internal.version, { get: () => original[internal.version] });
  }

  override retain(): this {
    this.#original.retain();
    return this;
  }

  override release(): void {
    this.#original.release();
  }

  override getReferenceCount(): number {
    return this.#original.getReferenceCount();
  }

  override hasMipmaps(): boolean {
    return this.#original.hasMipmaps();
  }

  override hasOwnFilter(): boolean {
    return this.#original.hasOwnFilter();
  }

  /** @internal */
  override [internal.changedSince](version: number): Rect {
    return this.#original[internal.changedSince](version);
  }

  override getTexParameters(): TexParameters {
    const parameters = this.#original.getTexParameters();
    if (parameters !== this.#followed) {
      const { wrapS, wrapT } = (this.#followed = parameters);
      this.setTexParameters({
        ...parameters,
        wrapS: this.#across && wrapS === 'clamp' ? 'repeat' : wrapS,
        wrapT: this.#up && wrapT === 'clamp' ? 'repeat' : wrapT,
      });
    }
    return super.getTexParameters();
  }
}

const twins = new WeakMap<Texture2D, Twin[]>();

/** The texture's picture, repeating along these axes. Its other users keep their clamped edges. */
export function repeating(texture: Texture2D, across: boolean, up: boolean): Texture2D {
  const { wrapS, wrapT } = texture.getTexParameters();
  if (!(across && wrapS === 'clamp') && !(up && wrapT === 'clamp')) return texture;
  let known = twins.get(texture);
  if (!known) twins.set(texture, (known = []));
  return (known[+across + 2 * +up] ??= new Twin(texture, across, up));
}
