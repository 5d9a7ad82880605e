/** Edges in whole pixels. */
export class PixelBox {
  left = 0;
  bottom = 0;
  right = 0;
  top = 0;

  get isEmpty(): boolean {
    return !(this.left < this.right && this.bottom < this.top);
  }

  empty(): void {
    this.setEdges(0, 0, 0, 0);
  }

  setEdges(left: number, bottom: number, right: number, top: number): void {
    this.left = left;
    this.bottom = bottom;
    this.right = right;
    this.top = top;
  }

  include({ left, bottom, right, top }: PixelBox): void {
    if (this.isEmpty) return this.setEdges(left, bottom, right, top);
    if (left < this.left) this.left = left;
    if (bottom < this.bottom) this.bottom = bottom;
    if (right > this.right) this.right = right;
    if (top > this.top) this.top = top;
  }
}

/** The scissor, with its box, and the stencil test. */
export class ClipState extends PixelBox {
  scissored = false;

  /** Pixels are drawn where the stencil's bits in `testMask` are those of `reference`. */
  reference = 0;
  testMask = 0;
  /** While a stencil is painted: the bits that drawing changes in place of colour, and how. */
  writeMask = 0;
  operation = 0;
}

/** What a context has been told of clips, so that a frame of many repeats none of it. */
export class AppliedClips {
  readonly #gl: WebGL2RenderingContext;
  readonly #state = new ClipState();
  #colors = true;
  #tests = false;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Switches clipping off, whatever other code has done. */
  reset(): void {
    const gl = this.#gl;
    const state = this.#state;
    gl.disable(gl.SCISSOR_TEST);
    gl.disable(gl.STENCIL_TEST);
    gl.colorMask(true, true, true, true);
    gl.stencilMask((state.writeMask = 255));
    this.#colors = true;
    state.scissored = this.#tests = false;
    // No clip has these, so the next one sets its own.
    state.empty();
    state.testMask = state.operation = -1;
  }

  apply(wanted: ClipState): void {
    this.#applyScissor(wanted);
    this.#applyStencil(wanted);
  }

  #applyScissor({ scissored, left, bottom, right, top }: ClipState): void {
    const gl = this.#gl;
    const state = this.#state;
    if (scissored !== state.scissored) this.#switch(gl.SCISSOR_TEST, (state.scissored = scissored));
    const same =
      left === state.left && right === state.right && bottom === state.bottom && top === state.top;
    if (!scissored || same) return;
    state.setEdges(left, bottom, right, top);
    gl.scissor(left, bottom, right - left, top - bottom);
  }

  #applyStencil({ reference, testMask, writeMask, operation }: ClipState): void {
    const gl = this.#gl;
    const state = this.#state;
    const colors = writeMask === 0;
    const tests = testMask !== 0 || !colors;
    if (colors !== this.#colors) gl.colorMask((this.#colors = colors), colors, colors, colors);
    if (tests !== this.#tests) this.#switch(gl.STENCIL_TEST, (this.#tests = tests));
    // With no clip open, a clear must reach every bit.
    const mask = tests ? writeMask || state.writeMask : 255;
    if (mask !== state.writeMask) gl.stencilMask((state.writeMask = mask));
    if (!tests) return;
    if (reference !== state.reference || testMask !== state.testMask) {
      gl.stencilFunc(gl.EQUAL, (state.reference = reference), (state.testMask = testMask));
    }
    if (colors) operation = gl.KEEP;
    if (operation !== state.operation) gl.stencilOp(gl.KEEP, gl.KEEP, operation);
    state.operation = operation;
  }

  #switch(feature: number, on: boolean): void {
    if (on) this.#gl.enable(feature);
    else this.#gl.disable(feature);
  }
}
