/** Nodes that show geometry of their own. They bring its code, so a game of sprites bundles none. */
import type { Mat4Like } from '../math/mat4.ts';
import { type Fit, Geometry, type GeometrySource } from './geometry.ts';
import { type Node, rowOf } from './node.ts';
import type { Renderer } from './renderer.ts';
import { type Row, swapHeld } from './row.ts';
import { Builder } from './stage/builder.ts';
import type { Stage } from './stage/stage.ts';
import { GEOMETRY } from './table.ts';

/** Has a node show what it builds, in place of a frame. Call it from the constructor. */
export function showGeometry(node: Node & GeometrySource): void {
  const row = rowOf(node);
  row.needExtras().drawable = new Drawable(row, node);
  row.toggle(GEOMETRY, true);
  if (row.frame) swapHeld(row, null, row.frame.texture);
}

/** What the engine keeps about such a node. */
export class Drawable {
  readonly row: Row;
  readonly source: GeometrySource;
  // The stage's copy. Its primitives are in the quad table, unless they are `kept`.
  isStale = true;
  fit: Fit | null = null;
  kept: Geometry | null = null;
  /** Whether it waits for the stage to measure it. */
  isListed = false;
  /** The immediate path's copies: for the screen, and for stencils and render textures. */
  #onScreen: Geometry | undefined;
  #offScreen: Geometry | undefined;

  constructor(row: Row, source: GeometrySource) {
    this.row = row;
    this.source = source;
  }

  invalidate(): void {
    this.isStale = true;
    if (this.#onScreen) this.#onScreen.isStale = true;
    if (this.#offScreen) this.#offScreen.isStale = true;
    if (!this.isListed) this.row.stage?.slots.builder!.list(this);
  }

  /** See `Builder.buildEarly`. */
  buildEarly(): void {
    this.row.stage?.slots.builder!.buildEarly(this);
  }

  enterStage(stage: Stage): void {
    (stage.slots.builder ??= new Builder(stage.slots)).admit(this);
  }

  leaveStage(): void {
    this.isListed = false;
    this.fit = this.kept = null;
  }

  /** The immediate path. */
  draw(renderer: Renderer, transform: Mat4Like): void {
    const bounds = this.source.getDrawBounds();
    if (bounds && !renderer.isInView(transform, bounds)) return;
    const geometry =
      renderer.list.quads && !renderer.drawsStencil
        ? (this.#onScreen ??= new Geometry())
        : (this.#offScreen ??= new Geometry());
    geometry.update(this.row, this.source, renderer, transform.m);
    geometry.submit(renderer, transform.m);
  }
}
