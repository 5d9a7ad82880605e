import { type Point, type Rect, TileCollider, TMXTiledMap, type TMXObject, Vec2 } from 'copra';

/** The Tiled map, and what the rules ask of its tiles. Every tile of the layer `walls` is solid. */
export class Level extends TMXTiledMap {
  readonly #walls = this.getLayer('walls')!;
  readonly #things = this.getObjectGroup('things')!;
  readonly collider = new TileCollider(this.#walls);

  constructor() {
    super('valley.tmj');
  }

  objectsOfType(type: string): TMXObject[] {
    return this.#things.getObjects().filter((object) => object.type === type);
  }

  placeOf(name: string): Vec2 {
    return Vec2.from(this.#things.getObject(name)!);
  }

  isBlocked(point: Point): boolean {
    return this.#walls.getTileGIDAt(this.#walls.getTileCoordinateAt(point)) !== 0;
  }

  clear(point: Point): void {
    this.#walls.removeTileAt(this.#walls.getTileCoordinateAt(point));
  }

  /** The middles of the bushes that a box touches. */
  bushesIn(box: Rect): Vec2[] {
    const walls = this.#walls;
    const first = walls.getTileCoordinateAt({ x: box.getMinX(), y: box.getMaxY() });
    const last = walls.getTileCoordinateAt({ x: box.getMaxX(), y: box.getMinY() });
    const bushes = [];
    for (let y = first.y; y <= last.y; y++) {
      for (let x = first.x; x <= last.x; x++) {
        if (this.getTypeForGID(walls.getTileGIDAt({ x, y })) === 'bush')
          bushes.push(walls.getCenterAt({ x, y }));
      }
    }
    return bushes;
  }
}
