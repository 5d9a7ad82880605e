import { Rect, type RectLike } from '../../math/rect.ts';
import * as internal from '../../support/internal.ts';
import { controlOf } from '../parts/control.ts';
import { Widget } from '../widget.ts';

/** A widget whose art can stretch as a nine-slice. */
export abstract class SlicedWidget extends Widget {
  #sliced: boolean;
  #capInsets = Rect.ZERO;

  constructor(interactive = false, sliced = false) {
    super(interactive);
    this.#sliced = sliced;
  }

  /**
   * Stretches only the middle of the art. A button then grows to hold its title, and a bar that is
   * not full keeps both its ends. It is on for a slider, and off for the others.
   */
  setScale9Enabled(enabled: boolean): void {
    this.#sliced = enabled;
    controlOf(this).repaint();
  }

  isScale9Enabled(): boolean {
    return this.#sliced;
  }

  /** As for a `Scale9Sprite`. */
  setCapInsets(capInsets: RectLike): void {
    this.#capInsets = Rect.from(capInsets);
    controlOf(this).repaint();
  }

  getCapInsets(): Rect {
    return this.#capInsets;
  }

  /** @internal Undefined unless the art is sliced. */
  get [internal.capInsets](): Rect | undefined {
    return this.#sliced ? this.#capInsets : undefined;
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#sliced = model.#sliced;
    this.#capInsets = model.#capInsets;
  }
}
