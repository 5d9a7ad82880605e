import { Size, type SizeLike } from '../math/size.ts';
import type { Vec2 } from '../math/vec2.ts';
import type { Gesture, GestureEvent } from '../scene/gesture.ts';
import { INITIALISED } from '../scene/life.ts';
import { initialise } from '../scene/lifecycle.ts';
import { Node, rowOf } from '../scene/node.ts';
import { attach } from '../scene/tree.ts';
import { attempt, faultMark, throwFaults } from '../support/faults.ts';
import { Label } from '../text/label.ts';
import { getPlacement, type Placement, setPlacement } from './layout/placement.ts';
import { checkListener } from './parts/arguments.ts';
import { copyChildren, copyNode, makeClone } from './parts/clone.ts';
import { Control } from './parts/control.ts';
import { managerOf } from './parts/widget-manager.ts';
import type { FocusDirection } from './parts/nearest.ts';
import type { Theme } from './theme.ts';

const TouchEventType = {
  BEGAN: 'began',
  MOVED: 'moved',
  ENDED: 'ended',
  CANCELED: 'canceled',
} as const;
export type WidgetTouchType = (typeof TouchEventType)[keyof typeof TouchEventType];

/** Behind any child that a game adds. */
const FACE_Z = -(2 ** 30);

let focusRequests = 0;
/** By the node's whole list of children, which is a new one after each edit. */
const listsWithoutFace = /* @__PURE__ */ new WeakMap<readonly Node[], readonly Node[]>();

/**
 * A node that the player works, by pointer, keys, gamepad or screen reader. It is anchored at its
 * centre, fades and tints as one, and keeps what it draws out of its list of children.
 *
 * A touch is cancelled, with no click, as soon as its widget is disabled, hidden, paused, removed
 * or covered by a modal, or another scene is asked for.
 *
 * **Keys.** A key that a widget uses reaches no listener, but `isKeyDown` still sees it. In a game
 * that reads no keys, an arrow focuses the first widget. While the page's focus is elsewhere, the
 * ring is hidden and only a gamepad works the widgets. A clear `focus` colour in the theme hides
 * the ring.
 *
 * **Screen readers.** The page's elements follow the focused widget at once, and the others on the
 * screen five times a second, 64 in a frame at most. With more than 500 widgets on stage, only the
 * focused one and those in or near the view have elements, and a screen reader reaches the rest by
 * moving the focus.
 */
export class Widget extends Node {
  static readonly TouchEventType = TouchEventType;
  static readonly FocusDirection = {
    LEFT: 'left',
    RIGHT: 'right',
    UP: 'up',
    DOWN: 'down',
  } as const;

  /** Called on both widgets when the focus passes from one to the other. */
  onFocusChanged: ((lost: Widget | null, gained: Widget | null) => unknown) | null = null;
  /** Chooses where an arrow leads. Null leaves it to the nearest widget that way. */
  onNextFocusedWidget: ((direction: FocusDirection) => Widget | null) | null = null;

  readonly #control = new Control(this);
  #onClick: ((sender: Widget) => unknown) | null = null;
  #onTouch: ((sender: Widget, type: WidgetTouchType) => unknown) | null = null;
  #touch: GestureEvent | null = null;
  #wasInteractive: boolean;
  /** Whether it runs, with no transition under way. */
  #hasArrived = false;
  /** When it asked for the focus that it will take on arriving, or 0. */
  #focusRequest = 0;

  /** @param interactive Whether it starts out taking touches and the focus. */
  constructor(interactive = false) {
    super();
    const row = rowOf(this);
    super.setAnchorPoint(0.5, 0.5);
    super.setCascadeOpacityEnabled(true);
    super.setCascadeColorEnabled(true);
    attach(row, rowOf(this.#control.face), FACE_Z);
    this.#control.focusable = this.#wasInteractive = interactive;
    this.#handleGestures();
    this.#control.takeTouches(interactive);
  }

  // State

  /** A disabled widget, and all that it holds, does nothing. It still hides touches from what is behind. */
  setEnabled(enabled: boolean): void {
    const control = this.#control;
    if (enabled === control.enabled) return;
    control.enabled = enabled;
    control.repaint();
    control.manager?.accessibility?.invalidate();
    this.setHighlighted(false);
  }

  isEnabled(): boolean {
    return this.#control.enabled;
  }

  /** Shows it as pressed. */
  setHighlighted(highlighted: boolean): void {
    if (highlighted === this.#control.highlighted) return;
    this.#control.highlighted = highlighted;
    this.#control.repaint();
  }

  isHighlighted(): boolean {
    return this.#control.highlighted;
  }

  /** Changes the given parts of this one widget's look. */
  setTheme(changes: Partial<Theme>): void {
    this.#control.restyle(changes);
  }

  getTheme(): Theme {
    return this.#control.theme;
  }

  /** Off, it has no element in the page, which saves time. A widget that takes the focus needs one. */
  setAccessible(accessible: boolean): void {
    this.#control.accessible = accessible;
    if (accessible) this.#control.manager?.expose(this.#control);
  }

  /** What a screen reader calls it. By default its text, or else its node name. */
  setAccessibleName(name: string): void {
    this.#control.accessibleName = name;
    this.#control.manager?.noteChange(this.#control);
  }

  getAccessibleName(): string {
    return this.#control.describe()?.name ?? this.#control.accessibleName;
  }

  // Size

  /** A side of 0 follows the widget's text, art or children, as both do at first. */
  override setContentSize(width: number | SizeLike, height?: number): void {
    super.setContentSize(width, height);
    this.#control.wanted = this.#control.box().size;
    this.#control.repaint();
  }

  override getContentSize(): Size {
    this.#control.catchUp();
    return super.getContentSize();
  }

  /** True goes back to the size of the text or the art. */
  ignoreContentAdaptWithSize(ignores: boolean): void {
    this.setContentSize(ignores ? Size.ZERO : this.getContentSize());
  }

  isIgnoreContentAdaptWithSize(): boolean {
    return this.#control.wanted.equals(Size.ZERO);
  }

  /** How a `Layout` places it. */
  setLayoutParameter(parameter: Placement): void {
    setPlacement('setLayoutParameter', this, parameter);
  }

  getLayoutParameter(): Placement {
    return getPlacement(this);
  }

  // Touches

  setTouchEnabled(enabled: boolean): void {
    this.#control.takeTouches(enabled);
  }

  isTouchEnabled(): boolean {
    return this.#control.takesTouches();
  }

  /**
   * Hears a tap, Enter, Space, the pad's A and a screen reader. It replaces the last listener, and
   * makes a button of a text or a layout.
   */
  addClickEventListener(callback: ((sender: this) => unknown) | null): void {
    const checked = checkListener('addClickEventListener', callback);
    const control = this.#control;
    this.#onClick = checked as (sender: Widget) => unknown;
    control.onClick = checked && (() => checked(this));
    control.manager?.accessibility?.add(control);
    if (!checked || this.#wasInteractive) return;
    this.#wasInteractive = control.focusable = true;
    this.setTouchEnabled(true);
  }

  /** Hears pointers only. It replaces the last listener. */
  addTouchEventListener(callback: ((sender: this, type: WidgetTouchType) => unknown) | null): void {
    const checked = checkListener('addTouchEventListener', callback);
    this.#onTouch = checked as (sender: Widget, type: WidgetTouchType) => unknown;
  }

  /** Of the present or the last touch, in design space. */
  getTouchBeganPosition(): Vec2 | null {
    return this.#touch?.start ?? null;
  }

  getTouchMovePosition(): Vec2 | null {
    return this.#touch?.location ?? null;
  }

  getTouchEndPosition(): Vec2 | null {
    return this.getTouchMovePosition();
  }

  // Focus

  setFocusEnabled(enabled: boolean): void {
    this.#control.focusable = enabled;
    this.#control.manager?.accessibility?.invalidate();
  }

  isFocusEnabled(): boolean {
    return this.#control.focusable;
  }

  /** Gives it the keys and the pad. Off stage or in a transition, that happens when it has arrived. */
  requestFocus(): void {
    this.setFocused(true);
  }

  setFocused(focused: boolean): void {
    const control = this.#control;
    if (focused) control.focusOrigin = 'game';
    if (!this.#hasArrived) this.#focusRequest = focused ? ++focusRequests : 0;
    else if (focused ? control.focusable : this.isFocused())
      control.manager?.focus.give(focused ? control : null, 'game');
  }

  isFocused(): boolean {
    return this.#control.manager?.focus.current === this.#control;
  }

  /** Of all its director's widgets. */
  getCurrentFocusedWidget(): Widget | null {
    return this.#control.manager?.focus.current?.widget ?? null;
  }

  // Cloning

  /**
   * A new widget with the same look, state and widget listeners, and copies of its children. Actions,
   * timers, components and the handlers of `on` are not copied.
   *
   * Nor is a scroll position. Each child must be a widget, a plain `Node`, `Sprite`, `Scale9Sprite`
   * or `Label`, or have a `clone()` of its own. The children and listeners that a constructor or
   * `init` adds are not added twice.
   */
  clone(): this {
    return makeClone(this, () => {
      const copy = this.createCloneInstance();
      if (rowOf(this).life & INITIALISED) initialise(rowOf(copy));
      const update = (model: Node, own: Node): void =>
        #control in own ? own.#copyProperties(model as Widget) : copyNode(model, own);
      update(this, copy);
      copyChildren(this, copy, update);
      return copy;
    });
  }

  /** Override it if your class's constructor needs arguments. */
  protected createCloneInstance(): this {
    return new (this.constructor as new () => this)();
  }

  /** Override it, and call `super`, to give a clone your class's own fields. */
  protected copySpecialProperties(_model: this): void {}

  // Node

  override getChildren(): readonly Node[] {
    const all = super.getChildren();
    let list = listsWithoutFace.get(all);
    if (!list)
      listsWithoutFace.set(all, (list = all.filter((node) => node !== this.#control.face)));
    return list;
  }

  override getChildrenCount(): number {
    return super.getChildrenCount() - 1;
  }

  override removeAllChildrenWithCleanup(cleanup: boolean): void {
    const mark = faultMark();
    const remove = (child: Node): void => this.removeChild(child, cleanup);
    for (const child of this.getChildren()) attempt(remove, child);
    throwFaults(mark);
  }

  /** Touches are not heard while the widget is disabled, or behind a modal. */
  override on(gesture: Gesture, handler: (event: GestureEvent) => unknown): () => void {
    const unsubscribe = super.on(gesture, handler);
    rowOf(this).extras!.gestures!.isBarred = this.#control.isBarred;
    return unsubscribe;
  }

  override onEnter(): void {
    managerOf(this.getDirector()!).add(this.#control);
    super.onEnter();
  }

  override onEnterTransitionDidFinish(): void {
    const control = this.#control;
    const request = this.#focusRequest;
    this.#hasArrived = true;
    this.#focusRequest = 0;
    if (request && control.focusable) control.manager?.focus.grant(control, request);
    super.onEnterTransitionDidFinish();
  }

  override onExitTransitionDidStart(): void {
    // A scene that is covered gets its focus back when it returns.
    if (this.isFocused()) this.#focusRequest = ++focusRequests;
    this.#hasArrived = false;
    super.onExitTransitionDidStart();
  }

  override onExit(): void {
    this.#control.manager?.remove(this.#control);
    super.onExit();
  }

  override cleanup(): void {
    this.#focusRequest = 0;
    super.cleanup();
  }

  /** A listener that the constructor added is kept: the model's would act on the model. */
  #copyProperties(model: this): void {
    const [control, original] = [this.#control, model.#control];
    copyNode(model, this);
    if (!this.#onClick) this.addClickEventListener(model.#onClick);
    this.#onTouch ??= model.#onTouch;
    this.onFocusChanged ??= model.onFocusChanged;
    this.onNextFocusedWidget ??= model.onNextFocusedWidget;
    this.#wasInteractive = model.#wasInteractive;
    this.setTouchEnabled(model.isTouchEnabled());
    const { enabled, focusable, theme, accessible, accessibleName, isSecret } = original;
    Object.assign(control, { enabled, focusable, theme, accessible, accessibleName, isSecret });
    if (!control.wanted.equals(original.wanted)) this.setContentSize(original.wanted);
    this.copySpecialProperties(model);
    // First the theme styles the labels, and then they get what the game has changed in the model's.
    control.repaint();
    const [labels, originals] = [control, original].map(({ face }) =>
      face.getChildren().filter((part) => part instanceof Label),
    );
    labels.forEach((label, i) => copyNode(originals[i], label));
    control.repaint();
  }

  #handleGestures(): void {
    const control = this.#control;
    const hover = (hovered: boolean): void => {
      control.hovered = hovered;
      control.repaint();
    };
    // First, so that the game's listeners can send the focus elsewhere.
    control.on('release', (event) => control.manager?.focus.pointAt(control, event));
    control.on('press', (event) => this.#follow(event, 'began', true));
    control.on('move', (event) => this.#follow(event, 'moved', this.hitTest(event.location)));
    control.on('release', (event) =>
      this.#follow(event, this.hitTest(event.location) ? 'ended' : 'canceled', false),
    );
    control.on('cancel', (event) => this.#follow(event, 'canceled', false));
    control.on('tap', () => control.activate());
    control.on('enter', () => hover(true));
    control.on('leave', () => hover(false));
  }

  #follow(event: GestureEvent, type: WidgetTouchType, highlighted: boolean): void {
    this.#touch = event;
    this.setHighlighted(highlighted);
    this.#onTouch?.(this, type);
  }
}
