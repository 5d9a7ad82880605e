import { isFlat, type ReadonlyMatrix } from '../math/matrix.ts';
import type { RectLike } from '../math/rect.ts';

/** A part of a node's space that can be seen. Unlike a `Rect` it is reused, frame after frame. */
export class Sight {
  centerX = 0.5;
  centerY = 0.5;
  halfWidth = 0.5;
  halfHeight = 0.5;

  /**
   * Becomes the box around a rectangle of the world, in the space that `m` places.
   * @returns False, with nothing changed, if the node is out of the plane or has no area.
   */
  lookThrough(m: ReadonlyMatrix, view: RectLike | null): boolean {
    const determinant = m[0] * m[5] - m[1] * m[4];
    if (!view || !isFlat(m) || !Number.isFinite(1 / determinant)) return false;
    const x = view.x + view.width / 2 - m[12];
    const y = view.y + view.height / 2 - m[13];
    const half = 0.5 / Math.abs(determinant);
    this.centerX = (m[5] * x - m[4] * y) / determinant;
    this.centerY = (m[0] * y - m[1] * x) / determinant;
    this.halfWidth = (Math.abs(m[5]) * view.width + Math.abs(m[4]) * view.height) * half;
    this.halfHeight = (Math.abs(m[1]) * view.width + Math.abs(m[0]) * view.height) * half;
    return true;
  }

  set(centerX: number, centerY: number, halfWidth: number, halfHeight: number): void {
    this.centerX = centerX;
    this.centerY = centerY;
    this.halfWidth = halfWidth;
    this.halfHeight = halfHeight;
  }

  contains(other: Sight): boolean {
    return (
      Math.abs(other.centerX - this.centerX) + other.halfWidth <= this.halfWidth &&
      Math.abs(other.centerY - this.centerY) + other.halfHeight <= this.halfHeight
    );
  }
}
