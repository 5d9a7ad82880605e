import { Mat4 } from '../../math/mat4.ts';
import type { Point } from '../../math/vec2.ts';
import { screenToNode } from '../../scene/hit-test.ts';
import { ENTERED, FINISH_PASSED } from '../../scene/life.ts';
import { cleanup, finishEntering } from '../../scene/lifecycle.ts';
import { Node, rowOf } from '../../scene/node.ts';
import type { Renderer } from '../../scene/renderer.ts';
import type { Row } from '../../scene/row.ts';
import { setScope } from '../../scene/scope.ts';
import { callVisit } from '../../scene/visit.ts';
import { finite, show } from '../../support/checks.ts';
import { faultMark, throwFaults } from '../../support/faults.ts';
import { beginClip } from './clips.ts';
import { covers } from './coverage.ts';
import { dismiss, host, isIdleRoot } from './guest.ts';

/**
 * Shows its subtree only where its stencil draws, and only there can it be hit. The stencil is placed
 * like a child and runs its actions like one, but is not among the children.
 */
export class ClippingNode extends Node {
  #stencil: Node | null = null;
  /** The stencil, while this node runs it. */
  #guest: Row | null = null;
  #inverted = false;
  #alphaThreshold = 1;
  #renderer: Renderer | null = null;
  #transform = Mat4.IDENTITY;

  constructor(stencil: Node | null = null) {
    super();
    this.#stencil = this.#checked('ClippingNode', stencil);
    setScope(rowOf(this), {
      culls: true,
      open: (renderer, transform) => this.#open(renderer, transform),
      admits: (location) => this.#admits(location),
    });
  }

  /** Without a stencil nothing shows, or everything if the clip is inverted. */
  setStencil(stencil: Node | null): void {
    if (this.#checked('setStencil', stencil) === this.#stencil) return;
    const mark = faultMark();
    this.#dismissStencil();
    this.#stencil = stencil;
    this.#hostStencil();
    throwFaults(mark);
  }

  getStencil(): Node | null {
    return this.#stencil;
  }

  /** Shows the subtree only where the stencil does not draw. */
  setInverted(inverted: boolean): void {
    this.#inverted = inverted;
  }

  isInverted(): boolean {
    return this.#inverted;
  }

  /**
   * @param threshold 0-1. The stencil counts where its alpha is above this. At 1, the default, all of
   * it counts, and so a sprite is its whole rectangle.
   */
  setAlphaThreshold(threshold: number): void {
    if (finite('setAlphaThreshold', threshold, this) < 0 || threshold > 1) {
      throw new RangeError(`setAlphaThreshold: expected 0 to 1, got ${threshold}.`);
    }
    this.#alphaThreshold = threshold;
  }

  getAlphaThreshold(): number {
    return this.#alphaThreshold;
  }

  /** The stencil may be added too, to be seen as well. */
  override addChild(child: Node, z?: number, tagOrName?: number | string): void {
    if (child === this.#stencil) this.#dismissStencil();
    super.addChild(child, z, tagOrName);
  }

  override onEnter(): void {
    super.onEnter();
    this.#hostStencil();
  }

  override onEnterTransitionDidFinish(): void {
    super.onEnterTransitionDidFinish();
    if (this.#guest) finishEntering(this.#guest);
  }

  override onExit(): void {
    this.#dismissStencil();
    super.onExit();
  }

  override cleanup(): void {
    super.cleanup();
    const stencil = this.#stencil && rowOf(this.#stencil);
    if (stencil && isIdleRoot(stencil)) cleanup(stencil);
  }

  #open(renderer: Renderer, transform: Mat4): void {
    if (this.#renderer) throw new Error(`${this.getDescription()} is inside its own stencil.`);
    this.#renderer = renderer;
    this.#transform = transform;
    beginClip(renderer, this.#drawStencil, this.#inverted, this.#alphaThreshold);
    this.#renderer = null;
  }

  readonly #drawStencil = (): void => {
    if (this.#stencil) callVisit(rowOf(this.#stencil), this.#renderer!, this.#transform, true);
  };

  #admits(location: Point): boolean {
    const point = screenToNode(rowOf(this), location);
    const covered = this.#stencil !== null && covers(this.#stencil, point, this.#alphaThreshold);
    return covered !== this.#inverted;
  }

  #hostStencil(): void {
    const { stage, life } = rowOf(this);
    const stencil = this.#stencil && rowOf(this.#stencil);
    if (!stencil || !stage || !(life & ENTERED) || this.#guest || !host(stencil, stage)) return;
    this.#guest = stencil;
    if (life & FINISH_PASSED) finishEntering(stencil);
  }

  #dismissStencil(): void {
    const guest = this.#guest;
    this.#guest = null;
    if (guest) dismiss(guest);
  }

  #checked(call: string, stencil: Node | null): Node | null {
    if (stencil !== null && !(stencil instanceof Node)) {
      throw new TypeError(`${call}: expected a Node as the stencil, got ${show(stencil)}.`);
    }
    for (let above: Row | null = rowOf(this); above; above = above.parent) {
      if (above.node !== stencil) continue;
      throw new Error(`${call}: ${this.getDescription()} cannot be inside its own stencil.`);
    }
    return stencil;
  }
}
