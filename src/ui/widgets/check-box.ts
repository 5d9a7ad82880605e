import type { SpriteFrame } from '../../graphics/sprite-frame.ts';
import { Rect } from '../../math/rect.ts';
import type { Label } from '../../text/label.ts';
import { type Art, artOf, checkListener } from '../parts/arguments.ts';
import { controlOf, DIMMED } from '../parts/control.ts';
import { SkinPart } from '../parts/skin-part.ts';
import { Widget } from '../widget.ts';

const EventType = { SELECTED: 'selected', UNSELECTED: 'unselected' } as const;
export type CheckBoxEvent = (typeof EventType)[keyof typeof EventType];
type Listener<Sender> = (sender: Sender, type: CheckBoxEvent) => unknown;

/** The corners of the tick, as fractions of the box. */
const TICK = [
  [0.26, 0.5],
  [0.43, 0.32],
  [0.75, 0.69],
];

/** A box to tick, with a title beside it that is pressed too. */
export class CheckBox extends Widget {
  static readonly EventType = EventType;

  static createWithTitle<Box extends CheckBox>(
    this: new () => Box,
    title: string,
    selected = false,
    onChange?: Listener<CheckBox>,
  ): Box {
    const box = new this();
    box.setTitleText(title);
    box.setSelected(selected);
    box.addEventListener(onChange ?? null);
    return box;
  }

  readonly #control = controlOf(this);
  readonly #back = new SkinPart(this.#control.face);
  readonly #front = new SkinPart(this.#control.face, 1);
  readonly #title = this.#control.addLabel();
  #art: (SpriteFrame | null)[];
  #selected = false;
  #stretches = false;
  #listener: Listener<this> | null = null;

  /** Takes a background and a cross, or the five pictures of `loadTextures`. */
  constructor(...art: Art[]) {
    super(true);
    this.#art = (art.length === 2 ? [art[0], null, art[1]] : art).map(artOf);
    this.#control.adopt({
      paint: () => this.#paint(),
      describe: () => ({ role: 'checkbox', name: this.getTitleText(), checked: this.#selected }),
      activate: () => {
        this.setSelected(!this.#selected);
        this.#listener?.(this, this.#selected ? 'selected' : 'unselected');
      },
    });
  }

  loadTextures(
    ...art: [background: Art, pressed: Art, cross: Art, disabled?: Art, crossDisabled?: Art]
  ): void {
    this.#art = art.map(artOf);
    this.#control.repaint();
  }

  /** Has every picture fill the content size. By default they keep their own. */
  setStretchEnabled(enabled: boolean): void {
    this.#stretches = enabled;
    this.#control.repaint();
  }

  /** The listener hears only the player's changes, not this. */
  setSelected(selected: boolean): void {
    this.#selected = selected;
    this.#control.repaint();
  }

  isSelected(): boolean {
    return this.#selected;
  }

  /** It replaces the last listener. */
  addEventListener(listener: Listener<this> | null): void {
    this.#listener = checkListener('addEventListener', listener);
  }

  setTitleText(text: string): void {
    this.#title.setString(text);
    this.#control.repaint();
  }

  getTitleText(): string {
    return this.#title.getString();
  }

  getTitleLabel(): Label {
    return this.#title;
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#art = model.#art;
    this.#selected = model.#selected;
    this.#stretches = model.#stretches;
    this.#listener ??= model.#listener;
  }

  #paint(): void {
    const control = this.#control;
    const { theme, enabled, highlighted } = control;
    const [background, pressed, cross, disabled, crossDisabled] = this.#art;
    const title = this.#title;
    control.styleLabel(title, theme.text);
    const side = theme.height * 0.6;
    const { width, height } = background?.originalSize ?? { width: side, height: side };
    const gap = theme.fontSize * 0.6;
    const titleWidth = title.getString() ? gap + title.getContentSize().width : 0;
    const whole = control.fit(
      Math.ceil(width + titleWidth),
      background ? height : theme.height * 0.8,
    );
    const box = this.#stretches ? whole : new Rect(0, (whole.height - height) / 2, width, height);
    title.setAnchorPoint(0, 0.5);
    title.setPosition(box.width + gap, whole.getMidY());

    const own = enabled ? (highlighted ? pressed : background) : disabled;
    const [fill, outline] = this.#selected ? [theme.accent] : [theme.surface, theme.muted];
    if (background) this.#back.showArt(own ?? background, box).setColor(control.tint(!own));
    else this.#back.showBox(box, theme.radius * 0.6, control.shade(fill), outline);
    control.face.setOpacity(enabled || own ? 255 : DIMMED);
    if (this.#selected) this.#paintTick(box, (enabled ? null : crossDisabled) ?? cross);
    else this.#front.hide();
  }

  #paintTick(box: Rect, cross: SpriteFrame | null): void {
    if (cross) {
      const { width, height } =
        this.#stretches && !this.isIgnoreContentAdaptWithSize() ? box : cross.originalSize;
      const [x, y] = [box.getMidX() - width / 2, box.getMidY() - height / 2];
      this.#front.showArt(cross, { x, y, width, height });
      return;
    }
    const tick = this.#front.draw();
    tick.setLineWidth(box.width / 8);
    tick.setLineCap('round');
    tick.setLineJoin('round');
    const points = TICK.map(([x, y]) => ({ x: x * box.width, y: box.y + y * box.height }));
    tick.drawPoly(points, false, this.#control.theme.onAccent);
  }
}
