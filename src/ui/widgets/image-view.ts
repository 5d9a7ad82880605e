import { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { Rect, type RectLike } from '../../math/rect.ts';
import { Size } from '../../math/size.ts';
import { Scale9Sprite } from '../../shapes/scale9-sprite.ts';
import { type Art, artOf } from '../parts/arguments.ts';
import { copyNode } from '../parts/clone.ts';
import { controlOf } from '../parts/control.ts';
import { Widget } from '../widget.ts';

/** A picture as a widget. It is as large as the picture, and stretches to a size that it is given. */
export class ImageView extends Widget {
  readonly #control = controlOf(this);
  readonly #sprite = new Scale9Sprite();
  #art: SpriteFrame | null;
  #sliced = false;
  #capInsets = Rect.ZERO;

  constructor(art?: Art) {
    super();
    this.#art = artOf(art);
    this.#control.face.addChild(this.#sprite);
    this.#control.adopt({ paint: () => this.#paint() });
  }

  /** Null shows nothing. */
  loadTexture(art: Art): void {
    this.#art = artOf(art);
    this.#control.repaint();
  }

  /** Shows part of the picture's texture, in pixels from its top left. */
  setTextureRect(rect: RectLike): void {
    if (this.#art) this.loadTexture(new SpriteFrame(this.#art.texture, rect));
  }

  /** Stretches only the middle of the picture. */
  setScale9Enabled(enabled: boolean): void {
    this.#sliced = enabled;
    this.#control.repaint();
  }

  isScale9Enabled(): boolean {
    return this.#sliced;
  }

  /** As for a `Scale9Sprite`. */
  setCapInsets(capInsets: RectLike): void {
    this.#capInsets = Rect.from(capInsets);
    this.#control.repaint();
  }

  getCapInsets(): Rect {
    return this.#capInsets;
  }

  /** The sprite that shows the picture: for blending, flips and shaders. */
  getVirtualRenderer(): Scale9Sprite {
    return this.#sprite;
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#art = model.#art;
    this.#sliced = model.#sliced;
    this.#capInsets = model.#capInsets;
    copyNode(model.#sprite, this.#sprite);
  }

  #paint(): void {
    const sprite = this.#sprite;
    const { width, height } = this.#art?.originalSize ?? Size.ZERO;
    const box = this.#control.fit(width, height);
    sprite.setVisible(this.#art !== null);
    if (!this.#art) return;
    sprite.setSpriteFrame(this.#art, this.#sliced ? this.#capInsets : Rect.ZERO);
    sprite.setScale9Enabled(this.#sliced);
    sprite.setAnchorPoint(0, 0);
    sprite.setContentSize(box);
  }
}
