import * as copra from '../../index.ts';
import { alias, remember } from './aliases.ts';
import { resize } from './geometry.ts';
import { artOf, BLANK, loadPictures, type Picture, setGrey, spritesOf } from './pictures.ts';
import { handlerOf, type Listener, naturalSize, repaint, settings, tell } from './settings.ts';
import { defineWidget, widgetClass, WidgetMembers } from './widget.ts';

const box = copra.CheckBox.prototype;

type Pictures = [
  background?: Picture,
  pressed?: Picture,
  cross?: Picture | number,
  disabled?: Picture,
  crossDisabled?: Picture,
  source?: number,
];

export class CheckBox extends widgetClass<WidgetMembers, Pick<copra.CheckBox, 'isSelected'>>(
  copra.CheckBox,
  WidgetMembers,
) {
  static readonly EVENT_SELECTED = 0;
  static readonly EVENT_UNSELECTED = 1;

  static {
    defineWidget(this, { selected: 'Selected' });
    alias(this, {
      setSelectedState: 'setSelected',
      getSelectedState: 'isSelected',
      addEventListenerCheckBox: 'addEventListener',
    });
    remember(this, { ZoomScale: 0.1 });
  }

  declare selected: boolean;

  /** Takes a background, a cross and their source; or all the arguments of `loadTextures`. */
  override ctor(...given: Pictures): void {
    super.ctor();
    box.setStretchEnabled.call(this, true);
    // A screen reader's press.
    box.addEventListener.call(this, () => this.#tell());
    const [background, cross, source] = given;
    if (given.length > 3) CheckBox.prototype.loadTextures.apply(this, given);
    else loadPictures(this, { background, cross }, source);
  }

  loadTextures(...[background, pressed, cross, disabled, crossDisabled, source]: Pictures): void {
    const others = { background, pressed, disabled, crossDisabled };
    loadPictures(this, { ...others, cross: cross as Picture }, source);
  }

  loadTextureBackGround(background: Picture, source?: number): void {
    loadPictures(this, { background }, source);
  }

  loadTextureBackGroundSelected(pressed: Picture, source?: number): void {
    loadPictures(this, { pressed }, source);
  }

  loadTextureFrontCross(cross: Picture, source?: number): void {
    loadPictures(this, { cross }, source);
  }

  loadTextureBackGroundDisabled(disabled: Picture, source?: number): void {
    loadPictures(this, { disabled }, source);
  }

  loadTextureFrontCrossDisabled(crossDisabled: Picture, source?: number): void {
    loadPictures(this, { crossDisabled }, source);
  }

  setSelected(selected: boolean): void {
    box.setSelected.call(this, Boolean(selected));
  }

  /** It replaces the last listener. */
  addEventListener(listener: Listener<this> | null, target?: unknown): void {
    this[settings].onEvent = handlerOf(listener, target);
  }

  override _releaseUpEvent(): void {
    super._releaseUpEvent();
    this.setSelected(!this.isSelected());
    this.#tell();
  }

  override [naturalSize](): copra.SizeLike {
    return (artOf(this, 'background') ?? BLANK).originalSize;
  }

  override [repaint](): void {
    const { bright } = this[settings];
    const art = (use: string): copra.SpriteFrame | null => artOf(this, use);
    const [background, cross] = [art('background') ?? BLANK, art('cross') ?? BLANK];
    const disabled = art('disabled') ?? background;
    box.loadTextures.call(this, background, art('pressed'), cross, disabled, art('crossDisabled'));
    box.setEnabled.call(this, bright);
    for (const sprite of spritesOf(this)) setGrey(sprite, !bright && !art('disabled'));
    resize(this);
  }

  #tell(): void {
    tell(this[settings].onEvent, this, Number(!this.isSelected()));
  }
}
