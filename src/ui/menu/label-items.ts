import { Color3B, type Rgb } from '../../math/color.ts';
import { nonNegative } from '../../support/checks.ts';
import type { FontSource } from '../../text/font-source.ts';
import { Label } from '../../text/label.ts';
import { controlOf } from '../parts/control.ts';
import { getTheme } from '../theme.ts';
import { type MenuCallback, MenuItem } from './menu-item.ts';

/** Its scale while pressed, and under the mouse. */
const PRESSED = 1.2;
const HOVERED = 1.05;

/** A label that grows while it is pressed. */
export class MenuItemLabel extends MenuItem {
  readonly #control = controlOf(this);
  #label: Label;
  #disabledColor: Rgb = new Color3B(126, 126, 126);

  constructor(label: Label, callback?: MenuCallback | null) {
    super(callback);
    this.#label = this.#control.addLabel(label);
    this.#control.adopt({
      paint: () => this.#paint(),
      ringGap: 10,
      describe: () => ({ role: 'button', name: this.#label.getString() }),
    });
  }

  setLabel(label: Label): void {
    if (label === this.#label) return;
    this.#control.addLabel(label);
    this.#label.removeFromParent();
    this.#label = label;
    this.#control.repaint();
  }

  getLabel(): Label {
    return this.#label;
  }

  /** The item takes on the new size. */
  setString(text: string): void {
    this.#label.setString(text);
    this.#control.repaint();
  }

  getString(): string {
    return this.#label.getString();
  }

  setDisabledColor(color: Rgb): void {
    this.#disabledColor = color;
    this.#control.repaint();
  }

  getDisabledColor(): Rgb {
    return this.#disabledColor;
  }

  protected override createCloneInstance(): this {
    return new (this.constructor as new (label: Label) => this)(new Label());
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#disabledColor = model.#disabledColor;
  }

  #paint(): void {
    const control = this.#control;
    const { width, height } = this.#label.getContentSize();
    const box = control.fit(width, height);
    this.#label.setAnchorPoint(0.5, 0.5);
    this.#label.setPosition(box.getMidX(), box.getMidY());
    control.face.setColor(control.enabled ? Color3B.WHITE : this.#disabledColor);
    control.zoom(control.highlighted ? PRESSED : control.hovered && control.enabled ? HOVERED : 1);
  }
}

let fontSize = 32;
let fontName: FontSource | null = null;

/** A label item made from a string, in the theme's font and colour. */
export class MenuItemFont extends MenuItemLabel {
  /** For the items made from now on. 32 by default. */
  static setFontSize(size: number): void {
    fontSize = nonNegative('setFontSize', 'the size', size);
  }

  static getFontSize(): number {
    return fontSize;
  }

  /** Null goes back to the theme's. */
  static setFontName(font: FontSource | null): void {
    fontName = font;
  }

  static getFontName(): FontSource {
    return fontName ?? getTheme().font;
  }

  constructor(text = '', callback?: MenuCallback | null) {
    const label = new Label(text, MenuItemFont.getFontName(), fontSize);
    label.setTextColor(getTheme().text);
    super(label, callback);
  }

  setFontSizeObj(size: number): void {
    this.getLabel().setFontSize(size);
    controlOf(this).repaint();
  }

  setFontNameObj(font: FontSource): void {
    this.getLabel().setStyle({ font });
    controlOf(this).repaint();
  }

  protected override createCloneInstance(): this {
    return new (this.constructor as new () => this)();
  }
}
