import { identityMatrix } from '../math/matrix.ts';
import { Rect, type RectLike } from '../math/rect.ts';
import { clamp, RADIANS } from '../math/scalar.ts';
import { Size, type SizeLike } from '../math/size.ts';
import { type Point, Vec2 } from '../math/vec2.ts';
import { matrixUpTo, planeToParent } from '../scene/matrices.ts';
import { Node, rowOf } from '../scene/node.ts';
import { drawnCorner, snapScroll } from '../scene/pixel-scroll.ts';
import type { Row } from '../scene/row.ts';
import { setPosition } from '../scene/transform.ts';
import { nonNegative, show } from '../support/checks.ts';
import * as internal from '../support/internal.ts';
import { checkedRect, checkPoint } from './arguments.ts';
import { type Scroller, scrollers } from '../scene/scrollers.ts';

export interface FollowOptions {
  /** Seconds in which the camera closes half the gap. At 0, the default, it keeps up exactly. */
  lag?: number;
  /** A box around the middle of the view, in the world's points, in which the target moves freely. */
  deadZone?: SizeLike;
  /** From the target to the point that is looked at. */
  offset?: Point;
}

interface Pursuit extends Required<FollowOptions> {
  readonly target: Node;
  /** From the point that is looked at to the corner of the target's picture, as it first was. */
  toCorner?: Vec2;
}

const scratch = identityMatrix();

/**
 * Add it to the node that holds the world, and it moves that node so as to keep itself in the
 * middle of the view. Its position is where it looks, its scale is the zoom and its rotation is its
 * own turn, so ordinary actions drive it. Whatever is outside the world, such as a HUD, stays put.
 * Its parent can have only one camera.
 */
export class Camera extends Node {
  #world: Row | null = null;
  #viewport: Rect | null = null;
  #bounds: Rect | null = null;
  #pursuit: Pursuit | null = null;
  /** Game seconds that following and shaking have yet to use. */
  #owed = 0;
  readonly #shake = { strength: 0, duration: 0, left: 0, x: 0, y: 0 };
  readonly #scroll = { x: 0, y: 0 };
  readonly #scroller: Scroller = {
    scroll: () => {
      this.#advance();
      return this.#scroll;
    },
  };
  #unsubscribe: (() => void) | undefined;

  /** The point of the world in the middle of the view. It is kept within the bounds. */
  override setPosition(x: number | Point, y?: number): void {
    super.setPosition(x, y);
    this.#aim();
  }

  override setScale(x: number, y?: number): void {
    if (x <= 0 || y! <= 0) {
      throw new RangeError(`A camera's zoom must be above 0; got ${show(Math.min(x, y ?? x))}.`);
    }
    super.setScale(x, y);
    this.#aim();
  }

  /** @param degrees Clockwise, so the world seems to turn anticlockwise. */
  override setRotation(degrees: number): void {
    super.setRotation(degrees);
    this.#aim();
  }

  /**
   * At 2 the world looks twice as large.
   * @param about A point of the screen, such as the pointer, under which the world stays put.
   */
  setZoom(zoom: number, about?: Point): void {
    const pinned = about && this.screenToWorld(about);
    const from = this.getPosition();
    const ratio = this.getScale() / zoom;
    this.setScale(zoom);
    if (pinned) this.setPosition(pinned.lerp(from, ratio));
  }

  getZoom(): number {
    return this.getScale();
  }

  /** The view stays inside this part of the world, or centred on it if it is too small. Null frees it. */
  setBounds(bounds: RectLike | null): void {
    this.#bounds = bounds && checkedRect('setBounds', bounds);
    this.#aim();
  }

  getBounds(): Rect | null {
    return this.#bounds;
  }

  /** The view, in the space of the world's parent. It does not clip. Null is the visible screen. */
  setViewport(viewport: RectLike | null): void {
    this.#viewport = viewport && checkedRect('setViewport', viewport);
    this.#aim();
  }

  getViewport(): Rect {
    return this.#viewport ?? this.getDirector()?.getVisibleRect() ?? Rect.ZERO;
  }

  /** The upright box of the world around all that is seen. */
  getVisibleRect(): Rect {
    const world = this.#needWorld('getVisibleRect');
    return world.getParentToNodeTransform().transformRect(this.getViewport());
  }

  /**
   * Keeps a node in view, after it has moved in each frame. While that node is not inside the world,
   * the camera waits where it is. Null stops following.
   */
  follow(
    target: Node | null,
    { lag = 0, deadZone = Size.ZERO, offset = Vec2.ZERO }: FollowOptions = {},
  ): void {
    if (target !== null && !(target instanceof Node)) {
      throw new TypeError(`follow: expected a Node or null, got ${show(target)}.`);
    }
    if (target?.isRunning() && this.#world && !this.#isInWorld(target)) {
      throw new Error(
        `follow: ${target.getDescription()} is not inside ${this.#world.node.getDescription()}, ` +
          `which the camera moves. Add the camera to a node that holds its target.`,
      );
    }
    const { width, height } = deadZone;
    this.#pursuit = target && {
      target,
      lag: nonNegative('follow', 'the lag', lag),
      deadZone: checkedRect('follow', { x: 0, y: 0, width, height }),
      offset: Vec2.from(checkPoint('follow', offset)),
    };
    this.#advance();
  }

  getTarget(): Node | null {
    return this.#pursuit?.target ?? null;
  }

  /**
   * Jolts the view, less and less, in place of any shake under way. The position is not changed.
   * Only a shake shows what is beyond the bounds. It draws on `director.random`.
   * @param duration Seconds.
   * @param strength The furthest jolt, in points of the screen.
   */
  shake(duration: number, strength: number): void {
    const shake = this.#shake;
    nonNegative('shake', 'the duration', duration);
    shake.strength = nonNegative('shake', 'the strength', strength);
    shake.duration = shake.left = duration;
    shake.x = shake.y = 0;
  }

  isShaking(): boolean {
    return this.#shake.left > 0;
  }

  /** @param location Such as `touch.getLocation()`. */
  screenToWorld(location: Point): Vec2 {
    return this.#needWorld('screenToWorld').convertToNodeSpace(
      checkPoint('screenToWorld', location),
    );
  }

  worldToScreen(point: Point): Vec2 {
    return this.#needWorld('worldToScreen').convertToWorldSpace(checkPoint('worldToScreen', point));
  }

  override onEnter(): void {
    super.onEnter();
    const world = rowOf(this).parent;
    if (!world || !this.isRunning()) return;
    if (scrollers.has(world)) {
      throw new Error(
        `${world.node.getDescription()} has a camera already. Remove that one first.`,
      );
    }
    scrollers.set((this.#world = world), this.#scroller);
    this.#unsubscribe = this.getDirector()!.on('beforeDraw', () => this.#advance());
    this.scheduleUpdate();
    this.#advance();
  }

  override onExit(): void {
    if (this.#world) scrollers.delete(this.#world);
    this.#world = null;
    this.#unsubscribe?.();
    super.onExit();
  }

  override update(dt: number): void {
    super.update(dt);
    this.#owed += dt;
  }

  #needWorld(call: string): Node {
    if (this.#world) return this.#world.node;
    throw new Error(
      `${call}: ${this.getDescription()} is not running. Add it to the world, in a running scene.`,
    );
  }

  #isInWorld(node: Node): boolean {
    let row = rowOf(node).parent;
    while (row && row !== this.#world) row = row.parent;
    return row !== null;
  }

  #advance(): void {
    if (!this.#world) return;
    const dt = this.#owed;
    const shake = this.#shake;
    this.#owed = 0;
    if (shake.left > 0 && dt > 0) {
      const { random } = this.getDirector()!;
      shake.left = Math.max(0, shake.left - dt);
      const reach = (shake.strength * shake.left) / shake.duration;
      shake.x = random.range(-reach, reach);
      shake.y = random.range(-reach, reach);
    }
    if (this.#pursuit && this.#isInWorld(this.#pursuit.target)) this.#pursue(this.#pursuit, dt);
    else this.#aim();
  }

  #pursue(pursuit: Pursuit, dt: number): void {
    const { target, lag, deadZone, offset } = pursuit;
    const own = rowOf(this);
    const row = rowOf(target);
    let x = row.x;
    let y = row.y;
    if (row.parent !== this.#world) {
      const m = matrixUpTo(scratch, row.parent!, this.#world);
      x = m[0] * row.x + m[4] * y + m[12];
      y = m[1] * row.x + m[5] * y + m[13];
    }
    x += offset.x;
    y += offset.y;
    pursuit.toCorner ??= drawnCorner(row, this.#world!).subtract({ x, y });
    const goalX = clamp(own.x, x - deadZone.width / 2, x + deadZone.width / 2);
    const goalY = clamp(own.y, y - deadZone.height / 2, y + deadZone.height / 2);
    const behind = lag > 0 ? 0.5 ** (dt / lag) : 0;
    this.setPosition(goalX + (own.x - goalX) * behind, goalY + (own.y - goalY) * behind);
  }

  /** Places the world. */
  #aim(): void {
    const world = this.#world;
    if (!world) return;
    const view = this.getViewport();
    if (this.#bounds) this.#confine(view, this.#bounds);
    const x = this.getPositionX();
    const y = this.getPositionY();
    const middleX = view.getMidX() + this.#shake.x;
    const middleY = view.getMidY() + this.#shake.y;
    world.node.setScale(this.getScaleX(), this.getScaleY());
    world.node.setRotation(0 - this.getRotation());
    const m = planeToParent(world);
    let originX = middleX - m[0] * x - m[4] * y;
    let originY = middleY - m[1] * x - m[5] * y;
    this.#scroll.x = middleX - x;
    this.#scroll.y = middleY - y;
    const screen = this.getDirector()?.[internal.screen];
    if (screen?.isInteger) {
      const to = this.#pursuit?.toCorner ?? Vec2.ZERO;
      const { pixelsPerPoint } = screen;
      const snappedX = snapScroll(originX, middleX + m[0] * to.x + m[4] * to.y, pixelsPerPoint);
      const snappedY = snapScroll(originY, middleY + m[1] * to.x + m[5] * to.y, pixelsPerPoint);
      this.#scroll.x += (snappedX - originX) / this.getScaleX();
      this.#scroll.y += (snappedY - originY) / this.getScaleY();
      originX = snappedX;
      originY = snappedY;
    }
    // The anchor lies between a node's position and its origin.
    world.node.setPosition(originX - (m[12] - world.x), originY - (m[13] - world.y));
  }

  #confine({ width, height }: Rect, bounds: Rect): void {
    const cos = Math.abs(Math.cos(this.getRotation() * RADIANS));
    const sin = Math.abs(Math.sin(this.getRotation() * RADIANS));
    const freeX = Math.max(0, bounds.width - (width * cos + height * sin) / this.getScaleX()) / 2;
    const freeY = Math.max(0, bounds.height - (width * sin + height * cos) / this.getScaleY()) / 2;
    setPosition(
      rowOf(this),
      clamp(this.getPositionX(), bounds.getMidX() - freeX, bounds.getMidX() + freeX),
      clamp(this.getPositionY(), bounds.getMidY() - freeY, bounds.getMidY() + freeY),
    );
  }
}
