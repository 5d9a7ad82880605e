import { Color3B, Color4B, type Rgba } from '../../math/color.ts';
import { Rect } from '../../math/rect.ts';
import { lerp } from '../../math/scalar.ts';
import { Size } from '../../math/size.ts';
import type { Semantics, OverlayInput } from '../../platform/overlay.ts';
import type { Gesture, GestureEvent } from '../../scene/gesture.ts';
import { Node, rowOf } from '../../scene/node.ts';
import type { Row } from '../../scene/row.ts';
import { setContentSize } from '../../scene/transform.ts';
import { attempt, faultMark, throwFaults } from '../../support/faults.ts';
import * as internal from '../../support/internal.ts';
import { type FontSource, lookUp } from '../../text/font-source.ts';
import { Label } from '../../text/label.ts';
import { fontEpoch } from '../../text/system-font.ts';
import type { Arrangement, Rules } from '../layout/item.ts';
import { noteNaturalSize } from '../layout/placement.ts';
import { changeTheme, getTheme, type Theme } from '../theme.ts';
import type { Widget } from '../widget.ts';
import type { WidgetManager } from './widget-manager.ts';

/** What makes one kind of widget. It is kept off the class, so that a game's subclass can name its own methods freely. */
export interface Behaviour {
  /** Shows the present size, state and theme. */
  paint?(): void;
  /** After each `paint`. */
  changed?(): void;
  /** Without it, a screen reader is told nothing. */
  describe?(): Semantics;
  /** A tap, Enter, the pad's A, or a screen reader's press. */
  activate?: () => void;
  /** A key while it has the focus. @returns Whether it was used. */
  handleKey?(code: string): boolean;
  hear?(input: OverlayInput): void;
  focusChanged?(focused: boolean): void;
  /**
   * Before the next frame is drawn, after `wake`, even while the director is paused.
   * @returns Whether to be called in the frame after, too.
   */
  tick?(dt: number): boolean;
  /** The screen or its safe area has changed. */
  fitScreen?: () => void;
  /** Before the frame is drawn, if the widget is among its manager's stale ones. */
  layOut?: () => void;
  /** For a layout: whether it, or one inside it, has children to place. */
  needsLayout?(): boolean;
  /** For a layout of a kind of its own. */
  arrangement?: (children: readonly Node[], rules: Rules) => Arrangement;
  /** Whether it makes its children itself, so that a clone is given none. */
  makesChildren?(): boolean;
  /** In a clone, once all of it exists: turns its references to other nodes into ones to their copies. */
  relink?(copies: ReadonlyMap<Node, Node>): void;
  /** Before a layout measures its children. */
  sizeChildren?(): void;
  /** For a widget that scrolls: brings a box of its own space into view. */
  reveal?(box: Rect): void;
  /** For a widget that scrolls: whether it holds the focus, or shows a widget that could. */
  showsCandidate?(): boolean;
  /** For a list: the one item whose widgets Tab visits. */
  tabItem?(): Node | null;
  /** Whether it takes typed text. */
  readonly types?: boolean;
  /** Points between its edge and the focus ring. */
  readonly ringGap?: number;
}

/** Who brought the focus to the widgets. It stays the same as the focus moves among them. */
export type FocusOrigin = 'game' | 'keys' | 'pointer';

type GestureHandler = (event: GestureEvent) => unknown;

/** The opacity of a disabled widget. */
export const DIMMED = 110;

const controls = /* @__PURE__ */ new WeakMap<Node, Control>();

export function controlOf(widget: Widget): Control;
export function controlOf(node: Node): Control | undefined;
export function controlOf(node: Node): Control | undefined {
  return controls.get(node);
}

export function cascading<T extends Node>(node: T): T {
  node.setCascadeOpacityEnabled(true);
  node.setCascadeColorEnabled(true);
  return node;
}

export function isWithin(node: Node, ancestor: Node): boolean {
  for (let above: Node | null = node; above; above = above.getParent())
    if (above === ancestor) return true;
  return false;
}

/** One that throws does not keep the next from being called. */
export function callEach(...callbacks: ((() => unknown) | null | undefined)[]): void {
  const mark = faultMark();
  for (const callback of callbacks) if (callback) attempt(callback, undefined);
  throwFaults(mark);
}

/** A widget as the engine sees it. */
export class Control {
  readonly widget: Widget;
  /** Holds what the widget draws, behind the game's own children. */
  readonly face = cascading(new Node());
  behaviour: Behaviour = {};
  theme: Theme = getTheme();
  /** Null off stage. */
  manager: WidgetManager | null = null;
  /** Names it in the page's input, until it leaves the stage. */
  id = 0;
  enabled = true;
  highlighted = false;
  hovered = false;
  focusable = false;
  /** Of the focus that it has, or last had. */
  focusOrigin: FocusOrigin = 'game';
  /** The size that the game or a layout chose. A side of 0 is left to `natural`. */
  wanted = Size.ZERO;
  /** The size that its text, art or children call for. */
  natural = Size.ZERO;
  accessibleName = '';
  /** Off, it has no element in the page, and is no reason to read the gamepads. */
  accessible = true;
  /** Whether another widget speaks for it to a screen reader. */
  silent = false;
  /** Whether it has ever held a password. Showing that to the player does not make it public. */
  isSecret = false;
  /** The frame in which its behaviour last ticked. */
  tickedAt = -1;
  /** The game's click listener. */
  onClick: (() => unknown) | null = null;

  /** The widget's own gesture handlers, and how to end each while it takes touches. */
  readonly #handlers: [Gesture, GestureHandler][] = [];
  #subscriptions: (() => void)[] | null = null;
  #fontEpoch = fontEpoch;
  #isOutdated = false;

  constructor(widget: Widget) {
    this.widget = widget;
    controls.set(widget, this);
  }

  /** Like `node.on`, but only while the widget takes touches. */
  on(gesture: Gesture, handler: GestureHandler): void {
    this.#handlers.push([gesture, handler]);
    this.#subscriptions?.push(this.widget.on(gesture, handler));
  }

  takesTouches(): boolean {
    return this.#subscriptions !== null;
  }

  takeTouches(takes: boolean): void {
    if (takes === this.takesTouches()) return;
    const { widget } = this;
    const mark = faultMark();
    // Its handlers hear a touch whole, or not at all.
    rowOf(widget).lastStage?.director.input[internal.gestures].cancel((node) => node === widget);
    for (const unsubscribe of this.#subscriptions ?? []) unsubscribe();
    this.#subscriptions = takes ? this.#handlers.map((pair) => widget.on(...pair)) : null;
    this.hovered = this.highlighted = false;
    this.repaint();
    throwFaults(mark);
  }

  adopt(behaviour: Behaviour): void {
    this.behaviour = { ...this.behaviour, ...behaviour };
    this.repaint();
  }

  /** A font that cannot be found leaves the theme as it was. */
  restyle(changes: Partial<Theme>): void {
    const theme = changeTheme(this.theme, changes);
    lookUp(theme.font);
    this.theme = theme;
    this.repaint();
  }

  repaint(): void {
    this.behaviour.paint?.();
    this.#isOutdated = false;
    this.manager?.outdated.delete(this);
    this.behaviour.changed?.();
    this.manager?.noteChange(this);
  }

  /** Has its behaviour's `tick` called in the next frame. */
  wake(): void {
    this.manager?.awake.add(this);
  }

  /** Has it repainted before the next frame, or when its size is asked for. */
  invalidate(): void {
    this.#isOutdated = true;
    this.manager?.outdated.add(this);
  }

  /** Repaints it if it has been invalidated, or if the system fonts have been refreshed. */
  catchUp(): void {
    if (this.#fontEpoch !== fontEpoch) {
      this.#fontEpoch = fontEpoch;
      this.#isOutdated = true;
      for (const part of this.face.getChildren()) {
        if (part instanceof Label) part.setStyle({});
        else controls.get(part)?.catchUp();
      }
    }
    if (!this.#isOutdated) return;
    this.#isOutdated = false;
    this.repaint();
  }

  /** Takes a natural size on each side that has not been chosen. @returns The content box. */
  fit(width: number, height: number): Rect {
    const { wanted } = this;
    if (!this.natural.equals({ width, height })) {
      this.natural = new Size(width, height);
      noteNaturalSize(this.widget);
    }
    setContentSize(rowOf(this.widget), wanted.width || width, wanted.height || height);
    return this.box();
  }

  box(): Rect {
    const row = rowOf(this.widget);
    return new Rect(0, 0, row.width, row.height);
  }

  /** The upright bounds of the content box in an ancestor's space, or the world's. */
  boundsIn(ancestor?: Node): Rect {
    const { widget } = this;
    const matrix = ancestor
      ? widget.getNodeToParentTransform(ancestor)
      : widget.getNodeToWorldTransform();
    return matrix.transformRect(this.box());
  }

  /** Adds a label to the face. `styleLabel` gives it the theme. */
  addLabel(label = new Label()): Label {
    this.face.addChild(label, 5);
    // The game can reach the label, and change its text or font behind the widget's back.
    let size = label.getContentSize();
    rowOf(label).watcher = () => {
      if (!size.equals((size = label.getContentSize()))) this.invalidate();
    };
    return label;
  }

  styleLabel(label: Label, color: Rgba, font = this.theme.font): void {
    const { fontSize } = this.theme;
    const last = labelStyles.get(label);
    if (last?.theme === this.theme && last.color === color && last.font === font) return;
    label.setStyle({ font, fontSize, color });
    labelStyles.set(label, { theme: this.theme, color, font });
  }

  /** Darker while pressed, and lighter under the mouse. */
  shade(color: Rgba): Rgba {
    if (!this.enabled || !(this.highlighted || this.hovered)) return color;
    const [towards, share] = this.highlighted ? [0, 0.22] : [255, 0.12];
    const mix = (channel: number): number => Math.round(lerp(channel, towards, share));
    return new Color4B(mix(color.r), mix(color.g), mix(color.b), color.a ?? 255);
  }

  /** What multiplies a picture. @param standsIn Whether the present state has none of its own. */
  tint(standsIn: boolean): Rgba {
    return standsIn && this.highlighted ? this.shade(Color3B.WHITE) : Color3B.WHITE;
  }

  /** Scales the face about its middle. What can be hit stays the same. */
  zoom(scale: number): void {
    const { width, height } = this.box();
    this.face.setScale(scale);
    this.face.setPosition((width * (1 - scale)) / 2, (height * (1 - scale)) / 2);
  }

  /** The scroll views around it, innermost first. */
  scrollers(): Control[] {
    const found: Control[] = [];
    for (let above = rowOf(this.widget).parent; above; above = above.parent) {
      const control = controls.get(above.node);
      if (control?.behaviour.reveal) found.push(control);
    }
    return found;
  }

  /** A disabled widget disables all that it holds. */
  isUsable(): boolean {
    for (let above: Row | null = rowOf(this.widget); above; above = above.parent)
      if (controls.get(above.node)?.enabled === false) return false;
    return true;
  }

  /** Whether it is disabled, or behind a modal. */
  readonly isBarred = (): boolean => !this.isUsable() || !this.manager?.focus.admits(this);

  isShown(): boolean {
    for (let above: Row | null = rowOf(this.widget); above; above = above.parent)
      if (above.isHidden) return false;
    return this.manager !== null;
  }

  /** Whether the player can work it now: not barred, paused, or on its way out. */
  isLive(): boolean {
    const gestures = rowOf(this.widget).extras?.gestures;
    return gestures?.[internal.list] ? gestures.isPressable() : this.isShown() && !this.isBarred();
  }

  /** What a screen reader is told, if anything. Whatever can be clicked is at least a button. */
  describe(): Semantics | undefined {
    const semantics = this.behaviour.describe?.();
    const isPlain = !semantics || semantics.role === 'text';
    const role = this.onClick && isPlain ? 'button' : semantics?.role;
    const name = this.accessibleName || semantics?.name || this.widget.getName();
    return role && { ...semantics, role, name };
  }

  activate(): void {
    if (!this.isUsable()) return;
    callEach(this.behaviour.activate, this.onClick);
  }
}

/** What each label was last styled with, since restyling lays its text out again. */
const labelStyles = /* @__PURE__ */ new WeakMap<
  Label,
  { theme: Theme; color: Rgba; font: FontSource }
>();
