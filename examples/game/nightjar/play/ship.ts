import { Blink, clamp, ParticleSystemQuad, type Point, Sprite } from 'copra';
import { FIELD, MIDDLE } from '../look.ts';
import { playEffect } from '../sound.ts';
import { Body, type Crowd } from './body.ts';
import { spread } from './guns.ts';
import type { Gift } from './pickup.ts';
import { Shot } from './shot.ts';

export const MAX_HULL = 5;
/** For each level of power, the bolts of a volley. */
const BOLTS = [2, 3, 4, 5, 6];
const LEAST = { x: 30, y: 60 };
const MOST = { x: FIELD.width - 30, y: FIELD.height - 200 };
/** The tag of the blinking, while which nothing hurts. */
const GRACE = 1;

export function lightEngine(ship: Sprite): void {
  const exhaust = new ParticleSystemQuad('game/exhaust.plist');
  exhaust.setPosition(ship.getContentSize().width / 2, 22);
  ship.addChild(exhaust, -1);
}

/** The player. Only the light in its cockpit can be hit. */
export class Ship extends Body {
  hull = 4;
  power = 0;
  readonly #bolts: Crowd<Shot>;
  readonly #bubble = new Sprite('bubble');
  #lastX = MIDDLE;

  constructor(bolts: Crowd<Shot>) {
    super('nightjar', 7);
    this.#bolts = bolts;
  }

  override init(): void {
    this.setPosition(MIDDLE, 240);
    lightEngine(this);
    this.#bubble.setPosition(this.getAnchorPointInPoints());
    this.#bubble.setVisible(false);
    this.addChild(this.#bubble);
    this.schedule(() => this.#fire(), 0.125);
    this.scheduleUpdate();
  }

  /** Banks into its turns. */
  override update(dt: number): void {
    const bank = clamp((this.x - this.#lastX) / dt / 50, -14, 14);
    this.#lastX = this.x;
    this.rotation += (bank - this.rotation) * 14 * dt;
    this.scaleX = 1 - Math.abs(this.rotation) / 70;
  }

  moveBy(way: Point): void {
    if (this.isFlying()) this.setPosition(this.getPosition().add(way).getClampPoint(LEAST, MOST));
  }

  isFlying(): boolean {
    return this.hull > 0;
  }

  isShielded(): boolean {
    return this.#bubble.visible;
  }

  isVulnerable(): boolean {
    return this.isFlying() && !this.getActionByTag(GRACE);
  }

  /** Costs the shield, or else a heart and a level of power. */
  hurt(): void {
    if (this.isShielded()) this.#bubble.setVisible(false);
    else [this.hull, this.power] = [this.hull - 1, Math.max(this.power - 1, 0)];

    if (this.isFlying()) this.runAction(new Blink(2, 10)).setTag(GRACE);
    else this.removeFromParent();
  }

  /** @returns Whether there was room for it. */
  take(gift: Gift): boolean {
    if (gift === 'power' && this.power < BOLTS.length - 1) this.power++;
    else if (gift === 'repair' && this.hull < MAX_HULL) this.hull++;
    else if (gift === 'shield' && !this.isShielded()) this.#bubble.setVisible(true);
    else return false;
    return true;
  }

  #fire(): void {
    for (const lean of spread(0, BOLTS[this.power], 1)) {
      const muzzle = { x: this.x + lean * 20, y: this.y + 44 - Math.abs(lean) * 16 };
      this.#bolts.addChild(new Shot('bolt', muzzle, lean * this.power * 0.8, 1500));
    }
    playEffect(this, 'shot');
  }
}
