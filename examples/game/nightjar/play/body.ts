import { Node, Sprite } from 'copra';

/** A sprite that collides as a circle. */
export class Body extends Sprite {
  readonly radius: number;

  constructor(picture: string, radius: number) {
    super(picture);
    this.radius = radius;
  }

  touches(other: Body): boolean {
    return (this.x - other.x) ** 2 + (this.y - other.y) ** 2 < (this.radius + other.radius) ** 2;
  }
}

/** A layer that holds one kind of body. */
export class Crowd<T extends Body> extends Node {
  /** As it is now: a loop over it may add and remove members. */
  get members(): readonly T[] {
    return this.children as readonly T[];
  }
}
