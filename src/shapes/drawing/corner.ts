import type { Grain } from './grain.ts';

/** Measures the place where two sides of a path meet. Normals point to the right of travel. */
export class Corner {
  x = 0;
  y = 0;
  inX = 0;
  inY = 0;
  outX = 0;
  outY = 0;
  /** Of the angle turned, anticlockwise. */
  cos = 0;
  sin = 0;
  /** The length of the shorter side. */
  room = 0;
  /** The step that moves both sides out by one point. */
  miterX = 0;
  miterY = 0;
  /** The step that moves both out by half a pixel, and the mean of those two distances. */
  featherX = 0;
  featherY = 0;
  feather = 0;

  /** The three indices are of an x in `path`. At an open end, `before` or `after` equals `at`. */
  measure(path: Float64Array, before: number, at: number, after: number, grain: Grain): void {
    this.x = path[at];
    this.y = path[at + 1];
    const inFrom = before;
    const inTo = before === at ? after : at;
    const outFrom = after === at ? before : at;
    let inX = path[inTo + 1] - path[inFrom + 1];
    let inY = path[inFrom] - path[inTo];
    let outX = path[after + 1] - path[outFrom + 1];
    let outY = path[outFrom] - path[after];
    const inLength = Math.sqrt(inX * inX + inY * inY);
    const outLength = Math.sqrt(outX * outX + outY * outY);
    this.inX = inX /= inLength;
    this.inY = inY /= inLength;
    this.outX = outX /= outLength;
    this.outY = outY /= outLength;
    this.room = Math.min(inLength, outLength);
    const cos = (this.cos = inX * outX + inY * outY);
    this.sin = inX * outY - inY * outX;
    this.miterX = (inX + outX) / Math.max(1 + cos, 1e-9);
    this.miterY = (inY + outY) / Math.max(1 + cos, 1e-9);

    // Under an uneven scale the two sides have different feathers.
    const featherIn = grain.feather(inX, inY);
    const featherOut = grain.feather(outX, outY);
    const feather = (this.feather = (featherIn + featherOut) / 2);
    const slide = (featherIn - feather) / Math.max(1 - cos, 1e-9);
    this.featherX = this.miterX * feather + (inX - outX) * slide;
    this.featherY = this.miterY * feather + (inY - outY) * slide;
  }
}
