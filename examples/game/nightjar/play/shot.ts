import { type Point, Vec2 } from 'copra';
import { SIGHT } from '../look.ts';
import { Body } from './body.ts';

const RADII = { bolt: 12, orb: 12, sting: 8 };

export type ShotKind = keyof typeof RADII;

/** Flies straight until it is out of sight. */
export class Shot extends Body {
  readonly #velocity: Vec2;

  /**
   * @param heading Degrees clockwise from straight up, as a node's rotation is.
   * @param speed Points per second.
   */
  constructor(kind: ShotKind, from: Point, heading: number, speed: number) {
    super(kind, RADII[kind]);
    this.#velocity = Vec2.forAngle(((90 - heading) * Math.PI) / 180).scale(speed);
    this.setPosition(from);
    this.setRotation(heading);
    this.scheduleUpdate();
  }

  override update(dt: number): void {
    this.setPosition(this.x + this.#velocity.x * dt, this.y + this.#velocity.y * dt);
    if (!SIGHT.intersectsCircle(this, this.radius)) this.removeFromParent();
  }
}

export function headingTo(from: Point, to: Point): number {
  return (Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI;
}
