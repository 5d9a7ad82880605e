import * as copra from '../../index.ts';
import { rect, rectContainsPoint } from '../base/geometry.ts';
import type { Touch } from '../events/event.ts';
import { EventListener } from '../events/listener.ts';
import { isShown, keepListening } from '../events/touch-owner.ts';
import { toNumber } from '../lenient/values.ts';
import { leniently } from '../lenient/warn.ts';
import { Layer } from '../nodes/layers.ts';
import { MenuItem } from './item.ts';

type Items = (MenuItem | readonly MenuItem[] | null | undefined)[];

const DEFAULT_PADDING = 5;

/** Holds menu items, which stand around its origin. That starts at the middle of the screen. */
export class Menu extends Layer {
  enabled = true;
  #pressed: MenuItem | null = null;
  #isTracking = false;

  /** Private in the old engine, and used by games to let touches through. */
  readonly _touchListener = EventListener.create({
    event: EventListener.TOUCH_ONE_BY_ONE,
    swallowTouches: true,
    onTouchBegan: (touch) => this.#begin(touch),
    onTouchMoved: (touch) => this.#press(this.#itemAt(touch)),
    onTouchEnded: () => this.#end()?.activate(),
    onTouchCancelled: () => this.#end(),
  });

  override ctor(...items: Items): void {
    super.ctor();
    this.initWithArray(items.flat());
  }

  initWithItems(...items: Items): boolean {
    return this.initWithArray(items.flat());
  }

  initWithArray(items: readonly (MenuItem | null | undefined)[]): boolean {
    this.cascadeColor = this.cascadeOpacity = true;
    this.setPosition(this.width / 2, this.height / 2);
    items.forEach((item, z) => item && this.addChild(item, z));
    return true;
  }

  isEnabled(): boolean {
    return this.enabled;
  }

  setEnabled(enabled: boolean): void {
    this.enabled = enabled;
  }

  alignItemsVertically(): void {
    this.alignItemsVerticallyWithPadding(DEFAULT_PADDING);
  }

  alignItemsVerticallyWithPadding(padding = DEFAULT_PADDING): void {
    copra.alignVertically(this.getChildren(), toNumber(padding, 'alignItems'));
  }

  alignItemsHorizontally(): void {
    this.alignItemsHorizontallyWithPadding(DEFAULT_PADDING);
  }

  alignItemsHorizontallyWithPadding(padding = DEFAULT_PADDING): void {
    copra.alignHorizontally(this.getChildren(), toNumber(padding, 'alignItems'));
  }

  /** @param counts How many columns each row has, from the top. */
  alignItemsInColumns(...counts: number[]): void {
    leniently(() => copra.alignInColumns(this.getChildren(), counts.filter(Boolean), this.width));
  }

  /** @param counts How many rows each column has, from the left. */
  alignItemsInRows(...counts: number[]): void {
    leniently(() => copra.alignInRows(this.getChildren(), counts.filter(Boolean)));
  }

  override onEnter(): void {
    keepListening(this._touchListener, this);
    super.onEnter();
  }

  override onExit(): void {
    this.#end();
    super.onExit();
  }

  #begin(touch: Touch): boolean {
    if (this.#isTracking || !this.enabled || !isShown(this)) return false;
    this.#press(this.#itemAt(touch));
    return (this.#isTracking = this.#pressed !== null);
  }

  #end(): MenuItem | null {
    const pressed = this.#pressed;
    this.#isTracking = false;
    this.#press(null);
    return pressed?.getParent() === this ? pressed : null;
  }

  #press(item: MenuItem | null): void {
    if (item === this.#pressed) return;
    this.#pressed?.unselected();
    (this.#pressed = item)?.selected();
  }

  #itemAt(touch: Touch): MenuItem | null {
    const isHit = (item: MenuItem): boolean => {
      const { width, height } = item.rect();
      return rectContainsPoint(rect(0, 0, width, height), item.convertTouchToNodeSpace(touch));
    };
    const items = this.getChildren().filter((child) => child instanceof MenuItem);
    return items.findLast((item) => item.isVisible() && item.isEnabled() && isHit(item)) ?? null;
  }
}
