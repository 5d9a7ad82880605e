import * as copra from '../../index.ts';
import { rectApplyAffineTransform } from '../base/affine.ts';
import { type Color, color } from '../base/color.ts';
import { p, type Point, type Rect, rect, rectUnion } from '../base/geometry.ts';
import { toColor, toNumber, toPoint } from '../lenient/values.ts';
import { native, type NodeState, state, stateOf } from './state.ts';

/** Serves both engines: copra reads the matrix, and a game the six numbers. */
type Transform = copra.Mat4 & copra.AffineTransform;

function withAffine(matrix: copra.Mat4): Transform {
  return Object.assign(matrix, matrix.toAffine());
}

/** Where a coordinate goes that is no number: far out of sight, as the old engine drew no such node. */
const NOWHERE = -(2 ** 30);

function toCoordinate(node: copra.Node, axis: 'x' | 'y', given: unknown): number {
  const coordinate = toNumber(given, 'setPosition', NOWHERE);
  if (coordinate === NOWHERE) stateOf(node)[axis] = given as number;
  return coordinate;
}

/**
 * A node's place, shape and colour. These members are copied onto other classes of copra's (see
 * `nodeClass`), so where one of those may have its own method they call `this[native]`, not `super`.
 * Unlike in copra, no setter goes through another, since games override one and call the rest.
 */
export class PlacementMembers extends copra.Node {
  declare readonly [native]: copra.Node;
  declare [state]: NodeState | null;

  override setPosition(x: number | copra.Point, y?: number): void {
    if (typeof x !== 'number' && (y === undefined || typeof x === 'object')) ({ x, y } = x ?? {});
    if (!Number.isFinite(x)) x = toCoordinate(this, 'x', x);
    if (!Number.isFinite(y)) y = toCoordinate(this, 'y', y);
    this[native].setPosition.call(this, x, y);
  }

  override setPositionX(x: number): void {
    if (!Number.isFinite(x)) x = toCoordinate(this, 'x', x);
    this[native].setPosition.call(this, x, super.getPositionY());
  }

  override setPositionY(y: number): void {
    if (!Number.isFinite(y)) y = toCoordinate(this, 'y', y);
    this[native].setPosition.call(this, super.getPositionX(), y);
  }

  override getPositionX(): number {
    const x = super.getPositionX();
    return x === NOWHERE ? stateOf(this).x : x;
  }

  override getPositionY(): number {
    const y = super.getPositionY();
    return y === NOWHERE ? stateOf(this).y : y;
  }

  setNormalizedPosition(x: number | copra.Point, y?: number): void {
    this.setPositionNormalized(toPoint(x, y, 'setNormalizedPosition'));
  }

  getNormalizedPosition(): Point {
    return p(this.getPositionNormalized());
  }

  setVertexZ(z: number): void {
    this.setPositionZ(toNumber(z, 'setVertexZ'));
  }

  getVertexZ(): number {
    return this.getPositionZ();
  }

  override setAnchorPoint(x: number | copra.Point, y?: number): void {
    this[native].setAnchorPoint.call(this, toPoint(x, y, 'setAnchorPoint'));
  }

  ignoreAnchorPointForPosition(ignores: boolean): void {
    this.setIgnoreAnchorPointForPosition(Boolean(ignores));
  }

  override setContentSize(width: number | copra.SizeLike, height?: number): void {
    if (typeof width === 'object' && width) ({ width, height } = width);
    const call = 'setContentSize';
    this[native].setContentSize.call(this, toNumber(width, call), toNumber(height, call));
  }

  override setScale(x: number, y?: number): void {
    if (!Number.isFinite(x)) x = toNumber(x, 'setScale', super.getScaleX());
    this[native].setScale.call(this, x, y === undefined ? y : toNumber(y ?? x, 'setScale', x));
  }

  override setScaleX(x: number): void {
    this[native].setScale.call(this, toNumber(x, 'setScaleX', 1), super.getScaleY());
  }

  override setScaleY(y: number): void {
    this[native].setScale.call(this, super.getScaleX(), toNumber(y, 'setScaleY', 1));
  }

  override setRotation(degrees: number): void {
    this[native].setRotation.call(this, toNumber(degrees, 'setRotation'));
  }

  setRotationX(degrees: number): void {
    this.setRotationSkewX(toNumber(degrees, 'setRotationX'));
  }

  getRotationX(): number {
    return this.getRotationSkewX();
  }

  setRotationY(degrees: number): void {
    this.setRotationSkewY(toNumber(degrees, 'setRotationY'));
  }

  getRotationY(): number {
    return this.getRotationSkewY();
  }

  override setSkewX(degrees: number): void {
    super.setSkewX(toNumber(degrees, 'setSkewX'));
  }

  override setSkewY(degrees: number): void {
    super.setSkewY(toNumber(degrees, 'setSkewY'));
  }

  override getNodeToParentTransform(ancestor?: copra.Node): Transform {
    return withAffine(super.getNodeToParentTransform(ancestor));
  }

  override getParentToNodeTransform(): Transform {
    return withAffine(super.getParentToNodeTransform());
  }

  override getNodeToWorldTransform(): Transform {
    return withAffine(super.getNodeToWorldTransform());
  }

  override getWorldToNodeTransform(): Transform {
    return withAffine(super.getWorldToNodeTransform());
  }

  nodeToParentTransform(): Transform {
    return this.getNodeToParentTransform();
  }

  parentToNodeTransform(): Transform {
    return this.getParentToNodeTransform();
  }

  nodeToWorldTransform(): Transform {
    return this.getNodeToWorldTransform();
  }

  worldToNodeTransform(): Transform {
    return this.getWorldToNodeTransform();
  }

  override convertToWorldSpace(point?: copra.Point | null): copra.Vec2 {
    return super.convertToWorldSpace(point ?? copra.Vec2.ZERO);
  }

  override convertToWorldSpaceAR(point?: copra.Point | null): copra.Vec2 {
    return super.convertToWorldSpaceAR(point ?? copra.Vec2.ZERO);
  }

  boundingBox(): Rect {
    return this.getBoundingBox();
  }

  /** The box around the node and its visible descendants. */
  getBoundingBoxToWorld(): Rect {
    return worldBoxOf(this);
  }

  /** An opacity outside 0-255 reads back as it was set, and shows as the nearer end. */
  override setOpacity(opacity: number): void {
    opacity = toNumber(opacity, 'setOpacity', 255);
    if (opacity < 0 || opacity > 255) stateOf(this).opacity = opacity;
    else if (this[state]) this[state].opacity = null;
    this[native].setOpacity.call(this, opacity);
  }

  override getOpacity(): number {
    return this[state]?.opacity ?? this[native].getOpacity.call(this);
  }

  override setColor(tint: copra.Rgb): void {
    this[native].setColor.call(this, toColor(tint, 'setColor'));
  }

  override getColor(): copra.Color3B & Color {
    return Object.assign(this[native].getColor.call(this), { a: 255 });
  }

  /** Textures are always premultiplied here, so the choice is not the game's. */
  override setOpacityModifyRGB(_modifies: boolean): void {}

  // The old engine had to be told to recompute things, and copra does not.
  setNodeDirty(): void {}
  transform(): void {}
  updateTransform(): void {}
  updateDisplayedOpacity(): void {}
  updateDisplayedColor(): void {}

  get width(): number {
    return this[native].getContentSize.call(this).width;
  }

  set width(width: number) {
    this.setContentSize(width, this.getContentSize().height);
  }

  get height(): number {
    return this[native].getContentSize.call(this).height;
  }

  set height(height: number) {
    this.setContentSize(this.getContentSize().width, height);
  }

  // Private in the old engine, and called by games all the same.

  _getWidth(): number {
    return this.width;
  }

  _setWidth(width: number): void {
    this.width = width;
  }

  _getHeight(): number {
    return this.height;
  }

  _setHeight(height: number): void {
    this.height = height;
  }

  get anchorX(): number {
    return super.getAnchorPoint().x;
  }

  set anchorX(x: number) {
    this.setAnchorPoint(x, this.getAnchorPoint().y);
  }

  get anchorY(): number {
    return super.getAnchorPoint().y;
  }

  set anchorY(y: number) {
    this.setAnchorPoint(this.getAnchorPoint().x, y);
  }

  get scale(): number {
    return this.getScale();
  }

  set scale(scale: number) {
    this.setScale(scale);
  }

  get color(): Color {
    return color(this.getColor());
  }

  set color(tint: copra.Rgb) {
    this.setColor(tint);
  }
}

function worldBoxOf(node: copra.Node): Rect {
  const { width, height } = node.getContentSize();
  const own = rectApplyAffineTransform(
    rect(0, 0, width, height),
    node.getNodeToWorldAffineTransform(),
  );
  const shown = node.getChildren().filter((child) => child.isVisible());
  return shown.map(worldBoxOf).reduce(rectUnion, own);
}
