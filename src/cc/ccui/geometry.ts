import * as copra from '../../index.ts';
import { p, type Point, type Size, size } from '../base/geometry.ts';
import { toNumber, toPoint, toSize } from '../lenient/values.ts';
import { NodeMembers } from '../nodes/node.ts';
import { native } from '../nodes/state.ts';
import { naturalSize, settings, type WidgetSettings } from './settings.ts';

/** A widget's size and place. Until it is told otherwise, it is as large as its text or art. */
export class GeometryMembers extends NodeMembers {
  declare readonly [native]: copra.Widget;
  declare readonly [settings]: WidgetSettings;

  [naturalSize](): copra.SizeLike {
    return copra.Size.ZERO;
  }

  /** It has no effect while the widget ignores its size. */
  override setContentSize(width: number | copra.SizeLike, height?: number): void {
    const own = this[settings];
    own.customSize = toSize(width, height, 'setContentSize');
    if (this.isRunning()) own.sizePercent = shareOfParent(this, own.customSize);
    resize(this);
  }

  ignoreContentAdaptWithSize(ignores: boolean): void {
    const own = this[settings];
    if (ignores && own.sliced) return;
    if (!ignores && own.ignoresSize) own.customSize ??= chosenSizeOf(this);
    own.ignoresSize = Boolean(ignores);
    resize(this);
  }

  isIgnoreContentAdaptWithSize(): boolean {
    return this[settings].ignoresSize;
  }

  getCustomSize(): Size {
    return size(this[settings].customSize ?? this.getContentSize());
  }

  getVirtualRendererSize(): Size {
    return size(this.getContentSize());
  }

  getLayoutSize(): Size {
    return size(this.getContentSize());
  }

  setSize(box: copra.SizeLike): void {
    this.setContentSize(box);
  }

  getSize(): Size {
    return size(this.getContentSize());
  }

  // Fractions of the parent's size

  setSizeType(type: number): void {
    this[settings].hasPercentSize = Boolean(type);
  }

  getSizeType(): number {
    return Number(this[settings].hasPercentSize);
  }

  setSizePercent(fractions: copra.Point): void {
    const { x, y } = (this[settings].sizePercent = toPoint(fractions, 0, 'setSizePercent'));
    const room = this.getParent()?.getContentSize();
    if (room) this.setContentSize(room.width * x, room.height * y);
  }

  getSizePercent(): Point {
    return p(this[settings].sizePercent);
  }

  setPositionType(type: number): void {
    if (type && this.isRunning()) this[settings].positionPercent = this.getPositionPercent();
    this[settings].hasPercentPosition = Boolean(type);
  }

  getPositionType(): number {
    return Number(this[settings].hasPercentPosition);
  }

  setPositionPercent(fractions: copra.Point): void {
    const { x, y } = (this[settings].positionPercent = toPoint(fractions, 0, 'setPositionPercent'));
    const room = this.getParent()?.getContentSize();
    if (room) this.setPosition(room.width * x, room.height * y);
  }

  getPositionPercent(): Point {
    if (!this.isRunning()) return p(this[settings].positionPercent);
    return shareOfParent(this, size(this.getPositionX(), this.getPositionY()));
  }

  /** It happens by itself when the widget enters, and when its parent widget is resized. */
  updateSizeAndPosition(): void {
    const own = this[settings];
    if (own.hasPercentSize) this.setSizePercent(own.sizePercent);
    if (own.hasPercentPosition) this.setPositionPercent(own.positionPercent);
  }

  // Edges, in the parent's space and without the scale

  getLeftBoundary(): number {
    return this.getPositionX() - this.anchorX * this.width;
  }

  getBottomBoundary(): number {
    return this.getPositionY() - this.anchorY * this.height;
  }

  getRightBoundary(): number {
    return this.getLeftBoundary() + this.width;
  }

  getTopBoundary(): number {
    return this.getBottomBoundary() + this.height;
  }

  getWorldPosition(): Point {
    return p(this.convertToWorldSpaceAR());
  }

  // A flip mirrors the children too. The scale reads as if there were none.

  setFlippedX(flipped: boolean): void {
    const scale = this.getScaleX();
    this[settings].flipX = flipped ? -1 : 1;
    this.setScaleX(scale);
  }

  isFlippedX(): boolean {
    return this[settings].flipX < 0;
  }

  setFlippedY(flipped: boolean): void {
    const scale = this.getScaleY();
    this[settings].flipY = flipped ? -1 : 1;
    this.setScaleY(scale);
  }

  isFlippedY(): boolean {
    return this[settings].flipY < 0;
  }

  override setScale(x: number, y?: number): void {
    const { flipX, flipY } = this[settings];
    super.setScale(toNumber(x, 'setScale', 1) * flipX, toNumber(y ?? x, 'setScale', 1) * flipY);
  }

  override setScaleX(x: number): void {
    super.setScaleX(x * this[settings].flipX);
  }

  override setScaleY(y: number): void {
    super.setScaleY(y * this[settings].flipY);
  }

  override getScale(): number {
    return this.getScaleX();
  }

  override getScaleX(): number {
    return super.getScaleX() * this[settings].flipX;
  }

  override getScaleY(): number {
    return super.getScaleY() * this[settings].flipY;
  }
}

/** Gives copra's widget the size that this one should have. */
export function resize(widget: GeometryMembers): void {
  const { ignoresSize, customSize } = widget[settings];
  const { width, height } = (ignoresSize ? null : customSize) ?? widget[naturalSize]();
  // On a side of exactly 0, a layout of copra's would grow to hold its children.
  const arranges = widget instanceof copra.Layout && widget.getLayoutType() !== 'absolute';
  const least = arranges ? Number.MIN_VALUE : 0;
  widget[native].setContentSize.call(widget, Math.max(width, least), Math.max(height, least));
  if (!widget.isRunning()) return;
  for (const child of widget[native].getChildren.call(widget))
    if (settings in child) (child as GeometryMembers).updateSizeAndPosition();
}

/** Null for a widget that has nothing to show yet. */
function chosenSizeOf(widget: GeometryMembers): Size | null {
  const box = widget.getContentSize();
  return box.width > 0 && box.height > 0 ? size(box) : null;
}

function shareOfParent(node: copra.Node, { width, height }: copra.SizeLike): Point {
  const room = node.getParent()?.getContentSize() ?? copra.Size.ZERO;
  return p(room.width && width / room.width, room.height && height / room.height);
}
