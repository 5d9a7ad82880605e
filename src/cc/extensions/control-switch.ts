import * as copra from '../../index.ts';
import { make } from '../base/class.ts';
import { color } from '../base/color.ts';
import type { Touch } from '../events/event.ts';
import type { Node } from '../nodes/node.ts';
import { Sprite } from '../nodes/sprite.ts';
import { addInnerChild } from '../nodes/tree.ts';
import { CONTROL_EVENT_VALUECHANGED } from './constants.ts';
import { Control } from './control.ts';
import { FAINT } from './range-control.ts';

/** Seconds. */
const SLIDE = 0.2;

type Parts = [
  mask: Sprite,
  on: Sprite,
  off: Sprite,
  thumb: Sprite,
  onLabel?: Node,
  offLabel?: Node,
];

/** Two pictures that slide side by side behind a mask, with a thumb between them. It starts on. */
export class ControlSwitch extends Control {
  /** What slides: one node behind the mask, and one that has the thumb. */
  readonly #sliders = [new copra.Node(), new copra.Node()];
  #thumb = make(Sprite);
  /** Points that it slides to the left to be off. */
  #travel = 0;
  #isOn = true;
  #hasMoved = false;

  override ctor(...parts: Parts | []): void {
    super.ctor();
    if (parts.length > 0) this.initWithMaskSprite(...(parts as Parts));
  }

  initWithMaskSprite(...[mask, on, off, thumb, onLabel, offLabel]: Parts): boolean {
    const [track, carrier] = this.#sliders;
    const middle = mask.height / 2;
    const clip = new copra.ClippingNode(mask);
    const put = (part: Node | undefined, x: number, parent = track): void => {
      part?.setPosition(x, middle);
      if (part) parent.addChild(part);
    };
    this.#thumb = thumb;
    this.#travel = on.width - thumb.width / 2;
    this.setContentSize(mask.getContentSize());
    mask.setPosition(mask.width / 2, middle);
    put(on, on.width / 2);
    put(off, on.width + off.width / 2);
    put(onLabel, on.width / 2 - thumb.width / 6);
    put(offLabel, on.width + off.width / 2 + thumb.width / 6);
    put(thumb, on.width, carrier);
    clip.setAlphaThreshold(0.1);
    clip.addChild(track);
    for (const part of [clip, track, carrier]) part.setCascadeOpacityEnabled(true);
    for (const part of [clip, carrier]) addInnerChild(this, part);
    return true;
  }

  isOn(): boolean {
    return this.#isOn;
  }

  /** The game's actions hear this too. */
  setOn(isOn: boolean, animated = false): void {
    this.#isOn = Boolean(isOn);
    this.#slideTo(isOn ? 0 : -this.#travel, animated ? SLIDE : 0);
    this.sendActionsForControlEvents(CONTROL_EVENT_VALUECHANGED);
  }

  /** Whether the present or the last touch was a drag. */
  hasMoved(): boolean {
    return this.#hasMoved;
  }

  override needsLayout(): void {
    this.#thumb.setColor(this.isHighlighted() ? color.GRAY : color.WHITE);
    for (const slider of this.#sliders) slider.setOpacity(this.isEnabled() ? 255 : FAINT);
  }

  override onTouchBegan(touch: Touch): boolean {
    if (!super.onTouchBegan(touch)) return false;
    this.#hasMoved = false;
    this.setHighlighted(true);
    return true;
  }

  override onTouchMoved(touch: Touch): void {
    const way =
      this.getTouchLocation(touch).x - this.convertToNodeSpace(touch.getStartLocation()).x;
    this.#hasMoved = true;
    this.#slideTo(copra.clamp((this.#isOn ? 0 : -this.#travel) + way, -this.#travel, 0), 0);
  }

  override onTouchEnded(touch: Touch): void {
    this.setHighlighted(false);
    this.setOn(
      this.#hasMoved ? this.getTouchLocation(touch).x >= this.width / 2 : !this.#isOn,
      true,
    );
  }

  #slideTo(x: number, seconds: number): void {
    for (const slider of this.#sliders) {
      slider.stopAllActions();
      if (seconds) slider.runAction(new copra.MoveTo(seconds, { x, y: 0 }));
      else slider.setPositionX(x);
    }
  }
}
