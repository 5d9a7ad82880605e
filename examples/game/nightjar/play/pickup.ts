import { clamp, type Point, RepeatForever, ScaleTo, Sequence, Vec2 } from 'copra';
import { FIELD, SIGHT } from '../look.ts';
import { Body } from './body.ts';
import type { Ship } from './ship.ts';

export type Gift = 'power' | 'shield' | 'repair';

/** Points per second. */
const SINKING = new Vec2(0, -210);
const HOMING_SPEED = 1100;
/** Points from the ship within which it is drawn in. */
const MAGNET = 190;

/** A gem or a gift. It sinks until the ship comes near. */
export class Pickup extends Body {
  readonly kind: Gift | 'gem';
  isHoming = false;
  readonly #ship: Ship;
  #velocity: Vec2;

  constructor(kind: Gift | 'gem', from: Point, ship: Ship, toss = Vec2.ZERO) {
    super(kind, 44);
    this.kind = kind;
    this.#ship = ship;
    this.#velocity = toss;
    this.setPosition(from);
    this.scheduleUpdate();
    this.runAction(new RepeatForever(new Sequence(new ScaleTo(0.3, 1.15), new ScaleTo(0.3, 0.95))));
  }

  override update(dt: number): void {
    const toShip = this.#ship.getPosition().subtract(this);
    this.isHoming = this.#ship.isFlying() && (this.isHoming || toShip.length() < MAGNET);
    const wanted = this.isHoming ? toShip.getNormalized().scale(HOMING_SPEED) : SINKING;
    this.#velocity = this.#velocity.lerp(wanted, (this.isHoming ? 12 : 3) * dt);
    const { x, y } = this.#velocity.scale(dt).add(this);
    this.setPosition(clamp(x, 20, FIELD.width - 20), y);
    if (y < SIGHT.y) this.removeFromParent();
  }
}
