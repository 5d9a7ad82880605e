import { defineProperties } from '../base/class.ts';
import { type MenuCallback, MenuItem } from './item.ts';

/** Shows one of its items, and steps to the next each time it is activated. */
export class MenuItemToggle extends MenuItem {
  static {
    defineProperties(this, { selectedIndex: 'SelectedIndex' });
  }

  subItems: MenuItem[] = [];
  #index = 0;
  #shown: MenuItem | null = null;

  /** Takes the items, then a callback and its target. */
  override ctor(...args: unknown[]): void {
    this.initWithItems(args);
  }

  initWithItems(args: unknown[]): boolean {
    const given = args.flat();
    const at = given.findIndex((arg) => typeof arg === 'function');
    this.subItems = given
      .slice(0, at < 0 ? undefined : at)
      .filter((arg) => arg instanceof MenuItem);
    this.setSelectedIndex(0);
    return at < 0
      ? this.initWithCallback()
      : this.initWithCallback(given[at] as MenuCallback, given[at + 1]);
  }

  getSubItems(): MenuItem[] {
    return this.subItems;
  }

  setSubItems(items: MenuItem[]): void {
    this.subItems = items;
  }

  addSubItem(item: MenuItem): void {
    this.subItems.push(item);
  }

  getSelectedIndex(): number {
    return this.#index;
  }

  setSelectedIndex(index: number): void {
    const item = this.subItems[Number(index)];
    if (!item) return;
    this.#index = Number(index);
    if (item === this.#shown) return;
    this.removeChild(this.#shown, false);
    this.addChild((this.#shown = item), 0);
    this.setContentSize(item.getContentSize());
    item.setPosition(item.width / 2, item.height / 2);
  }

  getSelectedItem(): MenuItem | null {
    return this.#shown;
  }

  selectedItem(): MenuItem | null {
    return this.#shown;
  }

  override setEnabled(enabled: boolean): void {
    super.setEnabled(enabled);
    for (const item of this.subItems) item.setEnabled(enabled);
  }

  override selected(): void {
    super.selected();
    this.#shown?.selected();
  }

  override unselected(): void {
    super.unselected();
    this.#shown?.unselected();
  }

  override activate(): void {
    if (this.isEnabled()) this.setSelectedIndex((this.#index + 1) % this.subItems.length);
    super.activate();
  }
}
