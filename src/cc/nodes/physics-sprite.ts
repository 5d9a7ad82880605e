import * as copra from '../../index.ts';
import { defineProperties } from '../base/class.ts';
import { DEG, RAD } from '../base/constants.ts';
import type { Point } from '../base/geometry.ts';
import { Sprite } from './sprite.ts';

/** What this reads of a Chipmunk body: its position, and its angle in radians, anticlockwise. */
export interface Body {
  p: Point;
  a: number;
  setAngle(radians: number): void;
}

const node = copra.Node.prototype;

/** A sprite whose place and rotation are those of a Chipmunk body. */
export class PhysicsSprite extends Sprite {
  static {
    defineProperties(this, { body: 'Body' });
  }

  declare body: Body | null;
  #body: Body | null = null;
  #ignoresRotation = false;
  #unsubscribe: (() => void) | undefined;

  getBody(): Body | null {
    return this.#body;
  }

  setBody(body: Body | null): void {
    this.#body = body;
  }

  setIgnoreBodyRotation(ignores: boolean): void {
    this.#ignoresRotation = ignores;
  }

  override setPosition(x: number | copra.Point, y?: number): void {
    this.#follow();
    super.setPosition(x, y);
    if (this.#body) Object.assign(this.#body.p, node.getPosition.call(this));
  }

  override setPositionX(x: number): void {
    PhysicsSprite.prototype.setPosition.call(this, x, this.getPositionY());
  }

  override setPositionY(y: number): void {
    PhysicsSprite.prototype.setPosition.call(this, this.getPositionX(), y);
  }

  override getPosition(): copra.Vec2 {
    return new copra.Vec2(this.getPositionX(), this.getPositionY());
  }

  override getPositionX(): number {
    return this.#body?.p.x ?? super.getPositionX();
  }

  override getPositionY(): number {
    return this.#body?.p.y ?? super.getPositionY();
  }

  override setRotation(degrees: number): void {
    super.setRotation(degrees);
    if (!this.#ignoresRotation) this.#body?.setAngle(-super.getRotation() * RAD);
  }

  override getRotation(): number {
    this.#follow();
    return super.getRotation();
  }

  override getBoundingBox(): copra.Rect {
    this.#follow();
    return super.getBoundingBox();
  }

  override onEnter(): void {
    super.onEnter();
    this.#unsubscribe = this.getDirector()?.on('beforeDraw', () => this.#follow());
  }

  override onExit(): void {
    this.#unsubscribe?.();
    super.onExit();
  }

  #follow(): void {
    const body = this.#body;
    if (!body) return;
    super.setPosition(body.p.x, body.p.y);
    if (!this.#ignoresRotation) super.setRotation(0 - body.a * DEG);
  }
}
