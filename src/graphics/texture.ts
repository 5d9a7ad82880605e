// Importing `color` and `buffers` here keeps them in the chunk that the loaders share with a game.
// Otherwise a bundler gives them a chunk of their own, for the sake of polygon frames.
import { WHITE } from '../math/color.ts';
import { Rect, type RectLike } from '../math/rect.ts';
import { Size, type SizeLike } from '../math/size.ts';
import { atLeast } from '../support/buffers.ts';
import { show } from '../support/checks.ts';
import { Ref } from '../support/ref.ts';
import * as internal from './internal.ts';

/** RGBA bytes, top row first. */
export interface Pixels extends SizeLike {
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** An image, canvas, ImageBitmap or `Pixels`. A bare size makes a texture with nothing in it. */
export type TextureSource = SizeLike | Pixels;

export type TextureFilter = 'linear' | 'nearest';
export type TextureWrap = 'clamp' | 'repeat' | 'mirror';

export interface TexParameters {
  readonly minFilter: TextureFilter;
  readonly magFilter: TextureFilter;
  readonly wrapS: TextureWrap;
  readonly wrapT: TextureWrap;
}

export interface TextureOptions {
  /** Shown in errors and in the inspector. */
  name?: string;
  /** The source's colours are multiplied by its alpha already. Otherwise the upload does it. */
  premultiplied?: boolean;
  /** Pixels for each point: 2 for art that is drawn at twice the size. 1 by default. */
  resolution?: number;
  /** By default the view decides: `nearest` for pixel art, and otherwise `linear`. */
  filter?: TextureFilter;
}

/** How many partial updates are remembered. A view that is further behind uploads everything. */
const REMEMBERED_UPDATES = 256;

/**
 * A picture to draw from, always with premultiplied alpha. It keeps its source, and each view keeps
 * only a copy that it can upload again, so a lost context or a purge never blanks a sprite.
 */
export class Texture2D extends Ref {
  readonly name: string;
  readonly source: TextureSource;
  /** Points, as are the rectangles of its frames. `getPixelsWide` gives pixels. */
  readonly width: number;
  readonly height: number;
  /** Pixels for each point. */
  readonly resolution: number;
  readonly #pixelsWide: number;
  readonly #pixelsHigh: number;
  /** @internal */
  readonly [internal.sourceIsPremultiplied]: boolean;
  /** @internal Counts changes of the pixels. */
  [internal.version] = 0;
  /** A ring of the regions that were updated: x, y, width and height. */
  #updates = new Int32Array(0);
  #mipmaps = false;
  #hasOwnFilter = false;
  #parameters: TexParameters = {
    minFilter: 'linear',
    magFilter: 'linear',
    wrapS: 'clamp',
    wrapT: 'clamp',
  };

  constructor(source: TextureSource, options: TextureOptions = {}) {
    super();
    const { name = '', premultiplied = false, resolution = 1, filter } = options;
    // An <img> or a <video> on a page reports its layout size as its width and height.
    const image = source as Partial<Record<string, number>> & SizeLike;
    const width = (this.#pixelsWide = image?.naturalWidth ?? image?.videoWidth ?? image?.width);
    const height = (this.#pixelsHigh = image?.naturalHeight ?? image?.videoHeight ?? image?.height);
    if (!(width >= 1 && height >= 1)) {
      throw new TypeError(
        `Texture2D: the source measures ${show(width)} × ${show(height)}. ` +
          `Pass a canvas, pixels or an image that has finished loading.`,
      );
    }
    if ('data' in source && source.data.length !== width * height * 4) {
      throw new RangeError(`Texture2D: ${width} × ${height} pixels need 4 bytes each.`);
    }
    if (!(resolution > 0 && resolution < Infinity)) {
      throw new RangeError(`Texture2D: the resolution must be above 0, not ${show(resolution)}.`);
    }
    this.width = width / resolution;
    this.height = height / resolution;
    this.resolution = resolution;
    this.name = name;
    this.source = source;
    this[internal.sourceIsPremultiplied] = premultiplied;
    if (filter) this.#setFilter(filter);
  }

  getContentSize(): Size {
    return Size.from(this);
  }

  getPixelsWide(): number {
    return this.#pixelsWide;
  }

  getPixelsHigh(): number {
    return this.#pixelsHigh;
  }

  hasPremultipliedAlpha(): boolean {
    return true;
  }

  getTexParameters(): TexParameters {
    return this.#parameters;
  }

  setTexParameters(parameters: Partial<TexParameters>): void {
    this.#parameters = { ...this.#parameters, ...parameters };
    if (parameters.minFilter ?? parameters.magFilter) this.#hasOwnFilter = true;
  }

  /** False until a filter is set or mipmaps are asked for. Till then a pixel-art view uses `nearest`. */
  hasOwnFilter(): boolean {
    return this.#hasOwnFilter || this.#mipmaps;
  }

  /**
   * Hard-edged pixels, for pixel art. Its frames then need no padding: none shows its neighbour,
   * and sprites that touch leave no gap.
   */
  setAliasTexParameters(): void {
    this.#setFilter('nearest');
  }

  setAntiAliasTexParameters(): void {
    this.#setFilter('linear');
  }

  /** Keeps the texture smooth when it is drawn much smaller. Any size will do. */
  generateMipmap(): void {
    this.#mipmaps = true;
    this.setTexParameters({});
  }

  hasMipmaps(): boolean {
    return this.#mipmaps;
  }

  /**
   * Call after painting on the source, to show the change.
   * @param region Whole pixels from the top left, if only these changed.
   */
  update({ x, y, width, height }: RectLike = this.#whole()): void {
    const at = (this[internal.version]++ % REMEMBERED_UPDATES) * 4;
    (this.#updates = atLeast(this.#updates, at + 4)).set([x, y, width, height], at);
  }

  /** @internal The part that has changed since an earlier version. */
  [internal.changedSince](version: number): Rect {
    if (this[internal.version] - version > REMEMBERED_UPDATES) return this.#whole();
    const at = (version % REMEMBERED_UPDATES) * 4;
    const first = new Rect(...this.#updates.subarray(at, at + 4));
    return ++version < this[internal.version]
      ? first.unionWithRect(this[internal.changedSince](version))
      : first;
  }

  #setFilter(filter: TextureFilter): void {
    this.#parameters = { ...this.#parameters, minFilter: filter, magFilter: filter };
    this.#hasOwnFilter = true;
  }

  #whole(): Rect {
    return new Rect(0, 0, this.#pixelsWide, this.#pixelsHigh);
  }
}

/** One white pixel: what untextured things are drawn with. */
export const WHITE_TEXTURE = /* @__PURE__ */ new Texture2D(
  { width: 1, height: 1, data: /* @__PURE__ */ new Uint8Array(Int32Array.of(WHITE).buffer) },
  { name: 'white' },
).retain();
