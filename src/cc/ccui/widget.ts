import * as copra from '../../index.ts';
import { defineProperties, type Implementation, make } from '../base/class.ts';
import { type Rect, rect } from '../base/geometry.ts';
import { countAs } from '../base/kinship.ts';
import { toRect } from '../lenient/values.ts';
import { copyMembers, nodeClass, NodeMembers } from '../nodes/node.ts';
import { native } from '../nodes/state.ts';
import { alias, remember } from './aliases.ts';
import { ChildMembers } from './children.ts';
import { resize } from './geometry.ts';
import { applyParameter, type LayoutParameter } from './layout-parameters.ts';
import { PLIST_TEXTURE } from './pictures.ts';
import {
  handlerOf,
  type Listener,
  repaint,
  settings,
  usesGestures,
  WidgetSettings,
} from './settings.ts';
import * as touches from './touches.ts';

/** copra's `clone` copies every child that it is shown, and the old one copied only widgets. */
let isCloning = false;

/** All that every widget of this layer has. It is never constructed: see `widgetClass`. */
export class WidgetMembers extends ChildMembers {
  static {
    defineProperties(this, {
      name: 'Name',
      enabled: 'Enabled',
      bright: 'Bright',
      focused: 'Focused',
      touchEnabled: 'TouchEnabled',
      sizeType: 'SizeType',
      widgetParent: 'WidgetParent',
      widgetType: 'WidgetType',
      actionTag: 'ActionTag',
      flippedX: 'FlippedX',
      flippedY: 'FlippedY',
    });
    const { prototype } = this;
    alias(this, {
      getLeftInParent: 'getLeftBoundary',
      getBottomInParent: 'getBottomBoundary',
      getRightInParent: 'getRightBoundary',
      getTopInParent: 'getTopBoundary',
      getTouchStartPos: 'getTouchBeganPosition',
      getTouchMovePos: 'getTouchMovePosition',
      getTouchEndPos: 'getTouchEndPosition',
      clippingParentAreaContainPoint: 'isClippingParentContainsPoint',
    });
    remember(this, {
      CallbackName: '',
      CallbackType: '',
      UnifySizeEnabled: false,
      LayoutComponentEnabled: false,
    });
    for (const [name, axis] of Object.entries({ xPercent: 'x', yPercent: 'y' } as const))
      defineFraction(prototype, name, axis, 'PositionPercent');
    for (const [name, axis] of Object.entries({ widthPercent: 'x', heightPercent: 'y' } as const))
      defineFraction(prototype, name, axis, 'SizePercent');
  }

  declare enabled: boolean;
  declare bright: boolean;
  declare touchEnabled: boolean;

  override ctor(..._args: unknown[]): void {
    const widget = this[native];
    this[settings].touchEnabled = widget.isTouchEnabled.call(this);
    // Old games have their own uses for the arrows, Enter and Space.
    WidgetMembers.prototype.setFocusEnabled.call(this, false);
    widget.setTheme.call(this, { font: 'Arial', fontSize: 16, text: copra.Color3B.WHITE });
    if (this[usesGestures]) touches.reportGestures(this);
    else widget.setTouchEnabled.call(this, false);
  }

  [repaint](): void {
    resize(this);
  }

  /** A disabled widget takes no touches, and is not bright. */
  setEnabled(enabled: boolean): void {
    this[settings].enabled = Boolean(enabled);
    touches.listen(this);
    this.setBright(enabled);
  }

  isEnabled(): boolean {
    return this[settings].enabled;
  }

  /** Only the look: a widget that is not bright shows its disabled picture, or turns grey. */
  setBright(bright: boolean): void {
    if (this[settings].bright === Boolean(bright)) return;
    this[settings].bright = Boolean(bright);
    this[repaint]();
  }

  isBright(): boolean {
    return this[settings].bright;
  }

  /** On, keys, gamepads and screen readers can work it. */
  setFocusEnabled(enabled: boolean): void {
    this[native].setFocusEnabled.call(this, Boolean(enabled));
    this[native].setAccessible.call(this, Boolean(enabled));
  }

  setBrightStyle(style: number): void {
    this.setHighlighted(style === Widget.BRIGHT_STYLE_HIGH_LIGHT);
  }

  /** It replaces the last listener. */
  addCCSEventListener(listener: Listener<this> | null): void {
    this[settings].onEvent = handlerOf(listener, this);
  }

  /** It also takes one of copra's placements. */
  setLayoutParameter(parameter: LayoutParameter | copra.Placement | null): void {
    if (!parameter) return;
    if (applyParameter in parameter) (this[settings].parameter = parameter)[applyParameter](this);
    else this[native].setLayoutParameter.call(this, parameter);
  }

  getLayoutParameter(): LayoutParameter | null {
    return this[settings].parameter;
  }

  getWidgetParent(): WidgetMembers | null {
    const parent = this.getParent();
    return parent && settings in parent ? (parent as unknown as WidgetMembers) : null;
  }

  /** The name of its class in `ccui`. */
  override getDescription(): string {
    return ownClassOf(this).name;
  }

  getWidgetType(): number {
    return this instanceof copra.Layout ? Widget.TYPE_CONTAINER : Widget.TYPE_WIDGET;
  }

  getVirtualRenderer(): copra.Node {
    return this;
  }

  setActionTag(tag: number): void {
    this[settings].actionTag = tag;
  }

  getActionTag(): number {
    return this[settings].actionTag;
  }

  /** It copies the children that are widgets, and the listeners. A game's subclass gives its base class. */
  clone(): this {
    const wasCloning = isCloning;
    isCloning = true;
    try {
      return this[native].clone.call(this) as unknown as this;
    } finally {
      isCloning = wasCloning;
    }
  }

  protected createCloneInstance(): this {
    return make(ownClassOf(this)) as this;
  }

  protected copySpecialProperties(model: this): void {
    Reflect.get(this[native], 'copySpecialProperties').call(this, model);
    const { flipX, flipY, ...others } = model[settings];
    Object.assign(this[settings], others, { parameter: others.parameter?.clone() ?? null });
    this.setFlippedX(flipX < 0);
    this.setFlippedY(flipY < 0);
    this[repaint]();
  }

  override getChildren(): ReturnType<NodeMembers['getChildren']> {
    return shownOf(super.getChildren());
  }

  override onEnter(): void {
    this.updateSizeAndPosition();
    this[settings].parameter?.[applyParameter](this);
    this[native].onEnter.call(this);
    touches.listen(this);
  }
}

export function shownOf<T extends copra.Node>(children: T[]): T[] {
  return isCloning ? children.filter((child) => settings in child) : children;
}

function defineFraction(prototype: object, name: string, axis: 'x' | 'y', stem: string): void {
  type Methods = Record<string, (value?: copra.Point) => copra.Point>;
  Object.defineProperty(prototype, name, {
    configurable: true,
    get(this: Methods) {
      return this[`get${stem}`]()[axis];
    },
    set(this: Methods, value: number) {
      this[`set${stem}`]({ ...this[`get${stem}`](), [axis]: value });
    },
  });
}

/** For a widget whose picture can be nine-sliced. */
export class SlicedMembers extends WidgetMembers {
  /** A sliced widget takes the size that it is given. */
  setScale9Enabled(enabled: boolean): void {
    const own = this[settings];
    if (own.sliced === Boolean(enabled)) return;
    if (enabled) own.ignoredSize = own.ignoresSize;
    own.sliced = Boolean(enabled);
    this.ignoreContentAdaptWithSize(!enabled && own.ignoredSize);
    this[repaint]();
  }

  isScale9Enabled(): boolean {
    return this[settings].sliced;
  }

  setCapInsets(capInsets: copra.RectLike | null): void {
    if (capInsets) this[settings].capInsets = toRect(capInsets, 'setCapInsets');
    this[repaint]();
  }

  getCapInsets(): Rect {
    return rect(this[settings].capInsets);
  }
}

/** By their prototypes, the classes that a clone may be of. */
const ownClasses = new Map<object, Implementation>();

function ownClassOf(object: object): Implementation {
  return ownClasses.get(object) ?? ownClassOf(Object.getPrototypeOf(object));
}

/** Call it in the static block of each class that games can construct. */
export function defineWidget(Type: Implementation, properties: Record<string, string> = {}): void {
  ownClasses.set(Type.prototype, Type);
  defineProperties(Type, properties);
}

type NativeWidget<Kept> = new (...args: never[]) => copra.Widget & NoInfer<Kept>;
type Focus = Pick<
  copra.Widget,
  | 'getTheme'
  | 'setTheme'
  | 'requestFocus'
  | 'setFocused'
  | 'isFocused'
  | 'isFocusEnabled'
  | 'getCurrentFocusedWidget'
>;

function withMembers(Native: NativeWidget<unknown>, Members: { prototype: object }): never {
  class Lenient extends nodeClass(Native) {
    readonly [settings] = new WidgetSettings();
  }
  copyMembers(Members.prototype, NodeMembers.prototype, Lenient.prototype);
  return Lenient as never;
}

export class Widget extends (withMembers(copra.Widget, WidgetMembers) as new () => WidgetMembers &
  Focus) {
  static readonly TOUCH_BEGAN = touches.TOUCH_BEGAN;
  static readonly TOUCH_MOVED = touches.TOUCH_MOVED;
  static readonly TOUCH_ENDED = touches.TOUCH_ENDED;
  static readonly TOUCH_CANCELED = touches.TOUCH_CANCELED;
  static readonly LOCAL_TEXTURE = 0;
  static readonly PLIST_TEXTURE = PLIST_TEXTURE;
  static readonly BRIGHT_STYLE_NONE = -1;
  static readonly BRIGHT_STYLE_NORMAL = 0;
  static readonly BRIGHT_STYLE_HIGH_LIGHT = 1;
  static readonly TYPE_WIDGET = 0;
  static readonly TYPE_CONTAINER = 1;
  static readonly SIZE_ABSOLUTE = 0;
  static readonly SIZE_PERCENT = 1;
  static readonly POSITION_ABSOLUTE = 0;
  static readonly POSITION_PERCENT = 1;
  static readonly LEFT = 0;
  static readonly RIGHT = 1;
  static readonly UP = 2;
  static readonly DOWN = 3;

  static {
    defineWidget(this);
  }

  override ctor(..._args: unknown[]): void {
    super.ctor();
    // It has no text or art of its own.
    this[settings].ignoresSize = false;
  }
}

/**
 * The base for a widget of this layer: one of copra's, with `Members` on top.
 * @typeParam Kept As for `nodeClass`.
 */
export function widgetClass<Members extends WidgetMembers, Kept = unknown>(
  Native: NativeWidget<Kept>,
  Members: { prototype: Members },
): new () => Members & Focus & Kept {
  const Lenient = withMembers(Native, Members);
  countAs(Lenient, Widget);
  return Lenient;
}
