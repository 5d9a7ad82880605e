import * as copra from '../../index.ts';
import { defineProperties } from '../base/class.ts';
import { toNumber } from '../lenient/values.ts';
import { CONTROL_EVENT_VALUECHANGED } from './constants.ts';
import { Control } from './control.ts';

/** Changes the value and shows it, and tells nobody. */
export const takeValue = Symbol('takeValue');
/** How far the value is from the least to the most, 0-1. */
export const share = Symbol('share');

/** A control that chooses a number in a range, which is 0 to 1 at first. */
export class RangeControl extends Control {
  static {
    defineProperties(this, { value: 'Value', minValue: 'MinimumValue', maxValue: 'MaximumValue' });
  }

  declare value: number;
  #value = 0;
  #least = 0;
  #most = 1;

  getValue(): number {
    return this.#value;
  }

  /** The game's actions hear this too. */
  setValue(value: number): void {
    this[takeValue](value);
    this.sendActionsForControlEvents(CONTROL_EVENT_VALUECHANGED);
  }

  getMinimumValue(): number {
    return this.#least;
  }

  setMinimumValue(least: number): void {
    this.#least = toNumber(least, 'setMinimumValue');
    if (this.#most <= this.#least) this.#most = this.#least + 1;
    this.setValue(this.#value);
  }

  getMaximumValue(): number {
    return this.#most;
  }

  setMaximumValue(most: number): void {
    this.#most = toNumber(most, 'setMaximumValue');
    if (this.#least >= this.#most) this.#least = this.#most - 1;
    this.setValue(this.#value);
  }

  [takeValue](value: number): void {
    this.#value = copra.clamp(toNumber(value, 'setValue'), this.#least, this.#most);
    this.needsLayout();
  }

  [share](): number {
    return (this.#value - this.#least) / (this.#most - this.#least);
  }
}

/** The opacity of the thumb of a control that is disabled. */
export const FAINT = 128;
