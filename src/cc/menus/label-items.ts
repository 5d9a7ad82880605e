import * as copra from '../../index.ts';
import type { TextureLike } from '../assets/texture-cache.ts';
import { defineProperties, make } from '../base/class.ts';
import { type Color, color } from '../base/color.ts';
import { LabelAtlas } from '../text/label-bitmap.ts';
import { LabelTTF } from '../text/label-ttf.ts';
import { type MenuCallback, MenuItem } from './item.ts';

type Text = copra.Node & { getString(): string; setString(text: unknown): void };

const PRESSED_SCALE = 1.2;
const ZOOM_SECONDS = 0.1;

/** A label that grows while it is pressed. */
export class MenuItemLabel extends MenuItem {
  static {
    defineProperties(this, {
      string: 'String',
      label: 'Label',
      _label: 'Label',
      disabledColor: 'DisabledColor',
    });
  }

  declare string: string;
  declare label: Text;
  #label: Text | null = null;
  #disabledColor = color(126, 126, 126);
  #enabledColor = color.WHITE;
  #restingScale = 1;
  #zoom: copra.Action | null = null;

  /** Takes a label, a callback and its target. */
  override ctor(...[label, callback, target]: unknown[]): void {
    this.initWithLabel(label as Text, callback as MenuCallback, target);
  }

  initWithLabel(label?: Text, callback?: MenuCallback, target?: unknown): boolean {
    if (label) this.setLabel(label);
    return this.initWithCallback(callback, target);
  }

  getLabel(): Text | null {
    return this.#label;
  }

  setLabel(label: Text): void {
    if (label === this.#label) return;
    this.removeChild(this.#label);
    this.addChild((this.#label = label));
    label.setAnchorPoint(0, 0);
    this.setContentSize(label.getContentSize());
  }

  getString(): string {
    return this.#label?.getString() ?? '';
  }

  setString(text: unknown): void {
    if (!this.#label) return;
    this.#label.setString(text);
    this.setContentSize(this.#label.getContentSize());
  }

  getDisabledColor(): Color {
    return this.#disabledColor;
  }

  setDisabledColor(disabled: copra.Rgb): void {
    this.#disabledColor = color(disabled);
  }

  override setEnabled(enabled: boolean): void {
    if (Boolean(enabled) === Boolean(this.isEnabled())) return;
    if (!enabled) this.#enabledColor = this.color;
    this.setColor(enabled ? this.#enabledColor : this.#disabledColor);
    super.setEnabled(enabled);
  }

  override selected(): void {
    if (!this.isEnabled()) return;
    super.selected();
    if (!this.#zoom?.getTarget()) this.#restingScale = this.getScale();
    this.#zoomTo(this.#restingScale * PRESSED_SCALE);
  }

  override unselected(): void {
    if (!this.isEnabled()) return;
    super.unselected();
    this.#zoomTo(this.#restingScale);
  }

  override activate(): void {
    if (!this.isEnabled()) return;
    this.stopAllActions();
    if (this.#zoom) this.setScale(this.#restingScale);
    super.activate();
  }

  #zoomTo(scale: number): void {
    this.stopAction(this.#zoom);
    this.#zoom = this.runAction(new copra.ScaleTo(ZOOM_SECONDS, scale));
  }
}

const defaults = { fontName: 'Arial', fontSize: 32 };

export class MenuItemFont extends MenuItemLabel {
  static {
    defineProperties(this, { fontName: 'FontName', fontSize: 'FontSize' });
  }

  /** For the items made from now on. */
  static setFontSize(size: number): void {
    defaults.fontSize = size;
  }

  static fontSize(): number {
    return defaults.fontSize;
  }

  static setFontName(name: string): void {
    defaults.fontName = name;
  }

  static fontName(): string {
    return defaults.fontName;
  }

  override ctor(text?: unknown, callback?: MenuCallback, target?: unknown): void {
    this.initWithString(text, callback, target);
  }

  initWithString(text?: unknown, callback?: MenuCallback, target?: unknown): boolean {
    const label = make(LabelTTF, text, defaults.fontName, defaults.fontSize);
    return this.initWithLabel(label, callback, target);
  }

  getFontSize(): number {
    return this.#text().getFontSize();
  }

  setFontSize(size: number): void {
    this.#text().setFontSize(size);
    this.setString(this.getString());
  }

  getFontName(): string {
    return this.#text().getFontName();
  }

  setFontName(name: string): void {
    this.#text().setFontName(name);
    this.setString(this.getString());
  }

  #text(): LabelTTF {
    return this.getLabel() as LabelTTF;
  }
}

type AtlasArguments = [
  text: unknown,
  picture: TextureLike,
  itemWidth: number,
  itemHeight: number,
  firstCharacter: string,
  callback?: MenuCallback,
  target?: unknown,
];

export class MenuItemAtlasFont extends MenuItemLabel {
  override ctor(...args: AtlasArguments): void {
    this.initWithString(...args);
  }

  initWithString(
    ...[text, picture, width, height, first, callback, target]: AtlasArguments
  ): boolean {
    const label = make(LabelAtlas, text, picture, width, height, first);
    return this.initWithLabel(label, callback, target);
  }
}
