import type { Mesh } from '../../geometry/mesh.ts';
import { fan, stitch, wheel } from '../triangles.ts';
import type { Grain } from './grain.ts';
import { CLEAR, faded, put, ramp } from './paint.ts';

/** A square corner is one vertex, straight out along the diagonal. */
const quarters: Float64Array[] = [Float64Array.of(1, 1)];

/** Directions along a quarter circle, a little long so that the polygon has the circle's area. */
function quarterOf(steps: number): Float64Array {
  const step = Math.PI / 2 / steps;
  const swell = Math.sqrt(step / Math.sin(step));
  return Float64Array.from({ length: 2 * steps + 2 }, (_, i) =>
    Math.min(1, swell * (i & 1 ? Math.sin : Math.cos)((i >> 1) * step)),
  );
}

/**
 * Rectangles, rounded rectangles and circles, which are all one shape: a stack of rings, each the
 * outline grown by some distance. Rings cannot cross, so nothing is painted twice.
 */
export class Box {
  /** The centre. */
  x = 0;
  y = 0;
  halfWidth = 0;
  halfHeight = 0;
  radius = 0;
  #quarter = quarters[0];
  #ringSize = 0;
  /** How far the next ring lies outside the outline. */
  #growX = 0;
  #growY = 0;

  /** Takes the five numbers above, in that order. */
  read(numbers: Float64Array, at: number): void {
    this.x = numbers[at];
    this.y = numbers[at + 1];
    this.halfWidth = numbers[at + 2];
    this.halfHeight = numbers[at + 3];
    this.radius = numbers[at + 4];
  }

  /** @param halfLine Half the width of the outline; 0 fills the shape. */
  write(mesh: Mesh, grain: Grain, halfLine: number, color: number): void {
    const featherX = grain.feather(1, 0);
    const featherY = grain.feather(0, 1);
    const hollow =
      halfLine > 0 && halfLine + featherX < this.halfWidth && halfLine + featherY < this.halfHeight;
    // Half the thickness of the paint, which is never less than the feather.
    const thickX = hollow ? halfLine : this.halfWidth + halfLine;
    const thickY = hollow ? halfLine : this.halfHeight + halfLine;
    if (thickX === 0 || thickY === 0) return;
    const reachX = halfLine + Math.max(0, featherX - thickX);
    const reachY = halfLine + Math.max(0, featherY - thickY);
    const coverX = Math.min(1, thickX / featherX);
    const coverY = Math.min(1, thickY / featherY);
    const paint = faded(color, hollow ? (coverX + coverY) / 2 : coverX * coverY);

    const steps = this.radius > 0 ? grain.quarterSteps(this.radius + halfLine) : 0;
    this.#quarter = quarters[steps] ??= quarterOf(steps);
    const round = steps > 0 && this.radius === this.halfWidth && this.radius === this.halfHeight;
    // The quarters of a circle share their ends.
    const size = (this.#ringSize = 4 * (round ? steps : steps + 1));
    const first = mesh.vertexCount;
    if (round && grain.isEven()) {
      this.#growX = reachX + featherX;
      return this.#writeCircle(mesh, hollow, featherX, paint);
    }
    const rings = hollow ? 4 : 2;
    mesh.reserve(rings * size, hollow ? 18 * size : 9 * size);
    for (let ring = 0; ring < rings; ring++) {
      const side = ring < 2 ? 1 : -1;
      const fade = ring & 1 ? -1 : 1;
      this.#growX = side * reachX + fade * featherX;
      this.#growY = side * reachY + fade * featherY;
      this.#writeRing(mesh, side === fade ? CLEAR : paint);
      if (ring > 0) stitch(mesh, first + (ring - 1) * size, first + ring * size, size, true);
    }
    if (!hollow) fan(mesh, first + size, size);
  }

  /** A circle's edges are the same all round, so ramps can soften them: a third of the triangles. */
  #writeCircle(mesh: Mesh, hollow: boolean, feather: number, color: number): void {
    const first = mesh.vertexCount;
    const size = this.#ringSize;
    const grow = (this.#growY = this.#growX);
    const depth = ramp((hollow ? 2 * grow : this.radius + grow) / (2 * feather));
    mesh.reserve(2 * size, 6 * size);
    this.#writeRing(mesh, color, ramp(0), hollow ? depth : 1);
    if (hollow) {
      this.#growX = this.#growY = -grow;
      this.#writeRing(mesh, color, depth, ramp(0));
      stitch(mesh, first, first + size, size, true);
    } else {
      put(mesh, this.x, this.y, color, depth);
      wheel(mesh, first, size);
    }
  }

  #writeRing(mesh: Mesh, color: number, u = 1, v = 1): void {
    const { x, y, radius } = this;
    const quarter = this.#quarter;
    const radiusX = Math.max(0, radius + this.#growX);
    const radiusY = Math.max(0, radius + this.#growY);
    const straightX = this.halfWidth + this.#growX - radiusX;
    const straightY = this.halfHeight + this.#growY - radiusY;
    const end = this.#ringSize >> 1;
    for (let corner = 0; corner < 4; corner++) {
      const signX = corner === 0 || corner === 3 ? 1 : -1;
      const signY = corner < 2 ? 1 : -1;
      const swap = corner & 1;
      for (let at = 0; at < end; at += 2) {
        put(
          mesh,
          x + signX * (straightX + radiusX * quarter[at + swap]),
          y + signY * (straightY + radiusY * quarter[at + 1 - swap]),
          color,
          u,
          v,
        );
      }
    }
  }
}
