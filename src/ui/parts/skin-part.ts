import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import type { Rgba } from '../../math/color.ts';
import type { RectLike } from '../../math/rect.ts';
import type { Node } from '../../scene/node.ts';
import { DrawNode } from '../../shapes/draw-node.ts';
import { Scale9Sprite } from '../../shapes/scale9-sprite.ts';

/** One piece of a widget: a picture if the game gave one, and otherwise a drawing. */
export class SkinPart {
  readonly #face: Node;
  readonly #z: number;
  #drawing: DrawNode | null = null;
  #picture: Scale9Sprite | null = null;

  constructor(face: Node, z = 0) {
    this.#face = face;
    this.#z = z;
  }

  /** @param capInsets Without them the picture is stretched whole. `Rect.ZERO` cuts it in thirds. */
  showArt(art: SpriteFrame, box: RectLike, capInsets?: RectLike): Scale9Sprite {
    this.#drawing?.setVisible(false);
    if (!this.#picture) this.#face.addChild((this.#picture = new Scale9Sprite()), this.#z);
    const picture = this.#picture;
    picture.setVisible(true);
    picture.setSpriteFrame(art, capInsets);
    picture.setScale9Enabled(!!capInsets);
    picture.setAnchorPoint(0, 0);
    picture.setPosition(box);
    picture.setContentSize(box);
    return picture;
  }

  /** @returns An empty drawing. */
  draw(): DrawNode {
    this.#picture?.setVisible(false);
    if (!this.#drawing) this.#face.addChild((this.#drawing = new DrawNode()), this.#z);
    this.#drawing.setVisible(true);
    this.#drawing.clear();
    return this.#drawing;
  }

  showBox(box: RectLike, radius: number, fill: Rgba, outline?: Rgba): DrawNode {
    const drawing = this.draw();
    const corner = { x: box.x + box.width, y: box.y + box.height };
    drawing.drawSolidRoundedRect(box, corner, radius, fill);
    if (outline) {
      // Inside the box, so that a clip along its edge leaves the line whole.
      const [from, to] = [
        { x: box.x + 1, y: box.y + 1 },
        { x: corner.x - 1, y: corner.y - 1 },
      ];
      drawing.drawRoundedRect(from, to, Math.max(0, radius - 1), outline);
    }
    return drawing;
  }

  hide(): void {
    this.#drawing?.setVisible(false);
    this.#picture?.setVisible(false);
  }
}
