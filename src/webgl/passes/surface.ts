import { copyMatrix, identityMatrix, type Matrix, type ReadonlyMatrix } from '../../math/matrix.ts';
import type { RectLike } from '../../math/rect.ts';
import { WeakList } from '../../support/weak-list.ts';
import type { Painter } from '../painter.ts';
import type { TextureCopy } from '../texture-copy.ts';
import { AppliedClips, ClipState } from './clip-state.ts';
import type { Target } from './target.ts';

/** The canvas or a target, with the clips that are open on it. */
export class Surface extends ClipState {
  target: Target | null = null;
  alphaThreshold = 1;
}

const scratch = identityMatrix();

/** A painter's stack of surfaces. The lowest is the canvas. */
export class Surfaces {
  current = new Surface();
  /** The copies of what a game has painted. The collector frees them with their textures. */
  readonly originals = new WeakList<TextureCopy>();
  readonly #painter: Painter;
  readonly #stack = [this.current];
  #depth = 0;
  readonly #applied: AppliedClips;

  static of(painter: Painter): Surfaces {
    return (painter.surfaces ??= new Surfaces(painter));
  }

  constructor(painter: Painter) {
    this.#painter = painter;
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
    this.bind();
  }

  pop(): void {
    this.current.target!.isOpen = false;
    this.current.target = null;
    this.current = this.#stack[--this.#depth];
    this.bind();
  }

  /** A projection with y up, as the present surface needs it. The result is reused. */
  oriented(projection: ReadonlyMatrix): ReadonlyMatrix {
    return this.current.target ? upsideDown(projection) : projection;
  }

  /** Binds the present surface, and tells GL all of its clips anew. */
  bind(): void {
    const { gl } = this.#painter;
    const { x = 0, y = 0, width, height } = this.viewport;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.current.target?.framebuffer ?? null);
    gl.viewport(x, y, width, height);
    this.#applied.reset();
    this.applyClips();
  }

  /** Call before drawing. A clip only changes the surface, so that what the next undoes is spared. */
  applyClips(): void {
    this.#painter.drawer.alphaThreshold = this.current.alphaThreshold;
    this.#applied.apply(this.current);
  }

  destroy(): void {
    for (const copy of this.originals.items()) copy.destroy();
  }
}

/** The result is reused. */
export function upsideDown(projection: ReadonlyMatrix): Matrix {
  copyMatrix(scratch, projection);
  for (let i = 1; i < 16; i += 4) scratch[i] *= -1;
  return scratch;
}
