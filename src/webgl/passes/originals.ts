import type { Texture2D } from '../../graphics/texture.ts';
import type { TextureCopy } from '../texture-copy.ts';

const MEGABYTE = 2 ** 20;
/** Bytes of paintings that may lie idle on the GPU, where the collector does not feel their weight. */
const MAX_IDLE = 64 * MEGABYTE;
/** They are weighed again each time that this many bytes have been added. */
const WEIGHED_EVERY = 16 * MEGABYTE;
/** What the least of them is charged for its three GL objects. */
const LEAST = MEGABYTE / 4;

/** Four bytes of colour a pixel, and one of stencil. */
function bytesOf({ texture }: TextureCopy): number {
  return Math.max(LEAST, texture.width * texture.height * 5);
}

/** The copies of what a game has painted. They cannot be made again, so they outlive their use. */
export class Originals {
  readonly #gl: WebGL2RenderingContext;
  /** How to delete the GL objects of each. */
  readonly #deleters = new Map<WeakRef<TextureCopy>, () => void>();
  readonly #refs = new WeakMap<TextureCopy, WeakRef<TextureCopy>>();
  readonly #registry = new FinalizationRegistry<WeakRef<TextureCopy>>((ref) => {
    this.#deleters.get(ref)?.();
    this.#deleters.delete(ref);
  });
  #unweighed = 0;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Its GL objects are deleted when it is collected. */
  add(copy: TextureCopy): void {
    const ref = new WeakRef(copy);
    const { framebuffer, stencil } = copy.target!;
    this.#refs.set(copy, ref);
    this.#deleters.set(ref, deleterOf(this.#gl, copy.handle, framebuffer, stencil));
    this.#registry.register(copy, ref, ref);
    this.#unweighed += bytesOf(copy);
  }

  delete(copy: TextureCopy): void {
    const ref = this.#refs.get(copy)!;
    this.#deleters.delete(ref);
    this.#registry.unregister(ref);
  }

  items(): TextureCopy[] {
    return [...this.#deleters.keys()].flatMap((ref) => ref.deref() ?? []);
  }

  /** Those that should leave the GPU: of all that nothing holds or has lately used, the oldest. */
  takeExcess(frame: number): Texture2D[] {
    if (this.#unweighed < WEIGHED_EVERY) return [];
    this.#unweighed = 0;
    let bytes = 0;
    return this.items()
      .filter(({ texture, usedAt }) => texture.getReferenceCount() === 0 && usedAt < frame - 1)
      .sort((a, b) => b.usedAt - a.usedAt)
      .filter((copy) => (bytes += bytesOf(copy)) > MAX_IDLE)
      .map(({ texture }) => texture);
  }

  destroy(): void {
    for (const remove of this.#deleters.values()) remove();
    this.#deleters.clear();
  }
}

/** Made apart from `add`, so that the closure cannot see the copy. */
function deleterOf(
  gl: WebGL2RenderingContext,
  texture: WebGLTexture,
  framebuffer: WebGLFramebuffer,
  stencil: WebGLRenderbuffer,
): () => void {
  return () => {
    // Not if it went with a lost context.
    if (!gl.isTexture(texture)) return;
    gl.deleteTexture(texture);
    gl.deleteFramebuffer(framebuffer);
    gl.deleteRenderbuffer(stencil);
  };
}
