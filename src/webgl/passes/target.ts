import { Texture2D } from '../../graphics/texture.ts';
import { holdFault } from '../../support/faults.ts';
import type { Painter } from '../painter.ts';
import type { TextureCopy } from '../texture-copy.ts';
import { PixelBox } from './clip-state.ts';

const CLEAR = /* @__PURE__ */ new Texture2D({ width: 1, height: 1 }, { name: 'clear' });

/** Throws if a GPU cannot draw into a texture of this many pixels. */
export function checkTargetSize(what: string, width: number, height: number, limit: number): void {
  if (Math.max(width, height) <= limit) return;
  throw new RangeError(
    `${what}: ${width} × ${height} pixels is too large. The most is ${limit} a side.`,
  );
}

const limits = new WeakMap<Painter, number>();

/** The most pixels on a side of a target. */
export function targetLimitOf(painter: Painter): number {
  const { gl } = painter;
  let limit = limits.get(painter);
  if (limit) return limit;
  const read = (name: number): number => (gl.getParameter(name) as number | null) ?? Infinity;
  limits.set(
    painter,
    (limit = Math.min(read(gl.MAX_TEXTURE_SIZE), read(gl.MAX_RENDERBUFFER_SIZE))),
  );
  return limit;
}

/** What a texture needs in order to be drawn into. Its first row is its top, like any picture's. */
export class Target {
  readonly framebuffer: WebGLFramebuffer;
  readonly stencil: WebGLRenderbuffer;
  width = 0;
  height = 0;
  /** Whether it is being drawn into, and so cannot be read. */
  isOpen = false;
  /** Outside this box it is known to be clear. */
  readonly painted = new PixelBox();
  readonly #painter: Painter;
  readonly #name: string;
  readonly #copy: TextureCopy;
  #refused = false;

  /** The target of a texture, at the given size. Any size but the texture's own empties it. */
  static of(painter: Painter, texture: Texture2D, width: number, height: number): Target {
    const copy = painter.drawer.textures.get(texture);
    const target = (copy.target ??= new Target(painter, texture.name, copy));
    if (target.width !== width || target.height !== height) target.#resize(width, height);
    return target;
  }

  constructor(painter: Painter, name: string, copy: TextureCopy) {
    this.#painter = painter;
    this.#name = name;
    this.#copy = copy;
    this.framebuffer = painter.gl.createFramebuffer();
    this.stencil = painter.gl.createRenderbuffer();
  }

  open(): void {
    const { gl, drawer } = this.#painter;
    const { bound } = drawer;
    // A unit that still held it would be a feedback loop, even if nothing read that unit.
    for (let unit = 0, { units } = this.#copy; units !== 0; unit++, units >>>= 1) {
      if (!(units & 1) || (bound[unit] !== undefined && bound[unit] !== this.#copy)) continue;
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, (bound[unit] = null));
    }
    this.#copy.units = 0;
    this.isOpen = this.#copy.mipmapsStale = true;
    this.#refused = false;
  }

  /** Reports that it is drawn into itself. @returns What to draw with instead. */
  refuseReading(): TextureCopy {
    if (!this.#refused) {
      const wayOut = 'Hide what shows it meanwhile, or take turns with a second one.';
      holdFault(new Error(`The ${this.#name} cannot be drawn into itself. ${wayOut}`));
    }
    this.#refused = true;
    return this.#painter.drawer.textures.get(CLEAR);
  }

  destroy(): void {
    this.#painter.gl.deleteFramebuffer(this.framebuffer);
    this.#painter.gl.deleteRenderbuffer(this.stencil);
  }

  #resize(width: number, height: number): void {
    const { gl, drawer } = this.#painter;
    const { FRAMEBUFFER, RENDERBUFFER, TEXTURE_2D, RGBA } = gl;
    checkTargetSize(`The ${this.#name}`, width, height, targetLimitOf(this.#painter));
    const { texture } = this.#copy;
    const keeps = this.width === 0 && width === texture.width && height === texture.height;
    this.width = width;
    this.height = height;
    this.painted.empty();
    (drawer.bound[0] = this.#copy).bind(0);
    if (!keeps) gl.texImage2D(TEXTURE_2D, 0, RGBA, width, height, 0, RGBA, gl.UNSIGNED_BYTE, null);
    gl.bindRenderbuffer(RENDERBUFFER, this.stencil);
    gl.renderbufferStorage(RENDERBUFFER, gl.STENCIL_INDEX8, width, height);
    gl.bindFramebuffer(FRAMEBUFFER, this.framebuffer);
    gl.framebufferRenderbuffer(FRAMEBUFFER, gl.STENCIL_ATTACHMENT, RENDERBUFFER, this.stencil);
    gl.framebufferTexture2D(FRAMEBUFFER, gl.COLOR_ATTACHMENT0, TEXTURE_2D, this.#copy.handle, 0);
  }
}
