import type { Action } from '../actions/action.ts';
import type { Director } from '../director/director.ts';
import type { EventDispatcher } from '../events/dispatcher.ts';
import { type ListenerList, ownListeners } from '../events/listener-list.ts';
import type { Touch } from '../events/touch.ts';
import type { Shader } from '../graphics/shader.ts';
import type { Color3B, Rgb } from '../math/color.ts';
import { type AffineTransform, Mat4, type Mat4Like, writable } from '../math/mat4.ts';
import { boundsOf, type Rect } from '../math/rect.ts';
import { Size, type SizeLike } from '../math/size.ts';
import { type Point, type Point3, Vec2, Vec3 } from '../math/vec2.ts';
import { finite, show } from '../support/checks.ts';
import { faultMark, throwFaults } from '../support/faults.ts';
import * as internal from '../support/internal.ts';
import type { Ref } from '../support/ref.ts';
import { type ActionList, ownActions } from '../timing/action-list.ts';
import type { ActionManager } from '../timing/action-manager.ts';
import { type Schedule, ownSchedule } from '../timing/schedule.ts';
import type { Scheduler } from '../timing/scheduler.ts';
import type { TimerArguments, TimerCallback, TimerKey } from '../timing/timer.ts';
import { findChild, type NodeClass, relabel } from './child-index.ts';
import type { Component } from './component.ts';
import type { ComponentKey } from './components.ts';
import { globalZOf } from './draw-order.ts';
import { GestureListener } from './gesture-listener.ts';
import type { Gesture, GestureEvent } from './gesture.ts';
import { isExposedAt, isInContentBox, screenToNode, worldToNode } from './hit-test.ts';
import { INITIALISED, RUNNING } from './life.ts';
import * as lifecycle from './lifecycle.ts';
import { setMaterial } from './look.ts';
import { matrixUpTo, planeToParent, planeToWorld } from './matrices.ts';
import type { NodeBody } from './physics-body.ts';
import { Renderer } from './renderer.ts';
import { Row, swapHeld } from './row.ts';
import type { Scene } from './scene.ts';
import { type NodeScope, setScope } from './scope.ts';
import type { ScriptHandler } from './script.ts';
import { enumerate } from './search.ts';
import * as table from './table.ts';
import * as tint from './tint.ts';
import * as transform from './transform.ts';
import * as tree from './tree.ts';
import { drawRow, visitRow } from './visit.ts';
import * as work from './work.ts';

/** @internal How the engine's own node types and managers reach a node's row. */
export let rowOf: (node: Node) => Row;

const NO_NODES: readonly Node[] = Object.freeze([]);
const PHYSICS_BODY = 'PhysicsBody';

/**
 * Anything in a scene: a place, a shape, a colour, children, and the work it does while it runs.
 *
 * The origin is bottom left, y is up, and angles are degrees, clockwise. Every spelling of a setter
 * ends in one method, and actions call it too, so overriding `setPosition` sees every move.
 *
 * Any callback may add, remove or reorder any node, and each lifecycle method is still called once
 * for each node, in order. If one throws, the engine finishes the job, and the exception then
 * reaches the call that started it. A node that changes parent during a frame still gets one turn
 * of its update, timers, actions and listeners.
 *
 * Before a node has a director, its `getScheduler()`, `getActionManager()` and
 * `getEventDispatcher()` accept work and reach its own subtree, so `init` can use them. They become
 * the director's when the node joins one.
 *
 * These throw, and change nothing: adding a node that has a parent, or a node to itself or its own
 * subtree; a number that is not finite; a tree more than 1,000 levels deep; and more than 2,097,152
 * running nodes in one director.
 */
export class Node {
  static readonly INVALID_TAG = -1;

  static {
    rowOf = (node) => node.#row;
  }

  readonly #row = new Row(this);

  /** `new`, followed by `init()`. Throws if that returns false. */
  static create<T extends Node, Arguments extends unknown[]>(
    this: new (...args: Arguments) => T,
    ...args: Arguments
  ): T {
    const node = new this(...args);
    lifecycle.initialise(node.#row);
    return node;
  }

  // Place

  /** Puts the anchor point at a place in the parent's space. */
  setPosition(x: number | Point, y?: number): void {
    if (typeof x === 'object' && x) transform.setPosition(this.#row, x.x, x.y);
    else transform.setPosition(this.#row, x, y!);
  }

  getPosition(): Vec2 {
    return new Vec2(this.#row.x, this.#row.y);
  }

  setPositionX(x: number): void {
    this.setPosition(x, this.#row.y);
  }

  getPositionX(): number {
    return this.#row.x;
  }

  setPositionY(y: number): void {
    this.setPosition(this.#row.x, y);
  }

  getPositionY(): number {
    return this.#row.y;
  }

  /** Points towards the eye. It changes the size in perspective, never the draw order. */
  setPositionZ(z: number): void {
    transform.setShapeNumber(this.#row, 'setPositionZ', 'z', z);
  }

  getPositionZ(): number {
    return transform.shapeOf(this.#row).z;
  }

  setPosition3D({ x, y, z }: Point3): void {
    finite('setPosition3D', z, this);
    this.setPosition(x, y);
    this.setPositionZ(z);
  }

  getPosition3D(): Vec3 {
    return new Vec3(this.getPositionX(), this.getPositionY(), this.getPositionZ());
  }

  /** Keeps the node at a fraction of its parent's content size, until `setPosition` is called. */
  setPositionNormalized(fraction: Point): void {
    transform.setNormalizedPosition(this.#row, fraction);
  }

  getPositionNormalized(): Vec2 {
    const { normalizedX, normalizedY } = transform.shapeOf(this.#row);
    return new Vec2(normalizedX, normalizedY);
  }

  /** The point that the node is placed by, and turns and scales about: a fraction of its size. */
  setAnchorPoint(x: number | Point, y?: number): void {
    if (typeof x === 'object' && x) ({ x, y } = x);
    transform.setAnchorPoint(this.#row, x, y!);
  }

  getAnchorPoint(): Vec2 {
    return new Vec2(this.#row.get(table.ANCHOR_X), this.#row.get(table.ANCHOR_Y));
  }

  getAnchorPointInPoints(): Vec2 {
    const row = this.#row;
    return new Vec2(
      row.get(table.ANCHOR_X) * row.get(table.WIDTH),
      row.get(table.ANCHOR_Y) * row.get(table.HEIGHT),
    );
  }

  /** The size before any transform. A sprite stretches to it. */
  setContentSize(width: number | SizeLike, height?: number): void {
    if (typeof width === 'object' && width) ({ width, height } = width);
    transform.setContentSize(this.#row, width, height!);
    this.#row.toggle(table.FILLS_SCREEN, false);
  }

  getContentSize(): Size {
    return new Size(this.#row.get(table.WIDTH), this.#row.get(table.HEIGHT));
  }

  /** Places the node by its bottom left corner. It still turns and scales about its anchor. */
  setIgnoreAnchorPointForPosition(ignores: boolean): void {
    transform.setIgnoresAnchor(this.#row, ignores);
  }

  isIgnoreAnchorPointForPosition(): boolean {
    return this.#row.has(table.IGNORES_ANCHOR);
  }

  // Shape

  /** With one argument it scales z too. */
  setScale(x: number, y?: number): void {
    transform.setPair(this.#row, 'setScale', table.SCALE_X, x, y ?? x);
    if (y === undefined) transform.setColumn(this.#row, 'setScale', table.SCALE_Z, x);
  }

  /** The scale in x, if the axes differ. */
  getScale(): number {
    return this.#row.get(table.SCALE_X);
  }

  setScaleX(x: number): void {
    this.setScale(x, this.#row.get(table.SCALE_Y));
  }

  getScaleX(): number {
    return this.#row.get(table.SCALE_X);
  }

  setScaleY(y: number): void {
    this.setScale(this.#row.get(table.SCALE_X), finite('setScaleY', y, this));
  }

  getScaleY(): number {
    return this.#row.get(table.SCALE_Y);
  }

  setScaleZ(z: number): void {
    transform.setColumn(this.#row, 'setScaleZ', table.SCALE_Z, z);
  }

  getScaleZ(): number {
    return this.#row.get(table.SCALE_Z);
  }

  /**
   * Turns the node about its anchor point. Children turn with it; its content size stays the same.
   * @param degrees Clockwise, relative to the parent. Not wrapped: 450 reads back as 450.
   */
  setRotation(degrees: number): void {
    transform.setPair(this.#row, 'setRotation', table.ROTATION_X, degrees, degrees);
  }

  /** The rotation skew in x, if the two differ. */
  getRotation(): number {
    return this.#row.get(table.ROTATION_X);
  }

  /** Turns only the y axis, as Flash skews. Degrees, clockwise. */
  setRotationSkewX(degrees: number): void {
    transform.setColumn(this.#row, 'setRotationSkewX', table.ROTATION_X, degrees);
  }

  getRotationSkewX(): number {
    return this.#row.get(table.ROTATION_X);
  }

  /** Turns only the x axis. Degrees, clockwise. */
  setRotationSkewY(degrees: number): void {
    transform.setColumn(this.#row, 'setRotationSkewY', table.ROTATION_Y, degrees);
  }

  getRotationSkewY(): number {
    return this.#row.get(table.ROTATION_Y);
  }

  /** Degrees about each axis. Without skew, x and y turn about the origin and not the anchor. */
  setRotation3D({ x, y, z }: Point3): void {
    transform.setTilt(this.#row, x, y, z);
    this.setRotation(z);
  }

  getRotation3D(): Vec3 {
    const { pitch, yaw } = transform.shapeOf(this.#row);
    return new Vec3(pitch, yaw, this.getRotation());
  }

  /** Leans upright lines to the right. Degrees. */
  setSkewX(degrees: number): void {
    transform.setShapeNumber(this.#row, 'setSkewX', 'skewX', degrees);
  }

  getSkewX(): number {
    return transform.shapeOf(this.#row).skewX;
  }

  /** Leans level lines upwards. Degrees. */
  setSkewY(degrees: number): void {
    transform.setShapeNumber(this.#row, 'setSkewY', 'skewY', degrees);
  }

  getSkewY(): number {
    return transform.shapeOf(this.#row).skewY;
  }

  /** A matrix that applies before all the rest. Null clears it. */
  setAdditionalTransform(matrix: Mat4Like | AffineTransform | null): void {
    transform.setAdditionalMatrix(
      this.#row,
      matrix && 'tx' in matrix ? Mat4.fromAffine(matrix) : matrix,
    );
  }

  getAdditionalTransform(): Mat4 | null {
    const { additional } = transform.shapeOf(this.#row);
    return additional && new Mat4(additional);
  }

  /** Stands in for position, rotation, scale, skew and anchor, until one of them is set again. */
  setNodeToParentTransform(matrix: Mat4Like): void {
    transform.setCustomMatrix(this.#row, matrix);
  }

  // Conversions. They are right at any moment, not only after a frame.

  /**
   * For column vectors, the matrix is `T(position, z) · Rz(rotationSkewX, rotationSkewY) · S(scale)
   * · Ry · Rx · Skew · T(−anchor) · Additional`. Without skew, `T(−anchor)` comes before `Ry · Rx`.
   * Like all conversions, it is right at any moment, not only after a frame.
   * @param ancestor Go on up to this node's space, instead of the parent's.
   */
  getNodeToParentTransform(ancestor?: Node): Mat4 {
    const matrix = new Mat4();
    matrixUpTo(writable(matrix), this.#row, ancestor ? ancestor.#row : this.#row.parent);
    return matrix;
  }

  getParentToNodeTransform(): Mat4 {
    return this.getNodeToParentTransform().getInversed();
  }

  getNodeToWorldTransform(): Mat4 {
    const matrix = new Mat4();
    matrixUpTo(writable(matrix), this.#row);
    return matrix;
  }

  getWorldToNodeTransform(): Mat4 {
    return this.getNodeToWorldTransform().getInversed();
  }

  getNodeToParentAffineTransform(ancestor?: Node): AffineTransform {
    return this.getNodeToParentTransform(ancestor).toAffine();
  }

  getParentToNodeAffineTransform(): AffineTransform {
    return this.getParentToNodeTransform().toAffine();
  }

  getNodeToWorldAffineTransform(): AffineTransform {
    return this.getNodeToWorldTransform().toAffine();
  }

  getWorldToNodeAffineTransform(): AffineTransform {
    return this.getWorldToNodeTransform().toAffine();
  }

  convertToWorldSpace({ x, y }: Point): Vec2 {
    const m = planeToWorld(this.#row);
    return new Vec2(m[0] * x + m[4] * y + m[12], m[1] * x + m[5] * y + m[13]);
  }

  /** NaN for a node that is scaled to zero, so that it is never hit. */
  convertToNodeSpace(point: Point): Vec2 {
    return worldToNode(this.#row, point);
  }

  /** @param point Measured from the anchor. */
  convertToWorldSpaceAR(point: Point): Vec2 {
    return this.convertToWorldSpace(this.getAnchorPointInPoints().add(point));
  }

  /** The result is measured from the anchor. */
  convertToNodeSpaceAR(point: Point): Vec2 {
    return this.convertToNodeSpace(point).subtract(this.getAnchorPointInPoints());
  }

  /** The point of the node that is seen under a touch, also when the node is turned in depth. */
  convertTouchToNodeSpace(touch: Pick<Touch, 'getLocation'>): Vec2 {
    return screenToNode(this.#row, touch.getLocation());
  }

  convertTouchToNodeSpaceAR(touch: Pick<Touch, 'getLocation'>): Vec2 {
    return this.convertTouchToNodeSpace(touch).subtract(this.getAnchorPointInPoints());
  }

  /** The upright box around the content, in the parent's space. Children do not count. */
  getBoundingBox(): Rect {
    const row = this.#row;
    const m = planeToParent(row);
    return boundsOf(m, 0, 0, row.get(table.WIDTH), row.get(table.HEIGHT));
  }

  /**
   * Whether the content box is seen at a point of the screen: not hidden, and not clipped away.
   * @param box In the node's space. It stands in for the content box, for an override to pass.
   */
  hitTest(location: Point, box?: Rect): boolean {
    const row = this.#row;
    const point = screenToNode(row, location);
    return (box?.containsPoint(point) ?? isInContentBox(row, point)) && isExposedAt(row, location);
  }

  // Tree

  /**
   * Adds a child, last among its equals in z. Under a running node it enters at once.
   * @param z By default, the z it has.
   */
  addChild(child: Node, z?: number, tagOrName?: number | string): void {
    if (!(child instanceof Node)) {
      throw new TypeError(
        `addChild: expected a Node for ${this.getDescription()}, got ${show(child)}.`,
      );
    }
    const row = child.#row;
    z = finite('addChild', z ?? row.localZ, child);
    tree.checkAttach(this.#row, row);
    if (typeof tagOrName === 'string') child.setName(tagOrName);
    else if (tagOrName !== undefined) child.setTag(tagOrName);
    work.inherited(this.#row, 'adopt')?.(row);
    tree.attach(this.#row, row, z);
  }

  /**
   * In draw order once a frame has sorted them. The array never changes under its caller. Each edit
   * makes a new array, so empty a node with one loop over it, or with `removeAllChildren`, and not
   * by reading `children[0]` again and again.
   */
  getChildren(): readonly Node[] {
    return this.#row.children?.nodes() ?? NO_NODES;
  }

  getChildrenCount(): number {
    return this.#row.children?.count ?? 0;
  }

  /** @param type If given, only a child of this class counts. */
  getChildByTag<T extends Node = Node>(tag: number, type?: NodeClass<T>): T | null {
    return findChild(this.#row, tag, type);
  }

  /**
   * The first match. As with tags, the cost follows the number of matches, not of siblings.
   * @param type If given, only a child of this class counts.
   */
  getChildByName<T extends Node = Node>(name: string, type?: NodeClass<T>): T | null {
    return findChild(this.#row, name, type);
  }

  /**
   * Calls `found` with each match, until it returns true. Unlike `getChildByName`, it reads every
   * name that the path reaches.
   * @param path Names, as regular expressions, joined by `/`. A leading `//` searches at any depth,
   * and `..` steps up to the parent.
   */
  enumerateChildren(path: string, found: (node: Node) => unknown): void {
    enumerate(this, path, found);
  }

  getParent(): Node | null {
    return this.#row.parent?.node ?? null;
  }

  getScene(): Scene | null {
    return this.#row.parent?.node.getScene() ?? null;
  }

  removeFromParent(): void {
    this.removeFromParentAndCleanup(true);
  }

  /** @param cleanup False keeps the node's actions and timers for when it is added again. */
  removeFromParentAndCleanup(cleanup: boolean): void {
    this.getParent()?.removeChild(this, cleanup);
  }

  /** Does nothing if `child` is not a child. */
  removeChild(child: Node | null, cleanup = true): void {
    if (child && child.#row.parent === this.#row) tree.detach(child.#row, cleanup);
  }

  removeChildByTag(tag: number, cleanup = true): void {
    this.removeChild(this.getChildByTag(tag), cleanup);
  }

  removeChildByName(name: string, cleanup = true): void {
    this.removeChild(this.getChildByName(name), cleanup);
  }

  removeAllChildren(): void {
    this.removeAllChildrenWithCleanup(true);
  }

  removeAllChildrenWithCleanup(cleanup: boolean): void {
    tree.detachAll(this.#row, cleanup);
  }

  // Order

  /** Orders siblings; below 0 is behind the parent. A new z puts the node last among its equals. */
  setLocalZOrder(z: number): void {
    const row = this.#row;
    if (z !== row.localZ) tree.reorder(row, 'setLocalZOrder', z);
  }

  getLocalZOrder(): number {
    return this.#row.localZ;
  }

  /**
   * Anything but 0 lifts this one node, and not its children, out of the tree's order. Negative
   * values are drawn first, then zero, then positive ones, with ties in tree order. Inside a clip,
   * an effect, a grid or a render texture, it sorts only among the nodes in there.
   */
  setGlobalZOrder(z: number): void {
    const row = this.#row;
    if (finite('setGlobalZOrder', z, this) === globalZOf(row)) return;
    row.needExtras().globalZ = z;
    row.toggle(table.LIFTED, z !== 0);
    row.stage?.reorder(row);
  }

  getGlobalZOrder(): number {
    return globalZOf(this.#row);
  }

  /** Like `setLocalZOrder`, but the child goes last among its equals even if its z is the same. */
  reorderChild(child: Node, z: number): void {
    if (child?.getParent() !== this) {
      const stranger = child?.getDescription() ?? child;
      throw new Error(
        `reorderChild: ${stranger} is no child of ${this.getDescription()}. Add it first.`,
      );
    }
    tree.reorder(child.#row, 'reorderChild', z);
  }

  /** Sorts now, rather than when the next frame is drawn. */
  sortAllChildren(): void {
    this.#row.children?.sort();
  }

  /** Higher for a sibling that was added or reordered later. */
  getOrderOfArrival(): number {
    return this.#row.arrival;
  }

  /** A hidden node hides its subtree. Its timers, actions and listeners go on. */
  setVisible(visible: boolean): void {
    this.#row.toggleOrdering(table.HIDDEN, !visible);
  }

  isVisible(): boolean {
    return !this.#row.has(table.HIDDEN);
  }

  // Identity

  setTag(tag: number): void {
    relabel(this.#row, 'tag', finite('setTag', tag, this));
  }

  getTag(): number {
    return this.#row.tag;
  }

  setName(name: string): void {
    relabel(this.#row, 'name', name);
  }

  getName(): string {
    return this.#row.name;
  }

  setUserData(data: unknown): void {
    this.#row.needExtras().userData = data;
  }

  getUserData(): unknown {
    return this.#row.extras ? this.#row.extras.userData : null;
  }

  /** The node retains `object` while it runs. */
  setUserObject(object: Ref | null): void {
    swapHeld(this.#row, this.getUserObject(), object);
    this.#row.needExtras().userObject = object;
  }

  getUserObject(): Ref | null {
    return this.#row.extras?.userObject ?? null;
  }

  /** How errors name the node, such as `Sprite "ship"`. */
  getDescription(): string {
    const { name, tag } = this.#row;
    const label = name ? ` "${name}"` : tag === Node.INVALID_TAG ? '' : ` with tag ${tag}`;
    return (this.constructor.name || 'Node') + label;
  }

  // Hooks. Override them and call `super`; any of them may add, remove or reorder any node.

  /** Build here. Called once: by `create`, or else before the first `onEnter`. False is a failure. */
  init(): boolean | void {
    return true;
  }

  /** Counts `init` as done, so that the engine never calls it: for a class that calls it itself. */
  protected skipInit(): void {
    this.#row.life |= INITIALISED;
  }

  /** `super` lets the children enter, then starts this node's timers, actions and listeners. */
  onEnter(): void {
    lifecycle.passEnter(this.#row);
  }

  /** Follows `onEnter`, as soon as no transition is under way. */
  onEnterTransitionDidFinish(): void {
    lifecycle.passFinishEntering(this.#row);
  }

  /** Comes before `onExit`: at once, or when a transition starts. */
  onExitTransitionDidStart(): void {
    lifecycle.passStartLeaving(this.#row);
  }

  /** `super` holds this node's timers, actions and listeners, then lets the children exit. */
  onExit(): void {
    lifecycle.passExit(this.#row);
  }

  /** `super` stops actions and timers, down the tree. Listeners and components stay. */
  cleanup(): void {
    lifecycle.passCleanup(this.#row);
  }

  /**
   * Called every frame after `scheduleUpdate`. `super` updates the script and the components.
   * @param dt Seconds.
   */
  update(dt: number): void {
    const { extras } = this.#row;
    extras?.script?.update?.(this, dt);
    extras?.components?.update(dt);
  }

  /**
   * Draws the subtree. An override may skip `super`, call it twice or pass another matrix; the
   * subtree is then worked out anew every frame. Without arguments it draws into the open render
   * texture. The engine looks for overrides of `visit` and `draw` when the node joins a running
   * scene. The subtree of a node that is turned or moved in depth is worked out anew every frame
   * too.
   */
  visit(
    renderer?: Renderer,
    parentTransform: Mat4Like = Mat4.IDENTITY,
    parentUpdated = true,
  ): void {
    if (renderer) return visitRow(this.#row, renderer, parentTransform, parentUpdated);
    if (!Renderer.open)
      throw new Error('visit: no render texture is open. Call begin() on one first.');
    const mark = faultMark();
    visitRow(this.#row, Renderer.open, parentTransform, parentUpdated);
    throwFaults(mark);
  }

  /**
   * Submits what this one node shows. An override is called every frame, and slows no other node.
   * What it changes in other nodes may not show until the next frame.
   * @param nodeToWorld Reused after the call: copy it to keep it.
   * @param _transformUpdated Whether that has changed since the last call.
   */
  draw(renderer: Renderer, nodeToWorld: Mat4, _transformUpdated: boolean): void {
    drawRow(this.#row, renderer, nodeToWorld);
  }

  /** Has a clip, or anything else, opened around the node and its subtree. Null removes it. */
  setDrawScope(scope: NodeScope | null): void {
    setScope(this.#row, scope);
  }

  /** Retains a texture, or any other `Ref`, whenever the node is in a running scene. */
  holdResource(resource: Ref): void {
    swapHeld(this.#row, null, resource);
  }

  /** Undoes one `holdResource`. */
  releaseResource(resource: Ref): void {
    swapHeld(this.#row, resource, null);
  }

  // State

  isRunning(): boolean {
    return (this.#row.life & RUNNING) !== 0;
  }

  /** Holds this one node's actions, timers, update and listeners. Entering a scene resumes them. */
  pause(): void {
    work.pauseWork(this.#row);
  }

  resume(): void {
    work.resumeWork(this.#row);
  }

  /** Null until just before `onEnter`, and again after the node has left. */
  getDirector(): Director | null {
    return this.#row.stage?.director ?? null;
  }

  getScheduler(): Scheduler {
    return work.schedulerOf(this.#row);
  }

  /** Runs the timers and updates of this subtree on a scheduler of your own. Null undoes it. */
  setScheduler(scheduler: Scheduler | null): void {
    this.#row.needExtras().scheduler = scheduler;
    work.reattachSubtree(this.#row);
  }

  getActionManager(): ActionManager {
    return work.actionManagerOf(this.#row);
  }

  /** Runs the actions of this subtree on a manager of your own. Null undoes it. */
  setActionManager(manager: ActionManager | null): void {
    this.#row.needExtras().actionManager = manager;
    work.reattachSubtree(this.#row);
  }

  /** Usable in `init`: listeners added off stage start to hear when the node gets a director. */
  getEventDispatcher(): EventDispatcher {
    return work.dispatcherOf(this.#row);
  }

  /**
   * Calls `handler` for a gesture on this node, as `hitTest` finds it. It works before the node is in
   * a scene. The topmost node that handles touches hides them from all behind it.
   *
   * `press`, `move`, `enter` and `leave` go to the node and to its ancestors that listen. A tap, a
   * drag and the wheel go only to the innermost node that listens for them. `leave` also comes when
   * the node moves away from the mouse.
   *
   * Each node that got `press` gets exactly one `release` or `cancel`. The touch is cancelled when
   * the node is paused, hidden, removed or covered by a modal, when an ancestor takes the drag,
   * when another scene is asked for, and when the game loses the focus. `dragend` always follows a
   * `dragstart` that was not declined.
   * @returns A function that unsubscribes.
   */
  on(gesture: Gesture, handler: (event: GestureEvent) => unknown): () => void {
    const extras = this.#row.needExtras();
    extras.gestures ??= new GestureListener(this.#row, this.hitTest === Node.prototype.hitTest);
    return extras.gestures.subscribe(gesture, handler);
  }

  // Colour

  /** @param opacity 0-255. Anything beyond is clamped. */
  setOpacity(opacity: number): void {
    tint.setOpacity(this.#row, opacity);
  }

  getOpacity(): number {
    return this.#row.get(table.OPACITY);
  }

  /** Multiplies what the node draws. Channels are whole numbers, 0-255. */
  setColor(color: Rgb): void {
    tint.setColor(this.#row, color);
  }

  getColor(): Color3B {
    return tint.ownColor(this.#row);
  }

  /** The opacity after cascading. */
  getDisplayedOpacity(): number {
    return tint.displayedOpacity(this.#row);
  }

  /** The colour after cascading. */
  getDisplayedColor(): Color3B {
    return tint.displayedColor(this.#row);
  }

  /** Has this node's displayed opacity multiply that of each child. Off by default. */
  setCascadeOpacityEnabled(enabled: boolean): void {
    tint.setTintFlag(this.#row, table.CASCADES_OPACITY, enabled);
  }

  isCascadeOpacityEnabled(): boolean {
    return this.#row.has(table.CASCADES_OPACITY);
  }

  /** Has this node's displayed colour multiply that of each child. Off by default. */
  setCascadeColorEnabled(enabled: boolean): void {
    tint.setTintFlag(this.#row, table.CASCADES_COLOR, enabled);
  }

  isCascadeColorEnabled(): boolean {
    return this.#row.has(table.CASCADES_COLOR);
  }

  /** On by default, as textures are premultiplied. Off, a fading node adds light instead. */
  setOpacityModifyRGB(modifies: boolean): void {
    tint.setTintFlag(this.#row, table.STRAIGHT_RGB, !modifies);
  }

  isOpacityModifyRGB(): boolean {
    return !this.#row.has(table.STRAIGHT_RGB);
  }

  // Actions

  /** The action reads its start values now, and steps while the node runs. */
  runAction<T extends Action>(action: T): T {
    work.needActions(this.#row).start(action);
    return action;
  }

  stopAction(action: Action | null): void {
    this.#row.extras?.actions?.remove(action);
  }

  /** Stops the first action with the tag. */
  stopActionByTag(tag: number): void {
    this.stopAction(this.getActionByTag(tag));
  }

  stopAllActionsByTag(tag: number): void {
    const list = this.#row.extras?.actions;
    list?.clear(list.withTag(tag));
  }

  stopAllActions(): void {
    this.#row.extras?.actions?.clear();
  }

  getActionByTag(tag: number): Action | null {
    return (this.#row.extras?.actions?.withTag(tag, 1)[0] ?? null) as Action | null;
  }

  /** A sequence counts as one. */
  getNumberOfRunningActions(): number {
    return this.#row.extras?.actions?.actions.size ?? 0;
  }

  getNumberOfRunningActionsByTag(tag: number): number {
    return this.#row.extras?.actions?.withTag(tag).length ?? 0;
  }

  // Timers

  /** Has `update` called every frame. */
  scheduleUpdate(): void {
    this.scheduleUpdateWithPriority(0);
  }

  /**
   * Lower priorities are updated first. An update that is scheduled during a frame runs in that
   * frame if its turn is still to come, through a chain of at most 100 new priorities.
   */
  scheduleUpdateWithPriority(priority: number): void {
    work.needSchedule(this.#row).scheduleUpdate(priority);
  }

  unscheduleUpdate(): void {
    this.#row.extras?.schedule?.unscheduleUpdate();
  }

  /**
   * Calls `callback` on this node at intervals. Scheduling a live key again restarts it.
   *
   * A timer does not count the first frame that it sees. One that falls behind is called once for
   * each interval that it owes, up to 1,000 times in a frame, and the rest is dropped. A time that
   * is negative or not finite throws. Cocos's `(callback, interval, repeat, delay, key)` works too.
   * @example node.schedule(spawn, { interval: 0.5, repeat: 9, key: 'wave' });
   */
  schedule(callback: TimerCallback, ...options: TimerArguments): void {
    work.needSchedule(this.#row).schedule(callback, options);
  }

  /** @param delay Seconds. */
  scheduleOnce(callback: TimerCallback, delay = 0, key?: string): void {
    this.schedule(callback, { repeat: 0, delay, key });
  }

  /** @param key The key, or the callback of a timer that has none. */
  unschedule(key: TimerKey): void {
    this.#row.extras?.schedule?.unschedule(key);
  }

  /** Stops the timers and the update, but not the actions. */
  unscheduleAllCallbacks(): void {
    this.#row.extras?.schedule?.clear();
  }

  isScheduled(key: TimerKey): boolean {
    return this.#row.extras?.schedule?.isScheduled(key) ?? false;
  }

  // Parts

  /**
   * Adds a component and schedules this node's update, which drives it. Misuse throws. The update
   * has priority 0, and components are updated in the order of adding.
   */
  addComponent(component: Component): boolean {
    if (!component?.[internal.addTo])
      throw new TypeError(`addComponent: expected a Component for ${this.getDescription()}.`);
    component[internal.addTo](this.#row);
    return true;
  }

  /** By name, or the first of a class. */
  getComponent<T extends Component = Component>(key: ComponentKey<T>): T | null {
    return this.#row.extras?.components?.find(key) ?? null;
  }

  /** @returns Whether the node had it. */
  removeComponent(key: Component | ComponentKey<Component>): boolean {
    return this.#row.extras?.components?.remove(key) ?? false;
  }

  /** Also unschedules the update, if there were any. */
  removeAllComponents(): void {
    this.#row.extras?.components?.removeAll();
  }

  /** Paints what this one node draws with a shader. Null goes back to the default. */
  setShaderProgram(shader: Shader | null): void {
    setMaterial(this.#row, this.#row.material.blend, shader);
  }

  getShaderProgram(): Shader | null {
    return this.#row.material.shader;
  }

  /** Gives the node a body from `copra/physics`, in place of any it has. */
  setPhysicsBody(body: NodeBody | null): void {
    if (body === this.getPhysicsBody()) return;
    if (body && (body.getName?.() !== PHYSICS_BODY || body.getOwner()))
      throw new Error(`setPhysicsBody: ${this.getDescription()} needs a PhysicsBody of its own.`);
    this.removeComponent(PHYSICS_BODY);
    if (body) this.addComponent(body);
  }

  getPhysicsBody(): NodeBody | null {
    return this.getComponent(PHYSICS_BODY);
  }

  /** Has the node report its hooks and updates to a script. */
  setScriptHandler(handler: ScriptHandler | null): void {
    this.#row.needExtras().script = handler;
  }

  getScriptHandler(): ScriptHandler | null {
    return this.#row.extras?.script ?? null;
  }

  // Accessors. They go through the methods.

  get x(): number {
    return this.getPositionX();
  }

  set x(x: number) {
    this.setPositionX(x);
  }

  get y(): number {
    return this.getPositionY();
  }

  set y(y: number) {
    this.setPositionY(y);
  }

  get rotation(): number {
    return this.getRotation();
  }

  set rotation(degrees: number) {
    this.setRotation(degrees);
  }

  get scaleX(): number {
    return this.getScaleX();
  }

  set scaleX(x: number) {
    this.setScaleX(x);
  }

  get scaleY(): number {
    return this.getScaleY();
  }

  set scaleY(y: number) {
    this.setScaleY(y);
  }

  get opacity(): number {
    return this.getOpacity();
  }

  set opacity(opacity: number) {
    this.setOpacity(opacity);
  }

  get visible(): boolean {
    return this.isVisible();
  }

  set visible(visible: boolean) {
    this.setVisible(visible);
  }

  get parent(): Node | null {
    return this.getParent();
  }

  get children(): readonly Node[] {
    return this.getChildren();
  }

  // What the managers ask a node for.

  /** @internal */
  [ownSchedule](): Schedule {
    return work.needSchedule(this.#row);
  }

  /** @internal */
  [ownActions](): ActionList {
    return work.needActions(this.#row);
  }

  /** @internal */
  [ownListeners](): ListenerList {
    return work.needListeners(this.#row);
  }
}
