import type { Director } from '../../director/director.ts';
import type { DrawList } from '../../graphics/draw-list.ts';
import type { Pixels, Texture2D } from '../../graphics/texture.ts';
import type { RectLike } from '../../math/rect.ts';
import { attempt } from '../../support/faults.ts';
import { WeakList } from '../../support/weak-list.ts';
import type { Painter } from '../../webgl/painter.ts';
import {
  discardPainting,
  isLifted,
  liftPainting,
  paintInto,
  readPainting,
} from '../../webgl/passes/painting.ts';
import { painterOf } from '../painter-of.ts';
import { texturesOf } from './list-textures.ts';

const paintingsOf = new WeakMap<Director, WeakList<Painting>>();
/** The painters that have every painting of their director. */
const restored = new WeakSet<Painter>();
/** Whoever still shows the texture still needs it restored. */
const keptByTexture = new WeakMap<Texture2D, Painting>();

/** Follows a painted texture's pixels, which are only on one view's GPU, through whatever befalls it. */
export class Painting {
  /** Whose view has the pixels. */
  director: Director | null = null;
  readonly #texture: Texture2D;
  readonly #repaint: () => void;
  #painter: Painter | null = null;
  #painted = false;

  /** @param repaint Called when its pixels have been lost. */
  constructor(texture: Texture2D, repaint: () => void) {
    this.#texture = texture;
    this.#repaint = repaint;
    keptByTexture.set(texture, this);
  }

  /** Makes sure that this director's view has the pixels, if it has a context at all. */
  moveTo(director: Director): void {
    if (director !== this.director) {
      const old = this.#livePainter();
      if (old) liftPainting(old, this.#texture);
      Painting.#watch(director).add(this);
      this.director = director;
    }
    const painter = painterOf(director);
    if (!painter || painter === this.#painter) return;
    this.#painter = painter;
    if (this.#painted && !isLifted(this.#texture)) this.#repaint();
  }

  paint(list: DrawList, clearColor: number | null): void {
    const painter = this.#livePainter();
    this.#painted = true;
    // A stroke that no GPU took leaves what was lifted out of date.
    if (!painter) return discardPainting(null, this.#texture);
    if (!restored.has(painter)) this.#restoreSources(list);
    paintInto(painter, this.#texture, list, clearColor);
  }

  /** Premultiplied. Null without a view or a context. */
  read(area: RectLike): Pixels | null {
    const painter = this.#livePainter();
    return painter && readPainting(painter, this.#texture, area);
  }

  discard(): void {
    this.#painted = false;
    discardPainting(this.#livePainter(), this.#texture);
  }

  /** Between a new context and its first frame, what a list shows may not have been repainted yet. */
  #restoreSources(list: DrawList): void {
    const director = this.director!;
    for (const texture of texturesOf(list.root)) {
      const source = keptByTexture.get(texture);
      if (source?.director === director) attempt(() => source.moveTo(director), null);
    }
  }

  #livePainter(): Painter | null {
    return painterOf(this.director) === this.#painter ? this.#painter : null;
  }

  /** A director's paintings, which are restored before the first frame of each new context. */
  static #watch(director: Director): WeakList<Painting> {
    const known = paintingsOf.get(director);
    if (known) return known;
    const paintings = new WeakList<Painting>();
    const own = (): Painting[] => paintings.items().filter((each) => each.director === director);
    paintingsOf.set(director, paintings);
    const restoreAll = (): void => {
      const painter = painterOf(director);
      if (!painter || restored.has(painter)) return;
      for (const painting of own()) attempt(() => painting.moveTo(director), null);
      restored.add(painter);
    };
    restoreAll();
    director.on('beforeDraw', restoreAll);
    director.on('destroy', () => {
      for (const painting of own()) painting.director = painting.#painter = null;
    });
    return paintings;
  }
}
