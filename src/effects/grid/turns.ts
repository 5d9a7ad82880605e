/** Grid actions that turn the picture over. Its back is its mirror image. */
import { clamp } from '../../math/scalar.ts';
import type { SizeLike } from '../../math/size.ts';
import { Grid3DAction } from './grid-action.ts';

const ONE_CELL = { width: 1, height: 1 };
// In shorter sides of the grid, so that nothing reaches the eye on a screen of any shape.
const FLIP_DEPTH = 0.25;
const CURL_RADIUS = 0.12;
/** Radians from upright at which a page's fold starts. */
const FOLD_SLANT = 0.6;

/** Half a turn about the upright axis. The left edge comes towards the eye. */
export class FlipX3D extends Grid3DAction {
  protected readonly axis: 'x' | 'y' = 'x';

  /** @param gridSize Matters only for a `ReuseGrid`. */
  constructor(duration: number, gridSize: SizeLike = ONE_CELL) {
    super(duration, gridSize);
  }

  update(t: number): void {
    const { axis } = this;
    const grid = this.getGrid();
    const rect = grid.getGridRect();
    const half = (axis === 'x' ? rect.width : rect.height) / 2;
    const middle = rect[axis] + half;
    const depth = FLIP_DEPTH * Math.min(rect.width, rect.height) * Math.sin(Math.PI * t);
    grid.deform((vertex) => {
      const along = vertex[axis] - middle;
      vertex[axis] = middle + along * Math.cos(Math.PI * t);
      vertex.z -= (along / half) * depth;
    });
  }

  override clone(): FlipX3D {
    return new FlipX3D(this.getDuration(), this.gridSize);
  }
}

/** Half a turn about the level axis. The bottom edge comes towards the eye. */
export class FlipY3D extends FlipX3D {
  protected override readonly axis = 'y';

  override clone(): FlipY3D {
    return new FlipY3D(this.getDuration(), this.gridSize);
  }
}

/**
 * Lifts the bottom right corner, and lays the picture down to the left of its left edge. The page
 * wraps a roller that crosses it, growing thinner and more upright on its way.
 */
export class PageTurn3D extends Grid3DAction {
  update(t: number): void {
    const grid = this.getGrid();
    const { x, y, width, height } = grid.getGridRect();
    const unturned = 1 - clamp(t, 0, 1);
    const foldX = x + width * unturned;
    const radius = CURL_RADIUS * Math.min(width, height) * Math.sqrt(unturned);
    const cos = Math.cos(FOLD_SLANT * unturned);
    const sin = Math.sin(FOLD_SLANT * unturned);
    grid.deform((vertex) => {
      const beyond = (vertex.x - foldX) * cos - (vertex.y - y) * sin;
      if (beyond <= 0) return;
      const angle = Math.min(beyond / radius, Math.PI);
      // Around the roller, and what is left of it straight back.
      const retreat = 2 * beyond - radius * (angle + Math.sin(angle));
      vertex.x -= retreat * cos;
      vertex.y += retreat * sin;
      vertex.z += radius * (1 - Math.cos(angle));
    });
  }

  override clone(): PageTurn3D {
    return new PageTurn3D(this.getDuration(), this.gridSize);
  }
}
