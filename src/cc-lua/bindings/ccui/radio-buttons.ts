import { CheckBox } from '../../../cc/ccui/check-box.ts';
import { settings, tell } from '../../../cc/ccui/settings.ts';
import { Widget } from '../../../cc/ccui/widget.ts';

const groups = new WeakMap<RadioButton, RadioButtonGroup>();

/** A check box that a tap can only turn on. */
export class RadioButton extends CheckBox {
  override _releaseUpEvent(): void {
    if (this.isSelected()) return Widget.prototype._releaseUpEvent.call(this);
    super._releaseUpEvent();
    groups.get(this)?.setSelectedButton(this);
  }
}

type GroupListener = (button: RadioButton | null, index: number, type: number) => unknown;

export class RadioButtonGroup extends Widget {
  #buttons: RadioButton[] = [];
  #selected: RadioButton | null = null;
  #allowsNone = false;
  #listener: GroupListener | null = null;

  addEventListener(listener: GroupListener): void {
    this.#listener = listener;
  }

  addRadioButton(button: RadioButton): void {
    this.#buttons.push(button);
    groups.set(button, this);
    if (!this.#allowsNone && !this.#selected) this.setSelectedButtonWithoutEvent(button);
  }

  removeRadioButton(button: RadioButton): void {
    this.#buttons = this.#buttons.filter((each) => each !== button);
    groups.delete(button);
    if (button === this.#selected) this.setSelectedButton(this.#allowsNone ? null : 0);
  }

  removeAllRadioButtons(): void {
    for (const button of this.#buttons.splice(0)) groups.delete(button);
    this.#selected = null;
  }

  getNumberOfRadioButtons(): number {
    return this.#buttons.length;
  }

  getRadioButtonByIndex(index: number): RadioButton | null {
    return this.#buttons[index] ?? null;
  }

  getSelectedButtonIndex(): number {
    return this.#buttons.indexOf(this.#selected!);
  }

  setAllowedNoSelection(allowsNone: boolean): void {
    this.#allowsNone = allowsNone;
  }

  isAllowedNoSelection(): boolean {
    return this.#allowsNone;
  }

  setSelectedButton(buttonOrIndex: RadioButton | number | null): void {
    this.setSelectedButtonWithoutEvent(buttonOrIndex);
    this.#listener?.(this.#selected, this.getSelectedButtonIndex(), 0);
  }

  setSelectedButtonWithoutEvent(buttonOrIndex: RadioButton | number | null): void {
    const former = this.#selected;
    const chosen = typeof buttonOrIndex === 'number' ? this.#buttons[buttonOrIndex] : buttonOrIndex;
    this.#selected = chosen ?? null;
    chosen?.setSelected(true);
    if (!former || former === chosen) return;
    former.setSelected(false);
    tell(former[settings].onEvent, former, CheckBox.EVENT_UNSELECTED);
  }
}
