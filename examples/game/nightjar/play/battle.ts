import { ActionFloat, EaseBackIn, EaseIn, MoveBy, Node, type Point, Vec2 } from 'copra';
import { FIELD, MIDDLE, PALETTE } from '../look.ts';
import { playEffect, playMusic } from '../sound.ts';
import { Crowd } from './body.ts';
import { Campaign } from './campaign.ts';
import { Effects } from './effects.ts';
import type { Enemy } from './enemy.ts';
import { Pickup } from './pickup.ts';
import { Score } from './score.ts';
import { Ship } from './ship.ts';
import type { Shot } from './shot.ts';

const GEMS_PER_NOVA = 70;
const NOVA_DAMAGE = 60;
const RAM_DAMAGE = 10;
/** Radians between gems that are tossed together, so that no two go the same way. */
const GOLDEN_ANGLE = 2.4;

/** The field, all that is on it, and the rules of what happens when two things meet. */
export class Battle extends Node {
  readonly score = new Score();
  readonly pickups = new Crowd<Pickup>();
  readonly bolts = new Crowd<Shot>();
  readonly enemies = new Crowd<Enemy>();
  readonly ship = new Ship(this.bolts);
  readonly effects = new Effects();
  readonly bullets = new Crowd<Shot>();
  readonly campaign = new Campaign(this);
  /** Of the present sector. */
  heat = 1;
  /** Whether the player wants the field to shake. */
  shakes = true;
  readonly #onEnd: (won: boolean) => void;
  #gems = 0;
  #isOver = false;
  #shaking: ActionFloat | null = null;

  constructor(onEnd: (won: boolean) => void) {
    super();
    this.#onEnd = onEnd;
  }

  override init(): void {
    // What can hurt is drawn last, so that no explosion hides it.
    const { pickups, bolts, enemies, ship, effects, bullets, campaign } = this;
    for (const layer of [pickups, bolts, enemies, ship, effects, bullets, campaign])
      this.addChild(layer);
    // After all else has moved.
    this.scheduleUpdateWithPriority(1);
  }

  override update(): void {
    const { ship, enemies, bolts, bullets, pickups } = this;
    const targets = enemies.members.filter((enemy) => enemy.isInPlay());
    for (const bolt of bolts.members) {
      const target = targets.find((enemy) => enemy.touches(bolt) && enemy.isInPlay());
      if (!target) continue;
      this.effects.spark(bolt);
      bolt.removeFromParent();
      target.hurt(1);
    }

    if (!ship.isFlying()) return;
    for (const pickup of pickups.members) if (pickup.touches(ship)) this.#collect(pickup);

    if (!ship.isVulnerable() || this.#isOver) return;
    const rammed = targets.find((enemy) => enemy.touches(ship) && enemy.isInPlay());
    if (rammed || bullets.members.some((bullet) => bullet.touches(ship))) this.#hurtShip();
    rammed?.hurt(RAM_DAMAGE);
  }

  /** From 0 to 1, at which the nova can be fired. */
  getCharge(): number {
    return Math.min(this.#gems / GEMS_PER_NOVA, 1);
  }

  fireNova(): void {
    if (this.getCharge() < 1 || this.#isOver) return;
    this.#gems = 0;
    this.disarmBullets();
    for (const enemy of this.enemies.members) if (enemy.isInPlay()) enemy.hurt(NOVA_DAMAGE);
    for (const seconds of [0.5, 0.9])
      this.effects.ripple(this.ship, PALETTE.teal, FIELD.height, seconds);
    this.shake(18);
    playEffect(this, 'nova');
  }

  /** Turns each bullet into points. */
  disarmBullets(): void {
    for (const bullet of this.bullets.members) {
      this.effects.spark(bullet);
      this.score.add(5);
    }
    this.bullets.removeAllChildren();
  }

  reward(points: number, at: Point): void {
    this.score.streak++;
    this.effects.float(`${this.score.add(points)}`, at, PALETTE.gold);
  }

  scatterGems(from: Point, count: number): void {
    for (let i = 0; i < count; i++) {
      const toss = Vec2.forAngle(i * GOLDEN_ANGLE).scale(130 * Math.sqrt(i));
      this.pickups.addChild(new Pickup('gem', from, this.ship, toss));
    }
  }

  /** @param strength Points, at first. */
  shake(strength: number): void {
    if (!this.shakes) return;
    this.stopAction(this.#shaking);
    const tremble = (left: number): void =>
      this.setPosition(Vec2.forAngle(left * 40).scale(left * strength));
    this.#shaking = this.runAction(new ActionFloat(0.4, 1, 0, tremble));
  }

  /** A moment of slow motion. */
  jolt(): void {
    const time = this.getScheduler();
    this.runAction(
      new EaseIn(new ActionFloat(0.2, 0.15, 1, (scale) => time.setTimeScale(scale)), 2),
    );
  }

  win(): void {
    const { ship, effects } = this;
    for (const pickup of this.pickups.members) pickup.isHoming = true;
    effects.announce('Victory', `Hull bonus ${this.score.add(1000 * ship.hull)}`, PALETTE.gold);
    playEffect(this, 'fanfare');
    ship.unscheduleAllCallbacks();
    const flyAway = new EaseBackIn(new MoveBy(1.5, { x: 0, y: FIELD.height * 1.5 }));
    this.scheduleOnce(() => ship.runAction(flyAway), 1.8);
    this.#end(true, 3.4);
  }

  #collect(pickup: Pickup): void {
    const { ship, effects } = this;
    const { kind } = pickup;
    pickup.removeFromParent();
    if (kind !== 'gem') {
      if (ship.take(kind)) effects.float(kind, pickup, PALETTE.lime);
      else this.reward(500, pickup);
      effects.ripple(ship, PALETTE.lime, 150, 0.45);
      playEffect(this, 'gift');
      return;
    }
    this.score.add(5);
    playEffect(this, 'gem', 0.75 + 0.75 * this.getCharge());
    if (++this.#gems !== GEMS_PER_NOVA) return;
    effects.float('Nova ready', pickup, PALETTE.teal);
    playEffect(this, 'gift', 1.5);
  }

  #hurtShip(): void {
    const { ship, effects } = this;
    const { power } = ship;
    if (!ship.isShielded()) this.score.streak = 0;
    ship.hurt();
    // Lost power can be caught again, so that one mistake does not bring on the next.
    if (ship.power < power)
      this.pickups.addChild(new Pickup('power', { x: MIDDLE, y: FIELD.height }, ship));
    this.bullets.removeAllChildren();
    effects.explode(ship, ship.isFlying() ? 1.3 : 3);
    effects.ripple(ship, PALETTE.pink, 700, 0.6);
    this.shake(22);
    this.jolt();
    playEffect(this, 'hurt');
    if (ship.isFlying()) return;
    playEffect(this, 'blast', 0.7);
    this.#end(false, 1.6);
  }

  #end(won: boolean, seconds: number): void {
    this.#isOver = true;
    this.campaign.unscheduleUpdate();
    playMusic(this.getDirector()!, null);
    this.scheduleOnce(() => this.#onEnd(won), seconds);
  }
}
