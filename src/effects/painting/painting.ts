import type { Director } from '../../director/director.ts';
import type { DrawList } from '../../graphics/draw-list.ts';
import type { Pixels, Texture2D } from '../../graphics/texture.ts';
import type { RectLike } from '../../math/rect.ts';
import { attempt } from '../../support/faults.ts';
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
import { Studio } from './studio.ts';

/** Whoever still shows the texture still needs it restored. */
const keptByTexture = new WeakMap<Texture2D, Painting>();

/** Follows a painted texture's pixels, which are only on one view's GPU, through whatever befalls it. */
export class Painting {
  /** Whose view has the pixels. */
  director: Director | null = null;
  /** Called after a frame without a stroke. */
  readonly rest: () => void;
  readonly #texture: Texture2D;
  readonly #repaint: () => void;
  #painter: Painter | null = null;
  #painted = false;

  /** @param repaint Called when its pixels have been lost. */
  constructor(texture: Texture2D, repaint: () => void, rest: () => void) {
    this.rest = rest;
    this.#texture = texture;
    this.#repaint = repaint;
    keptByTexture.set(texture, this);
  }

  /** Makes sure that this director's view has the pixels, if it has a context at all. */
  moveTo(director: Director): void {
    if (director !== this.director) {
      const old = this.#livePainter();
      if (old) liftPainting(old, this.#texture);
      Studio.of(director).paintings.add(this);
      this.director = director;
    }
    const painter = painterOf(director);
    if (!painter || painter === this.#painter) return;
    this.#painter = painter;
    if (this.#painted && !isLifted(this.#texture)) this.#repaint();
  }

  paint(list: DrawList, clearColor: number | null): void {
    const painter = this.#livePainter();
    const studio = this.director && Studio.of(this.director);
    this.#painted = true;
    studio?.noteStroke(this);
    // A stroke that no GPU took leaves what was lifted out of date.
    if (!painter) return discardPainting(null, this.#texture);
    if (studio!.restoredFor !== painter) this.#restoreSources(list);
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

  /** Its director has been destroyed. */
  orphan(): void {
    this.director = this.#painter = null;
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
}
