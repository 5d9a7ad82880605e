import * as copra from '../../index.ts';
import { defineProperties } from '../base/class.ts';
import { type Rect, rect } from '../base/geometry.ts';
import { Node } from '../nodes/node.ts';

/** A function, or the name of a method of its target. */
export type MenuCallback = ((item: never) => unknown) | string | null;

/**
 * One choice of a `Menu`. These are not copra's items, which are widgets that hide their parts: games
 * reach into the parts of these, and the menu takes their touches.
 */
export class MenuItem extends Node {
  static {
    defineProperties(this, { enabled: 'Enabled' });
  }

  declare enabled: boolean;
  #callback: MenuCallback = null;
  #target: unknown = null;
  #isEnabled = true;
  #isSelected = false;

  /** Takes a callback and its target. */
  override ctor(...[callback, target]: unknown[]): void {
    MenuItem.prototype.initWithCallback.call(this, callback as MenuCallback, target);
  }

  initWithCallback(callback?: MenuCallback, target?: unknown): boolean {
    copra.Node.prototype.setAnchorPoint.call(this, 0.5, 0.5);
    this.cascadeColor = this.cascadeOpacity = true;
    this.#callback = callback ?? null;
    this.#target = target ?? null;
    return true;
  }

  setCallback(callback: MenuCallback, target?: unknown): void {
    this.#callback = callback;
    this.#target = target;
  }

  setTarget(callback: MenuCallback, target?: unknown): void {
    this.setCallback(callback, target);
  }

  isEnabled(): boolean {
    return this.#isEnabled;
  }

  setEnabled(enabled: boolean): void {
    this.#isEnabled = enabled;
  }

  isSelected(): boolean {
    return this.#isSelected;
  }

  /** Called when it is pressed. */
  selected(): void {
    this.#isSelected = true;
  }

  unselected(): void {
    this.#isSelected = false;
  }

  activate(): void {
    const [given, target] = [this.#callback, this.#target];
    const callback: unknown = typeof given === 'string' ? Object(target)[given] : given;
    if (this.#isEnabled && typeof callback === 'function') callback.call(target, this);
  }

  /** Its box in the parent's space, before scale and rotation. */
  rect(): Rect {
    const { x, y } = this.getPosition().subtract(this.getAnchorPointInPoints());
    return rect(x, y, this.width, this.height);
  }
}
