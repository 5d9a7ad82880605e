import * as copra from '../../index.ts';
import { defineProperties } from '../base/class.ts';
import { MIRRORED_REPEAT, NEAREST, REPEAT } from '../base/constants.ts';
import { type EmitterCallback, EventHelper } from '../base/emitter.ts';
import { type Size, size } from '../base/geometry.ts';
import { leniently } from '../lenient/warn.ts';

export interface TexParameters {
  minFilter: number;
  magFilter: number;
  wrapS: number;
  wrapT: number;
}

const wrappers = new WeakMap<copra.Texture2D, Texture2D>();

/** A picture that may still be on its way. Until then its size is 0. */
export class Texture2D extends EventHelper {
  // Every texture has 8 bits a channel, whichever of these is chosen.
  static readonly PIXEL_FORMAT_RGBA8888 = 2;
  static readonly PIXEL_FORMAT_RGB888 = 3;
  static readonly PIXEL_FORMAT_RGB565 = 4;
  static readonly PIXEL_FORMAT_A8 = 5;
  static readonly PIXEL_FORMAT_RGBA4444 = 8;
  static readonly PIXEL_FORMAT_RGB5A1 = 7;
  static readonly PIXEL_FORMAT_DEFAULT = 2;
  static defaultPixelFormat = 2;

  static {
    defineProperties(this, {
      width: 'PixelsWide',
      height: 'PixelsHigh',
      pixelsWidth: 'PixelsWide',
      pixelsHeight: 'PixelsHigh',
      _contentSize: 'ContentSize',
      _textureLoaded: 'Loaded',
    });
  }

  declare readonly width: number;
  declare readonly height: number;
  url: string | null = null;
  #native: copra.Texture2D | null = null;
  /** Null once the file has failed, so that nothing waits for it in vain. */
  #waiting: ((native: copra.Texture2D) => void)[] | null = [];
  #element: copra.TextureSource | null = null;

  /** copra's texture, once there is one. */
  getNative(): copra.Texture2D | null {
    return this.#native;
  }

  /** Takes copra's texture, and tells those who wait for it. */
  setNative(native: copra.Texture2D): void {
    this.#native = native;
    if (!wrappers.has(native)) wrappers.set(native, this);
    for (const use of this.#waiting?.splice(0) ?? []) use(native);
    this.dispatchEvent('load');
  }

  /** Its file will never come. */
  giveUp(): void {
    this.#waiting = null;
  }

  /** Calls back at once, or when it has loaded. */
  whenLoaded(use: (native: copra.Texture2D) => void): void {
    if (this.#native) use(this.#native);
    else this.#waiting?.push(use);
  }

  /** Takes an image or a canvas. `handleLoadedTexture` then shows it. */
  initWithElement(element: copra.TextureSource | Texture2D | null): void {
    if (element instanceof Texture2D) element.whenLoaded((native) => this.setNative(native));
    else this.#element = element;
  }

  /** Call it again after painting on a canvas. */
  handleLoadedTexture(): void {
    const [element, old] = [this.#element, this.#native];
    if (!element?.width) return;
    if (old?.source === element && old.width === element.width && old.height === element.height)
      return old.update();
    leniently(() => this.setNative(new copra.Texture2D(element)));
  }

  getHtmlElementObj(): copra.TextureSource | null {
    return this.#element ?? this.#native?.source ?? null;
  }

  isLoaded(): boolean {
    return this.#native !== null;
  }

  addLoadedEventListener(callback: EmitterCallback, target?: unknown): void {
    this.addEventListener('load', callback, target);
  }

  removeLoadedEventListener(target: unknown): void {
    this.removeEventListener('load', target);
  }

  getContentSize(): Size {
    return size(this.#native?.getContentSize());
  }

  getContentSizeInPixels(): Size {
    return size(this.getPixelsWide(), this.getPixelsHigh());
  }

  getPixelsWide(): number {
    return this.#native?.getPixelsWide() ?? 0;
  }

  getPixelsHigh(): number {
    return this.#native?.getPixelsHigh() ?? 0;
  }

  hasPremultipliedAlpha(): boolean {
    return true;
  }

  /** Takes WebGL's numbers, as an object or in the order of its fields. */
  setTexParameters(first: TexParameters | number, ...rest: number[]): void {
    const [min, mag, s, t] =
      typeof first === 'object'
        ? [first.minFilter, first.magFilter, first.wrapS, first.wrapT]
        : [first, ...rest];
    const filter = (code: number): copra.TextureFilter => (code === NEAREST ? 'nearest' : 'linear');
    const wrap = (code: number): copra.TextureWrap =>
      code === REPEAT ? 'repeat' : code === MIRRORED_REPEAT ? 'mirror' : 'clamp';
    this.whenLoaded((native) =>
      native.setTexParameters({
        minFilter: filter(min),
        magFilter: filter(mag),
        wrapS: wrap(s),
        wrapT: wrap(t),
      }),
    );
  }

  setAliasTexParameters(): void {
    this.whenLoaded((native) => native.setAliasTexParameters());
  }

  setAntiAliasTexParameters(): void {
    this.whenLoaded((native) => native.setAntiAliasTexParameters());
  }

  generateMipmap(): void {
    this.whenLoaded((native) => native.generateMipmap());
  }

  hasMipmaps(): boolean {
    return this.#native?.hasMipmaps() ?? false;
  }

  // copra frees a texture that nothing shows.
  releaseTexture(): void {}
  retain(): void {}
  release(): void {}
}

/** This layer's texture for one of copra's: always the same one. */
export function wrapTexture(native: copra.Texture2D): Texture2D {
  if (!wrappers.has(native)) new Texture2D().setNative(native);
  return wrappers.get(native)!;
}
