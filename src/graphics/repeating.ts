import type { Rect } from '../math/rect.ts';
import { type TexParameters, Texture2D } from './texture.ts';

/** A second texture of one source. It is on the GPU for as long as the first is held. */
class Twin extends Texture2D {
  readonly #original: Texture2D;
  #followed: TexParameters | null = null;

  constructor(original: Texture2D) {
    const { source, name, sourceIsPremultiplied: premultiplied } = original;
    super(source, { name, premultiplied });
    this.#original = original;
  }

  override getReferenceCount(): number {
    return this.#original.getReferenceCount();
  }

  override hasMipmaps(): boolean {
    return this.#original.hasMipmaps();
  }

  override changedSince(version: number): Rect {
    return this.#original.changedSince(version);
  }

  follow(across: boolean, up: boolean): this {
    this.version = this.#original.version;
    const parameters = this.#original.getTexParameters();
    if (parameters === this.#followed) return this;
    const { wrapS, wrapT } = (this.#followed = parameters);
    this.setTexParameters({
      ...parameters,
      wrapS: across && wrapS === 'clamp' ? 'repeat' : wrapS,
      wrapT: up && wrapT === 'clamp' ? 'repeat' : wrapT,
    });
    return this;
  }
}

const twins = new WeakMap<Texture2D, Twin[]>();

/**
 * The texture's picture, repeating along these axes. Its other users keep their clamped edges.
 * Call it for each draw, so that the result follows changes of the pixels and the filter.
 */
export function repeating(texture: Texture2D, across: boolean, up: boolean): Texture2D {
  const { wrapS, wrapT } = texture.getTexParameters();
  if (!(across && wrapS === 'clamp') && !(up && wrapT === 'clamp')) return texture;
  let known = twins.get(texture);
  if (!known) twins.set(texture, (known = []));
  return (known[+across + 2 * +up] ??= new Twin(texture)).follow(across, up);
}
