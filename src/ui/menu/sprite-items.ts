import type { Node } from '../../scene/node.ts';
import { Sprite } from '../../sprites/sprite.ts';
import type { Art } from '../parts/arguments.ts';
import { cloneNode } from '../parts/clone.ts';
import { controlOf, DIMMED } from '../parts/control.ts';
import { type MenuCallback, MenuItem } from './menu-item.ts';

/** Up to three of them, then the callback. */
type Looks<T> = [...looks: T[]] | [...looks: T[], callback: MenuCallback];

const NORMAL = 0;
const SELECTED = 1;
const DISABLED = 2;

/** Shows one of three nodes. The normal one gives the size, and stands in for one that is missing. */
export class MenuItemSprite extends MenuItem {
  readonly #control = controlOf(this);
  readonly #images: (Node | null)[] = [];

  /** @param looks The normal, the selected and the disabled node, as far as there are any; then the callback. */
  constructor(...looks: Looks<Node | null>) {
    super(looks.find((look) => typeof look === 'function') as MenuCallback | undefined);
    looks.forEach((look, state) => typeof look === 'function' || this.#setImage(state, look));
    this.#control.adopt({ paint: () => this.#paint() });
  }

  setNormalImage(image: Node | null): void {
    this.#setImage(NORMAL, image);
  }

  getNormalImage(): Node | null {
    return this.#images[NORMAL] ?? null;
  }

  setSelectedImage(image: Node | null): void {
    this.#setImage(SELECTED, image);
  }

  getSelectedImage(): Node | null {
    return this.#images[SELECTED] ?? null;
  }

  setDisabledImage(image: Node | null): void {
    this.#setImage(DISABLED, image);
  }

  getDisabledImage(): Node | null {
    return this.#images[DISABLED] ?? null;
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    model.#images.forEach((image, state) => this.#setImage(state, image && cloneNode(image)));
  }

  #setImage(state: number, image: Node | null): void {
    const { face } = this.#control;
    const former = this.#images[state];
    if (image && image.getParent() !== face) face.addChild(image);
    image?.setAnchorPoint(0, 0);
    this.#images[state] = image;
    if (!this.#images.includes(former)) former?.removeFromParent();
    this.#control.repaint();
  }

  #paint(): void {
    const control = this.#control;
    const { enabled, highlighted, face } = control;
    const normal = this.#images[NORMAL];
    const own = this.#images[enabled ? (highlighted ? SELECTED : NORMAL) : DISABLED];
    const { width = 0, height = 0 } = normal?.getContentSize() ?? {};
    control.fit(width, height);
    for (const image of this.#images) image?.setVisible(image === (own ?? normal));
    face.setColor(control.tint(!own));
    face.setOpacity(enabled || own ? 255 : DIMMED);
  }
}

const spriteOf = (art: Art): Sprite | null => (art ? new Sprite(art) : null);

/** A sprite item made from pictures. */
export class MenuItemImage extends MenuItemSprite {
  constructor(...looks: Looks<Art>) {
    const nodes = looks.map((look) => (typeof look === 'function' ? look : spriteOf(look)));
    super(...(nodes as Looks<Node | null>));
  }

  setNormalSpriteFrame(art: Art): void {
    this.setNormalImage(spriteOf(art));
  }

  setSelectedSpriteFrame(art: Art): void {
    this.setSelectedImage(spriteOf(art));
  }

  setDisabledSpriteFrame(art: Art): void {
    this.setDisabledImage(spriteOf(art));
  }
}
