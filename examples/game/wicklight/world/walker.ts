import { type Point, Sprite, type TileCollider, Vec2 } from 'copra';

/** The box that meets walls. It is only the feet, so a head can overlap what is behind it. */
const FEET = { width: 10, height: 6 };
/** Points a second at the start of a knock, and the share of that which is left after a second. */
const [KNOCK_SPEED, KNOCK_DECAY] = [220, 0.0003];

/** A sprite that slides along walls, and can be knocked back. Its position is between its feet. */
export class Walker extends Sprite {
  readonly #walls: TileCollider;
  #knock = Vec2.ZERO;

  constructor(walls: TileCollider) {
    super();
    this.#walls = walls;
  }

  knockAwayFrom(point: Point): void {
    this.#knock = this.getPosition().subtract(point).getNormalized().scale(KNOCK_SPEED);
  }

  /** @param velocity Points a second. */
  protected walk(velocity: Vec2, dt: number): void {
    const box = { x: this.x - FEET.width / 2, y: this.y, ...FEET };
    const { x, y } = this.#walls.move(box, velocity.add(this.#knock).scale(dt));
    this.setPosition(x + FEET.width / 2, y);
    this.#knock = this.#knock.scale(KNOCK_DECAY ** dt);
  }
}
