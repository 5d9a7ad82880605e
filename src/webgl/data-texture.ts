import { DATA_WIDTH, pictureUnitsOf } from './units.ts';

export type Data = Int32Array | Float32Array | Float64Array;

/** An array of 32-bit words that a vertex shader can read, four to a texel. */
export class DataTexture {
  handle: WebGLTexture | null = null;
  width = 0;
  height = 0;
  /** The memory of the array that was uploaded last. */
  words: Uint32Array = new Uint32Array(0);
  readonly #gl: WebGL2RenderingContext;
  readonly #unit: number;

  constructor(gl: WebGL2RenderingContext, unit: number) {
    this.#gl = gl;
    this.#unit = pictureUnitsOf(gl) + unit;
  }

  bind(): void {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + this.#unit);
    gl.bindTexture(gl.TEXTURE_2D, this.handle);
  }

  /**
   * Replaces the contents with the first `texels` of `data`, and leaves the texture bound.
   * @param same How many of them it has already.
   */
  upload(data: Data, texels: number, same = 0): void {
    const gl = this.#gl;
    const kept = this.reserve(data, texels) ? 0 : Math.floor(same / DATA_WIDTH);
    this.bind();
    if (this.words.buffer !== data.buffer) this.words = new Uint32Array(data.buffer);
    const rows = Math.floor(texels / DATA_WIDTH);
    const rest = texels % DATA_WIDTH;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    if (rows > kept) this.#write(kept, DATA_WIDTH, rows - kept);
    if (rest > 0) this.#write(rows, rest, 1);
  }

  /** If `texels` do not fit, makes room for the whole of `data`. @returns Whether that lost the contents. */
  reserve(data: Data, texels: number): boolean {
    const grows = texels > this.width * this.height;
    if (grows) this.#allocate(Math.ceil(data.byteLength / 16));
    return grows;
  }

  destroy(): void {
    this.#gl.deleteTexture(this.handle);
  }

  #write(y: number, width: number, height: number): void {
    const gl = this.#gl;
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      y,
      width,
      height,
      gl.RGBA_INTEGER,
      gl.UNSIGNED_INT,
      this.words,
      y * DATA_WIDTH * 4,
    );
  }

  #allocate(texels: number): void {
    const gl = this.#gl;
    this.destroy();
    this.handle = gl.createTexture();
    this.width = Math.min(texels, DATA_WIDTH);
    this.height = Math.min(Math.ceil(texels / DATA_WIDTH), DATA_WIDTH);
    this.bind();
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32UI, this.width, this.height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  }
}

/** Two data textures used in turn, so that an upload never waits for the frame that reads the other. */
export class SwappingTexture {
  front: DataTexture;
  back: DataTexture;

  constructor(gl: WebGL2RenderingContext, unit: number) {
    this.front = new DataTexture(gl, unit);
    this.back = new DataTexture(gl, unit);
  }

  upload(data: Data, texels: number, same?: number): void {
    const next = this.back;
    this.back = this.front;
    this.front = next;
    next.upload(data, texels, same);
  }

  destroy(): void {
    this.front.destroy();
    this.back.destroy();
  }
}
