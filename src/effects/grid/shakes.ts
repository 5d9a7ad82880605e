/** Grid actions that jolt each vertex at random. */
import type { SizeLike } from '../../math/size.ts';
import { nonNegative } from '../../support/checks.ts';
import { Grid3D } from './grid-3d.ts';
import { GridAction, type GridClass } from './grid-action.ts';
import type { GridBase } from './grid-base.ts';
import { TiledGrid3D } from './tiled-grid-3d.ts';

/** `range` is the furthest jolt along each axis, in points. Only with `shakeZ` is z one of them. */
type ShakeArguments = [duration: number, gridSize: SizeLike, range: number, shakeZ?: boolean];

abstract class ShakeAction<Grid extends GridBase> extends GridAction<Grid> {
  readonly #range: number;
  readonly #shakeZ: boolean;

  constructor(
    gridClass: GridClass<Grid>,
    ...[duration, gridSize, range, shakeZ = false]: ShakeArguments
  ) {
    super(gridClass, duration, gridSize);
    this.#range = nonNegative(new.target.name, 'the range', range);
    this.#shakeZ = shakeZ;
  }

  update(t: number): void {
    const range = this.#range;
    const random = this.dice(t * 2 ** 24);
    this.getGrid().deform((vertex) => {
      vertex.x += random.range(-range, range);
      vertex.y += random.range(-range, range);
      if (this.#shakeZ) vertex.z += random.range(-range, range);
    });
  }

  protected settings(): ShakeArguments {
    return [this.getDuration(), this.gridSize, this.#range, this.#shakeZ];
  }
}

/** The picture trembles, in one piece. */
export class Shaky3D extends ShakeAction<Grid3D> {
  constructor(...args: ShakeArguments) {
    super(Grid3D, ...args);
  }

  override clone(): Shaky3D {
    return new Shaky3D(...this.settings());
  }
}

/** Each tile trembles on its own. */
export class ShakyTiles3D extends ShakeAction<TiledGrid3D> {
  constructor(...args: ShakeArguments) {
    super(TiledGrid3D, ...args);
  }

  override clone(): ShakyTiles3D {
    return new ShakyTiles3D(...this.settings());
  }
}

/** The picture cracks into tiles at once, and stays so. */
export class ShatteredTiles3D extends ShakyTiles3D {
  override update(): void {
    super.update(0);
  }

  override clone(): ShatteredTiles3D {
    return new ShatteredTiles3D(...this.settings());
  }
}
