import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { clamp } from '../../math/scalar.ts';
import { finite } from '../../support/checks.ts';
import * as internal from '../../support/internal.ts';
import { type Art, artOf, checkChoice } from '../parts/arguments.ts';
import { BarFilling } from '../parts/bar-filling.ts';
import { controlOf } from '../parts/control.ts';
import { SkinPart } from '../parts/skin-part.ts';
import { SlicedWidget } from './sliced-widget.ts';

const Direction = { LEFT: 'left', RIGHT: 'right' } as const;
export type LoadingBarDirection = (typeof Direction)[keyof typeof Direction];

/** Shows a share of a picture, as for progress or health. Without art it is a bar in a track. */
export class LoadingBar extends SlicedWidget {
  static readonly Direction = Direction;

  readonly #control = controlOf(this);
  readonly #track = new SkinPart(this.#control.face);
  readonly #filling = new BarFilling(this.#control);
  #art: SpriteFrame | null;
  #percent: number;
  #direction: LoadingBarDirection = 'left';

  constructor(art?: Art, percent = 0) {
    super();
    this.#art = artOf(art);
    this.#percent = clamp(finite('LoadingBar', percent), 0, 100);
    this.#control.adopt({
      paint: () => this.#paint(),
      describe: () => ({
        role: 'progressbar',
        name: '',
        value: Math.round(this.#percent),
        max: 100,
      }),
    });
  }

  loadTexture(art: Art): void {
    this.#art = artOf(art);
    this.#control.repaint();
  }

  /** @param percent 0-100, with any fraction. Anything beyond is clamped. */
  setPercent(percent: number): void {
    const before = this.#percent;
    this.#percent = clamp(finite('setPercent', percent, this), 0, 100);
    if (this.#percent !== before) this.#control.repaint();
  }

  getPercent(): number {
    return this.#percent;
  }

  /** @param direction The side from which it grows: by default the left. */
  setDirection(direction: LoadingBarDirection): void {
    this.#direction = checkChoice('setDirection', direction, Direction);
    this.#control.repaint();
  }

  getDirection(): LoadingBarDirection {
    return this.#direction;
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#art = model.#art;
    this.#percent = model.#percent;
    this.#direction = model.#direction;
  }

  #paint(): void {
    const control = this.#control;
    const { theme } = control;
    const art = this.#art;
    const natural = art?.originalSize ?? { width: theme.height * 5, height: theme.height / 4 };
    const box = control.fit(natural.width, natural.height);
    if (art) this.#track.hide();
    else this.#track.showBox(box, box.height / 2, theme.surface);
    const capInsets = this[internal.capInsets];
    this.#filling.show(art, box, this.#percent / 100, capInsets, this.#direction);
  }
}
