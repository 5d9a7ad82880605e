import * as copra from '../../index.ts';
import type { PictureLike } from '../assets/frame-cache.ts';
import { defineProperties, make } from '../base/class.ts';
import { Sprite } from '../nodes/sprite.ts';
import { type MenuCallback, MenuItem } from './item.ts';

const NORMAL = 0;
const SELECTED = 1;
const DISABLED = 2;
/** The tags of the three, which games find them by. */
const FIRST_TAG = 8801;

type Look = copra.Node | null | undefined;

/** Splits arguments where the callback starts: after two looks, or after three. */
function split<T>(args: unknown[]): [looks: T[], callback: MenuCallback, target: unknown] {
  const found = args.findIndex((arg) => typeof arg === 'function');
  const at = found >= 0 ? found : args.length === 4 && args[2] && args[3] ? 2 : 3;
  return [args.slice(0, Math.min(at, 3)) as T[], args[at] as MenuCallback, args[at + 1]];
}

/** Shows one of three nodes. The normal one gives the size, and stands in for one that is missing. */
export class MenuItemSprite extends MenuItem {
  static {
    defineProperties(this, {
      normalImage: 'NormalImage',
      selectedImage: 'SelectedImage',
      disabledImage: 'DisabledImage',
      _normalImage: 'NormalImage',
      _selectedImage: 'SelectedImage',
    });
  }

  readonly #looks: Look[] = [];

  /** Takes the normal and the selected node, the disabled one if there is any, a callback and its target. */
  override ctor(...args: unknown[]): void {
    MenuItemSprite.prototype.initWithNormalSprite.apply(this, args);
  }

  initWithNormalSprite(...args: unknown[]): boolean {
    const [looks, callback, target] = split<Look>(args);
    looks.forEach((look, state) => this.#setLook(state, look));
    return this.initWithCallback(callback, target);
  }

  getNormalImage(): copra.Node | null {
    return this.#looks[NORMAL] ?? null;
  }

  setNormalImage(look: Look): void {
    this.#setLook(NORMAL, look);
  }

  getSelectedImage(): copra.Node | null {
    return this.#looks[SELECTED] ?? null;
  }

  setSelectedImage(look: Look): void {
    this.#setLook(SELECTED, look);
  }

  getDisabledImage(): copra.Node | null {
    return this.#looks[DISABLED] ?? null;
  }

  setDisabledImage(look: Look): void {
    this.#setLook(DISABLED, look);
  }

  override setEnabled(enabled: boolean): void {
    super.setEnabled(enabled);
    this.#showLook();
  }

  override selected(): void {
    super.selected();
    this.#showLook();
  }

  override unselected(): void {
    super.unselected();
    this.#showLook();
  }

  #setLook(state: number, given: unknown): void {
    const look = given instanceof copra.Node ? given : given ? make(Sprite, given as string) : null;
    const former = this.#looks[state];
    if (look === former) return;
    this.#looks[state] = look;
    if (former && !this.#looks.includes(former)) this.removeChild(former);
    if (look && look.getParent() !== this) this.addChild(look, 0, FIRST_TAG + state);
    look?.setAnchorPoint(0, 0);
    if (look && state === NORMAL) {
      const takeSize = (): void => this.setContentSize(look.getContentSize());
      takeSize();
      if (look instanceof Sprite && !look.textureLoaded()) look.addLoadedEventListener(takeSize);
    }
    this.#showLook();
  }

  #showLook(): void {
    const state = this.isEnabled() ? (this.isSelected() ? SELECTED : NORMAL) : DISABLED;
    const shown = this.#looks[state] ?? this.#looks[NORMAL];
    for (const look of this.#looks) look?.setVisible(look === shown);
  }
}

/** A sprite item made from files, or from `#` and the names of frames. */
export class MenuItemImage extends MenuItemSprite {
  initWithNormalImage(...args: unknown[]): boolean {
    return this.initWithNormalSprite(...args);
  }

  setNormalSpriteFrame(frame: PictureLike): void {
    this.setNormalImage(make(Sprite, frame));
  }

  setSelectedSpriteFrame(frame: PictureLike): void {
    this.setSelectedImage(make(Sprite, frame));
  }

  setDisabledSpriteFrame(frame: PictureLike): void {
    this.setDisabledImage(make(Sprite, frame));
  }
}
