import { type Pixels, Texture2D } from '../graphics/texture.ts';
import { multiplyPacked } from '../math/color.ts';
import { Rect } from '../math/rect.ts';
import { Ref } from '../support/ref.ts';
import type { Strike } from './font.ts';
import type { GlyphImage } from './glyph-image.ts';

/** Texels a side. */
export const PAGE_SIZE = 1024;
/** Pages that may fill up before the atlas starts again. */
const BUDGET = 4;
/** Shelves come in steps of this many texels, so that glyphs of like height share one. */
const SHELF_STEP = 8;
/** Pictures of whole words that one frame may add. Text that keeps changing has no end of them. */
const WORDS_PER_FRAME = 16;

interface Page {
  readonly texture: Texture2D;
  /** Its source: bytes rather than a canvas, which a browser copies whole to upload any part of. */
  readonly pixels: { readonly width: number; readonly height: number; data?: Uint8Array };
  /** Texels from the top that shelves have taken. */
  filled: number;
}

interface Shelf {
  readonly page: Page;
  readonly y: number;
  x: number;
}

/**
 * The pictures of every system and web font, shared by all labels. Past its budget it is emptied,
 * and the labels in sight paint what they still need. That happens only between frames, since the
 * draw list points into the pages: `autorelease` tells it when a frame has ended.
 */
class GlyphAtlas extends Ref {
  /** Counts the times it has been emptied. Pictures from an earlier epoch are gone. */
  epoch = 0;
  readonly pages: Page[] = [];
  /** By font, then by size and effect. */
  readonly strikes = new Map<object, Map<number, Strike>>();
  /** By font, then by size, effect and glyphs. */
  readonly words = new Map<object, Map<string, GlyphImage>>();
  #newWords = 0;
  /** The shelf being filled, by its height. */
  readonly #shelves = new Map<number, Shelf>();
  #limit = BUDGET;
  #due = false;
  #refilling = false;

  /** Call before using any picture. */
  prepare(): void {
    if (!this.#due) return;
    for (const { texture, pixels } of this.pages.splice(0)) {
      texture.release();
      // A hidden label may point at the page for a long time yet.
      delete pixels.data;
    }
    this.strikes.clear();
    this.words.clear();
    this.#shelves.clear();
    this.epoch++;
    this.#due = false;
    this.#refilling = true;
  }

  /** Has the atlas emptied once this frame is over. */
  discard(): void {
    this.#limit = 0;
    this.#refilling = false;
    this.retain().autorelease();
  }

  /** Counts a new word against this frame's share. @returns Whether it may be painted. */
  affordsWord(): boolean {
    // What was on the screen must not look worse for a frame because the atlas was emptied.
    if (this.#refilling) return true;
    if (this.#newWords++ === 0) this.retain().autorelease();
    return this.#newWords <= WORDS_PER_FRAME;
  }

  /**
   * Finds room for a picture, which is uploaded before the next draw.
   * @param inner All of it but a clear border of one texel. Null where nothing can paint.
   */
  add(width: number, height: number, inner: Pixels | null): { texture: Texture2D; place: Rect } {
    const step = SHELF_STEP * Math.ceil(height / 128);
    const shelfHeight = Math.min(Math.ceil(height / step) * step, PAGE_SIZE);
    let shelf = this.#shelves.get(shelfHeight);
    if (!shelf || shelf.x + width > PAGE_SIZE) {
      const page =
        this.pages.find(({ filled }) => filled + shelfHeight <= PAGE_SIZE) ??
        this.#addPage(inner !== null);
      this.#shelves.set(shelfHeight, (shelf = { page, x: 0, y: page.filled }));
      page.filled += shelfHeight;
    }
    const place = new Rect(shelf.x, shelf.y, width, height);
    shelf.x += width;
    const { texture, pixels } = shelf.page;
    if (inner) {
      copyPremultiplied(inner, pixels.data!, (place.y + 1) * PAGE_SIZE + place.x + 1);
      texture.update(place);
    }
    return { texture, place };
  }

  protected override onLastRelease(): void {
    // What one frame really shows may be over the budget, and must not be painted anew every frame.
    if (this.#refilling) this.#limit = Math.max(BUDGET, 2 * this.pages.length);
    this.#refilling = false;
    this.#newWords = 0;
    this.#due = this.pages.length > this.#limit;
  }

  #addPage(hasPixels: boolean): Page {
    const pixels: Page['pixels'] = { width: PAGE_SIZE, height: PAGE_SIZE };
    if (hasPixels) pixels.data = new Uint8Array(PAGE_SIZE * PAGE_SIZE * 4);
    const texture = new Texture2D(pixels, {
      name: 'glyphs',
      premultiplied: true,
      filter: 'linear',
    }).retain();
    const page = { texture, pixels, filled: 0 };
    this.pages.push(page);
    this.retain().autorelease();
    return page;
  }
}

/** Otherwise the browser would multiply whole rows of a page at each upload. @param start In texels. */
function copyPremultiplied({ width, height, data }: Pixels, page: Uint8Array, start: number): void {
  const from = new Int32Array(data.buffer);
  const to = new Int32Array(page.buffer);
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0, at = start + y * PAGE_SIZE; x < width; x++, i++, at++) {
      const alpha = from[i] >>> 24;
      if (alpha > 0) to[at] = multiplyPacked(from[i] | (255 << 24), Math.imul(alpha, 0x01010101));
    }
  }
}

export const glyphAtlas = /* @__PURE__ */ new GlyphAtlas();
