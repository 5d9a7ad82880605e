import { Animate, assets, BlendFunc, FadeOut, RepeatForever, RotateBy, Sprite, Vec2 } from 'copra';
import { FIELD } from '../look.ts';
import { playEffect } from '../sound.ts';
import type { Battle } from './battle.ts';
import { Body } from './body.ts';
import { fall, type Flight } from './flights.ts';
import type { Gun } from './guns.ts';
import { Pickup } from './pickup.ts';
import { headingTo, Shot } from './shot.ts';
import type { Species } from './species.ts';

/** Nothing fires from so near that it could not be dodged. */
const POINT_BLANK = 220;

export class Enemy extends Body {
  protected readonly battle: Battle;
  protected hull: number;
  readonly #species: Species;
  /** Its own picture, added over it for a moment when it is hit. */
  readonly #glare: Sprite;
  #lastPosition = Vec2.ZERO;

  constructor(battle: Battle, species: Species) {
    super(species.picture, species.radius);
    this.battle = battle;
    this.hull = species.hull * battle.heat;
    this.#species = species;
    this.#glare = new Sprite(species.picture);
  }

  override init(): void {
    const { animation, gift, gun, spin, steers } = this.#species;
    this.#glare.setBlendFunc(BlendFunc.ADDITIVE);
    this.#glare.setOpacity(0);
    this.carry(this.#glare);
    if (gift) this.carry(new Sprite(gift));
    if (gun) this.arm(gun);
    if (animation)
      this.runAction(new RepeatForever(new Animate(assets.get('animation', animation))));
    if (spin) this.runAction(new RepeatForever(new RotateBy(1, spin)));
    if (steers) this.schedule(() => this.#faceForwards());
  }

  launch(flight: Flight): void {
    this.setPosition(flight.from);
    this.runAction(flight.plan(this.battle.ship));
    this.battle.enemies.addChild(this);
  }

  /** Whether it can hit the ship, and be hit. */
  isInPlay(): boolean {
    return this.hull > 0 && FIELD.intersectsCircle(this, this.radius / 2);
  }

  hurt(damage: number): void {
    this.#glare.stopAllActions();
    this.#glare.setOpacity(170);
    this.#glare.runAction(new FadeOut(0.09));
    this.hull -= damage;
    if (this.hull <= 0) this.die();
  }

  protected die(): void {
    const { battle, radius } = this;
    const { fragment, gems, gift, points } = this.#species;
    const isLarge = radius > 60;
    battle.effects.explode(this, radius / 40);
    battle.reward(points, this);
    battle.scatterGems(this, gems);
    playEffect(this, isLarge ? 'blast' : 'pop', isLarge ? 1.2 : 40 / radius);
    if (isLarge) battle.shake(9);
    if (gift) battle.pickups.addChild(new Pickup(gift, this, battle.ship));
    if (fragment) {
      for (const drift of [-420, 0, 420])
        new Enemy(battle, fragment).launch(fall(this.getPosition(), drift, 380));
    }
    this.removeFromParent();
  }

  protected carry(part: Sprite, z = 0): void {
    part.setPosition(this.getAnchorPointInPoints());
    this.addChild(part, z);
  }

  /** Fires until its timers are unscheduled. */
  protected arm({ shot, speed, interval, pattern }: Gun): void {
    const { bullets, heat, ship } = this.battle;
    let volley = 0;
    const fire = (): void => {
      if (!FIELD.containsPoint(this) || this.getPosition().distance(ship) < POINT_BLANK) return;
      for (const heading of pattern(headingTo(this, ship), volley++)) {
        bullets.addChild(new Shot(shot, this, heading, speed * Math.sqrt(heat)));
      }
    };
    this.schedule(fire, { interval, delay: 0.9 });
  }

  #faceForwards(): void {
    const position = this.getPosition();
    // The pictures face down.
    if (!position.equals(this.#lastPosition))
      this.setRotation(headingTo(position, this.#lastPosition));
    this.#lastPosition = position;
  }
}
