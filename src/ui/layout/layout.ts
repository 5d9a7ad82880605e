import { rectangleScope } from '../../effects/clipping/clipping-rectangle-node.ts';
import type { Rgba } from '../../math/color.ts';
import type { Rect, RectLike } from '../../math/rect.ts';
import type { Size, SizeLike } from '../../math/size.ts';
import type { Point } from '../../math/vec2.ts';
import { isExposedAt } from '../../scene/hit-test.ts';
import { type Node, rowOf } from '../../scene/node.ts';
import { setScope } from '../../scene/scope.ts';
import { finite, nonNegative } from '../../support/checks.ts';
import { attempt, faultMark, throwFaults } from '../../support/faults.ts';
import { checkColor } from '../../text/style.ts';
import { type Art, artOf, checkChoice } from '../parts/arguments.ts';
import { controlOf } from '../parts/control.ts';
import { managerOf } from '../parts/widget-manager.ts';
import { Widget } from '../widget.ts';
import { Background } from './background.ts';
import type { Arrangement, Rules } from './item.ts';
import { LinearArrangement } from './linear.ts';
import {
  type Align,
  fractionsOf,
  insetsOf,
  type Margin,
  type Placement,
  setPlacement,
} from './placement.ts';
import { RelativeArrangement } from './relative.ts';

const Type = {
  ABSOLUTE: 'absolute',
  VERTICAL: 'vertical',
  HORIZONTAL: 'horizontal',
  RELATIVE: 'relative',
} as const;
export type LayoutType = (typeof Type)[keyof typeof Type];

/**
 * Places any nodes in a row, in a column or against its edges, again whenever one of them changes
 * size. It is anchored at its bottom left. A side of 0 follows the children.
 *
 * A change of a child's scale, anchor or visibility counts too. All the children are then placed
 * again, once in that frame, which slows beyond about 15,000 of them.
 *
 * In a relative layout, a child whose sibling is missing stays where it is, and siblings that are
 * placed in a circle are an error. If you move a sibling yourself, call `requestDoLayout()`.
 */
export class Layout extends Widget {
  static readonly Type = Type;

  readonly #control = controlOf(this);
  readonly #background = new Background(this.#control);
  #type: LayoutType;
  #rules: Rules = { padding: insetsOf('Layout', 0), spacing: 0, align: 'top-left' };
  #state: 'arranged' | 'stale' | 'arranging' = 'stale';
  /** The layouts among its children that are stale, or hold one that is. */
  #waiting: Set<Layout> | null = null;
  #clips = false;
  #modal = false;

  constructor(type: LayoutType = 'absolute') {
    super();
    this.#type = checkChoice('Layout', type, Type);
    super.setAnchorPoint(0, 0);
    this.#control.adopt({
      paint: () => this.#background.paint(),
      layOut: () => this.doLayout(),
      needsLayout: () => this.#state === 'stale' || this.#waiting !== null,
    });
    rowOf(this).children!.watcher = () => this.requestDoLayout();
  }

  setLayoutType(type: LayoutType): void {
    this.#type = checkChoice('setLayoutType', type, Type);
    this.requestDoLayout();
  }

  getLayoutType(): LayoutType {
    return this.#type;
  }

  /** Adds a node, unless it is a child already, and says how to place it. */
  place<T extends Node>(child: T, placement: Placement = {}): T {
    setPlacement('place', child, placement);
    if (child.getParent() !== this) this.addChild(child);
    return child;
  }

  /** Points between its edges and its children. */
  setPadding(padding: Margin): void {
    this.#change({ padding: insetsOf('setPadding', padding) });
  }

  /** Points between the children of a row or a column. */
  setSpacing(spacing: number): void {
    this.#change({ spacing: finite('setSpacing', spacing, this) });
  }

  /** Where the children of a row or a column gather. By default at the top left. */
  setAlignment(align: Align): void {
    fractionsOf('setAlignment', align);
    this.#change({ align });
  }

  /** Null removes it. @param radius Of the corners, in points. */
  setBackGroundColor(color: Rgba | null, radius = 0): void {
    nonNegative('setBackGroundColor', 'the radius', radius);
    this.#background.setFill(color && { color: checkColor(color), radius });
  }

  /** In place of a colour. @param direction From start to end. Downwards by default. */
  setBackGroundGradient(start: Rgba, end: Rgba, direction: Point = { x: 0, y: -1 }): void {
    this.#background.setFill({ start: checkColor(start), end: checkColor(end), direction });
  }

  /**
   * Lies over the colour.
   * @param fit Cap insets as for a `Scale9Sprite`, or `'center'` to keep the picture's size. By
   * default it is stretched whole.
   */
  setBackGroundImage(art: Art, fit?: RectLike | 'center'): void {
    this.#background.setImage(artOf(art), fit);
  }

  /** Nothing outside its box is then shown or touched. */
  setClippingEnabled(enabled: boolean): void {
    this.#clips = enabled;
    setScope(rowOf(this), enabled ? rectangleScope(rowOf(this)) : null);
  }

  isClippingEnabled(): boolean {
    return this.#clips;
  }

  /**
   * While it is shown, touches, the focus and screen readers reach nothing behind it. Touches that
   * were under way there are cancelled, and the focus goes back when it closes.
   */
  setModal(modal: boolean): void {
    this.#modal = modal;
    if (modal) this.setTouchEnabled(true);
    this.#control.manager?.focus.modals[modal ? 'add' : 'delete'](this.#control);
  }

  isModal(): boolean {
    return this.#modal;
  }

  /** Has the children placed anew before the next frame is drawn, though no size has changed. */
  requestDoLayout(): void {
    if (this.#state !== 'arranged' || this.#type === 'absolute') return;
    this.#state = 'stale';
    this.#book();
  }

  /** Places the children now, if anything has changed. */
  doLayout(): void {
    const waiting = this.#waiting;
    if (!waiting && this.#state !== 'stale') return;
    const mark = faultMark();
    this.#waiting = null;
    // These come first: one whose size changes makes this one stale.
    for (const layout of waiting ?? []) attempt((nested) => nested.doLayout(), layout);
    if (this.#state === 'stale') {
      this.#state = 'arranging';
      if (this.#type !== 'absolute') attempt(() => this.#arrange(), undefined);
      this.#state = 'arranged';
    }
    throwFaults(mark);
  }

  forceDoLayout(): void {
    this.requestDoLayout();
    this.doLayout();
  }

  override setContentSize(width: number | SizeLike, height?: number): void {
    super.setContentSize(width, height);
    this.requestDoLayout();
  }

  /**
   * Right at any moment, not only after a frame. After a change it places every child, so when
   * adding many, read it once at the end.
   */
  override getContentSize(): Size {
    this.doLayout();
    return super.getContentSize();
  }

  override getBoundingBox(): Rect {
    this.doLayout();
    return super.getBoundingBox();
  }

  override hitTest(location: Point): boolean {
    return this.#modal ? isExposedAt(rowOf(this), location) : super.hitTest(location);
  }

  override onEnter(): void {
    this.doLayout();
    // Before the children enter, so that the focus they ask for is known to be a modal's.
    if (this.#modal) managerOf(this.getDirector()!).focus.modals.add(this.#control);
    super.onEnter();
  }

  protected override copySpecialProperties(model: this): void {
    super.copySpecialProperties(model);
    this.#type = model.#type;
    this.#change(model.#rules);
    this.#background.copy(model.#background);
    this.#modal = model.#modal;
    if (model.#clips) this.setClippingEnabled(true);
  }

  #change(rules: Partial<Rules>): void {
    this.#rules = { ...this.#rules, ...rules };
    this.requestDoLayout();
  }

  /** Has the next frame reach it, by way of the layouts around it. */
  #book(): void {
    const parent = this.getParent();
    if (!(parent instanceof Layout)) return void this.#control.manager?.stale.add(this.#control);
    (parent.#waiting ??= new Set()).add(this);
    parent.#book();
  }

  #arrange(): void {
    this.sortAllChildren();
    this.#control.behaviour.sizeChildren?.();
    const arrangement = this.#arrangementOf(this.getChildren());
    const fit = (): Rect => this.#control.fit(...arrangement.measure());
    let box = fit();
    // Again, since the width that a child is given may change its height.
    if (arrangement.resize(box)) arrangement.resize((box = fit()));
    arrangement.place(box);
    this.#control.repaint();
  }

  #arrangementOf(children: readonly Node[]): Arrangement {
    const { arrangement } = this.#control.behaviour;
    if (arrangement) return arrangement(children, this.#rules);
    if (this.#type === 'relative') return new RelativeArrangement(children, this.#rules);
    return new LinearArrangement(children, this.#rules, this.#type === 'vertical' ? 1 : 0);
  }
}
