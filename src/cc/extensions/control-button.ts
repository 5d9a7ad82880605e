import * as copra from '../../index.ts';
import type { SpriteFrame } from '../assets/sprite-frame.ts';
import { defineProperties, make } from '../base/class.ts';
import { type Color, color } from '../base/color.ts';
import { p, type Point, type Size, size } from '../base/geometry.ts';
import { Scale9Sprite } from '../ccui/scale9-sprite.ts';
import type { Touch } from '../events/event.ts';
import { toColor, toNumber, toPoint, toSize } from '../lenient/values.ts';
import type { Node } from '../nodes/node.ts';
import { stateOf } from '../nodes/state.ts';
import { LabelBMFont } from '../text/label-bitmap.ts';
import { LabelTTF } from '../text/label-ttf.ts';
import * as constants from './constants.ts';
import { Control } from './control.ts';

type Title = Node & { getString(): string; setString(text: string): void };

const NORMAL = constants.CONTROL_STATE_NORMAL;
const ZOOM = 1.1;
const ZOOM_SECONDS = 0.05;

/** A value for each state. The normal state's stands in for one that has none. */
class ByState<T> extends Map<number, T> {
  of(state: number): T | null {
    return this.get(state) ?? this.get(NORMAL) ?? null;
  }
}

/** A title on a background that stretches around it. */
export class ControlButton extends Control {
  static {
    defineProperties(this, { preferredSize: 'PreferredSize', labelAnchor: 'LabelAnchorPoint' });
  }

  zoomOnTouchDown = true;
  readonly #titles = new ByState<string>();
  readonly #colors = new ByState<Color>();
  readonly #labels = new ByState<Title>();
  readonly #backgrounds = new ByState<Node>();
  #fitsTitle = true;
  #preferredSize = size();
  #labelAnchor = p(0.5, 0.5);
  #margins = size(24, 12);
  #isPushed = false;
  #zoom: copra.Action | null = null;
  #restingScale = 1;

  /** Takes a label and a background; a background alone; or a title, a font and its size. */
  override ctor(first?: Title | Node | string, second?: Node | string, fontSize?: number): void {
    super.ctor();
    // As in the old engine, where a `FadeIn` counts on it. The button shows all the same.
    stateOf(this).opacity = 0;
    if (typeof first === 'string')
      this.initWithTitleAndFontNameAndFontSize(first, second as string, fontSize);
    else if (second) this.initWithLabelAndBackgroundSprite(first as Title, second as Node);
    else this.initWithBackgroundSprite(first ?? make(Scale9Sprite));
  }

  initWithLabelAndBackgroundSprite(label: Title, background: Node): boolean {
    this.#titles.set(NORMAL, label.getString());
    this.#colors.set(NORMAL, color(label.getColor()));
    this.setTitleLabelForState(label, NORMAL);
    this.setBackgroundSpriteForState(background, NORMAL);
    return true;
  }

  initWithTitleAndFontNameAndFontSize(title: string, font?: string, fontSize?: number): boolean {
    const label = make(LabelTTF, title, font, fontSize);
    return this.initWithLabelAndBackgroundSprite(label, make(Scale9Sprite));
  }

  initWithBackgroundSprite(background: Node): boolean {
    return this.initWithLabelAndBackgroundSprite(make(LabelTTF, '', 'Arial', 30), background);
  }

  // Size

  doesAdjustBackgroundImage(): boolean {
    return this.#fitsTitle;
  }

  setAdjustBackgroundImage(fitsTitle: boolean): void {
    this.#fitsTitle = fitsTitle;
    this.needsLayout();
  }

  get adjustBackground(): boolean {
    return this.#fitsTitle;
  }

  set adjustBackground(fitsTitle: boolean) {
    this.setAdjustBackgroundImage(fitsTitle);
  }

  getPreferredSize(): Size {
    return size(this.#preferredSize);
  }

  /** Of the background. A side of 0 is the title's. */
  setPreferredSize(preferred: copra.SizeLike): void {
    const { width, height } = (this.#preferredSize = toSize(preferred, 0, 'setPreferredSize'));
    if (width && height)
      for (const background of this.#backgrounds.values()) background.setContentSize(width, height);
    this.setAdjustBackgroundImage(!width && !height);
  }

  /** Points around the title, while the background follows that. */
  setMargins(horizontal: number, vertical: number): void {
    this.#margins = toSize(horizontal, vertical, 'setMargins');
    this.needsLayout();
  }

  getLabelAnchorPoint(): Point {
    return p(this.#labelAnchor);
  }

  setLabelAnchorPoint(anchor: copra.Point): void {
    this.#labelAnchor = toPoint(anchor, 0, 'setLabelAnchorPoint');
    this.needsLayout();
  }

  getZoomOnTouchDown(): boolean {
    return this.zoomOnTouchDown;
  }

  setZoomOnTouchDown(zooms: boolean): void {
    this.zoomOnTouchDown = zooms;
  }

  // The look of each state

  getTitleForState(state: number): string {
    return this.#titles.of(state) ?? '';
  }

  setTitleForState(title: string, state: number): void {
    this.#titles.set(state, `${title ?? ''}`);
    this.needsLayout();
  }

  getTitleColorForState(state: number): Color {
    return color(this.#colors.of(state)!);
  }

  setTitleColorForState(tint: copra.Rgb, state: number): void {
    this.#colors.set(state, toColor(tint, 'setTitleColorForState'));
    this.needsLayout();
  }

  getTitleLabelForState(state: number): Title | null {
    return this.#labels.of(state);
  }

  setTitleLabelForState(label: Title, state: number): void {
    this.#replace(this.#labels, state, label, 1);
  }

  getTitleTTFForState(state: number): string {
    return this.#systemLabelOf(state)?.getFontName() ?? '';
  }

  setTitleTTFForState(font: string, state: number): void {
    this.setTitleLabelForState(make(LabelTTF, '', font, 12), state);
  }

  getTitleTTFSizeForState(state: number): number {
    return this.#systemLabelOf(state)?.getFontSize() ?? 0;
  }

  setTitleTTFSizeForState(fontSize: number, state: number): void {
    this.#systemLabelOf(state)?.setFontSize(toNumber(fontSize, 'setTitleTTFSizeForState'));
    this.needsLayout();
  }

  getTitleBMFontForState(state: number): string {
    const label = this.#labels.of(state);
    return label instanceof LabelBMFont ? label.getFntFile() : '';
  }

  setTitleBMFontForState(file: string, state: number): void {
    this.setTitleLabelForState(make(LabelBMFont, '', file), state);
  }

  getBackgroundSpriteForState(state: number): Node | null {
    return this.#backgrounds.of(state);
  }

  setBackgroundSpriteForState(background: Node, state: number): void {
    background.setAnchorPoint(0.5, 0.5);
    const { width, height } = this.#preferredSize;
    if (width && height) background.setContentSize(width, height);
    this.#replace(this.#backgrounds, state, background, 0);
    if (background instanceof Scale9Sprite && !background.textureLoaded())
      background.addEventListener('load', () => this.needsLayout());
  }

  setBackgroundSpriteFrameForState(frame: SpriteFrame, state: number): void {
    this.setBackgroundSpriteForState(make(Scale9Sprite, frame), state);
  }

  override needsLayout(): void {
    const state = this.getState();
    const [label, background] = [this.#labels.of(state), this.#backgrounds.of(state)];
    if (!label || !background) return;
    label.setString(this.getTitleForState(state));
    label.setColor(this.getTitleColorForState(state));
    label.setAnchorPoint(this.#labelAnchor);
    const text = label.getBoundingBox();
    const [margins, preferred] = [this.#margins, this.#preferredSize];
    if (this.#fitsTitle)
      background.setContentSize(text.width + 2 * margins.width, text.height + 2 * margins.height);
    else if (preferred.width || preferred.height)
      background.setContentSize(preferred.width || text.width, preferred.height || text.height);
    const box = background.getBoundingBox();
    this.setContentSize(Math.max(text.width, box.width), Math.max(text.height, box.height));
    for (const part of [label, background]) part.setPosition(this.width / 2, this.height / 2);
    for (const part of [...this.#labels.values(), ...this.#backgrounds.values()])
      part.setVisible(part === label || part === background);
  }

  // Touches

  isPushed(): boolean {
    return this.#isPushed;
  }

  override setHighlighted(highlighted: boolean): void {
    const isAtRest = !this.isHighlighted() && (this.#zoom?.isDone() ?? true);
    super.setHighlighted(highlighted);
    if (!this.zoomOnTouchDown) return;
    if (isAtRest) this.#restingScale = this.getScaleX();
    const scale = this.#restingScale;
    this.stopAction(this.#zoom);
    this.#zoom = this.runAction(
      new copra.ScaleTo(ZOOM_SECONDS, highlighted ? scale * ZOOM : scale),
    );
  }

  override onTouchBegan(touch: Touch): boolean {
    if (!super.onTouchBegan(touch)) return false;
    this.#isPushed = true;
    this.setHighlighted(true);
    this.sendActionsForControlEvents(constants.CONTROL_EVENT_TOUCH_DOWN);
    return true;
  }

  override onTouchMoved(touch: Touch): void {
    if (!this.isEnabled() || !this.#isPushed) return;
    const isInside = this.isTouchInside(touch);
    const hasCrossed = isInside !== this.isHighlighted();
    const [entering, staying] = isInside
      ? [constants.CONTROL_EVENT_TOUCH_DRAG_ENTER, constants.CONTROL_EVENT_TOUCH_DRAG_INSIDE]
      : [constants.CONTROL_EVENT_TOUCH_DRAG_EXIT, constants.CONTROL_EVENT_TOUCH_DRAG_OUTSIDE];
    if (hasCrossed) this.setHighlighted(isInside);
    this.sendActionsForControlEvents(hasCrossed ? entering : staying);
  }

  override onTouchEnded(touch: Touch): void {
    const { CONTROL_EVENT_TOUCH_UP_INSIDE, CONTROL_EVENT_TOUCH_UP_OUTSIDE } = constants;
    const isInside = this.isTouchInside(touch);
    this.#letGo(isInside ? CONTROL_EVENT_TOUCH_UP_INSIDE : CONTROL_EVENT_TOUCH_UP_OUTSIDE);
  }

  override onTouchCancelled(): void {
    this.#letGo(constants.CONTROL_EVENT_TOUCH_CANCEL);
  }

  #letGo(event: number): void {
    this.#isPushed = false;
    this.setHighlighted(false);
    this.sendActionsForControlEvents(event);
  }

  #systemLabelOf(state: number): LabelTTF | null {
    const label = this.#labels.of(state);
    return label instanceof LabelTTF ? label : null;
  }

  #replace<T extends Node>(parts: ByState<T>, state: number, part: T, z: number): void {
    const former = parts.get(state);
    parts.set(state, part);
    if (former && ![...parts.values()].includes(former)) this.removeChild(former);
    if (part.getParent() !== this) this.addChild(part, z);
    this.needsLayout();
  }
}
