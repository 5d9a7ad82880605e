import { show } from '../../support/checks.ts';
import { type Art, checkIndex, checkListener } from '../parts/arguments.ts';
import { callEach, controlOf } from '../parts/control.ts';
import { Widget } from '../widget.ts';
import { CheckBox, type CheckBoxEvent } from './check-box.ts';

type GroupListener = (button: RadioButton, index: number) => unknown;

/** What a group shares with its buttons. */
interface Membership {
  readonly buttons: RadioButton[];
  selected: RadioButton | null;
  listener: GroupListener | null;
}

const memberships = /* @__PURE__ */ new WeakMap<RadioButton, Membership>();

/** A round check box that the player can only select. Its group clears the one selected before. */
export class RadioButton extends CheckBox {
  #listener: ((sender: this, type: CheckBoxEvent) => unknown) | null = null;

  /** Takes a background and a mark, or the five pictures of `loadTextures`. */
  constructor(...art: Art[]) {
    super(...art);
    const control = controlOf(this);
    control.restyle({ radius: control.theme.height });
    control.adopt({
      describe: () => ({ role: 'radio', name: this.getTitleText(), checked: this.isSelected() }),
      activate: () => this.#choose(),
    });
  }

  /** Selecting it clears the rest of its group. No listener is called. */
  override setSelected(selected: boolean): void {
    const group = memberships.get(this);
    super.setSelected(selected);
    if (!group || selected === (group.selected === this)) return;
    if (selected) group.selected?.setSelected(false);
    group.selected = selected ? this : null;
  }

  /** Hears the player select this button, and clear it by selecting another. */
  override addEventListener(
    listener: ((sender: this, type: CheckBoxEvent) => unknown) | null,
  ): void {
    this.#listener = checkListener('addEventListener', listener);
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#listener ??= model.#listener;
  }

  #choose(): void {
    if (this.isSelected()) return;
    const group = memberships.get(this);
    const before = group?.selected;
    const index = group?.buttons.indexOf(this) ?? 0;
    this.setSelected(true);
    callEach(
      before && (() => before.#listener?.(before, 'unselected')),
      () => this.#listener?.(this, 'selected'),
      () => group?.listener?.(this, index),
    );
  }
}

/** Keeps at most one of its buttons selected. They may be anywhere in the tree: it does not add them. */
export class RadioButtonGroup extends Widget {
  readonly #group: Membership = { buttons: [], selected: null, listener: null };
  #allowsNone = false;

  /** The first button is selected, unless no selection is allowed or a later one comes selected. */
  addRadioButton(button: RadioButton): void {
    if (!(button instanceof RadioButton))
      throw new TypeError(`addRadioButton: expected a RadioButton, got ${show(button)}.`);
    if (memberships.has(button))
      throw new Error(
        'addRadioButton: the button is in a group already. Remove it from that first.',
      );
    memberships.set(button, this.#group);
    this.#group.buttons.push(button);
    if (button.isSelected()) button.setSelected(true);
    this.#ensureSelection();
  }

  /** The button is cleared as it leaves. */
  removeRadioButton(button: RadioButton): void {
    const { buttons } = this.#group;
    if (!buttons.includes(button)) return;
    button.setSelected(false);
    buttons.splice(buttons.indexOf(button), 1);
    memberships.delete(button);
    this.#ensureSelection();
  }

  removeAllRadioButtons(): void {
    this.#group.selected?.setSelected(false);
    for (const button of this.#group.buttons.splice(0)) memberships.delete(button);
  }

  getNumberOfRadioButtons(): number {
    return this.#group.buttons.length;
  }

  getRadioButtonByIndex(index: number): RadioButton {
    const { buttons } = this.#group;
    return buttons[checkIndex('getRadioButtonByIndex', index, buttons.length)];
  }

  /** Takes a button or its index; or null, where no selection is allowed. No listener is called. */
  setSelectedButton(choice: RadioButton | number | null): void {
    const { buttons, selected } = this.#group;
    if (choice === null) return this.#allowsNone ? selected?.setSelected(false) : undefined;
    const index = typeof choice === 'number' ? choice : buttons.indexOf(choice);
    buttons[checkIndex('setSelectedButton', index, buttons.length)].setSelected(true);
  }

  /** -1 for none. */
  getSelectedButtonIndex(): number {
    const { buttons, selected } = this.#group;
    return selected ? buttons.indexOf(selected) : -1;
  }

  setAllowedNoSelection(allowed: boolean): void {
    this.#allowsNone = allowed;
    this.#ensureSelection();
  }

  isAllowedNoSelection(): boolean {
    return this.#allowsNone;
  }

  /** Hears the player select another button. It replaces the last listener. */
  addEventListener(listener: GroupListener | null): void {
    this.#group.listener = checkListener('addEventListener', listener);
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#allowsNone = model.#allowsNone;
    this.#group.listener ??= model.#group.listener;
    controlOf(this).adopt({
      relink: (copies) => {
        for (const button of model.#group.buttons) {
          const copy = copies.get(button) as RadioButton | undefined;
          if (copy && !memberships.has(copy)) this.addRadioButton(copy);
        }
      },
    });
  }

  #ensureSelection(): void {
    const { buttons, selected } = this.#group;
    if (!selected && !this.#allowsNone) buttons[0]?.setSelected(true);
  }
}
