import { copyMatrix, identityMatrix, type Matrix, type ReadonlyMatrix } from '../../math/matrix.ts';
import type { RectLike } from '../../math/rect.ts';
import { WeakList } from '../../support/weak-list.ts';
import type { Painter } from '../painter.ts';
import type { TextureCopy } from '../texture-copy.ts';
import type { Target } from './target.ts';

/** The canvas or a target, with the clips that are open on it. */
export class Surface {
  target: Target | null = null;

  scissored = false;
  /** The scissor's edges, in pixels. */
  left = 0;
  bottom = 0;
  right = 0;
  top = 0;

  /** Pixels are drawn where the stencil's bits in `testMask` are those of `reference`. */
  reference = 0;
  testMask = 0;
  /** While a stencil is painted: the bits that drawing changes in place of colour, and how. */
  writeMask = 0;
  operation = 0;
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
  // What GL was last told, so that a frame of many clips repeats none of it. Null if not known.
  #scissors: boolean | null = null;
  #tests: boolean | null = null;
  #colors: boolean | null = null;
  #writeMask = 0;

  static of(painter: Painter): Surfaces {
    return (painter.surfaces ??= new Surfaces(painter));
  }

  constructor(painter: Painter) {
    this.#painter = painter;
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
    this.apply();
  }

  pop(): void {
    this.current.target!.isOpen = false;
    this.current.target = null;
    this.current = this.#stack[--this.#depth];
    this.apply();
  }

  /** A projection with y up, as the present surface needs it. The result is reused. */
  oriented(projection: ReadonlyMatrix): ReadonlyMatrix {
    return this.current.target ? upsideDown(projection) : projection;
  }

  apply(): void {
    const { gl } = this.#painter;
    const { x = 0, y = 0, width, height } = this.viewport;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.current.target?.framebuffer ?? null);
    gl.viewport(x, y, width, height);
    this.#scissors = this.#tests = this.#colors = null;
    gl.stencilMask((this.#writeMask = 255));
    this.applyScissor();
    this.applyStencil();
  }

  applyScissor(): void {
    const { gl } = this.#painter;
    const { scissored, left, bottom, right, top } = this.current;
    if (scissored !== this.#scissors)
      switchFeature(gl, gl.SCISSOR_TEST, (this.#scissors = scissored));
    if (scissored) gl.scissor(left, bottom, right - left, top - bottom);
  }

  applyStencil(): void {
    const { gl, drawer } = this.#painter;
    const { reference, testMask, writeMask, operation, alphaThreshold } = this.current;
    const colors = writeMask === 0;
    drawer.alphaThreshold = alphaThreshold;
    const tests = testMask !== 0;
    if (colors !== this.#colors) gl.colorMask(colors, colors, colors, (this.#colors = colors));
    if (tests !== this.#tests) switchFeature(gl, gl.STENCIL_TEST, (this.#tests = tests));
    if (!tests) return;
    if (!colors && writeMask !== this.#writeMask) gl.stencilMask((this.#writeMask = writeMask));
    gl.stencilFunc(gl.EQUAL, reference, testMask);
    gl.stencilOp(gl.KEEP, gl.KEEP, colors ? gl.KEEP : operation);
  }

  destroy(): void {
    for (const copy of this.originals.items()) copy.destroy();
  }
}

function switchFeature(gl: WebGL2RenderingContext, feature: number, on: boolean): void {
  if (on) gl.enable(feature);
  else gl.disable(feature);
}

/** The result is reused. */
export function upsideDown(projection: ReadonlyMatrix): Matrix {
  copyMatrix(scratch, projection);
  for (let i = 1; i < 16; i += 4) scratch[i] *= -1;
  return scratch;
}
