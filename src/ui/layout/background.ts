import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import type { Rgba } from '../../math/color.ts';
import type { RectLike } from '../../math/rect.ts';
import type { Point } from '../../math/vec2.ts';
import { LayerGradient } from '../../sprites/layer-gradient.ts';
import type { Control } from '../parts/control.ts';
import { SkinPart } from '../parts/skin-part.ts';

type Fill = { color: Rgba; radius: number } | { start: Rgba; end: Rgba; direction: Point };

/** What a layout draws behind its children: a colour or a gradient, and a picture over that. */
export class Background {
  readonly #control: Control;
  readonly #solid: SkinPart;
  readonly #picture: SkinPart;
  #gradient: LayerGradient | null = null;
  #fill: Fill | null = null;
  #image: SpriteFrame | null = null;
  #fit: RectLike | 'center' | undefined;

  constructor(control: Control) {
    this.#control = control;
    this.#solid = new SkinPart(control.face, -2);
    this.#picture = new SkinPart(control.face, -1);
  }

  setFill(fill: Fill | null): void {
    this.#gradient?.removeFromParent();
    this.#gradient =
      fill && 'start' in fill ? new LayerGradient(fill.start, fill.end, fill.direction) : null;
    if (this.#gradient) this.#control.face.addChild(this.#gradient, -2);
    this.#fill = fill;
    this.paint();
  }

  setImage(image: SpriteFrame | null, fit?: RectLike | 'center'): void {
    this.#image = image;
    this.#fit = fit;
    this.paint();
  }

  copy(other: Background): void {
    this.setFill(other.#fill);
    this.setImage(other.#image, other.#fit);
  }

  paint(): void {
    const box = this.#control.box();
    const fill = this.#fill;
    if (fill && 'color' in fill) this.#solid.showBox(box, fill.radius, fill.color);
    else this.#solid.hide();
    this.#gradient?.setContentSize(box);

    if (!this.#image) return this.#picture.hide();
    if (this.#fit !== 'center') return void this.#picture.showArt(this.#image, box, this.#fit);
    const { width, height } = this.#image.originalSize;
    const [x, y] = [(box.width - width) / 2, (box.height - height) / 2];
    this.#picture.showArt(this.#image, { x, y, width, height });
  }
}
