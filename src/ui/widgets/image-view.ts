import { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { Rect, type RectLike } from '../../math/rect.ts';
import { Size } from '../../math/size.ts';
import { Scale9Sprite } from '../../shapes/scale9-sprite.ts';
import * as internal from '../../support/internal.ts';
import { type Art, artOf } from '../parts/arguments.ts';
import { copyNode } from '../parts/clone.ts';
import { controlOf } from '../parts/control.ts';
import { SlicedWidget } from './sliced-widget.ts';

/** A picture as a widget. It is as large as the picture, and stretches to a size that it is given. */
export class ImageView extends SlicedWidget {
  readonly #control = controlOf(this);
  readonly #sprite = new Scale9Sprite();
  #art: SpriteFrame | null;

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

  /** The sprite that shows the picture: for blending, flips and shaders. */
  getVirtualRenderer(): Scale9Sprite {
    return this.#sprite;
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#art = model.#art;
    copyNode(model.#sprite, this.#sprite);
  }

  #paint(): void {
    const sprite = this.#sprite;
    const { width, height } = this.#art?.originalSize ?? Size.ZERO;
    const box = this.#control.fit(width, height);
    sprite.setVisible(this.#art !== null);
    if (!this.#art) return;
    const capInsets = this[internal.capInsets];
    sprite.setSpriteFrame(this.#art, capInsets ?? Rect.ZERO);
    sprite.setScale9Enabled(capInsets !== undefined);
    sprite.setAnchorPoint(0, 0);
    sprite.setContentSize(box);
  }
}
