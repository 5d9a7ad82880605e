import {
  CallFunc,
  FadeOut,
  JumpBy,
  MoveBy,
  Node,
  NodePool,
  type Point,
  type Rgba,
  Sequence,
  Spawn,
  Sprite,
  type FiniteTimeAction,
} from 'copra';
import { PALETTE } from '../look.ts';

/** Leaves, drops and flames. Many come and go, so their sprites are used again. */
export class Sparks extends Node {
  readonly #pool = new NodePool(() => new Sprite('spark'));

  burst(at: Point, color: Rgba): void {
    const { random } = this.getDirector()!;
    for (let i = 0; i < 10; i++) {
      const way = { x: random.range(-16, 16), y: random.range(-10, 8) };
      this.#launch(at, color, new JumpBy(0.5, way, random.range(4, 14), 1));
    }
  }

  /** One spark that floats up from a fire. */
  rise({ x, y }: Point): void {
    const { random } = this.getDirector()!;
    const way = { x: random.range(-5, 5), y: random.range(14, 30) };
    this.#launch({ x: x + random.range(-4, 4), y }, PALETTE.flame, new MoveBy(1, way));
  }

  #launch(at: Point, color: Rgba, flight: FiniteTimeAction): void {
    const spark = this.#pool.get();
    spark.setPosition(at);
    spark.setColor(color);
    this.addChild(spark);
    const life = new Spawn(flight, new FadeOut(flight.getDuration()));
    spark.runAction(new Sequence(life, new CallFunc(() => this.#pool.put(spark))));
  }
}
