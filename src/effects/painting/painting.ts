import type { Director } from '../../director/director.ts';
import type { DrawList } from '../../graphics/draw-list.ts';
import type { Pixels, Texture2D } from '../../graphics/texture.ts';
import type { RectLike } from '../../math/rect.ts';
import { attempt } from '../../support/faults.ts';
import type { Painter } from '../../webgl/painter.ts';
import {
  discardPainting,
  isEvicted,
  evictPainting,
  paintInto,
  readPainting,
} from '../../webgl/passes/painting.ts';
import { painterOf } from '../painter-of.ts';
import { texturesOf } from './list-textures.ts';
import { PaintingManager } from './painting-manager.ts';

/** Whoever still shows the texture still needs it restored. */
const keptByTexture = new WeakMap<Texture2D, Painting>();

/** Keeps a painted texture's pixels, which are on one view's GPU, through a lost context or a change of view. */
export class Painting {
  /** Whose view has the pixels. */
  director: Director | null = null;
  /** Called after a frame without a stroke. */
  readonly releaseNodes: () => void;
  readonly #texture: Texture2D;
  #repaint: (() => unknown) | null = null;
  #painter: Painter | null = null;
  #painted = false;
  #isRedrawn = false;

  constructor(texture: Texture2D, releaseNodes: () => void) {
    this.releaseNodes = releaseNodes;
    this.#texture = texture;
    keptByTexture.set(texture, this);
  }

  /** @param repaint Called when its pixels have been lost. Without it they are backed up. */
  setRepaint(repaint: (() => unknown) | null): void {
    this.#repaint = repaint;
    if (this.#painted) this.#scheduleBackup(false);
  }

  /** One that is drawn anew whenever it is shown needs no backup. */
  setRedrawn(isRedrawn: boolean): void {
    if (isRedrawn === this.#isRedrawn) return;
    this.#isRedrawn = isRedrawn;
    if (this.#painted) this.#scheduleBackup(false);
  }

  /** Makes sure that this director's view has the pixels, if it has a context at all. */
  moveTo(director: Director): void {
    if (director !== this.director) {
      const old = this.#livePainter();
      if (old) evictPainting(old, this.#texture);
      PaintingManager.of(director).paintings.add(this);
      this.director = director;
    }
    const painter = painterOf(director);
    if (!painter || painter === this.#painter) return;
    this.#painter = painter;
    if (!this.#repaint || !this.#painted || isEvicted(this.#texture)) return;
    // It may have a backup from before it had a callback.
    discardPainting(painter, this.#texture);
    this.#repaint();
  }

  paint(list: DrawList, clearColor: number | null): void {
    const painter = this.#livePainter();
    const manager = this.director && PaintingManager.of(this.director);
    this.#painted = true;
    manager?.noteStroke(this);
    if (!painter) {
      // The stroke is lost. What was there stays, unless it was wiped or the game can paint it all.
      if (this.#repaint || clearColor !== null) discardPainting(null, this.#texture);
      return;
    }
    this.#scheduleBackup(clearColor !== null);
    if (manager!.restoredFor !== painter) this.#restoreSources(list);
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
  detach(): void {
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

  #scheduleBackup(wipes: boolean): void {
    const backups = this.#livePainter() && PaintingManager.of(this.director!).backups();
    if (this.#repaint || this.#isRedrawn) backups?.cancel(this.#texture);
    else backups?.noteStroke(this.#texture, wipes);
  }

  #livePainter(): Painter | null {
    return painterOf(this.director) === this.#painter ? this.#painter : null;
  }
}
