import { Rect } from '../../math/rect.ts';
import type { Vec2 } from '../../math/vec2.ts';
import { checkListener } from '../parts/arguments.ts';
import { controlOf } from '../parts/control.ts';
import { Widget } from '../widget.ts';

export type MenuCallback = (sender: MenuItem) => unknown;

/** One choice of a `Menu`. A finger can slide from it to a sibling, which is then the one chosen. */
export class MenuItem extends Widget {
  #callback: MenuCallback | null;
  /** The item under the touch that began on this one. */
  #pointed: MenuItem | undefined;

  constructor(callback?: MenuCallback | null) {
    super(true);
    this.#callback = checkListener('MenuItem', callback);
    const control = controlOf(this);
    control.adopt({
      describe: () => ({ role: 'button', name: '' }),
      activate: () => this.activate(),
    });
    control.on('move', ({ location }) => this.#pointAt(this.#siblingAt(location)));
    control.on('cancel', () => this.#pointAt(undefined));
    control.on('release', () => {
      const chosen = this.#pointed;
      this.#pointAt(undefined);
      if (!chosen || !controlOf(chosen).isLive()) return;
      if (this.isFocused() && chosen.isFocusEnabled())
        control.manager!.focus.give(controlOf(chosen));
      controlOf(chosen).activate();
    });
  }

  setCallback(callback: MenuCallback | null): void {
    this.#callback = checkListener('setCallback', callback);
  }

  /** Calls the callback, unless the item is disabled. */
  activate(): void {
    if (this.isEnabled()) this.#callback?.(this);
  }

  /** Called when it is pressed. */
  selected(): void {
    super.setHighlighted(true);
  }

  unselected(): void {
    super.setHighlighted(false);
  }

  isSelected(): boolean {
    return this.isHighlighted();
  }

  override setHighlighted(highlighted: boolean): void {
    if (highlighted === this.isHighlighted()) return;
    if (highlighted) this.selected();
    else this.unselected();
  }

  /** Its box in the parent's space, before scale and rotation. */
  rect(): Rect {
    const { x, y } = this.getPosition().subtract(this.getAnchorPointInPoints());
    const { width, height } = this.getContentSize();
    return new Rect(x, y, width, height);
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#callback ??= model.#callback;
  }

  #siblingAt(location: Vec2): MenuItem | undefined {
    if (this.hitTest(location)) return undefined;
    return this.getParent()
      ?.getChildren()
      .filter((node) => node instanceof MenuItem)
      .findLast((item) => controlOf(item).isLive() && item.hitTest(location));
  }

  #pointAt(item: MenuItem | undefined): void {
    if (item === this.#pointed) return;
    this.#pointed?.setHighlighted(false);
    (this.#pointed = item)?.setHighlighted(true);
  }
}
