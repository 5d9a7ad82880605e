import { checkIndex } from '../parts/arguments.ts';
import { controlOf } from '../parts/control.ts';
import { type MenuCallback, MenuItem } from './menu-item.ts';

/** Shows one of its sub-items, and steps to the next each time it is activated. */
export class MenuItemToggle extends MenuItem {
  static createWithCallback(
    callback: MenuCallback | null,
    ...items: (MenuItem | readonly MenuItem[] | null)[]
  ): MenuItemToggle {
    const toggle = this.create(...items.flat());
    toggle.setCallback(callback);
    return toggle;
  }

  readonly #control = controlOf(this);
  readonly #items: MenuItem[] = [];
  #index = 0;

  constructor(...items: (MenuItem | null)[]) {
    super();
    for (const item of items) if (item !== null) this.#add(item);
    this.#control.adopt({
      paint: () => this.#paint(),
      describe: () => ({ role: 'button', name: this.getSelectedItem()?.getAccessibleName() ?? '' }),
    });
  }

  /** It lends only its look: its own callback is not called. */
  addSubItem(item: MenuItem): void {
    this.#add(item);
    this.#control.repaint();
  }

  getSubItems(): readonly MenuItem[] {
    return [...this.#items];
  }

  setSelectedIndex(index: number): void {
    this.#index = checkIndex('setSelectedIndex', index, this.#items.length);
    this.#control.repaint();
  }

  getSelectedIndex(): number {
    return this.#index;
  }

  getSelectedItem(): MenuItem | null {
    return this.#items[this.#index] ?? null;
  }

  override activate(): void {
    const { length } = this.#items;
    if (this.isEnabled() && length > 0) this.setSelectedIndex((this.#index + 1) % length);
    super.activate();
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#index = model.#index;
    for (const item of model.#items.slice(this.#items.length)) this.#add(item.clone());
  }

  #add(item: MenuItem): void {
    if (!(item instanceof MenuItem))
      throw new TypeError(
        'MenuItemToggle: expected menu items. For a callback, use createWithCallback.',
      );
    this.#control.face.addChild(item);
    item.setTouchEnabled(false);
    item.setFocusEnabled(false);
    controlOf(item).silent = true;
    this.#items.push(item);
  }

  #paint(): void {
    const control = this.#control;
    const shown = this.#items[this.#index];
    for (const item of this.#items) item.setVisible(item === shown);
    if (!shown) return;
    shown.setEnabled(control.enabled);
    shown.setHighlighted(control.highlighted);
    const { width, height } = shown.getContentSize();
    const box = control.fit(width, height);
    shown.setPosition(box.getMidX(), box.getMidY());
  }
}
