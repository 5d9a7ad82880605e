import { Texture2D } from '../graphics/texture.ts';
import { Rect } from '../math/rect.ts';
import { Ref } from '../support/ref.ts';
import type { Strike } from './font.ts';
import { type Context, makeContext } from './measure.ts';

/** Texels a side. */
export const PAGE_SIZE = 1024;
/** Pages that may fill up before the atlas starts again. */
const BUDGET = 4;
/** Shelves come in steps of this many texels, so that glyphs of like height share one. */
const SHELF_STEP = 8;

interface Page {
  readonly texture: Texture2D;
  readonly context: Context | null;
  /** The context's. Setting it again would have it parsed again. */
  font: string;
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
  /** The shelf being filled, by its height. */
  readonly #shelves = new Map<number, Shelf>();
  #limit = BUDGET;
  #due = false;
  #refilling = false;

  /** Call before using any picture. */
  prepare(): void {
    if (!this.#due) return;
    for (const { texture, context } of this.pages.splice(0)) {
      texture.release();
      // A hidden label may point at the page for a long time yet.
      if (context) context.canvas.width = 0;
    }
    this.strikes.clear();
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

  /** Finds room for a picture, and has it uploaded before the next draw. */
  allocate(width: number, height: number): { page: Page; place: Rect } {
    const step = SHELF_STEP * Math.ceil(height / 128);
    const shelfHeight = Math.min(Math.ceil(height / step) * step, PAGE_SIZE);
    let shelf = this.#shelves.get(shelfHeight);
    if (!shelf || shelf.x + width > PAGE_SIZE) {
      const page =
        this.pages.find(({ filled }) => filled + shelfHeight <= PAGE_SIZE) ?? this.#addPage();
      this.#shelves.set(shelfHeight, (shelf = { page, x: 0, y: page.filled }));
      page.filled += shelfHeight;
    }
    const place = new Rect(shelf.x, shelf.y, width, height);
    shelf.x += width;
    shelf.page.texture.update(place);
    return { page: shelf.page, place };
  }

  protected override onLastRelease(): void {
    // What one frame really shows may be over the budget, and must not be painted anew every frame.
    if (this.#refilling) this.#limit = Math.max(BUDGET, 2 * this.pages.length);
    this.#refilling = false;
    this.#due = this.pages.length > this.#limit;
  }

  #addPage(): Page {
    const context = makeContext(PAGE_SIZE);
    const source = context?.canvas ?? { width: PAGE_SIZE, height: PAGE_SIZE };
    const page = {
      texture: new Texture2D(source, { name: 'glyphs' }).retain(),
      context,
      font: '',
      filled: 0,
    };
    this.pages.push(page);
    this.retain().autorelease();
    return page;
  }
}

export const glyphAtlas = /* @__PURE__ */ new GlyphAtlas();
