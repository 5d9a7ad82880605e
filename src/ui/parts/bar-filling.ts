import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { Rect, type RectLike } from '../../math/rect.ts';
import { ProgressTimer } from '../../shapes/progress-timer.ts';
import type { Control } from './control.ts';
import { SkinPart } from './skin-part.ts';

/** The filled part of a slider or a loading bar. */
export class BarFilling {
  readonly #control: Control;
  readonly #squeezed: SkinPart;
  #cut: ProgressTimer | null = null;

  constructor(control: Control) {
    this.#control = control;
    this.#squeezed = new SkinPart(control.face, 1);
  }

  /**
   * @param share Of the track's width, 0-1.
   * @param capInsets With them the picture keeps both ends. Without, its far end is cut off.
   */
  show(
    art: SpriteFrame | null,
    track: Rect,
    share: number,
    capInsets?: RectLike,
    from: 'left' | 'right' = 'left',
  ): void {
    const width = track.width * share;
    const x = from === 'left' ? track.x : track.getMaxX() - width;
    const filled = new Rect(x, track.y, width, track.height);
    const isCut = art !== null && !capInsets;
    this.#cut?.setVisible(isCut);
    if (isCut || width <= 0) this.#squeezed.hide();
    else if (art) this.#squeezed.showArt(art, filled, capInsets);
    else this.#squeezed.showBox(filled, track.height / 2, this.#control.theme.accent);
    if (!isCut) return;

    const cut = (this.#cut ??= this.#addCut(art));
    if (cut.getSprite().getSpriteFrame() !== art) cut.setSprite(art);
    cut.setPosition(track);
    cut.setContentSize(track);
    cut.setMidpoint({ x: from === 'left' ? 0 : 1, y: 0 });
    cut.setPercentage(100 * share);
  }

  #addCut(art: SpriteFrame): ProgressTimer {
    const cut = new ProgressTimer(art);
    cut.setType('bar');
    cut.setBarChangeRate({ x: 1, y: 0 });
    cut.setAnchorPoint(0, 0);
    this.#control.face.addChild(cut, 1);
    return cut;
  }
}
