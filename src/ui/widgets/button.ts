import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { Color3B, type Rgba } from '../../math/color.ts';
import { Rect } from '../../math/rect.ts';
import { finite } from '../../support/checks.ts';
import type { FontSource } from '../../text/font-source.ts';
import type { Label } from '../../text/label.ts';
import * as internal from '../../support/internal.ts';
import { type Art, artOf } from '../parts/arguments.ts';
import { controlOf, DIMMED } from '../parts/control.ts';
import { SkinPart } from '../parts/skin-part.ts';
import { SlicedWidget } from './sliced-widget.ts';

/** Without art it is a rounded box that fits its title, and at least three times as wide as high. */
export class Button extends SlicedWidget {
  static createWithTitle(title: string, onClick?: (sender: Button) => unknown): Button {
    const button = this.create();
    button.setTitleText(title);
    button.addClickEventListener(onClick ?? null);
    return button;
  }

  readonly #control = controlOf(this);
  readonly #background = new SkinPart(this.#control.face);
  readonly #title = this.#control.addLabel();
  #normal: SpriteFrame | null;
  #pressed: SpriteFrame | null;
  #disabled: SpriteFrame | null;
  #zoomScale = 0.1;
  #zooms = false;
  #shrinks = true;

  /** Where a picture is missing, the normal one stands in: darker when pressed, faint when disabled. */
  constructor(normal?: Art, pressed?: Art, disabled?: Art) {
    super(true);
    [this.#normal, this.#pressed, this.#disabled] = [normal, pressed, disabled].map(artOf);
    this.#control.adopt({
      paint: () => this.#paint(),
      describe: () => ({ role: 'button', name: this.#title.getString() }),
      ringGap: -1.5,
    });
  }

  // Art

  loadTextures(normal: Art, pressed?: Art, disabled?: Art): void {
    [this.#normal, this.#pressed, this.#disabled] = [normal, pressed, disabled].map(artOf);
    this.#control.repaint();
  }

  loadTextureNormal(art: Art): void {
    this.loadTextures(art, this.#pressed, this.#disabled);
  }

  loadTexturePressed(art: Art): void {
    this.loadTextures(this.#normal, art, this.#disabled);
  }

  loadTextureDisabled(art: Art): void {
    this.loadTextures(this.#normal, this.#pressed, art);
  }

  /** Has it grow by the zoom scale while it is pressed. */
  setPressedActionEnabled(enabled: boolean): void {
    this.#zooms = enabled;
  }

  /** @param scale Added to 1: by default 0.1. */
  setZoomScale(scale: number): void {
    this.#zoomScale = finite('setZoomScale', scale, this);
  }

  getZoomScale(): number {
    return this.#zoomScale;
  }

  // Title

  setTitleText(text: string): void {
    this.#title.setString(text);
    this.#control.repaint();
  }

  getTitleText(): string {
    return this.#title.getString();
  }

  setTitleColor(color: Rgba): void {
    this.setTheme({ onAccent: color });
  }

  getTitleColor(): Color3B {
    const { r, g, b } = this.getTheme().onAccent;
    return new Color3B(r, g, b);
  }

  setTitleFontSize(fontSize: number): void {
    this.setTheme({ fontSize });
  }

  getTitleFontSize(): number {
    return this.getTheme().fontSize;
  }

  setTitleFontName(font: FontSource): void {
    this.setTheme({ font });
  }

  /** By default a title that is too long for a chosen size shrinks. */
  setTitleShrinkEnabled(enabled: boolean): void {
    this.#shrinks = enabled;
    this.#control.repaint();
  }

  /** For outlines and shadows. */
  getTitleLabel(): Label {
    return this.#title;
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#normal = model.#normal;
    this.#pressed = model.#pressed;
    this.#disabled = model.#disabled;
    this.#zoomScale = model.#zoomScale;
    this.#zooms = model.#zooms;
    this.#shrinks = model.#shrinks;
  }

  /** The insets are the normal picture's. Another that is too small for them is cut in thirds. */
  #capInsetsOf(art: SpriteFrame | null): Rect | undefined {
    const insets = this[internal.capInsets];
    if (!insets || !art || art === this.#normal) return insets;
    const { width, height } = art.originalSize;
    return insets.getMaxX() <= width && insets.getMaxY() <= height ? insets : Rect.ZERO;
  }

  #paint(): void {
    const control = this.#control;
    const { theme, enabled, highlighted, face } = control;
    const normal = this.#normal;
    control.styleLabel(this.#title, theme.onAccent);
    const text = this.#title.getContentSize();
    const least = normal?.originalSize ?? { width: 3 * theme.height, height: theme.height };
    const grows = Number(!normal || this[internal.capInsets] !== undefined);
    const box = control.fit(
      Math.max(least.width, grows * Math.ceil(text.width + 2 * theme.fontSize)),
      Math.max(least.height, grows * text.height),
    );

    const art = enabled ? (highlighted ? this.#pressed : normal) : this.#disabled;
    if (normal) {
      const capInsets = this.#capInsetsOf(art);
      this.#background.showArt(art ?? normal, box, capInsets).setColor(control.tint(!art));
    } else {
      this.#background.showBox(box, theme.radius, control.shade(theme.accent));
    }
    face.setOpacity(enabled || art ? 255 : DIMMED);
    this.#title.setPosition(box.getMidX(), box.getMidY());
    const room = this.#shrinks ? Math.max(0, box.width - theme.fontSize / 2) : Infinity;
    this.#title.setScale(Math.min(1, room / (text.width || 1)));
    control.zoom(highlighted && this.#zooms ? 1 + this.#zoomScale : 1);
  }
}
