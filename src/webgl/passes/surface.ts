import { copyMatrix, identityMatrix, type Matrix, type ReadonlyMatrix } from '../../math/matrix.ts';
import type { RectLike } from '../../math/rect.ts';
import type { Painter } from '../painter.ts';
import type { Plan, Step } from '../plan.ts';
import { AppliedClips, ClipState } from './clip-state.ts';
import { Originals } from './originals.ts';
import type { Target } from './target.ts';

/** The canvas or a target, with the clips that are open on it. */
export class Surface extends ClipState {
  target: Target | null = null;
  alphaThreshold = 1;
  /** The clips whose shapes are in the stencil buffer, each with the bit of its index. */
  readonly marked: Step[] = [];

  useStencil(
    reference: number,
    testMask: number,
    writeMask: number,
    operation: number,
    alphaThreshold: number,
  ): void {
    this.reference = reference;
    this.testMask = testMask;
    this.writeMask = writeMask;
    this.operation = operation;
    this.alphaThreshold = alphaThreshold;
  }
}

const scratch = identityMatrix();

/** A painter's stack of surfaces. The lowest is the canvas. */
export class Surfaces {
  current = new Surface();
  /** What is being painted: the frame, or a render texture's list. */
  plan: Plan;
  readonly originals: Originals;
  readonly #painter: Painter;
  readonly #stack = [this.current];
  #depth = 0;
  readonly #applied: AppliedClips;
  readonly #aimedAt = { x: 0, y: 0, width: 0, height: 0 };

  static of(painter: Painter): Surfaces {
    return (painter.surfaces ??= new Surfaces(painter));
  }

  constructor(painter: Painter) {
    this.#painter = painter;
    this.plan = painter.plan;
    this.originals = new Originals(painter.gl);
    this.#applied = new AppliedClips(painter.gl);
  }

  /** Where clip space lies, in pixels. A target's `x` and `y` are 0. */
  get viewport(): Partial<RectLike> & Pick<RectLike, 'width' | 'height'> {
    return this.current.target ?? this.#painter.viewport;
  }

  /** Draws into a target, with no clips, until `pop`. */
  push(target: Target): void {
    target.open();
    this.current = this.#stack[++this.#depth] ??= new Surface();
    this.current.target = target;
    this.#aim(false);
  }

  pop(): void {
    this.current.target!.isOpen = false;
    this.current.target = null;
    this.current = this.#stack[--this.#depth];
    this.#aim(false);
  }

  /** A projection with y up, as the present surface needs it. The result is reused. */
  oriented(projection: ReadonlyMatrix): ReadonlyMatrix {
    return this.current.target ? upsideDown(projection) : projection;
  }

  /** Call after other code has used the context. */
  bind(): void {
    this.#aim(true);
    this.#applied.reset();
    this.#applied.apply(this.current);
  }

  /** Call before drawing. A clip only changes the surface, so that what the next undoes is spared. */
  applyClips(): void {
    const { current } = this;
    const { target } = current;
    this.#painter.drawer.alphaThreshold = current.alphaThreshold;
    this.#applied.apply(current);
    if (current.scissored) target?.painted.include(current);
    else target?.painted.setEdges(0, 0, target.width, target.height);
  }

  /** Clears a target that was just pushed, at the cost of what had been painted on it. */
  wipe(): void {
    const { current } = this;
    const { painted, width, height } = current.target!;
    if (painted.isEmpty) return;
    current.setEdges(painted.left, painted.bottom, painted.right, painted.top);
    current.scissored =
      painted.right - painted.left < width || painted.top - painted.bottom < height;
    this.#applied.apply(current);
    this.#painter.clear(0);
    current.scissored = false;
    painted.empty();
  }

  destroy(): void {
    this.originals.destroy();
  }

  /** @param anew Whether other code may have set the viewport. */
  #aim(anew: boolean): void {
    const { gl } = this.#painter;
    const { x = 0, y = 0, width, height } = this.viewport;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.current.target?.framebuffer ?? null);
    const last = this.#aimedAt;
    const same = x === last.x && y === last.y && width === last.width && height === last.height;
    if (same && !anew) return;
    gl.viewport((last.x = x), (last.y = y), (last.width = width), (last.height = height));
  }
}

/** The result is reused. */
export function upsideDown(projection: ReadonlyMatrix): Matrix {
  copyMatrix(scratch, projection);
  for (let i = 1; i < 16; i += 4) scratch[i] *= -1;
  return scratch;
}
