import * as internal from '../graphics/internal.ts';
import type { TexParameters, Texture2D, TextureFilter } from '../graphics/texture.ts';
import { createContext2D } from '../platform/adapter.ts';
import { holdFault } from '../support/faults.ts';
import type { Copy } from './copies.ts';
import type { Target } from './passes/target.ts';

/** A picture on the GPU. */
export class TextureCopy implements Copy {
  usedAt = 0;
  readonly handle: WebGLTexture;
  mipmapsStale = true;
  hasHardEdges = false;
  /** Set once it has been drawn into. */
  target: Target | null = null;
  /** A bit for each unit that may still hold it. */
  units = 0;
  readonly #gl: WebGL2RenderingContext;
  readonly texture: Texture2D;
  readonly #defaultFilter: TextureFilter;
  #version = -1;
  #allocated = false;
  #parameters: TexParameters | null = null;

  constructor(gl: WebGL2RenderingContext, texture: Texture2D, defaultFilter: TextureFilter) {
    this.#gl = gl;
    this.#defaultFilter = defaultFilter;
    this.texture = texture;
    this.handle = gl.createTexture();
  }

  get isCurrent(): boolean {
    const texture = this.texture;
    return (
      this.#version === texture[internal.version] &&
      this.#parameters === texture.getTexParameters() &&
      !(this.mipmapsStale && texture.hasMipmaps())
    );
  }

  /** Binds it to a unit, and uploads whatever has changed. */
  bind(unit: number): void {
    const gl = this.#gl;
    const texture = this.texture;
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, this.handle);
    this.units |= 1 << unit;
    if (this.#version !== texture[internal.version]) this.#upload();
    if (this.#parameters !== texture.getTexParameters()) this.#applyParameters();
    if (this.mipmapsStale && texture.hasMipmaps()) {
      gl.generateMipmap(gl.TEXTURE_2D);
      this.mipmapsStale = false;
    }
  }

  destroy(): void {
    this.#gl.deleteTexture(this.handle);
    this.target?.destroy();
  }

  #upload(): void {
    const gl = this.#gl;
    const { TEXTURE_2D, RGBA, UNSIGNED_BYTE } = gl;
    const texture = this.texture;
    const { source, name } = texture;
    const width = texture.getPixelsWide();
    const height = texture.getPixelsHigh();
    const changed = this.#allocated ? texture[internal.changedSince](this.#version) : null;
    // Noted first, so that a texture which cannot be uploaded is reported once.
    this.#version = texture[internal.version];
    this.mipmapsStale = true;
    if (!changed) {
      const limit = gl.getParameter(gl.MAX_TEXTURE_SIZE) as number;
      const fits = (this.#allocated = !limit || Math.max(width, height) <= limit);
      // One clear pixel stands in for a picture that does not fit.
      gl.texImage2D(
        TEXTURE_2D,
        0,
        RGBA,
        fits ? width : 1,
        fits ? height : 1,
        0,
        RGBA,
        UNSIGNED_BYTE,
        null,
      );
      if (!fits) {
        const message = `Texture "${name}" is ${width} × ${height}, and this GPU allows ${limit}. Split it.`;
        return holdFault(new RangeError(message));
      }
    }
    const { x = 0, y = 0, width: across = width, height: down = height } = changed ?? {};
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, !texture[internal.sourceIsPremultiplied]);
    if ('data' in source) {
      // Whole rows: Firefox refuses to multiply an array by alpha if pixels are to be skipped.
      const start = y * width * 4;
      gl.texSubImage2D(TEXTURE_2D, 0, 0, y, width, down, RGBA, UNSIGNED_BYTE, source.data, start);
      return;
    }
    if (Object.getPrototypeOf(source) === Object.prototype) return; // A bare size.
    const image = uploadable(texture);
    gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
    if ('videoWidth' in image) {
      // Whole, which the GPU copies by itself, and which follows a stream that changes its size.
      if (image.videoWidth > 0) gl.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, image);
      return;
    }
    this.#skip(x, y);
    try {
      gl.texSubImage2D(TEXTURE_2D, 0, x, y, across, down, RGBA, UNSIGNED_BYTE, image);
    } finally {
      this.#skip(0, 0);
    }
  }

  #skip(x: number, y: number): void {
    const gl = this.#gl;
    gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, x);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, y);
  }

  #applyParameters(): void {
    const gl = this.#gl;
    const { wrapS, wrapT, ...own } = (this.#parameters = this.texture.getTexParameters());
    const { minFilter = this.#defaultFilter, magFilter = minFilter } = this.texture.hasOwnFilter()
      ? own
      : {};
    this.hasHardEdges = magFilter === 'nearest';
    const wraps = { clamp: gl.CLAMP_TO_EDGE, repeat: gl.REPEAT, mirror: gl.MIRRORED_REPEAT };
    const set = (name: number, value: number): void => gl.texParameteri(gl.TEXTURE_2D, name, value);
    const [hard, soft] = this.texture.hasMipmaps()
      ? [gl.NEAREST_MIPMAP_NEAREST, gl.LINEAR_MIPMAP_LINEAR]
      : [gl.NEAREST, gl.LINEAR];
    set(gl.TEXTURE_MIN_FILTER, minFilter === 'nearest' ? hard : soft);
    set(gl.TEXTURE_MAG_FILTER, this.hasHardEdges ? gl.NEAREST : gl.LINEAR);
    set(gl.TEXTURE_WRAP_S, wraps[wrapS]);
    set(gl.TEXTURE_WRAP_T, wraps[wrapT]);
  }
}

/** WebGL takes a bitmap's alpha as it is, and only a canvas can tell whether that is straight. */
function uploadable({
  source,
  [internal.sourceIsPremultiplied]: sourceIsPremultiplied,
}: Texture2D): TexImageSource {
  const isBitmap = globalThis.ImageBitmap && source instanceof ImageBitmap;
  if (sourceIsPremultiplied || !isBitmap) return source as TexImageSource;
  const context = createContext2D(source.width, source.height)!;
  context.drawImage(source, 0, 0);
  return context.canvas;
}
