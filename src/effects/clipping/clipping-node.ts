import { Mat4 } from '../../math/mat4.ts';
import type { Point } from '../../math/vec2.ts';
import { screenToNode } from '../../scene/hit-test.ts';
import { Node, rowOf } from '../../scene/node.ts';
import type { Renderer } from '../../scene/renderer.ts';
import type { Row } from '../../scene/row.ts';
import { setScope } from '../../scene/scope.ts';
import { callVisit } from '../../scene/visit.ts';
import { finite, show } from '../../support/checks.ts';
import { faultMark, throwFaults } from '../../support/faults.ts';
import { beginClip } from './clips.ts';
import { covers } from './coverage.ts';
import { Host } from './host.ts';

/**
 * Shows its subtree only where its stencil draws, and only there can it be hit. The stencil is placed
 * like a child and runs its actions like one, but is not among the children.
 *
 * The stencil has no parent and takes no cascaded opacity, and clips can share one. It is in no
 * scene, so a physics body in it needs a world of its own. If it is added as a child and removed
 * again, it runs on from the next frame.
 *
 * A hit is tested against the stencil's quads and triangles and, below a threshold of 1, the alpha
 * of its textures. The test ignores shaders, effects, raw GL and depth, and takes a texture whose
 * pixels it cannot read, such as a render texture, as solid.
 *
 * Clips that are side by side, with no clip inside them and no stencil clip around them, are set up
 * eight at a time. Stencil clips nest 63 deep, and 2 deep inside a stencil. One beyond that is
 * reported and left out.
 */
export class ClippingNode extends Node {
  #stencil: Node | null = null;
  readonly #host = new Host(rowOf(this));
  #inverted = false;
  #alphaThreshold = 1;
  #renderer: Renderer | null = null;
  #transform = Mat4.IDENTITY;

  constructor(stencil: Node | null = null) {
    super();
    this.#stencil = this.#checked('ClippingNode', stencil);
    this.#host.wanted = stencil && rowOf(stencil);
    setScope(rowOf(this), {
      open: (renderer, transform) => this.#open(renderer, transform),
      follow: (event) => (event === 'cleanup' ? this.#host.cleanUpGuest() : this.#host.settle()),
      admits: (location) => this.#admits(location),
    });
  }

  /** Without a stencil nothing shows, or everything if the clip is inverted. */
  setStencil(stencil: Node | null): void {
    if (this.#checked('setStencil', stencil) === this.#stencil) return;
    const mark = faultMark();
    this.#stencil = stencil;
    this.#host.wanted = stencil && rowOf(stencil);
    this.#host.settle();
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
    if (child && child === this.#stencil) Host.release(rowOf(child));
    super.addChild(child, z, tagOrName);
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
