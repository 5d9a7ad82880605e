import { checkPoint } from '../../actions/values.ts';
import type { SizeLike } from '../../math/size.ts';
import { type Point, Vec2 } from '../../math/vec2.ts';
import { finite, nonNegative } from '../../support/checks.ts';
import { Grid3DAction } from './grid-action.ts';

/** Holds a magnifying glass over the picture. It can be moved while the action runs. */
export class Lens3D extends Grid3DAction {
  readonly #radius: number;
  #position: Vec2;
  #effect = 0.7;
  #concave = false;

  constructor(duration: number, gridSize: SizeLike, position: Point, radius: number) {
    super(duration, gridSize);
    this.#position = Vec2.from(checkPoint('Lens3D', position));
    this.#radius = nonNegative('Lens3D', 'the radius', radius);
  }

  /** The centre, in the grid's space. */
  setPosition(position: Point): void {
    this.#position = Vec2.from(checkPoint('setPosition', position));
  }

  getPosition(): Vec2 {
    return this.#position;
  }

  /** @param effect The centre is enlarged e to this power times: about twice at 0.7, the default. */
  setLensEffect(effect: number): void {
    this.#effect = finite('setLensEffect', effect);
  }

  getLensEffect(): number {
    return this.#effect;
  }

  /** Has it shrink what is under it. */
  setConcave(concave: boolean): void {
    this.#concave = concave;
  }

  update(): void {
    const centre = this.#position;
    const power = this.#concave ? -this.#effect : this.#effect;
    this.getGrid().deform((vertex) => {
      const x = vertex.x - centre.x;
      const y = vertex.y - centre.y;
      const inside = 1 - Math.sqrt(x * x + y * y) / this.#radius;
      if (!(inside > 0)) return;
      const scale = Math.exp(power * inside * inside);
      vertex.x = centre.x + x * scale;
      vertex.y = centre.y + y * scale;
    });
  }

  override clone(): Lens3D {
    const lens = new Lens3D(this.getDuration(), this.gridSize, this.#position, this.#radius);
    lens.#effect = this.#effect;
    lens.#concave = this.#concave;
    return lens;
  }
}
