import * as copra from '../../index.ts';
import { Class, defineProperties, make } from '../base/class.ts';
import * as geometry from '../base/geometry.ts';
import { p, type Point, type Size, size } from '../base/geometry.ts';
import { countAs } from '../base/kinship.ts';
import type { Touch } from '../events/event.ts';
import { keepListening, listenerFor } from '../events/touch-owner.ts';
import { toAmount, toNumber, toPoint, toSize } from '../lenient/values.ts';
import { Layer } from '../nodes/layers.ts';
import { type Node, nodeClass } from '../nodes/node.ts';
import * as constants from './constants.ts';

const { pAdd, pClamp, pDistance, pLerp, pMidpoint, pMult, pSub } = geometry;
const clip = copra.ClippingRectangleNode.prototype;

/** Points that a finger may stray before it scrolls. */
const SLOP = 7;
/** The share of its speed that a throw keeps each frame, and the points a frame at which it stops. */
const FRICTION = 0.95;
const LEAST_SPEED = 1;
/** How far beyond an end a throw may carry, in views. */
const OVERSHOOT = 0.2;
/** Seconds. */
const GLIDE = 0.15;

/** Tells whoever should know that the container has moved. */
export const moved = Symbol('moved');

export class ScrollViewDelegate extends Class {
  scrollViewDidScroll(_view: ScrollView): void {}
  scrollViewDidZoom(_view: ScrollView): void {}
}

/**
 * A window on a container, which the game may also move and scale itself. Its content size is the
 * container's. Unlike `ccui.ScrollView`, it lets touches through.
 */
export class ScrollView extends nodeClass(copra.ClippingRectangleNode) {
  static {
    countAs(this, Layer);
    defineProperties(this, {
      bounceable: 'Bounceable',
      viewSize: 'ViewSize',
      container: 'Container',
      direction: 'Direction',
      delegate: 'Delegate',
      clippingToBounds: 'ClippingToBounds',
      _container: 'Container',
    });
  }

  /** Private in the old engine, and used by games to swallow touches. */
  readonly _touchListener = listenerFor(this, false);
  #container: Node = make(Layer);
  #delegate: Partial<ScrollViewDelegate> | null = null;
  #direction = constants.SCROLLVIEW_DIRECTION_BOTH;
  #bounces = true;
  #leastZoom = 1;
  #mostZoom = 1;
  /** Where each finger last was, in the view's space. */
  readonly #fingers = new Map<Touch, Point>();
  #hasMoved = false;
  /** Points a frame. */
  #speed = p();
  /** What moves the container on the next frame, if anything. */
  #motion: ((dt: number) => void) | null = null;
  readonly #tick = (dt: number): void => this.#motion?.(dt);

  override ctor(viewSize?: unknown, container?: unknown, ..._rest: unknown[]): void {
    this.ignoreAnchor = true;
    super.setAnchorPoint(0.5, 0.5);
    ScrollView.prototype.initWithViewSize.call(this, viewSize as Size, container as Node);
  }

  initWithViewSize(viewSize?: copra.SizeLike | null, container?: Node | null): boolean {
    this.setViewSize(viewSize ?? size(200, 200));
    this.setContainer(container ?? this.#container);
    this.#container.setPosition(0, 0);
    return true;
  }

  getViewSize(): Size {
    return size(clip.getContentSize.call(this));
  }

  setViewSize(viewSize: copra.SizeLike): void {
    super.setContentSize(toSize(viewSize, 0, 'setViewSize'));
  }

  getContainer(): Node {
    return this.#container;
  }

  setContainer(container: Node): void {
    if (!container) return;
    super.removeChild(this.#container, container !== this.#container);
    this.#container = container;
    container.setIgnoreAnchorPointForPosition(false);
    container.setAnchorPoint(0, 0);
    super.addChild(container);
  }

  override addChild(child: copra.Node, z?: number | null, tag?: number | string | null): void {
    if (child !== this.#container) this.#container.addChild(child, z, tag);
  }

  override getContentSize(): copra.Size {
    return this.#container.getContentSize();
  }

  override setContentSize(width: number | copra.SizeLike, height?: number): void {
    this.#container.setContentSize(width, height);
  }

  getDelegate(): object | null {
    return this.#delegate;
  }

  setDelegate(delegate: object | null): void {
    this.#delegate = delegate;
  }

  getDirection(): number {
    return this.#direction;
  }

  setDirection(direction: number): void {
    this.#direction = direction;
  }

  isBounceable(): boolean {
    return this.#bounces;
  }

  setBounceable(bounces: boolean): void {
    this.#bounces = Boolean(bounces);
  }

  isClippingToBounds(): boolean {
    return clip.isClippingEnabled.call(this);
  }

  setClippingToBounds(clips: boolean): void {
    clip.setClippingEnabled.call(this, Boolean(clips));
  }

  /** The limits are found when they are needed. */
  updateInset(): void {}

  // The offset: the container's position

  getContentOffset(): Point {
    return p(this.#container.getPosition());
  }

  /** A view that does not bounce keeps it within the limits. */
  setContentOffset(offset: copra.Point, animated = false): void {
    if (animated) return this.setContentOffsetInDuration(offset, GLIDE);
    this.#motion = null;
    this.#moveTo(toPoint(offset, 0, 'setContentOffset'));
  }

  setContentOffsetInDuration(offset: copra.Point, seconds: number): void {
    const [from, to] = [this.getContentOffset(), toPoint(offset, 0, 'setContentOffset')];
    this.#animate(seconds, (share) => {
      this.#container.setPosition(pLerp(from, to, share));
      this[moved]();
    });
  }

  minContainerOffset(): Point {
    const [view, { width, height, scaleX, scaleY }] = [this.getViewSize(), this.#container];
    return p(view.width - width * scaleX, view.height - height * scaleY);
  }

  maxContainerOffset(): Point {
    return p();
  }

  isNodeVisible(node: copra.Node): boolean {
    const [{ x, y }, { width, height }] = [this.getContentOffset(), this.getViewSize()];
    const zoom = this.getZoomScale();
    const shown = geometry.rect(-x / zoom, -y / zoom, width / zoom, height / zoom);
    return geometry.rectIntersectsRect(shown, node.getBoundingBox());
  }

  [moved](): void {
    this.#delegate?.scrollViewDidScroll?.(this);
  }

  // Zooming, between limits that are both 1 at first

  setMinScale(scale: number): void {
    this.#leastZoom = toAmount(scale, 'setMinScale');
  }

  setMaxScale(scale: number): void {
    this.#mostZoom = toAmount(scale, 'setMaxScale');
  }

  getZoomScale(): number {
    return this.#container.getScaleX();
  }

  /** About the middle of the view, or of two fingers. */
  setZoomScale(scale: number, animated = false): void {
    if (animated) return this.setZoomScaleInDuration(scale, GLIDE);
    const zoom = copra.clamp(toNumber(scale, 'setZoomScale', 1), this.#leastZoom, this.#mostZoom);
    const [first, second] = this.#fingers.values();
    const { width, height } = this.getViewSize();
    const centre = second ? pMidpoint(first, second) : p(width / 2, height / 2);
    const reach = pMult(pSub(this.getContentOffset(), centre), zoom / this.getZoomScale());
    this.#container.setScale(zoom);
    this.#delegate?.scrollViewDidZoom?.(this);
    this.#moveTo(pAdd(centre, reach));
  }

  setZoomScaleInDuration(scale: number, seconds: number): void {
    const from = this.getZoomScale();
    this.#animate(seconds, (share) => this.setZoomScale(copra.lerp(from, scale, share)));
  }

  // Touches

  isTouchEnabled(): boolean {
    return this._touchListener.isEnabled();
  }

  setTouchEnabled(enabled: boolean): void {
    this._touchListener.setEnabled(enabled);
    if (!enabled) this.#fingers.clear();
  }

  isDragging(): boolean {
    return this.#fingers.size === 1;
  }

  isTouchMoved(): boolean {
    return this.#hasMoved;
  }

  onTouchBegan(touch: Touch, _event?: unknown): boolean {
    if (this.#fingers.size > 1 || !this.hitTest(touch.getLocation())) return false;
    this.#fingers.set(touch, this.convertToNodeSpace(touch.getLocation()));
    this.#hasMoved = this.#fingers.size > 1;
    this.#speed = p();
    this.#motion = null;
    return true;
  }

  onTouchMoved(touch: Touch, _event?: unknown): void {
    const [before, now] = [this.#fingers.get(touch), this.convertToNodeSpace(touch.getLocation())];
    if (!before) return;
    const other = [...this.#fingers.values()].find((finger) => finger !== before);
    const way = this.#along(pSub(now, before));
    if (!(this.#hasMoved ||= geometry.pLength(way) > SLOP)) return;
    this.#fingers.set(touch, now);
    if (!other) return this.#moveTo(pAdd(this.getContentOffset(), (this.#speed = way)));
    const spread = pDistance(now, other) / (pDistance(before, other) || 1);
    this.setZoomScale(this.getZoomScale() * spread);
  }

  onTouchEnded(touch: Touch, _event?: unknown): void {
    if (!this.#fingers.delete(touch) || this.#fingers.size > 0) return;
    this.#hasMoved = false;
    // The game may have begun a glide of its own, as to a page.
    if (!this.#motion) this.#start(() => this.#coast());
  }

  onTouchCancelled(touch: Touch, _event?: unknown): void {
    this.#speed = p();
    ScrollView.prototype.onTouchEnded.call(this, touch);
  }

  override onEnter(): void {
    this.#fingers.clear();
    keepListening(this._touchListener, this);
    super.onEnter();
  }

  #along({ x, y }: copra.Point): Point {
    const direction = this.#direction;
    const isFree = direction === constants.SCROLLVIEW_DIRECTION_BOTH;
    return p(
      isFree || direction === constants.SCROLLVIEW_DIRECTION_HORIZONTAL ? x : 0,
      isFree || direction === constants.SCROLLVIEW_DIRECTION_VERTICAL ? y : 0,
    );
  }

  /** The nearest offset within the limits. Content that is smaller than the view rests at its top right. */
  #limited(offset: copra.Point): Point {
    const least = this.minContainerOffset();
    const most = this.maxContainerOffset();
    return pClamp(offset, least, p(Math.max(least.x, most.x), Math.max(least.y, most.y)));
  }

  #moveTo(offset: copra.Point): void {
    this.#container.setPosition(this.#bounces ? offset : this.#limited(offset));
    this[moved]();
  }

  #coast(): void {
    if (geometry.pLength(this.#speed) > 0) this.#moveTo(pAdd(this.getContentOffset(), this.#speed));
    this.#speed = pMult(this.#speed, FRICTION);
    const offset = this.getContentOffset();
    const excess = this.#along(pSub(offset, this.#limited(offset)));
    const { width, height } = this.getViewSize();
    const isFarOut =
      Math.abs(excess.x) > OVERSHOOT * width || Math.abs(excess.y) > OVERSHOOT * height;
    if (!isFarOut && geometry.pLength(this.#speed) > LEAST_SPEED) return;
    this.#motion = null;
    if (excess.x || excess.y) this.setContentOffsetInDuration(pSub(offset, excess), GLIDE);
  }

  #animate(duration: number, show: (share: number) => void): void {
    const seconds = toAmount(duration, 'A scroll');
    let elapsed = 0;
    this.#start((dt) => {
      elapsed += dt;
      if (elapsed >= seconds) this.#motion = null;
      show(elapsed >= seconds ? 1 : elapsed / seconds);
    });
  }

  #start(motion: (dt: number) => void): void {
    this.#motion = motion;
    if (!this.isScheduled(this.#tick)) this.schedule(this.#tick);
  }
}
