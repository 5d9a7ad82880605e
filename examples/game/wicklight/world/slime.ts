import { Color3B, type Node, type TileCollider, TintTo, Vec2 } from 'copra';
import { playEffect } from '../sound.ts';
import { Walker } from './walker.ts';

/** Lengths are points, and `rest` is the seconds between hops. */
const SPECIES = {
  slime: { health: 2, speed: 60, rest: 0.7, reach: 9 },
  king: { health: 7, speed: 105, rest: 0.55, reach: 14 },
};
const HOP_SECONDS = 0.4;
/** Points from which it sees its prey. */
const SIGHT = 76;

export type Species = keyof typeof SPECIES;

/** Sits, then hops: at its prey if it sees it, and otherwise about its home. */
export class Slime extends Walker {
  readonly species: Species;
  readonly #prey: Node;
  readonly #home: Vec2;
  #health: number;
  #velocity = Vec2.ZERO;

  constructor(species: Species, home: Vec2, walls: TileCollider, prey: Node) {
    super(walls);
    this.species = species;
    this.#prey = prey;
    this.#home = home;
    this.#health = SPECIES[species].health;
  }

  override onEnter(): void {
    super.onEnter();
    this.setAnchorPoint(0.5, 0);
    this.setPosition(this.#home);
    this.#sit();
    this.scheduleUpdate();
  }

  override update(dt: number): void {
    this.walk(this.#velocity, dt);
  }

  touches(node: Node): boolean {
    return this.getPosition().distance(node.getPosition()) < SPECIES[this.species].reach;
  }

  /** @returns Whether that was the end of it. */
  takeHit(): boolean {
    playEffect(this, 'squish');
    this.knockAwayFrom(this.#prey.getPosition());
    this.setColor(Color3B.RED);
    this.runAction(new TintTo(0.3, Color3B.WHITE));
    return --this.#health === 0;
  }

  #sit(): void {
    this.setSpriteFrame(`${this.species}-sit`);
    this.#velocity = Vec2.ZERO;
    const seconds = SPECIES[this.species].rest * this.getDirector()!.random.range(0.7, 1.3);
    this.scheduleOnce(() => this.#hop(), seconds);
  }

  #hop(): void {
    const [here, prey] = [this.getPosition(), this.#prey.getPosition()];
    const stray = Vec2.forAngle(this.getDirector()!.random.range(0, 2 * Math.PI)).scale(24);
    const goal = here.distance(prey) < SIGHT ? prey : this.#home.add(stray);
    this.setSpriteFrame(`${this.species}-hop`);
    this.#velocity = goal.subtract(here).getNormalized().scale(SPECIES[this.species].speed);
    this.scheduleOnce(() => this.#sit(), HOP_SECONDS);
  }
}
