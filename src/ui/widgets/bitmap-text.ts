import { type CharMap, charMapFont, type FontSource } from '../../text/font-source.ts';
import type { Label } from '../../text/label.ts';
import { controlOf } from '../parts/control.ts';
import { Widget } from '../widget.ts';

/**
 * Text in a bitmap font's own size and colours, whatever the theme. Screen readers read it. Given a
 * size, it stretches to that.
 */
export class TextBMFont extends Widget {
  readonly #control = controlOf(this);
  readonly #label = this.#control.addLabel();
  #hasFont = false;

  /** @param font The name of a loaded BMFont file, or a `BitmapFont`. Without one nothing shows. */
  constructor(text = '', font?: FontSource) {
    super();
    this.#label.setAnchorPoint(0, 0);
    this.#label.setString(text);
    if (font) this.#setFont(font);
    this.#control.adopt({
      paint: () => this.#paint(),
      describe: () => ({ role: 'text', name: this.#label.getString() }),
    });
  }

  setFntFile(font: FontSource): void {
    this.#setFont(font);
    this.#control.repaint();
  }

  setString(text: string | number): void {
    this.#label.setString(text);
    this.#control.repaint();
  }

  getString(): string {
    return this.#label.getString();
  }

  getStringLength(): number {
    return this.#label.getStringLength();
  }

  getVirtualRenderer(): Label {
    return this.#label;
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#hasFont = model.#hasFont;
  }

  #setFont(font: FontSource): void {
    this.#label.setBMFontFilePath(font);
    this.#hasFont = true;
  }

  #paint(): void {
    const label = this.#label;
    label.setVisible(this.#hasFont);
    if (!this.#hasFont) return void this.#control.fit(0, 0);
    const { width, height } = label.getContentSize();
    const box = this.#control.fit(width, height);
    label.setScale(width ? box.width / width : 1, height ? box.height / height : 1);
  }
}

/** The same in a char map: a picture that is a grid of letters, most often digits. */
export class TextAtlas extends TextBMFont {
  constructor(text = '', ...charMap: CharMap | []) {
    super(text, charMap.length === 0 ? undefined : charMapFont(charMap));
  }

  setProperty(text: string, ...charMap: CharMap): void {
    this.setFntFile(charMapFont(charMap));
    this.setString(text);
  }
}
