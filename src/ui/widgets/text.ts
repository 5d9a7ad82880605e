import type { Rgba } from '../../math/color.ts';
import type { FontSource } from '../../text/font-source.ts';
import type { Label } from '../../text/label.ts';
import type { TextHAlignment, TextVAlignment } from '../../text/paragraph.ts';
import { controlOf, DIMMED } from '../parts/control.ts';
import { Widget } from '../widget.ts';

/** Text in the theme's style that screen readers read. Given a size, it wraps inside it. */
export class Text extends Widget {
  readonly #control = controlOf(this);
  readonly #label = this.#control.addLabel();
  #zooms = false;

  constructor(text = '', font?: FontSource, fontSize?: number) {
    super();
    const control = this.#control;
    this.#label.setString(text);
    this.#label.setAnchorPoint(0, 0);
    this.#label.setVerticalAlignment('center');
    control.restyle({
      font: font ?? control.theme.font,
      fontSize: fontSize ?? control.theme.fontSize,
    });
    control.adopt({
      paint: () => this.#paint(),
      describe: () => ({ role: 'text', name: this.#label.getString() }),
    });
  }

  setString(text: string | number): void {
    this.#label.setString(text);
    this.#control.repaint();
  }

  getString(): string {
    return this.#label.getString();
  }

  setFontSize(fontSize: number): void {
    this.setTheme({ fontSize });
  }

  setFontName(font: FontSource): void {
    this.setTheme({ font });
  }

  setTextColor(color: Rgba): void {
    this.setTheme({ text: color });
  }

  setTextHorizontalAlignment(alignment: TextHAlignment): void {
    this.#label.setHorizontalAlignment(alignment);
  }

  /** Within a chosen height. By default the middle. */
  setTextVerticalAlignment(alignment: TextVAlignment): void {
    this.#label.setVerticalAlignment(alignment);
  }

  /** Has it grow by a fifth while it is pressed. */
  setTouchScaleChangeEnabled(enabled: boolean): void {
    this.#zooms = enabled;
  }

  /** Wraps at a width, and leaves the widget as large as its text. 0 is no limit. */
  setMaxLineWidth(width: number): void {
    this.#label.setMaxLineWidth(width);
    this.#control.repaint();
  }

  /** For outlines and shadows. */
  getVirtualRenderer(): Label {
    return this.#label;
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#zooms = model.#zooms;
  }

  #paint(): void {
    const control = this.#control;
    const label = this.#label;
    const { wanted } = control;
    control.styleLabel(label, control.theme.text);
    if (!label.getDimensions().equals(wanted)) label.setContentSize(wanted);
    const { width, height } = label.getContentSize();
    control.fit(width, height);
    control.face.setOpacity(control.enabled ? 255 : DIMMED);
    control.zoom(control.highlighted && this.#zooms ? 1.2 : 1);
  }
}
