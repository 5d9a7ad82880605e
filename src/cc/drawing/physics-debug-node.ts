import type * as copra from '../../index.ts';
import { defineProperties } from '../base/class.ts';
import { p } from '../base/geometry.ts';
import { DrawNode } from './draw-node.ts';

/** What this reads of Chipmunk's objects. The places are in the world. */
export interface Shape {
  body: { isRogue(): boolean; isSleeping(): boolean };
  /** The centre of a circle, or else the ends of a segment, or else the corners of a polygon. */
  tc?: copra.Point;
  ta?: copra.Point;
  tb?: copra.Point;
  tVerts?: number[];
  r?: number;
}

export interface Space {
  eachShape(visit: (shape: Shape) => void): void;
}

const RESTING = { r: 128, g: 128, b: 128, a: 128 };
const MOVING = { r: 255, g: 0, b: 0, a: 128 };

/** Draws the shapes of a Chipmunk space. */
export class PhysicsDebugNode extends DrawNode {
  static {
    defineProperties(this, { space: 'Space' });
  }

  #space: Space | null = null;
  #unsubscribe: (() => void) | undefined;

  override ctor(space?: Space): void {
    this.#space = space ?? null;
  }

  getSpace(): Space | null {
    return this.#space;
  }

  setSpace(space: Space | null): void {
    this.#space = space;
  }

  override onEnter(): void {
    super.onEnter();
    this.#unsubscribe = this.getDirector()?.on('beforeDraw', () => this.#redraw());
  }

  override onExit(): void {
    this.#unsubscribe?.();
    super.onExit();
  }

  #redraw(): void {
    if (!this.isVisible()) return;
    this.clear();
    this.#space?.eachShape(({ body, tc, ta, tb, tVerts = [], r = 0 }) => {
      const paint = body.isRogue() || body.isSleeping() ? RESTING : MOVING;
      if (tc) return this.drawDot(tc, Math.max(r, 1), paint);
      if (ta) return this.drawSegment(ta, tb!, Math.max(r, 2), paint);
      const corner = (_: unknown, i: number): copra.Point => p(tVerts[2 * i], tVerts[2 * i + 1]);
      this.drawPoly(Array.from({ length: tVerts.length / 2 }, corner), paint, 1, paint);
    });
  }
}
