import { defineProperties, make } from '../base/class.ts';
import { color } from '../base/color.ts';
import type { Touch } from '../events/event.ts';
import { toNumber } from '../lenient/values.ts';
import { Sprite } from '../nodes/sprite.ts';
import { LabelTTF } from '../text/label-ttf.ts';
import { RangeControl, takeValue } from './range-control.ts';

const [INK, FAINT_INK] = [color(55, 55, 55), color(147, 147, 147)];
/** Seconds between the steps of a half that is held, and before the first. */
const REPEAT = 0.15;
const REPEAT_DELAY = 0.45;

/** A minus and a plus, side by side. Its range is 0 to 100 at first. */
export class ControlStepper extends RangeControl {
  static {
    defineProperties(this, {
      wraps: 'Wraps',
      stepValue: 'StepValue',
      continuous: 'Continuous',
      minusSprite: 'MinusSprite',
      plusSprite: 'PlusSprite',
      minusLabel: 'MinusLabel',
      plusLabel: 'PlusLabel',
    });
  }

  #halves = [make(Sprite), make(Sprite)];
  readonly #signs = ['-', '+'].map((sign) => make(LabelTTF, sign, 'Courier New', 40));
  #wraps = false;
  #step = 1;
  /** -1 while the minus is held, 1 for the plus, and otherwise 0. */
  #way = 0;
  readonly #takeStep = (): void => {
    if (this.#way) this.setValue(this.getValue() + this.#way * this.#step);
  };

  override ctor(minus?: Sprite, plus?: Sprite): void {
    super.ctor();
    super.setMaximumValue(100);
    if (minus && plus) this.initWithMinusSpriteAndPlusSprite(minus, plus);
  }

  initWithMinusSpriteAndPlusSprite(minus: Sprite, plus: Sprite): boolean {
    this.#halves = [minus, plus];
    this.#halves.forEach((half, i) => {
      half.setPosition(i * minus.width + half.width / 2, half.height / 2);
      this.#signs[i].setPosition(half.width / 2, half.height / 2);
      half.addChild(this.#signs[i]);
      this.addChild(half);
    });
    this.setContentSize(minus.width + plus.width, Math.max(minus.height, plus.height));
    this.needsLayout();
    return true;
  }

  getMinusSprite(): Sprite {
    return this.#halves[0];
  }

  getPlusSprite(): Sprite {
    return this.#halves[1];
  }

  getMinusLabel(): LabelTTF {
    return this.#signs[0];
  }

  getPlusLabel(): LabelTTF {
    return this.#signs[1];
  }

  isWraps(): boolean {
    return this.#wraps;
  }

  /** Has a step past one end lead to the other. */
  setWraps(wraps: boolean): void {
    this.#wraps = Boolean(wraps);
    this.needsLayout();
  }

  getStepValue(): number {
    return this.#step;
  }

  setStepValue(step: number): void {
    this.#step = toNumber(step, 'setStepValue', 1);
  }

  isContinuous(): boolean {
    return true;
  }

  setValueWithSendingEvent(value: number, sends: boolean): void {
    if (sends) this.setValue(value);
    else this[takeValue](value);
  }

  override [takeValue](value: number): void {
    const [least, most] = [this.getMinimumValue(), this.getMaximumValue()];
    const wrapped = value < least ? most : value > most ? least : value;
    super[takeValue](this.#wraps ? wrapped : value);
  }

  override needsLayout(): void {
    [this.getMinimumValue(), this.getMaximumValue()].forEach((end, i) => {
      this.#signs[i].setColor(!this.#wraps && this.getValue() === end ? FAINT_INK : INK);
      this.#halves[i].setColor(this.#way === 2 * i - 1 ? color.GRAY : color.WHITE);
    });
  }

  override onTouchBegan(touch: Touch): boolean {
    if (!super.onTouchBegan(touch)) return false;
    this.onTouchMoved(touch);
    this.schedule(this.#takeStep, REPEAT, Infinity, REPEAT_DELAY);
    return true;
  }

  override onTouchMoved(touch: Touch): void {
    const way = this.getTouchLocation(touch).x < this.#halves[0].width ? -1 : 1;
    this.#way = this.isTouchInside(touch) ? way : 0;
    this.needsLayout();
  }

  override onTouchEnded(): void {
    this.#takeStep();
    this.onTouchCancelled();
  }

  override onTouchCancelled(): void {
    this.#way = 0;
    this.unschedule(this.#takeStep);
    this.needsLayout();
  }
}
